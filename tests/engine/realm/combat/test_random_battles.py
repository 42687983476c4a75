"""Big mixed battles, played at random to their end."""

import random

import pytest

from engine.realm.content import CONTENT, GAITS, MEMBERS, MONSTERS
from engine.realm.events import RoundBegan
from engine.realm.game import RULES
from tests.engine.realm.combat.fight import DEMON, ELSEWHERE, GIANT, HERE, IMP, WINGED_DEMON, Fight

CASTS = (
    "amazon black_knight",
    "white_knight elf berserker",
    "captain dwarf swordsman woods_girl",
    "amazon white_knight black_knight wizard berserker",
)
TREMENDOUS = [name for name, monster in MONSTERS.items() if monster.size.name == "T"]
MOST_CHOICES = 20_000


def staged(chance):
    monsters = {
        *chance.sample(list(MONSTERS), chance.randint(0, 4)),
        *chance.sample(TREMENDOUS, chance.randint(0, 3)),
        *chance.sample([DEMON, WINGED_DEMON, IMP, GIANT], chance.randint(0, 1)),
    }
    fight = Fight(chance.choice(CASTS), *(sorted(monsters) if chance.random() < 0.85 else ()))
    fight.strict = False
    natives = chance.sample(list(CONTENT.natives), len(CONTENT.natives))
    horses = chance.sample(list(GAITS), len(fight.names))
    for name in fight.names:
        absent = name != fight.names[0] and chance.random() < 0.25
        fight.put(name, ELSEWHERE if absent else HERE, hidden=chance.random() < 0.25)
        fight[name].gold, fight[name].sights = 20, ["all"] * (chance.random() < 0.3)
        for _ in range(chance.randint(1, 5)):
            fight.hire(name, natives.pop(), hidden=chance.random() < 0.2)
        horse = horses.pop()
        if chance.random() < 0.5:
            fight.give(name, horse, active=horse.startswith("warhorse"))
    for group in chance.sample(list(MEMBERS), chance.randint(0, 2)):
        fight.monsters(HERE, *(name for name in MEMBERS[group] if name in natives))
    chance.shuffle(fight.order)
    return fight.evening()


def check_sheets(state, battle):
    """8.3.5, 8.3.6a.5, 8.4.2, 8.4.7d, 8.6.2."""

    def is_wild(name):
        return name in state.denizens and not state.denizens[name].employer

    for owner, sheet in battle.sheets.items():
        for attacker in sheet.attackers:
            assert not (is_wild(owner) and is_wild(attacker))
            assert not state.figure(owner).hidden
            assert not state.figure(attacker).hidden
            assert attacker not in battle.sheets or not battle.sheets[attacker].attackers
    for monster, victim in battle.grips.items():
        assert monster in battle.dark
        assert not is_wild(victim)
        assert state.figure(victim).place == battle.clearing
    assert len(battle.dark) == len(set(battle.dark))


def play_out(seed):
    chance = random.Random(seed)
    fight = staged(chance)
    for choices in range(MOST_CHOICES):
        state = fight.state
        if fight.decision is None or fight.decision.kind in ("midnight", "plan", "character"):
            return fight
        assert RULES.faults(state) == []
        if state.battle and not state.dying:
            check_sheets(state, state.battle)
        if choices % 10 == 0:
            for seat in (None, *range(len(state.seats))):
                assert fight.match.view(seat).seat == seat
        # Treachery soon leaves no hirelings, so every other battle is fought without it.
        loyal = [option.id for option in fight.decision.options if "treachery" not in dict(option.details)]
        fight.choose(chance.choice(loyal if seed % 2 else fight.options))
    raise AssertionError("the evening never ended")


@pytest.mark.parametrize("seed", range(4))
def test_a_battle_played_at_random_keeps_the_rules_and_ends(seed):
    """8.8.2, 8.8.4."""
    fight = play_out(seed)
    assert fight.events(RoundBegan)
    assert fight.state.battle is None
    assert RULES.faults(fight.state) == []

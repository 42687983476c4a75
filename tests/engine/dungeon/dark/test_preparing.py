"""The Reserve, the decks, and how both are measured to the party."""

from collections import Counter

import pytest

from engine.core.dice import Dice
from engine.dungeon.adventures.recipe import difficulty_of
from engine.dungeon.adventures.sheet import Sheet
from engine.dungeon.dark import hooks, preparing, scaling
from engine.dungeon.dark.components import CHAMPION, Deck, troops_outnumber
from engine.dungeon.dark.content import CREATURES, ENCOUNTERS, FACTIONS, OBSTACLES, POWERS
from engine.dungeon.magic.aiming import casts_left
from engine.dungeon.options import Options
from engine.dungeon.terms import Occasion
from tests.engine.dungeon.dark.lair import BESTIARY, OBSTACLE, Lair

pytestmark = pytest.mark.usefixtures("bestiary")


def sheet(leader, **more):
    return Sheet.model_validate(
        {
            "faction": "test",
            "mission": {"kind": "slay"},
            "leader": {"kind": leader, "at": (9, 7)},
            "start": [(x, 0) for x in range(5)],
            "sections": {"hall": {"at": (0, 0), "rows": ["." * 10] * 8, "main": True}},
        }
        | more
    )


def prepared(value, leader="champion", difficulty="normal", revisit=False, **more):
    lair = Lair()
    lair.state.options = Options(difficulty=difficulty)
    lair.plain("brannoch", (0, 0), value=value)
    preparing.prepare(lair.table, sheet(leader, **more), revisit=revisit)
    return lair


def test_the_decks_of_two_heroes_worth_41():
    """Preparación del JOA, the example: 14 obstacles, 5 encounters and 13 powers."""
    decks = preparing.build_decks(2, 41, Dice("decks"))
    assert [len(decks[deck]) for deck in Deck] == [14, 5, 13]
    assert Counter(card for card in decks[Deck.OBSTACLE] if card not in OBSTACLES) == {
        "thief": 1,
        "ambush": 1,
    }
    assert [card for card in decks[Deck.POWER] if card not in POWERS] == ["reinforcements"]
    assert {ENCOUNTERS[card].arrives for card in decks[Deck.ENCOUNTER]} == {"revealed"}


def test_heroes_of_18_and_19_with_items_of_4_are_dealt_those_decks():
    """Preparación del JOA, the example."""
    lair = Lair()
    lair.give(lair.plain("brannoch", (0, 0), value=18), *["dexterity_potion"] * 4)
    lair.plain("odrun", (1, 0), value=19)
    preparing.prepare(lair.table, sheet("champion"), revisit=False)
    dark = lair.state.dark
    assert (dark.party_value, [len(dark.decks[deck]) for deck in Deck]) == (41, [14, 5, 13])


def test_more_than_two_heroes_meet_a_second_ambush_and_reinforcements():
    """Preparación del JOA, 6 to 8. A party beyond the box gets every encounter in it."""
    decks = preparing.build_decks(5, 900, Dice("decks"))
    assert (len(decks[Deck.OBSTACLE]), decks[Deck.OBSTACLE].count("ambush")) == (33, 2)
    assert (len(decks[Deck.POWER]), decks[Deck.POWER].count("reinforcements")) == (32, 2)
    assert len(decks[Deck.ENCOUNTER]) == sum(
        c.copies for c in ENCOUNTERS.values() if c.deck is Deck.ENCOUNTER
    )


@pytest.mark.parametrize(
    ("difficulty", "reserve"),
    [("very_easy", 12), ("easy", 22), ("normal", 32), ("hard", 42), ("very_hard", 52)],
)
def test_the_reserve_is_the_partys_value_less_the_leader(difficulty, reserve):
    """Variar la dificultad del juego: 40 by a quarter or a half, less a Leader of 8."""
    assert prepared(40, difficulty=difficulty).reserve == reserve


def test_a_second_visit_adds_two_for_each_hero():
    """Preparación del JOA, 3."""
    assert prepared(40, revisit=True).reserve == 34


def test_a_dear_leader_leaves_a_debt_that_only_discards_pay():
    """Aventuras, Líder: 32 less 45 is -13, and even the cheapest trap is discarded."""
    lair = prepared(32, "tyrant")
    assert lair.reserve == -13
    lair.cards(Deck.OBSTACLE, "snare")
    assert (
        lair.play(hooks.obstacle(lair.table, lair.state.heroes[0], Occasion.STEP, (3, 3)), OBSTACLE) is None
    )
    assert lair.reserve == -13 + OBSTACLES["snare"].discard


def test_an_adventure_paid_for_in_advance():
    """Adapta aventuras de otros juegos: skeletons, a minotaur and stakes cost 13, which leaves 2 of 15."""
    things = {
        "creatures": [{"kind": "spear", "at": (5, 5)}, {"kind": "spear", "at": (6, 5)}],
        "traps": [{"kind": "stakes", "at": (3, 3)}],
        "fixtures": [{"kind": "crates", "at": (0, 7)}],
    }
    assert difficulty_of(sheet("minotaur", **things)) == 13
    lair = prepared(15, "minotaur", prepaid=True, **things)
    assert hooks.preset_trap(lair.table, lair.state.heroes[0], (3, 3)).card == "stakes"
    assert lair.reserve == 2


def test_troops_must_outnumber_the_rest_together():
    """Nivel de criaturas: two Champions and four Elites need seven Troops."""
    betters = [BESTIARY["champion"]] * 2 + [BESTIARY["veteran"]] * 4
    assert troops_outnumber(betters + [BESTIARY["axe"]] * 7)
    assert not troops_outnumber(betters + [BESTIARY["axe"]] * 6)


def test_each_faction_has_a_champion_to_lead_it():
    for name, faction in FACTIONS.items():
        assert any(CREATURES[one].level == CHAMPION for one in faction.creatures), name


@pytest.mark.parametrize(("value", "casts"), [(15, 5), (10, 4)])
def test_a_lone_hero_casts_each_spell_twice_more(value, casts):
    """Reglas para héroes solitarios: five times, or four for an apprentice."""
    lair = Lair()
    assert casts_left(lair.state, lair.plain("odrun", (0, 0), value=value), "lightning") == casts


def test_a_lone_heros_fortune_depends_on_size():
    """Reglas para héroes solitarios: 3 more, 2 if large or invulnerable, 4 if small."""
    assert [scaling.extra_fortune(1, size, invulnerable=False) for size in (1, 2, 3)] == [4, 3, 2]
    assert (
        scaling.extra_fortune(1, 2, invulnerable=True),
        scaling.extra_fortune(2, 2, invulnerable=False),
    ) == (2, 0)


@pytest.mark.parametrize(
    ("kind", "value", "price"),
    [("veteran", 150, 3), ("veteran", 151, 6), ("axe", 200, 1), ("axe", 201, 2), ("tyrant", 151, 70)],
)
def test_a_hardened_creature_costs_double_up_to_25_more(kind, value, price):
    """Aumenta el reto."""
    assert scaling.price(BESTIARY[kind], value) == price

"""Soaks the advanced rules: `python -m tests.benchmarks.dungeon_advanced [--games N] [--seed S] [--most D]`.

Short games are played under each pair of switches in turn, a human Dark Player and a campaign among them.
Each is checked for faults, and a view that is fed only its events must keep up with the real one.
"""

import argparse
import time
from collections import Counter
from itertools import combinations

from engine.core.catalog import start_bot, start_match
from engine.core.dice import Dice
from engine.dungeon.advanced.events import EVENTS
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.asking import Ask
from engine.dungeon.catching_up import advance
from engine.dungeon.combat.content import HEROES
from engine.dungeon.companions import hiring
from engine.dungeon.game import RULES
from engine.dungeon.options import GENERATED, Options
from engine.dungeon.staging import Stage
from tests.benchmarks.dungeon import seen

SWITCHES = (
    {"mounts": "anywhere"},
    {"mounts": "outdoors"},
    *({name: True} for name in ("giants", "purchases", "long_weapons", "extra_actions")),
    *({name: True} for name in ("timed", "competitive")),
    {"dark_player": "standard"},
    {"mode": "campaign"},
)
PAIRS = [first | second for first, second in combinations(SWITCHES, 2) if first.keys() != second.keys()]
YARD = ("333.....", "333.....", "333..o..", "332.....", "......,,", "........", "v.......")


def options_for(seed):
    dice, options = Dice(f"advanced:{seed}"), dict(PAIRS[seed % len(PAIRS)])
    if "mode" not in options:
        options["adventure"] = dice.pick([*ADVENTURES, GENERATED])
    if "giants" in options and dice.below(2):
        return options | {"heroes": [dice.pick([name for name, hero in HEROES.items() if hero.spells])]}
    return options | {"party": 1 + dice.below(5), "heroes": [dice.pick(list(HEROES))]}


def shown(view):
    """A companion that stays behind is on no square."""
    away = [(one.id, "square") for one in view.companions if one.presence == "left"]
    drawn = {key: value for key, value in seen(view).items() if key not in away}
    return drawn | {"bonds": view.advanced.bonds, "tallies": {one for one in view.advanced.tallies if one[1]}}


def brawl(seed):
    """The adventures have few ledges, so this is a fight among many, with every rule at once."""
    dice, stage = Dice(f"brawl:{seed}"), Stage()
    stage.section("yard", (0, 0), YARD, theme="meadow").fixture("table", (4, 4)).fixture("statue", (4, 1))
    stage.state.options = Options(mounts="outdoors", giants=True, long_weapons=True, extra_actions=True)
    if seed % 2:
        stage.human(reserve=9)
    high = dice.shuffled((x, y) for x in range(3) for y in range(4))
    low = dice.shuffled([(3, 0), (3, 2), (3, 3), (6, 0), (6, 3), (0, 4), (2, 4), (6, 6), (5, 5)])
    for name in dice.shuffled(HEROES)[:3]:
        hero = stage.hero(name, dice.pick([high, high, low]).pop(), vitality=20, agility=6)
        hero.hands = dice.pick([(), (stage.state.numbered("spear"),), hero.hands])
    mount = hiring.figure_of(dice.pick(["horse", "war_boar"]), hero)
    mount.presence, mount.square = "here", low.pop()
    stage.state.figures[mount.id] = mount
    for kind in ("orc_spearman", "warg", "cave_troll", dice.pick(["hill_giant", "orc_archer"])):
        stage.creature(kind, low.pop(), seat=1 if seed % 2 else None)
    return stage.start(seed=seed)


def play(seed, bot, most, options=None):
    options = options or options_for(seed)
    match = start_match(RULES, 1 + ("dark_player" in options), seed, options, checkpoints=False)
    return play_out(match, seed, bot, most)


def play_out(match, seed, bot, most):
    player, dice = start_bot(RULES, bot, seed), Dice(f"clock:{seed}")
    behind, heard = match.view(0), match.count_events(0)
    for made in range(most):
        if (decision := match.decision) is None:
            break
        if match.commands and not dice.below(30):
            match.command(dice.pick(match.commands))
        match.choose(player.choose(match.view(decision.seat) if player.needs_view else None, decision))
        assert made % 3 or not (faults := RULES.faults(match.state)), (seed, faults)
        if match.decision is not None and match.decision.kind in (Ask.NEXT, Ask.ACT):
            for event in match.events(0, heard):
                behind, heard = advance(behind, event), heard + 1
            lag, real = shown(behind), shown(match.view(0))
            assert not (
                off := [(key, lag.get(key), real[key]) for key in real if lag.get(key) != real[key]]
            ), off
    assert not (faults := RULES.journal_faults(match.state, match.events(0))), (seed, faults)
    return match


def soak(seeds, most):
    met, decisions = Counter(), 0
    for seed in seeds:
        bot = ("adventurer", "random")[seed // len(PAIRS) % 2]
        try:
            matches = play(seed, bot, most), play_out(brawl(seed), seed, "random", most)
        except Exception as error:
            error.add_note(f"Seed {seed}, played by {bot}, with {options_for(seed)}")
            raise
        decisions += sum(len(match.record.moves) for match in matches)
        met.update(event.tag for match in matches for event in match.events(0) if event.tag in EVENTS)
    print(f"{len(seeds)} games, as many brawls and {decisions} decisions with no fault:", dict(met))
    print("Events never met:", sorted(EVENTS.keys() - met.keys()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6 * len(PAIRS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--most", type=int, default=250, help="decisions in a game")
    request, start = parser.parse_args(), time.process_time()
    soak(range(request.seed, request.seed + request.games), request.most)
    print(f"{time.process_time() - start:.0f} s of processor time")

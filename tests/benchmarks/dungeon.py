"""Soaks Dungeon Universalis: `python -m tests.benchmarks.dungeon [--games N] [--seed S] [--bots A,B]`.

Every adventure, faction, difficulty and size of party is played, by each kind of player in turn, and checked
for faults. With `--lagging`, a view that is fed only the events must also keep up with the real one.
With `--hardy`, the heroes are strong enough for random play to see the whole dungeon.
"""

import argparse
import time
from collections import Counter

from engine.core.catalog import start_bot, start_match
from engine.core.dice import Dice
from engine.core.simulate import MOST_DECISIONS
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.asking import Ask
from engine.dungeon.catching_up import advance
from engine.dungeon.combat.content import HEROES
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.dark.scaling import RESERVE_PERCENT
from engine.dungeon.game import RULES
from engine.dungeon.options import GENERATED
from engine.dungeon.terms import MOST_HEROES

_SHEET = (
    "square",
    "bulk",
    "facing",
    "presence",
    "wounds",
    "mana",
    "fortune",
    "coins",
    "hands",
    "body",
    "pack",
)


def options_for(seed):
    dice = Dice(f"soak:{seed}")
    return {
        "adventure": dice.pick([*ADVENTURES, GENERATED, GENERATED]),
        "faction": dice.pick(["", *FACTIONS]),
        "difficulty": dice.pick(list(RESERVE_PERCENT)),
        "party": 1 + dice.below(MOST_HEROES),
        "heroes": [dice.pick(list(HEROES))],
    }


def seen(view):
    """What the table draws."""
    figures = {
        (name, part): getattr(figure, part)
        for name, figure in view.figures.items()
        for part in (*_SHEET, "attributes")
    }
    figures |= {(name, "conditions"): set(figure.status.conditions) for name, figure in view.figures.items()}
    board = {
        part: getattr(view.board, part)
        for part in ("sections", "doors", "fixtures", "obstacles", "altered", "dropped")
    }
    counts = {
        part: getattr(view, part)
        for part in ("round", "achievements", "dark_achievements", "quest", "ending")
    }
    return figures | board | counts | {"reserve": view.dark.reserve}


def play(seed, bot="random", *, check_every=5, lagging=False, hardy=False, verbs=None):
    match = start_match(RULES, 1, seed, options_for(seed), checkpoints=False)
    player, made = start_bot(RULES, bot, seed), 0
    for hero in match.state.party if hardy else ():
        hero.attributes = hero.attributes.model_copy(update={"vitality": 99, "melee": 8, "strength": 7})
    behind, heard = match.view(0), match.count_events(0)
    while (decision := match.decision) is not None:
        choice = player.choose(match.view(0) if player.needs_view else None, decision)
        match.choose(choice)
        made += 1
        if verbs is not None:
            verbs[choice.partition(":")[0]] += 1
        assert made < MOST_DECISIONS, f"seed {seed} does not end"
        assert made % check_every or not (faults := RULES.faults(match.state)), (seed, faults)
        # In the middle of a snap shot, a figure is already where it has yet to be seen walking.
        if lagging and (match.decision is None or match.decision.kind in (Ask.NEXT, Ask.ACT)):
            for event in match.events(0, heard):
                behind, heard = advance(behind, event), heard + 1
            lag, real = seen(behind), seen(match.view(0))
            assert lag == real, (
                seed,
                choice,
                [(key, lag.get(key), real[key]) for key in real if lag.get(key) != real[key]],
            )
    assert not (faults := RULES.faults(match.state) + RULES.journal_faults(match.state, match.events(0))), (
        seed,
        faults,
    )
    return match


def soak(seeds, bots, **how):
    endings, verbs, met = Counter(), Counter(), set()
    for seed in seeds:
        bot = bots[seed % len(bots)]
        try:
            match = play(seed, bot, verbs=verbs, **how)
        except Exception as error:
            error.add_note(f"Seed {seed}, played by {bot}")
            raise
        endings[f"{bot} {match.state.ending}"] += 1
        met.update(event.tag for event in match.events(0))
    print(f"{len(seeds)} games and {verbs.total()} decisions with no fault:", dict(sorted(endings.items())))
    print("Choices:", dict(verbs.most_common()))
    print("Events never met:", sorted(RULES.events.keys() - met))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bots", default=",".join(["random", *RULES.bots]))
    parser.add_argument("--lagging", action="store_true")
    parser.add_argument("--hardy", action="store_true")
    request, start = parser.parse_args(), time.process_time()
    seeds = range(request.seed, request.seed + request.games)
    soak(seeds, request.bots.split(","), lagging=request.lagging, hardy=request.hardy)
    print(f"{time.process_time() - start:.0f} s of processor time")

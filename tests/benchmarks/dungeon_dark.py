"""Measures Dungeon Universalis's Dark Player: `python -m tests.benchmarks.dungeon_dark WHAT [--games N]`.

dungeons  generates so many dungeons, and has the checker judge each
balance   the adventurer's wins at normal difficulty, and how long the Dark Player's turns take
"""

import argparse
import gc
import time
from collections import Counter, defaultdict

from engine.core.catalog import start_bot, start_match
from engine.core.dice import Dice
from engine.core.simulate import MOST_DECISIONS
from engine.dungeon.adventures.checking import flaws
from engine.dungeon.adventures.content import ADVENTURES, fitted
from engine.dungeon.adventures.generator import generate
from engine.dungeon.combat.content import HEROES
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.events import TurnBegan
from engine.dungeon.game import RULES
from engine.dungeon.options import GENERATED
from engine.dungeon.terms import Ending, Side


def dungeons(seeds):
    missions = Counter()
    for seed in seeds:
        heroes = 1 + seed % 5
        sheet = fitted(generate(Dice(f"{seed}:dungeon"), heroes, heroes * (10 + seed % 31)), heroes)
        assert not (found := flaws(sheet)), (seed, found)
        missions[sheet.mission.kind] += 1
    print(f"{len(seeds)} dungeons can be completed:", dict(missions))


def play(seed, options, turns):
    """Adds to `turns` the processor time of each Dark Player's turn, and of the choice that led to it."""
    match, bot = start_match(RULES, 1, seed, options, checkpoints=False), start_bot(RULES, "adventurer", seed)
    for _ in range(MOST_DECISIONS):
        if match.decision is None:
            break
        choice, heard = bot.choose(match.view(0), match.decision), match.count_events(0)
        under_way, began = match.state.side is Side.DARK, time.process_time()
        match.choose(choice)
        spent = time.process_time() - began
        begun = sum(isinstance(one, TurnBegan) and one.side is Side.DARK for one in match.events(0, heard))
        if under_way:
            turns[-1] += spent
        elif begun:
            turns += [spent / begun] * begun
    return match


def balance(seeds, parties, adventures):
    """Each run of seeds meets every faction in every adventure, and each hero leads in turn."""
    results, endings, turns = defaultdict(list), Counter(), []
    for party in parties:
        for seed in seeds:
            faction = list(FACTIONS)[seed % len(FACTIONS)]
            adventure = adventures[seed // len(FACTIONS) % len(adventures)]
            first = Dice(f"{seed}:hero").pick(list(HEROES))
            options = {"party": party, "faction": faction, "adventure": adventure, "heroes": [first]}
            ending = play(seed, options, turns).state.ending
            endings[str(ending)] += 1
            for key in ((f"party of {party}",), ("faction", faction), ("adventure", adventure)):
                results[key].append(ending is Ending.WON)
            results[f"party of {party}", faction].append(ending is Ending.WON)
            if party == 1:
                results["alone", first].append(ending is Ending.WON)
    for key, won in sorted(results.items()):
        print(f"{' '.join(key):32} {sum(won) / len(won):4.0%} of {len(won)}")
    turns.sort()
    print(dict(endings))
    usual, longest = 1000 * turns[len(turns) * 99 // 100], 1000 * turns[-1]
    print(f"{len(turns)} turns: 99% within {usual:.0f} ms, and all within {longest:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("dungeons", "balance"))
    parser.add_argument("--games", type=int, default=1000, help="for each size of party")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--parties", default="1,3,5")
    parser.add_argument("--adventures", default=",".join([*ADVENTURES, GENERATED]))
    request, start = parser.parse_args(), time.process_time()
    gc.freeze()  # as the app does, once a game is loaded
    chosen = range(request.seed, request.seed + request.games)
    if request.what == "dungeons":
        dungeons(chosen)
    else:
        balance(chosen, [int(size) for size in request.parties.split(",")], request.adventures.split(","))
    print(f"{time.process_time() - start:.0f} s of processor time")

"""Adventurers take over Magic Realm games from random play, and hand them back, at random moments.

    python -m tests.benchmarks.takeovers --games 200

Random play leaves them where they would never choose to be. Every answer must be legal, have a reason in
words, and lead on. Every second game starts with random magic, and the others with random options.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import engine
from engine.core.dice import Dice
from engine.realm.variants import Scope
from game.realm.advice import reason
from tests.benchmarks.soak import endowed_match

MOST_IN_A_DAY = 3000


def new_match(seed):
    dice = Dice(f"takeover:{seed}")
    players = 1 + dice.below(4)
    if seed % 2:
        return endowed_match(seed, players)
    options = {
        "weeks": 1,
        "scope": dice.pick([*Scope, Scope.EVERYTHING]),
        "improvise": dice.below(4) == 0,
        "map": dice.pick(["dealt", "dealt", "built"]),
        "solitaire": players == 1 and dice.below(2) == 0,
    }
    return engine.new_match("realm", players, seed, options, checkpoints=False)


def play(seed, days=7):
    """How often each kind of decision was answered by an adventurer."""
    match, dice, answered = new_match(seed), Dice(f"turns:{seed}"), Counter()
    adventurer, chance = engine.new_bot("realm", "adventurer", seed), engine.new_bot("realm", "random", seed)
    at_random, asked = 0, Counter()
    while (decision := match.decision) and match.chapter <= days:
        asked[match.chapter] += 1
        assert asked[match.chapter] < MOST_IN_A_DAY, f"seed {seed} goes round and round at {decision.kind}"
        at_random = at_random - 1 if at_random else dice.below(60) * (dice.below(40) == 0)
        if at_random:
            match.choose(chance.choose(None, decision))
            continue
        view = match.view(decision.seat)
        advice = adventurer.advise(view, decision)
        assert reason(advice, view)
        for option in (advice.option, *advice.then):
            match.choose(option)
        answered[decision.kind] += 1
    assert not match.rules.faults(match.state)
    return answered


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        answered = sum(pool.map(play, seeds), Counter())
    print(
        f"{answered.total()} answers:", ", ".join(f"{kind} {count}" for kind, count in answered.most_common())
    )


if __name__ == "__main__":
    main()

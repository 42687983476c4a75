"""Measures Enchanted Kingdom's Quest: `python -m tests.benchmarks.kingdom TRIAL [--games N] [--seed S]`.

`balance`: three adventurers, one of each archetype, in every order of seats. `rival`: the adventurer against
random play, in either seat. `solo`: alone against the usual limit. `tables`: adventurers at every size of
table. `random`: random play at every size of table, checked for faults.
"""

import argparse
import time
from collections import Counter
from itertools import permutations
from statistics import mean, quantiles

from engine.core.catalog import start_match
from engine.core.simulate import MOST_DECISIONS, play_on, seat_bots
from engine.kingdom.content import ARCHETYPES
from engine.kingdom.events import TurnBegan
from engine.kingdom.game import RULES

ORDERS = list(permutations(ARCHETYPES))
CHECK_EVERY = 200


def play(players, seed, options, bots, *, checked=False):
    match = start_match(RULES, players, seed, options, checkpoints=False)
    seated, made = seat_bots(RULES, bots, players, seed), 0
    while match.decision is not None:
        made += play_on(match, seated, CHECK_EVERY)
        assert made < MOST_DECISIONS, f"seed {seed} does not end"
        assert not (checked and (faults := RULES.faults(match.state))), (seed, faults)
    assert not (checked and (faults := RULES.journal_faults(match.state, match.events(0)))), (seed, faults)
    return match


def turns_of(match):
    return sum(isinstance(event, TurnBegan) for event in match.events(None))


def spread(numbers):
    tenths = quantiles(numbers, n=10)
    return f"median {tenths[4]:.0f}, middle 80% {tenths[0]:.0f}-{tenths[8]:.0f}, most {max(numbers)}"


def shares(counts, games):
    return ", ".join(f"{name} {count / games:.1%}" for name, count in sorted(counts.items()))


def balance(seeds):
    wins, seats, deaths, turns, gold = Counter(), Counter(), Counter(), [], []
    for seed in seeds:
        order = ORDERS[seed % len(ORDERS)]
        match = play(3, seed, {"archetypes": order}, ["adventurer"])
        for seat in match.result.winners:
            wins[order[seat]] += 1 / len(match.result.winners)
            seats[f"seat {seat}"] += 1 / len(match.result.winners)
        for hero in match.view(None).heroes:
            deaths[hero.archetype] += hero.deaths
            gold.append(hero.score.gold)
        turns.append(turns_of(match))
    print(f"wins: {shares(wins, len(seeds))}; {shares(seats, len(seeds))}")
    print(f"turns: {spread(turns)}; gold at the end: {spread(gold)}")
    print("deaths a game:", ", ".join(f"{name} {count / len(seeds):.2f}" for name, count in deaths.items()))


def rival(seeds):
    wins = 0
    for seed in seeds:
        seat, bots = seed % 2, ["random", "random"]
        bots[seat] = "adventurer"
        match = play(2, seed, {"archetypes": ORDERS[seed // 2 % len(ORDERS)][:2]}, bots)
        wins += match.result.winners == (seat,)
    print(f"the adventurer wins {wins / len(seeds):.1%}")


def solo(seeds):
    wins, endings, rounds = Counter(), Counter(), []
    for seed in seeds:
        archetype = list(ARCHETYPES)[seed % len(ARCHETYPES)]
        match = play(1, seed, {"archetypes": archetype}, ["adventurer"])
        wins[archetype] += len(match.result.winners)
        endings[match.state.ending] += 1
        rounds += [match.state.round] * len(match.result.winners)
    print(f"wins: {shares(wins, len(seeds) / len(ARCHETYPES))}; endings: {shares(endings, len(seeds))}")
    print(f"turns of a win: {spread(rounds)}")


def tables(seeds):
    for players, options in ((2, {"short": True}), (2, {}), (4, {}), (5, {}), (4, {"duels": True})):
        matches = [play(players, seed, options, ["adventurer"], checked=True) for seed in seeds]
        deaths = mean(hero.deaths for match in matches for hero in match.state.heroes)
        print(players, options, f"turns: {spread(list(map(turns_of, matches)))}; deaths each {deaths:.2f}")


def random(seeds):
    endings, turns = Counter(), []
    for seed in seeds:
        match = play(
            seed % 5 + 1, seed, {"short": seed % 2 == 0, "duels": seed % 3 == 0}, ["random"], checked=True
        )
        endings[match.state.ending] += 1
        turns.append(turns_of(match))
    print(f"all ended with no fault: {shares(endings, len(seeds))}; turns: {spread(turns)}")


if __name__ == "__main__":
    trials = {trial.__name__: trial for trial in (balance, rival, solo, tables, random)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=trials)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=10_000, help="the content was tuned on lower seeds")
    request, start = parser.parse_args(), time.process_time()
    trials[request.trial](range(request.seed, request.seed + request.games))
    print(f"{time.process_time() - start:.0f} s of processor time")

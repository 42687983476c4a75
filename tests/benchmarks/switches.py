"""Plays Magic Realm with random combinations of its options, covering every pair, and checks for faults.

python -m tests.benchmarks.switches --games 1000 --jobs 2
python -m tests.benchmarks.switches --seed 417 --games 1     # one game again, with its traceback

One game in ten is the adventurer's. The rest are random, and some of those start with magic and treasures.
A game with no last day is ended by agreement after its `weeks`. Each is saved and loaded on the way.
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations
from pathlib import Path

import engine
from engine.core.dice import Dice
from engine.core.match import Match
from engine.core.record import Record
from engine.realm.content import CONTENT
from engine.realm.game import END
from engine.realm.options import Options
from engine.realm.terms import DAYS_IN_WEEK
from engine.realm.variants import Scope
from engine.realm.variants.conflicts import conflicts
from engine.realm.variants.seasons import SEASONS
from engine.realm.variants.switches import SWITCHES
from tests.benchmarks.endowing import endow

MOST_DECISIONS = 100_000
CHECK_EVERY = 25
BOTH = (False, True)
VALUES = {
    **dict.fromkeys((*SWITCHES, "improvise", "solitaire", "separate_rolls", "quick"), BOTH),
    "scope": tuple(scope.value for scope in reversed(Scope)),
    "map": ("dealt", "built"),
    "realms": (1, 2, 3),
    "season": ("none", "random"),
    "weather": ("changing", "clear"),
    "first_week": (1, 4),
    "characters_each": ((), (2,)),
    "first_stage": (0, 1, 3),
    "career_game": ("race", "timed", "open"),
    "career_points": (1, 2),
    "winners_prize": ("stage", "chit", "nothing"),
}
"""Each begins with its default."""
_MOSTLY_DEFAULT = ("scope", "realms", "solitaire", "career_game")
"""These would otherwise keep many other rules out of play, or take most of the time."""


def _mended(options):
    while conflict := next(conflicts(Options(**options)), None):
        options[conflict.option] = VALUES[conflict.option][0]
    return options


def random_rules(seed):
    dice = Dice(f"switches:{seed}")
    rules = {name: dice.pick(values) for name, values in VALUES.items()}
    return _mended(rules | {name: VALUES[name][0] for name in _MOSTLY_DEFAULT if dice.die() > 3})


def pairs_in(rules):
    return set(combinations(((name, rules[name]) for name in VALUES), 2))


@cache
def _allowing(pair):
    """The fewest other options with which these two settings can be played, if there are any."""
    helps = [{}, {"season": "random"}, {"realms": 2}, {"sudden_death": True}, {"development": True}]
    helps.append({"extended_development": True})
    candidates = (one | other | dict(pair) for one in helps for other in helps)
    return next((one for one in candidates if not any(conflicts(Options(**one)))), None)


@cache
def possible_pairs():
    settings = [(name, value) for name, values in VALUES.items() for value in values]
    pairs = (pair for pair in combinations(settings, 2) if pair[0][0] != pair[1][0])
    return tuple(pair for pair in pairs if _allowing(pair) is not None)


def covering(seed=0):
    """Few sets of rules that hold every possible pair between them."""
    left, dice, found = dict.fromkeys(possible_pairs()), Dice(f"covering:{seed}"), []
    while left:
        fixed = {}
        for pair in dice.shuffled(left):
            wanted = _allowing(pair)
            agrees = all(fixed.get(name, value) == value for name, value in wanted.items())
            if agrees and not wanted.keys() <= fixed.keys() and not any(conflicts(Options(**fixed | wanted))):
                fixed |= wanted
        found.append({name: values[0] for name, values in VALUES.items()} | fixed)
        for pair in pairs_in(found[-1]):
            left.pop(pair, None)
    return found


def start(seed, rules, weeks=None, most_players=4):
    dice = Dice(f"table:{seed}")
    seats = sum(rules["characters_each"]) + (0 if rules["solitaire"] else dice.below(most_players))
    options = {**rules, "weeks": weeks or 1 + dice.below(3), "goals": "recommended"}
    if rules["season"] != "none":
        options["season"] = dice.pick([rules["season"], *SEASONS])
    if rules["extended_development"]:
        options["careers"] = [f"0:{name}:{3 + dice.below(30)}" for name in CONTENT.characters]
    return engine.new_match("realm", max(1, seats), seed, options)


def _endowed(match):
    """From the start of the day, with treasures and spells that random play would seldom come by."""
    state = match.rules.state_adapter.validate_json(match.record.chapters[-1].state)
    endow(state, Dice(f"endowed:{match.seed}"))
    return Match(match.rules, Record("realm", match.record.players, match.seed, match.options), state)


def _saved_and_loaded(match):
    with tempfile.TemporaryDirectory() as folder:
        engine.save(match, path := Path(folder) / "game.realmtable")
        again = engine.load(path)
        assert (again.view(0), again.decision, again.moves_lost) == (match.view(0), match.decision, 0)


def play(seed, rules, bot="random", *, endowed=False, days=None, **table):
    """Returns the finished match. `days` ends it early."""
    match = start(seed, rules, **table)
    endowed = endowed and rules["scope"] == "everything" and not rules["solitaire"]  # magic, and dwellings
    player = engine.new_bot("realm", bot, seed)
    last_day, made = days or match.state.weeks * DAYS_IN_WEEK + 1, 0
    while (decision := match.decision) is not None:
        if endowed and match.chapter:
            match, endowed = _endowed(match), False
            continue
        if match.chapter > last_day and END in match.commands:
            match.command(END)
            break
        match.choose(player.choose(match.view(decision.seat) if player.needs_view else None, decision))
        made += 1
        assert made < MOST_DECISIONS, "the game does not end"
        if made % CHECK_EVERY == 0:
            assert not (faults := match.rules.faults(match.state)), faults
            match.view(None), match.view(decision.seat)
        if made == 100 + seed % 100:
            _saved_and_loaded(match)
    assert not (faults := match.rules.faults(match.state)), faults
    assert len(match.result.scores) == match.players
    _saved_and_loaded(match)
    return match


def _outcome(task):
    seed, rules = task
    bot, endowed = "adventurer" if seed % 10 == 4 else "random", seed % 5 in (1, 3)
    try:
        return Counter(
            line.event.tag for line in play(seed, rules, bot, endowed=endowed).record.journal
        ), None
    except Exception:  # noqa: BLE001 - reported below, so that one run finds every failure
        chosen = {name: value for name, value in rules.items() if value != VALUES[name][0]}
        return Counter(), f"seed {seed}, {bot}, {chosen}\n{traceback.format_exc(limit=-5)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    first = covering()
    seeds = range(asked.seed, asked.seed + asked.games)
    tasks = [(seed, first[seed] if seed < len(first) else random_rules(seed)) for seed in seeds]
    began, told, failures = time.perf_counter(), Counter(), 0
    with ProcessPoolExecutor(asked.jobs) as pool:
        for played, (counts, failure) in enumerate(pool.map(_outcome, tasks), 1):
            told += counts
            if played % 25 == 0:
                print(f"{played} games, {time.perf_counter() - began:.0f} s", flush=True)
            if failure:
                failures += 1
                print(failure, flush=True)
    covered = set().union(*(pairs_in(rules) for _seed, rules in tasks))
    print(f"{len(tasks)} games in {time.perf_counter() - began:.0f} s, {failures} failed.")
    print(f"Pairs played: {len(covered)} of {len(possible_pairs())}.")
    print("Never happened:", *sorted(engine.rules("realm").events.keys() - told.keys()))
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())

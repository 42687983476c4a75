"""Spoil real saves, open them as the window does, and play on. Lists each field whose spoiling got through.

python -m tests.benchmarks.fuzz_saves --cases 5000
python -m tests.benchmarks.fuzz_saves --seed 1234 --cases 1 --trace

It knows no game: it finds the fields and the ids in the saves' own JSON.
"""

import argparse
import json
import os
import random
import signal
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import pygame

import engine
from art.studio import Mode
from engine.core import savefile, saves
from engine.core.simulate import play_on, seat_bots
from game.app import App
from game.display import Display
from game.library import Library
from game.reports import signature
from game.screens.load import Load
from game.settings import Folders
from game.ui.sprites import Sprites
from tests.saves.keep import CORPUS

KEPT = sorted(CORPUS.glob(f"format-{saves.FORMAT}/*.realmtable"))
ODD_NUMBERS = (-1, 0, 1, 2, 7, 17, 99, 1000, 10**8, -(10**8), 10**30)
ODD_TEXTS = ("", "unheard-of", "{0}%s", "\ud800", "\0", "x" * 5000, "1e999999999", "1/0")
ODD_VALUES = (None, True, 0.5, float("nan"), [], {}, [[]], *ODD_NUMBERS, *ODD_TEXTS)
MOST_SECONDS = 10
"""Of processor time for one case, after which it counts as a hang."""


class Hang(BaseException):
    """Not an Exception, so that the loader cannot take it for damage."""


@dataclass(frozen=True)
class Outcome:
    """`stage` is how far the case got. With no `failure`, it was refused there or played on."""

    stage: str
    field: str
    change: str
    refusal: str = ""
    failure: BaseException | None = None


def slots(holder, field=""):
    """Every place in a JSON value, with a name that is the same for like places."""
    if isinstance(holder, dict):
        kinds = {type(value) for value in holder.values()}
        by_id = len(kinds) == 1 and (len(holder) > 1 or kinds <= {dict, list})
        field += f"<{holder['tag']}>" if isinstance(holder.get("tag"), str) else ""
        names = {
            key: f"{field}.*" if by_id and not field.endswith("fields") else f"{field}.{key}"
            for key in holder
        }
    else:
        names = dict.fromkeys(range(len(holder)), f"{field}[]")
    for key, name in names.items():
        yield name, holder, key
        if isinstance(holder[key], dict | list) and key != "state":
            yield from slots(holder[key], name)


def convert_states(parts, convert):
    """A checkpoint's state is JSON inside a string. The parts may already be spoiled."""
    for holder in parts.values() if isinstance(parts, dict) else parts:
        if isinstance(holder, dict) and {"state", "chapter"} <= holder.keys():
            holder["state"] = convert(holder["state"])
        elif isinstance(holder, dict | list):
            convert_states(holder, convert)


def spoil(parts, chance):
    """Changes one place, taking a rare field as often as a common one. Returns the field and the change."""
    position = chance.random() < 0.6
    fields = defaultdict(list)
    for field, holder, key in slots(parts[1]["checkpoint"]["state"], "state") if position else slots(parts):
        fields[field].append((holder, key))
    everything = [place for places in fields.values() for place in places]
    words = sorted(
        {text for holder, key in everything for text in (key, holder[key]) if isinstance(text, str)}
    )
    field = chance.choice(sorted(fields))
    holder, key = chance.choice(fields[field])
    value, (other_holder, other_key) = holder[key], chance.choice(fields[field])
    word, way = chance.choice((*chance.sample(words, 2), "unheard-of")), chance.random()
    if way < 0.1:
        del holder[key]
        return field, "deleted"
    if way < 0.2 and isinstance(holder, list):
        holder.insert(key, deepcopy(value))
        return field, "doubled"
    if way < 0.2:
        holder[word] = holder.pop(key)
        return field, f"renamed {word!r:.40}"
    if way < 0.35:
        holder[key] = deepcopy(other_holder[other_key] if way < 0.28 else chance.choice(ODD_VALUES))
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int | float):
        holder[key] = chance.choice((value + 1, value - 1, *ODD_NUMBERS))
    elif isinstance(value, list):
        holder[key] = chance.choice(([], value[::-1], [*value, word], [*value, chance.choice(ODD_NUMBERS)]))
    elif isinstance(value, dict):
        holder[key] = chance.choice(({}, value | {word: chance.choice([*deepcopy(value).values(), 1, []])}))
    else:
        holder[key] = word
    return field, f"= {holder[key]!r:.60}"


def harvest(folder, games):
    """Saves from random games, one wherever the position has several fields that none before it had."""
    known = set()
    for game, seed in product(engine.games(), range(games)):
        match = engine.new_match(game, 3, seed)
        bots = seat_bots(match.rules, ["random"], match.players, seed)
        while play_on(match, bots, 7):
            state = json.loads(match.record.checkpoints[0].state)
            fields = {(field, type(holder[key])) for field, holder, key in slots(state)}
            if len(fields - known) > 2:
                known |= fields
                path = folder / f"{game}-{seed}-{len(match.record.moves)}"
                engine.save(match, path)
                yield path


@contextmanager
def patience():
    def give_up(*_signal):
        raise Hang

    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


class Fuzzer:
    def __init__(self, folder, sources=KEPT, choices=60):
        pygame.display.init()
        self.choices = choices
        self.folders = Folders.inside(folder)
        self.path = Library(self.folders.saves).path_of("spoiled")
        self.sprites = Sprites()
        self.sources = []
        for path in sources:
            parts = savefile.read(path, saves.FORMAT)[1]
            convert_states(parts, json.loads)
            self.sources.append(json.dumps(parts))

    def case(self, seed):
        chance = random.Random(seed)
        parts = json.loads(chance.choice(self.sources))
        field, change = spoil(parts, chance)
        convert_states(parts, json.dumps)
        savefile.create(self.path, saves.FORMAT, dict(enumerate(parts)))
        stage = ""
        try:
            with patience():
                for stage in self._stages(seed):  # noqa: B007 - the last one reached is the outcome
                    pass
        except engine.SaveError as error:
            return Outcome(stage, field, change, refusal=error.key)
        except (Exception, Hang) as error:  # noqa: BLE001 - finding these is the point
            return Outcome(stage, field, change, failure=error)
        return Outcome(stage, field, change)

    def _stages(self, seed):
        app = App(Display((1280, 720)), self.folders, Mode.STAND_INS, clock=lambda: 0.0)
        app.ui.sprites = self.sprites
        yield "listing"
        app.push(Load(app))
        app.draw()
        app.folders = None  # no autosave
        yield "loading"
        match = engine.load(self.path)
        yield "rehearsing"
        app.rehearse(match)
        yield "sitting down"
        app.play(match, stay=True).lift_curtain()
        app.draw()
        yield "playing on"
        if match.can_undo:
            match.undo()
        play_on(match, seat_bots(match.rules, ["random"], match.players, seed), self.choices)
        for seat in (None, *range(match.players)):
            match.view(seat)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("saves", nargs="*", type=Path, help="the saves to spoil (default: see --games)")
    parser.add_argument(
        "--games", type=int, default=2, help="random games to take saves from, beside the kept"
    )
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--choices", type=int, default=60, help="to play after loading")
    parser.add_argument("--trace", action="store_true", help="print each failure's traceback")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    counts, found, started = Counter(), set(), time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        sources = args.saves or [*KEPT, *harvest(Path(folder), args.games)]
        fuzzer = Fuzzer(Path(folder), sources, args.choices)
        for seed in range(args.seed, args.seed + args.cases):
            outcome = fuzzer.case(seed)
            counts[f"FAILED {outcome.stage}" if outcome.failure else outcome.refusal or "played on"] += 1
            if outcome.failure and (outcome.stage, outcome.field) not in found:
                found.add((outcome.stage, outcome.field))
                case = f"seed {seed}, {outcome.stage}: {outcome.field} {outcome.change}"
                print(f"{case}: {signature(outcome.failure)}", flush=True)
                if args.trace:
                    traceback.print_exception(outcome.failure)
    seconds = time.perf_counter() - started
    print(f"{args.cases} cases from {len(sources)} saves in {seconds:.0f} s: {dict(counts.most_common())}")
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()

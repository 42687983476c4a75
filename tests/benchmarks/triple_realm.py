"""A triple Realm with sixteen characters over a year, against the targets of docs/performance.md.

python -m tests.benchmarks.triple_realm [--weeks 52] [--realms 3] [--players 16] [--keep year.save]

The game is played at random, except that nobody gives up. The table is then opened on its last week, in a
fresh process. Times are the main thread's CPU time, so a busy machine disturbs them less than it would the
wall clock. With no display, frames are drawn but not copied to a screen.
"""

import argparse
import gc
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import engine
from engine.realm.asking import Ask
from engine.realm.terms import DAYS_IN_WEEK, EDGE
from game.bench.figures import percentile
from game.cli import _YOUNG_OBJECTS
from game.seating import Seating

VIEW_EVERY = 10
BOUTS = {"dragging": 4, "panning": 5, "zooming": 4}
CHOICES, UNDO_EVERY = 600, 5


class Stayer:
    """A random player who never retires, takes his own life or walks off the map."""

    def __init__(self, seed):
        self._bot = engine.new_bot("realm", "random", seed)

    def choose(self, decision):
        while self._gives_up(decision, choice := self._bot.choose(None, decision)):
            others = tuple(option for option in decision.options if option.id != choice)
            decision = replace(decision, options=others)
        return choice

    @staticmethod
    def _gives_up(decision, choice):
        leaving = choice in ("suicide", "retire", f"add:move:{EDGE}")
        return len(decision.options) > 1 and (leaving or (decision.kind, choice) == (Ask.CHARACTER, "wait"))


def memory(field="VmRSS"):
    """In MiB, on Linux."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith(field)), 0)


def play(args):
    """Up to the first plan of the last week, with a line for each quarter of the game."""
    options = {"quick": True, "realms": args.realms, "weeks": args.weeks}
    match, bot = engine.new_match("realm", args.players, args.seed, options), Stayer(args.seed)
    last = (args.weeks - 1) * DAYS_IN_WEEK + 1
    print("to day  characters  choices  ms a choice  ms a view  state, kB  memory, MiB")
    for quarter in range(1, 5):
        choosing, views = [], []
        while match.chapter < last * quarter // 4 or match.decision.kind != Ask.PLAN:
            choice, started = bot.choose(match.decision), time.thread_time()
            match.choose(choice)
            choosing.append(time.thread_time() - started)
            if len(choosing) % VIEW_EVERY == 0:
                started = time.thread_time()
                match.view(match.decision.seat)
                views.append(time.thread_time() - started)
        means = [1000 * sum(times) / max(1, len(times)) for times in (choosing, views)]
        size = len(match.rules.state_adapter.dump_json(match.state)) / 1000
        print(
            f"{match.chapter:6}{len(match.state.characters):12}{len(choosing):9}{means[0]:13.2f}"
            f"{means[1]:11.2f}{size:11.0f}{memory():13.0f}",
            flush=True,
        )
    Seating(open_table=True).write_to(match)
    return match


def probe(home):
    """Runs in its own process, on the one saved game in `home`."""
    from game.app import opened
    from game.bench import scenes
    from game.bench.hand import Hand
    from game.settings import Folders
    from game.ui.geometry import FULL_SIZE

    gc.set_threshold(_YOUNG_OBJECTS)  # as the app does
    with opened(Folders.inside(home), FULL_SIZE) as app:
        hand = Hand(app, clock=time.thread_time)
        hand.until(lambda: hand.has("title:continue"))
        hand.wait(2)
        started = time.thread_time()
        hand.click("title:continue")
        hand.until(lambda: hand.has("me"))
        found = {"load": time.thread_time() - started}
        chance = Random(1)
        for name, scene in zip(BOUTS, (scenes.drag, scenes.pan, scenes.zoom), strict=True):
            hand.frames = []
            for _ in range(BOUTS[name]):
                scene(hand, chance)
            found[name] = list(hand.frames)
        return found | respond(hand, partial(scenes.go_onward, hand)) | {"peak": memory("VmHWM")}


def respond(hand, go_onward):
    """As the bench's whole game, for some hundreds of choices."""
    hand.app.change_settings(animation="off")
    hand.paced = False
    session, bot, found = hand.session, Stayer(1), {"to_view": [], "to_screen": []}

    def timed(act):
        session.finish_saving()
        started = time.thread_time()
        act()
        _view, _events = session.view, session.events
        found["to_view"].append(time.thread_time() - started)
        hand.ui.dirty = True
        hand.turn()
        found["to_screen"].append(time.thread_time() - started)

    while session.result is None and len(found["to_view"]) < CHOICES:
        if go_onward():
            continue
        if session.decision is None:
            hand.turn()
            continue
        timed(partial(session.choose, bot.choose(session.decision)))
        if len(found["to_view"]) % UNDO_EVERY == 0 and session.can_undo:
            timed(session.undo)
    return found


def at_the_table(save):
    from game.library import Library
    from game.settings import Folders

    with tempfile.TemporaryDirectory() as home:
        path = Library(Folders.inside(Path(home)).saves).new_autosave().path
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(save, path)
        unseen = {} if os.environ.get("DISPLAY") else {"SDL_VIDEODRIVER": "dummy"}
        command = [sys.executable, "-m", __spec__.name, "--probe", home]
        subprocess.run(command, env=os.environ | unseen, check=True)
        return json.loads((Path(home) / "found.json").read_text())


def report(found):
    def row(label, figure, unit, target, note=""):
        verdict = f"at most {target:<4} {'yes' if figure <= target else 'NO':4}" if target else " " * 17
        print(f"{label:48}{figure:8.1f} {unit:4}{verdict}{note}")

    def times(label, seconds, target):
        note = f"median {median(seconds) * 1000:.1f} ms of {len(seconds)}"
        row(label, percentile(seconds, 0.99) * 1000, "ms", target, note)

    for name in BOUTS:
        times(f"{name.capitalize()}, 99% of frames", found[name], 16)
        row(f"{name.capitalize()}, worst frame", max(found[name]) * 1000, "ms", 50)
    times("A choice or an undo to the updated view, 99%", found["to_view"], 10)
    times("The same, on to the drawn frame, 99%", found["to_screen"], None)
    row("Load the autosave", found["load"], "s", None)
    row("Memory of the main process, peak", found["peak"], "MiB", None)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, usual in (("realms", 3), ("players", 16), ("weeks", 52), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=usual)
    parser.add_argument("--keep", type=Path, help="where to save the game; if it is there, it is not played")
    parser.add_argument("--probe", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.probe:
        (args.probe / "found.json").write_text(json.dumps(probe(args.probe)))
        return
    with tempfile.TemporaryDirectory() as folder:
        save = args.keep or Path(folder) / "year.save"
        if not save.exists():
            engine.save(play(args), save)
        print(f"The save takes {save.stat().st_size / 2**20:.1f} MiB.", flush=True)
        report(at_the_table(save))


if __name__ == "__main__":
    main()

"""The figures of the app in its window."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median

import engine
from engine import Match
from game import catalog
from game.bench import staging
from game.bench.figures import Figure, percentile
from game.commands.arguments import CommandError
from game.library import Library
from game.settings import Folders
from game.words import _

Samples = dict[str, list[float]]
LAUNCHES = 5
LOADS = 3


class Laboratory:
    """Starts the app as a player would, but with all its files in `folder`."""

    def __init__(self, folder: Path, effort: float, seen: bool) -> None:
        self.effort = effort
        self._home = folder / "home"
        self._folders = Folders.inside(self._home)
        self._environment = dict(os.environ)
        if not seen:
            self._environment["SDL_VIDEODRIVER"] = "dummy"
        self._command = [sys.executable]
        if not getattr(sys, "frozen", False):
            self._command += ["-m", "game"]
            paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
            self._environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
            if self._environment.pop("PYTHONDONTWRITEBYTECODE", None):  # no player compiles on every launch
                self._environment["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")

    def times(self, usual: int) -> range:
        return range(max(1, round(usual * self.effort)))

    def probe(self, name: str, match: Match | None = None, cold: bool = False) -> Samples:
        """`match` is the game that the menu offers to continue."""
        for stale in (self._folders.saves, self._folders.settings, *[self._folders.pictures] * cold):
            shutil.rmtree(stale, ignore_errors=True)
        if match:
            engine.save(match, Library(self._folders.saves).new_autosave().path)
        command = [*self._command, "bench", "--probe", name, str(self._home), str(self.effort)]
        started = time.time()
        ended = subprocess.run(command, env=self._environment, capture_output=True, check=False)
        if ended.returncode:
            sys.stderr.write(ended.stderr.decode(errors="replace"))
            raise CommandError(_("The measurement “{name}” failed.").format(name=name))
        samples: Samples = json.loads((self._home / "samples.json").read_bytes())
        return samples | {"started_at": [started]}


def starting(lab: Laboratory) -> Iterator[Figure]:
    lab.probe("start")  # compiles the code, and brings it into the system's cache
    runs = [lab.probe("start", cold=True) for _run in lab.times(LAUNCHES)]
    launch = median(run["menu_at"][0] - run["started_at"][0] for run in runs)
    yield Figure("launch", _("Launch to a usable menu"), launch, "s", 0.8)
    quick = median(run["quick_start"][0] for run in runs)
    yield Figure("quick_start", _("Quick start to a playable map, cold cache"), quick, "s", 1)


def late_game(lab: Laboratory) -> Iterator[Figure]:
    match = staging.late_game(lab.effort)
    samples = lab.probe("table", match, cold=True)
    note = _("day {day}, {count} choices").format(day=match.chapter, count=len(match.record.moves))
    for key, label in (
        ("load", _("Load a late four-player game: its autosave")),
        ("load_named", _("Load a late four-player game: a named save")),
    ):
        seconds = median(lab.probe(key, match)["load"][0] for _run in lab.times(LOADS))
        yield Figure(key, label, seconds, "s", 0.5, note=note)
    for key, name in (("dragging", _("Dragging")), ("panning", _("Panning")), ("zooming", _("Zooming"))):
        yield from _frames(key, name, samples[key])
    yield Figure("idle", _("Idle table"), samples["idle"][0] * 100, _("% of a core"), 3)


def battle(lab: Laboratory) -> Iterator[Figure]:
    match = staging.big_battle(lab.effort)
    name = _("Battle of {count}").format(count=staging.figures_in_melee(match))
    yield from _frames("battle", name, lab.probe("battle", match, cold=True)["battle"])


def whole_game(lab: Laboratory) -> Iterator[Figure]:
    samples = lab.probe("whole_game", staging.new_game())
    for key, label, target in (
        ("to_view", _("A choice or an undo to the updated view, 99%"), 10),
        ("to_screen", _("The same, on to the drawn frame, 99%"), None),
    ):
        times = samples[key]
        yield Figure(key, label, percentile(times, 0.99) * 1000, "ms", target, note=_spread(times))
    label, resident = _("Memory of the main process, peak of a whole game"), samples["resident"]
    if not resident:
        yield Figure("memory", label, None, "MiB", 250, note=_("measured on Linux only"))
        return
    quarter = max(1, len(resident) // 4)
    means = (
        f"{fmean(resident[start : start + quarter]):.0f}" for start in range(len(resident))[::quarter][:4]
    )
    note = _("means by quarter: {means}").format(means=", ".join(means))
    yield Figure("memory", label, samples["peak"][0], "MiB", 250, note=note)


def other_games(lab: Laboratory) -> Iterator[Figure]:
    for game in catalog.ENTRIES:
        if game != "realm":
            yield from _tour(lab, game, catalog.cover(game).title, staging.quick_game(game))
    yield from _tour(lab, "campaign", _("Its campaign"), staging.quick_game("dungeon", mode="campaign"))


def _tour(lab: Laboratory, key: str, name: str, match: Match) -> Iterator[Figure]:
    samples = lab.probe("tour", match, cold=True)
    times, peak = samples["to_view"], next(iter(samples["peak"]), None)
    yield Figure(
        f"{key}_open", _("{game}: opening, cold cache").format(game=name), samples["load"][0], "s", 1
    )
    yield from _frames(key, name, samples["frames"])
    label = _("{game}: a choice to the updated view, 99%").format(game=name)
    yield Figure(f"{key}_to_view", label, percentile(times, 0.99) * 1000, "ms", 10, note=_spread(times))
    label = _("{game}: idle table").format(game=name)
    yield Figure(f"{key}_idle", label, samples["idle"][0] * 100, _("% of a core"), 3)
    yield Figure(f"{key}_memory", _("{game}: peak memory").format(game=name), peak, "MiB", 250)


def _frames(key: str, name: str, frames: list[float]) -> Iterator[Figure]:
    usual, worst = (
        _("{scene}, 99% of frames").format(scene=name),
        _("{scene}, worst frame").format(scene=name),
    )
    yield Figure(f"{key}_99", usual, percentile(frames, 0.99) * 1000, "ms", 16, note=_spread(frames))
    yield Figure(f"{key}_worst", worst, max(frames) * 1000, "ms", 50)


def _spread(times: list[float]) -> str:
    return _("median {median:.1f} ms of {count}").format(median=median(times) * 1000, count=len(times))

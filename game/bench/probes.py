"""The measurements that need a window. Each runs in a fresh process, which knows only its own folder."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import engine
from game.app import DOZE_AFTER, opened
from game.bench import scenes
from game.bench.hand import Hand
from game.bench.touring import Tour
from game.settings import Folders
from game.ui.geometry import FULL_SIZE

Samples = dict[str, list[float]]
MENU_SECONDS = 2
SCENE_SECONDS = 5
IDLE_SECONDS = 4
UNDO_EVERY = 5


def start(hand: Hand, effort: float) -> Samples:
    """Quick start is clicked in the menu's first frame, before anything could be made ready for it."""
    menu_at = time.time()
    return {"menu_at": [menu_at], "quick_start": [_time_to_table(hand, "title:quick")]}


def load(hand: Hand, effort: float) -> Samples:
    _read_the_menu(hand, effort)
    return {"load": [_time_to_table(hand, "title:continue")]}


def load_named(hand: Hand, effort: float) -> Samples:
    """A save that may come from anyone is tried on an unseen table first."""
    (saved,) = hand.app.library.games()
    saved.path.rename(hand.app.library.path_of("late"))
    hand.click("title:load")
    _read_the_menu(hand, effort)
    return {"load": [_time_to_table(hand, "save:0")]}


def table(hand: Hand, effort: float) -> Samples:
    _read_the_menu(hand, effort)
    _time_to_table(hand, "title:continue")
    chance = Random(1)
    bouts = {"dragging": scenes.drag, "panning": scenes.pan, "zooming": scenes.zoom}
    samples = {name: _frames(hand, partial(bout, hand, chance), effort) for name, bout in bouts.items()}
    return samples | {"idle": [_idle_share(hand, effort)]}


def tour(hand: Hand, effort: float) -> Samples:
    """Of a game other than Magic Realm. Opening it includes importing it."""
    _read_the_menu(hand, effort)
    started = time.perf_counter()
    hand.click("title:continue")
    hand.until(lambda: hand.app.session and not hand.has("title:continue"))
    opening, touring = time.perf_counter() - started, Tour(hand)
    frames = _frames(hand, touring.bout, 4 * effort)
    idle = _idle_share(hand, effort)
    touring.finish(effort)
    samples = {"load": [opening], "frames": frames, "idle": [idle], "to_view": touring.to_view}
    return samples | {"peak": _memory("VmHWM")}


def battle(hand: Hand, effort: float) -> Samples:
    _read_the_menu(hand, effort)
    hand.click("title:continue")
    hand.until(lambda: hand.has("commit"))
    bout = partial(scenes.fight, hand, Random(1), engine.new_bot("realm", "random", 1))
    return {"battle": _frames(hand, bout, 2 * effort)}


def whole_game(hand: Hand, effort: float) -> Samples:
    """Every position of a game is drawn, as fast as may be. Choices go where a gesture would send them."""
    hand.app.change_settings(animation="off")
    hand.click("title:continue")
    hand.wait_for_paint()
    hand.paced = False
    session, bot = hand.session, engine.new_bot("realm", "random", 1)
    samples: Samples = {"to_view": [], "to_screen": [], "resident": [], "peak": []}

    def timed(act: Callable[[], object]) -> None:
        session.finish_saving()  # as it has done by the time that a person chooses again
        started = time.perf_counter()
        act()
        _view, _events = session.view, session.events
        samples["to_view"].append(time.perf_counter() - started)
        hand.ui.dirty = True
        hand.turn()
        samples["to_screen"].append(time.perf_counter() - started)

    choices, last_day = 0, max(1, session.view.last_day * effort)
    while session.result is None and session.view.day <= last_day:
        if scenes.go_onward(hand):
            continue
        if (decision := session.decision) is None:
            hand.until(lambda: session.decision or session.result or scenes.onward(hand))
            continue
        timed(partial(session.choose, bot.choose(None, decision)))
        choices += 1
        if choices % UNDO_EVERY == 0 and session.can_undo:
            timed(session.undo)
        samples["resident"] += _memory("VmRSS")
    return samples | {"peak": _memory("VmHWM")}


PROBES = {probe.__name__: probe for probe in (start, load, load_named, table, battle, whole_game, tour)}


def run(name: str, folder: Path, effort: float) -> Samples:
    with opened(Folders.inside(folder), FULL_SIZE) as app:
        hand = Hand(app)
        hand.until(lambda: hand.has("title:quick"))
        return PROBES[name](hand, effort)


def _read_the_menu(hand: Hand, effort: float) -> None:
    hand.wait(MENU_SECONDS * effort)


def _idle_share(hand: Hand, effort: float) -> float:
    hand.wait_for_paint()
    hand.wait(DOZE_AFTER * effort)
    cpu, wall = time.process_time(), time.perf_counter()
    hand.wait(IDLE_SECONDS * effort)
    return (time.process_time() - cpu) / (time.perf_counter() - wall)


def _time_to_table(hand: Hand, button: str) -> float:
    """Until the map is on the screen, with a character who can be picked up."""
    started = time.perf_counter()
    hand.click(button)
    hand.until(lambda: hand.has("me"))
    return time.perf_counter() - started


def _frames(hand: Hand, bout: Callable[[], object], effort: float) -> list[float]:
    hand.frames, end = [], time.monotonic() + SCENE_SECONDS * effort
    while not hand.frames or time.monotonic() < end:
        bout()
    frames, hand.frames = hand.frames, []
    return frames


def _memory(field: str) -> list[float]:
    """In MiB. Empty on a system that does not publish it as Linux does."""
    status = Path("/proc/self/status")
    lines = status.read_text(errors="replace").splitlines() if status.exists() else []
    return [int(line.split()[1]) / 1024 for line in lines if line.startswith(f"{field}:")]

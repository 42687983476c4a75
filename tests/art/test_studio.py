"""Large pictures: the painting process and the disk cache."""

import multiprocessing
import os
import threading
from dataclasses import dataclass

import pytest

from art import cache
from art.cache import DiskCache, Pixels
from art.paths import box
from art.pen import Pen
from art.studio import Mode, PaintingError, Studio, Subject
from art.widgets import flourish

PAINTED = []


@dataclass(frozen=True)
class Swatch:
    colours: tuple[str, ...]


def swatch(pen: Pen, look: Swatch) -> None:
    PAINTED.append(look)
    pen.fill(box(0, 0, 8, 8), look.colours[0])


RED = Subject(swatch, (Swatch(("#ff0000",)),), (0, 0, 8, 8))


def fetch(folder, scale=1):
    """The picture's first pixel, and how many paintings it took."""
    PAINTED.clear()
    return tuple(Studio(Mode.AT_ONCE, DiskCache(folder)).get(RED, scale).get_at((0, 0))), len(PAINTED)


def test_backdrops_that_the_last_frames_did_not_ask_for_make_way_at_once():
    studio, bounds = Studio(Mode.AT_ONCE), (0, 0, 1600, 1000)
    scenes = [Subject(swatch, (Swatch((f"#00000{shade}",)),), bounds) for shade in range(4)]

    def paintings(*shown):
        PAINTED.clear()
        for _frame in range(2):
            studio.begin_frame()
            for scene in shown:
                studio.get(scene, 1)
        return len(PAINTED)

    assert [paintings(*scenes), paintings(*scenes)] == [4, 0], "however far over the budget they are"
    assert [paintings(RED), paintings(RED._replace(bounds=bounds)), paintings(scenes[0])] == [1, 1, 1]


def test_a_picture_is_painted_once_for_each_scale_and_version_of_the_art(tmp_path, monkeypatch):
    red = (255, 0, 0, 255)
    assert fetch(tmp_path) == (red, 1) and list(RED.args) == PAINTED
    assert [fetch(tmp_path), fetch(tmp_path, 2)] == [(red, 0), (red, 1)]
    monkeypatch.setattr(cache, "art_version", lambda: "another")
    assert fetch(tmp_path) == (red, 1)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-3], lambda data: data[:-1] + b"?"])
def test_a_damaged_file_is_repainted(tmp_path, damage):
    fetch(tmp_path)
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert [fetch(tmp_path)[1], fetch(tmp_path)[1]] == [1, 0]


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path):
    (tmp_path / "file").touch()
    assert fetch(tmp_path / "file") == ((255, 0, 0, 255), 1)


def test_pruning_keeps_what_was_used_last(tmp_path):
    disk = DiskCache(tmp_path, size_cap=1000)
    for key in "abc":
        disk.store(key, Pixels(10, 10, os.urandom(400)))
    for path in tmp_path.iterdir():
        os.utime(path, (1, 1))
    disk.load("a")
    disk.load("c")
    disk.prune()
    assert [key for key in "abc" if disk.load(key)] == ["a", "c"]


def test_a_painter_that_fails_is_not_hidden():
    studio, faulty = Studio(Mode.AT_ONCE), Subject(swatch, (Swatch(()),), (0, 0, 8, 8))
    with pytest.raises(PaintingError, match="IndexError"):
        studio.get(faulty, 1)
    assert studio.get(faulty, 1) is None and studio.get(RED, 1) is not None


def test_another_process_paints_in_the_background_and_exits_when_idle():
    subject, ready, painters = Subject(flourish, (80,), (-40, -8, 80, 16)), threading.Event(), []

    def on_ready():
        painters.append((threading.current_thread(), multiprocessing.active_children()))
        ready.set()

    others = multiprocessing.active_children()
    studio = Studio(on_ready=on_ready, idle_seconds=0)
    assert studio.get(subject, 1) is None
    assert ready.wait(120)
    assert studio.get(subject, 1).get_buffer().raw == Studio(Mode.AT_ONCE).get(subject, 1).get_buffer().raw
    thread, processes = painters[0]
    (process,) = set(processes) - set(others)
    thread.join()
    assert process.exitcode == 0

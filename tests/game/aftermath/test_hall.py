import errno
import json
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from game.aftermath import hall as hall_module
from game.aftermath.hall import PLACES, Entry, Hall, HallError


def entry(match, score=0, **fields):
    usual = {"seat": 0, "game": "realm", "league": "", "name": "Ana", "character": "amazon", "won": True}
    usual |= {"time": "2026-01-02T03:04:05Z", "players": 1, "chapter": 28, "options": {}, "code": ""}
    return Entry(match=str(match), score=score, **usual | fields)


@pytest.fixture
def hall(tmp_path):
    return Hall(tmp_path / "hall-of-fame.json")


def test_reading_writes_nothing_and_a_game_enters_once(hall, tmp_path):
    assert hall.entries() == [] and not list(tmp_path.iterdir())
    hall.enter([entry("a", -3), entry("a", 5, seat=1)])
    hall.enter([entry("a", -3, time="2027-01-01T00:00:00Z"), entry("b", 1)])
    assert [(one.match, one.score, one.time.year) for one in hall.entries()] == [
        ("a", 5, 2026),
        ("b", 1, 2026),
        ("a", -3, 2026),
    ]


def test_each_league_keeps_its_best_and_each_characters_best(hall):
    hall.enter([entry("elf", -50, character="elf"), entry("learner", -60, league="explore")])
    hall.enter([entry(score, score) for score in range(PLACES + 5)])
    assert [one.score for one in hall.entries()] == [*range(PLACES + 4, 4, -1), -50, -60]


def test_copies_that_write_at_once_lose_nothing(hall, monkeypatch):
    monkeypatch.setattr(hall_module, "PATIENCE", 60)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: Hall(hall.path).enter([entry(number)]), range(12)))
    assert len(hall.entries()) == 12


def test_a_copy_that_holds_the_lock_is_only_a_message(hall, monkeypatch):
    monkeypatch.setattr(hall_module, "PATIENCE", 0)
    with closing(sqlite3.connect(hall.path.with_suffix(".lock"))) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(HallError, match="another window"):
            hall.enter([entry("a")])


def _document(**fields):
    return json.dumps({"format": 1, "entries": [entry("a").model_dump(mode="json") | fields]}).encode()


DAMAGE = {
    "empty": b"",
    "cut short": _document()[:60],
    "not text": b"\xff\xfe\x00",
    "a list": b"[]",
    "deep": b"[" * 100_000,
    "vast score": _document(score=10**30),
    "before the calendar": _document(time="0001-01-01T00:00:00Z"),
    "half a letter": _document(options={"map": "\ud800"}),
    "too large": _document() + b" " * hall_module.MOST_BYTES,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_aside(hall, tmp_path, damage):
    hall.path.write_bytes(DAMAGE[damage])
    assert hall.entries() == []
    (aside,) = tmp_path.glob("*damaged*")
    assert aside.read_bytes() == DAMAGE[damage] and aside.name in hall.notice
    assert len(hall.enter([entry("b")])) == 1


def test_a_newer_file_is_left_alone(hall):
    hall.path.write_text('{"format": 2}')
    with pytest.raises(HallError, match="newer Realmtable"):
        hall.enter([entry("a")])
    assert hall.path.read_text() == '{"format": 2}'


def test_a_full_disk_leaves_the_file_whole(hall, tmp_path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = hall.enter([entry("a")])
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HallError, match=os.strerror(errno.ENOSPC)):
        hall.enter([entry("b")])
    assert hall.entries() == before and not list(tmp_path.glob("*.draft"))

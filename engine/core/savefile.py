"""The container of a save: numbered parts of compressed JSON in one SQLite file.

SQLite makes an update atomic without rewriting the file, and zlib's checksum shows damage.
"""

import json
import os
import shutil
import sqlite3
import stat
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.core import limits
from engine.core.errors import SaveError
from engine.core.files import DRAFTS as DRAFTS
from engine.core.files import reason_of, replacing

_Rows = list[tuple[int, bytes]]
_SQLITE_MARK = b"SQLite format 3\0"
_OUR_MARK = b"RlmT"
_OUR_MARK_AT = slice(68, 72)
_SCHEMA = "CREATE TABLE parts (number INTEGER PRIMARY KEY, body BLOB NOT NULL)"
_NOT_THE_FILES_FAULT = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY_ROLLBACK)


def create(path: Path, version: int, parts: Mapping[int, Any]) -> None:
    """Put a new file in place of whatever `path` holds, wholly or not at all."""
    with _replacing(path) as draft, closing(sqlite3.connect(draft)) as database, database:
        database.execute("PRAGMA journal_mode = MEMORY")
        database.execute("BEGIN")
        database.execute(f"PRAGMA application_id = {int.from_bytes(_OUR_MARK)}")
        database.execute(f"PRAGMA user_version = {version}")
        database.execute(_SCHEMA)
        _put(database, _packed(parts))


def copy(source: Path, path: Path) -> None:
    """Copy a file that nobody is writing, wholly or not at all."""
    with _replacing(path) as draft, source.open("rb") as old, draft.open("wb") as new:
        shutil.copyfileobj(old, new)
        new.flush()
        os.fsync(new.fileno())


def delete(path: Path) -> None:
    """Raises OSError."""
    path.unlink(missing_ok=True)
    _journal(path).unlink(missing_ok=True)


def update(path: Path, parts: Mapping[int, Any], expected: tuple[int, Any]) -> bool:
    """Write these parts as one, provided that the file still holds the `expected` part."""
    return _update(path, _packed(parts), expected)


def renew(old: Path, path: Path, source: Path, numbers: Sequence[int], expected: tuple[int, Any]) -> bool:
    """Update an `old` copy with these parts of its source, and rename it. False if that cannot be done."""
    with suppress(OSError, sqlite3.Error):
        with closing(sqlite3.connect(source.absolute())) as database:
            query = "SELECT number, body FROM parts WHERE number = ?"
            rows = [database.execute(query, (number,)).fetchone() for number in numbers]
        if all(rows) and _update(old, rows, expected):
            old.replace(path)
            return True
    return False


def _update(path: Path, rows: _Rows, expected: tuple[int, Any]) -> bool:
    number, value = expected
    with suppress(OSError, sqlite3.Error):
        if path.is_file():
            with closing(sqlite3.connect(path.absolute())) as database, database:
                database.execute("BEGIN IMMEDIATE")
                query = "SELECT 1 FROM parts WHERE number = ? AND body = ?"
                if database.execute(query, (number, _pack(value))).fetchone():
                    _put(database, rows)
                    return True
    return False


def read(path: Path, newest: int, count: int = -1) -> tuple[int, list[Any]]:
    """The file's version, and its first `count` parts or all of them."""
    try:
        _recognise(path)
        with closing(sqlite3.connect(path.absolute())) as database:
            database.execute("BEGIN")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > newest:
                raise SaveError("save-newer", path=path, format=version, newest=newest)
            (pages,) = database.execute("PRAGMA page_count").fetchone()
            (page_size,) = database.execute("PRAGMA page_size").fetchone()
            schema = database.execute("SELECT sql FROM sqlite_master").fetchall()
            if path.stat().st_size != pages * page_size or schema != [(_SCHEMA,)]:
                raise SaveError("save-damaged", path=path)
            rows = database.execute("SELECT body FROM parts ORDER BY number LIMIT ?", (count,))
            return version, list(_unpack(path, rows))
    except FileNotFoundError as error:
        raise SaveError("save-missing", path=path) from error
    except OSError as error:
        raise SaveError("save-unreadable", path=path, reason=error.strerror or str(error)) from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) in _NOT_THE_FILES_FAULT:
            raise SaveError("save-unreadable", path=path, reason=str(error)) from error
        raise SaveError("save-damaged", path=path) from error
    except RecursionError as error:
        raise _too_deep(path) from error
    except (zlib.error, ValueError, TypeError) as error:
        raise SaveError("save-damaged", path=path) from error


def _recognise(path: Path) -> None:
    """Keep SQLite away from files that are not ours."""
    facts = path.stat()
    if not stat.S_ISREG(facts.st_mode):
        raise SaveError("save-foreign", path=path)
    if facts.st_size == 0:
        raise SaveError("save-empty", path=path)
    with path.open("rb") as file:
        start = file.read(_OUR_MARK_AT.stop)
    if len(start) < _OUR_MARK_AT.stop and _SQLITE_MARK.startswith(start[: len(_SQLITE_MARK)]):
        raise SaveError("save-damaged", path=path)
    if not start.startswith(_SQLITE_MARK) or start[_OUR_MARK_AT] != _OUR_MARK:
        raise SaveError("save-foreign", path=path)
    if facts.st_size > limits.MOST_BYTES:
        raise _too_large(path)


def _unpack(path: Path, rows: Iterator[tuple[bytes]]) -> Iterator[Any]:
    room, containers = limits.MOST_BYTES, 0
    for number, (body,) in enumerate(rows):
        most = room if number else min(room, limits.MOST_HEADER_BYTES)
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(body, most + 1)
        room -= len(text)
        containers += text.count(b"[") + text.count(b"{")
        if len(text) > most or containers > limits.MOST_CONTAINERS:
            raise _too_large(path)
        if not unpacker.eof:
            raise SaveError("save-damaged", path=path)
        value = json.loads(text.decode())
        if limits.too_deep(value):
            raise _too_deep(path)
        yield value


def _too_large(path: Path) -> SaveError:
    return SaveError("save-too-large", path=path, megabytes=limits.MOST_BYTES // limits.MEGABYTE)


def _too_deep(path: Path) -> SaveError:
    return SaveError("save-too-deep", path=path, levels=limits.MOST_NESTING)


def _journal(path: Path) -> Path:
    return Path(f"{path}-journal")


def _pack(value: Any) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), level=3)


def _packed(parts: Mapping[int, Any]) -> _Rows:
    return [(number, _pack(value)) for number, value in parts.items()]


def _put(database: sqlite3.Connection, rows: _Rows) -> None:
    database.executemany("INSERT OR REPLACE INTO parts VALUES (?, ?)", rows)


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """As `replacing`, for a save: it follows links and raises SaveError."""
    try:
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as draft:
            draft.touch()  # SQLite would not say why it cannot
            yield draft
            # What a crash left of the old file must not be rolled back into the new one.
            _journal(target).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise SaveError("save-unwritable", path=path, reason=reason_of(error)) from error

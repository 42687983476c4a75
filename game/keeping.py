"""A small list that players must not lose, in a JSON file with a spare copy. See docs/saves.md."""

import json
import sqlite3
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from pydantic import BaseModel

from engine.core.files import reason_of, write_whole
from engine.core.limits import MEGABYTE
from game.errors import one_line
from game.reasons import translated
from game.words import _

if TYPE_CHECKING:
    from game.app import App

FORMAT = 1
MOST_BYTES = 4 * MEGABYTE
PATIENCE = 2.0
"""Seconds to wait for another copy of the program to finish writing."""

Entry = TypeVar("Entry", bound=BaseModel)
T = TypeVar("T")


class KeepingError(Exception):
    """Its text is for the player. Nothing has been lost."""


class KeptList(Generic[Entry]):
    """With no `path` it is always empty, and cannot be changed."""

    def __init__(self, path: Path | None, kind: type[Entry]) -> None:
        self.path, self._kind = path, kind
        self.notice = ""
        """For the player, once a damaged file has been mended."""

    def entries(self) -> list[Entry]:
        if self.path is None:
            return []
        with self._explained(self.path):
            found, whole = self._read(self.path)
            if whole or (whole is None and not _spare(self.path).exists()):
                return found
        return self.change(lambda entries: entries)

    def change(self, edit: Callable[[list[Entry]], list[Entry]]) -> list[Entry]:
        """Edits the list as it now is on the disk, where another window may have changed it."""
        if (path := self.path) is None:
            raise KeepingError(_("There is no folder to keep it in."))
        with self._explained(path), locked(path, PATIENCE):
            entries, whole = self._read(path)
            if not whole:
                spare, spare_is_whole = self._read(_spare(path))
                entries = spare if spare_is_whole or len(spare) > len(entries) else entries
                for file, state in ((_spare(path), spare_is_whole), (path, whole)):
                    if state is False:
                        self._set_aside(file, restored=bool(spare_is_whole))
            entries = edit(entries)
            document = {"format": FORMAT, "entries": [entry.model_dump(mode="json") for entry in entries]}
            text = json.dumps(document, indent=1).encode()
            if len(text) > MOST_BYTES:
                raise KeepingError(_("{path} is full.").format(path=one_line(path)))
            write_locked(path, text)
            write_locked(_spare(path), text)
            return entries

    def _read(self, path: Path) -> tuple[list[Entry], bool | None]:
        """Whatever is sound in it, and whether all of it is; `None` if there is no such file."""
        try:
            with path.open("rb") as file:
                document = json.loads(file.read(MOST_BYTES))
        except (FileNotFoundError, NotADirectoryError):
            return [], None
        except (ValueError, RecursionError):
            return [], False
        if not isinstance(document, dict):
            return [], False
        if isinstance(document.get("format"), int) and document["format"] > FORMAT:
            message = _("{path} is a newer Realmtable's, so it is left as it is.")
            raise KeepingError(message.format(path=one_line(path)))
        if not isinstance(listed := document.get("entries"), list):
            return [], False
        sound = []
        for values in listed:
            with suppress(ValueError):
                entry = self._kind.model_validate(values)
                entry.model_dump_json()  # what cannot be written back is damage too
                sound.append(entry)
        return sound, len(sound) == len(listed)

    def _set_aside(self, path: Path, restored: bool) -> None:
        aside = name_for_damaged(path)
        with aside.open("xb") as copy:  # a copy, so that the file is still there if it cannot be mended
            copy.write(path.read_bytes())
        message = _(
            "{name} was damaged. What could be read of it is kept, and so is the old file, as {aside}."
        )
        if restored:
            message = _("{name} was damaged, and has been restored from its spare copy.")
        self.notice = message.format(name=path.name, aside=aside.name)

    @contextmanager
    def _explained(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            message = _("{path} cannot be read or written: {reason}.")
            raise KeepingError(message.format(path=one_line(path), reason=obstacle(error))) from error


def attempt(app: "App", kept: KeptList[Entry], action: Callable[[], T]) -> T | None:
    """`None` if it could not be done. The player is told why, and of any damage that was mended."""
    try:
        return action()
    except KeepingError as error:
        app.ui.refuse(str(error))
        return None
    finally:
        if kept.notice:
            app.ui.toast(kept.notice, warning=True)
            kept.notice = ""


def _spare(path: Path) -> Path:
    return path.with_suffix(".spare.json")


def write_locked(path: Path, text: bytes) -> None:
    """The lock makes the draft ours, so the next write reuses whatever a crash left of it."""
    write_whole(path, text, path.with_suffix(".draft"))


def name_for_damaged(path: Path) -> Path:
    return path.with_suffix(f".damaged-{datetime.now():%Y%m%d}-{uuid.uuid4().hex[:6]}.json")


def obstacle(error: Exception) -> str:
    """Why a locked file could not be read or written."""
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
        return _("another window is writing it")
    return one_line(translated(reason_of(error)))


@contextmanager
def locked(path: Path, patience: float) -> Iterator[None]:
    """SQLite's lock works alike on every system, which withdraws it if the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock_file = path.with_suffix(".lock")
    if not lock_file.exists():
        lock_file.touch()  # or SQLite would not say why it cannot be made
    with closing(sqlite3.connect(lock_file, timeout=patience)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield

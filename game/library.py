"""The folder of saved games: one autosave for each game played, and the saves that players name."""

import hashlib
import shutil
import sqlite3
import time
import unicodedata
import uuid
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import engine
from engine import Match, SaveError, SaveHeader
from engine.core import savefile
from game.seating import Seating, tidy

SUFFIX = ".realmtable"
LONGEST_TITLE = 48
KEPT_COPIES = 3
KEPT_FINISHED = 20
_AUTOSAVE = "auto-"
_ABANDONED_AFTER = 24 * 3600  # seconds


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A file in the library. It has either a header or the error that reading one gave."""

    path: Path
    time: datetime
    header: SaveHeader | None = None
    error: SaveError | None = None

    @property
    def automatic(self) -> bool:
        return self.path.name.startswith(_AUTOSAVE)

    @property
    def title(self) -> str:
        return "" if self.automatic else self._note("title") or tidy(self.path.stem, LONGEST_TITLE)

    @property
    def description(self) -> str:
        return self._note("description")

    @property
    def names(self) -> list[str]:
        """The names that the players gave themselves."""
        seating = Seating.read(self.header.notes if self.header else {})
        return [seating.name(seat) for seat, name in enumerate(seating.names) if name]

    @property
    def when(self) -> str:
        return f"{self.time.astimezone():%Y-%m-%d  %H:%M}"

    def copies(self) -> list["SavedGame"]:
        """An autosave's earlier copies, newest first."""
        return [_inspect(path) for path in _copies(self.path)]

    def delete(self) -> None:
        """With its earlier copies. Raises OSError, or SaveError if a window is playing it."""
        claim = Claim(self.path)
        try:
            claim.hold()
            savefile.delete(self.path)
        finally:
            claim.release()
        shutil.rmtree(_annex(self.path), ignore_errors=True)

    def _note(self, key: str) -> str:
        note = self.header.notes.get(key) if self.header else None
        return tidy(note, 200) if isinstance(note, str) else ""


class Claim:
    """The sole right to write one autosave. The system withdraws it if the process dies.

    The lock is SQLite's, on a file of its own, as that works alike on every system.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: sqlite3.Connection | None = None

    def is_taken(self) -> bool:
        """Whether somebody else has it. If not, it is now ours, provided that the disk allows."""
        if self._lock is None:
            try:
                _annex(self.path).mkdir(parents=True, exist_ok=True)
                self._lock = sqlite3.connect(_annex(self.path) / "lock", timeout=0, check_same_thread=False)
                self._lock.execute("PRAGMA journal_mode = OFF")
                self._lock.execute("BEGIN EXCLUSIVE")
            except (OSError, sqlite3.Error) as error:
                self.release()
                return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        return False

    def hold(self) -> None:
        if self.is_taken():
            raise SaveError("save-in-use")

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def keep_copy(self, autosave: engine.Autosave) -> None:
        older = _copies(self.path)
        number = int(older[0].stem) + 1 if older else 1
        spare = older[KEPT_COPIES - 1 :]
        autosave.copy_to(_annex(self.path) / f"{number:08}{SUFFIX}", reusing=spare[0] if spare else None)
        for path in spare:
            with suppress(OSError):
                savefile.delete(path)


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def games(self) -> list[SavedGame]:
        """Newest first."""
        return sorted(map(_inspect, self.folder.glob(f"*{SUFFIX}")), key=lambda game: game.time, reverse=True)

    def new_autosave(self) -> Claim:
        """A path of its own for each game, so that a new game never replaces an older one."""
        return Claim(self.folder / unique_name(_AUTOSAVE))

    def prune(self) -> None:
        """Deletes all but the latest finished autosaves, and the drafts that crashes left."""
        finished = [game for game in self.games() if game.automatic and game.header and game.header.finished]
        for game in finished[KEPT_FINISHED:]:
            with suppress(OSError, SaveError):
                game.delete()
        with suppress(OSError):
            for draft in self.folder.rglob(savefile.DRAFTS):
                if draft.lstat().st_mtime < time.time() - _ABANDONED_AFTER:
                    draft.unlink()

    def path_of(self, title: str) -> Path:
        """The title is kept inside the file. Its name is a digest, so no title can reach another folder."""
        key = unicodedata.normalize("NFC", tidy(title, LONGEST_TITLE)).casefold()
        return self.folder / f"save-{hashlib.sha256(key.encode()).hexdigest()[:20]}{SUFFIX}"

    def has(self, title: str) -> bool:
        return self.path_of(title) in self.folder.glob(f"*{SUFFIX}")

    def save(self, match: Match, title: str, description: str) -> None:
        match.notes.update(title=tidy(title, LONGEST_TITLE), description=description)
        engine.save(match, self.path_of(title))


def unique_name(prefix: str) -> str:
    return f"{prefix}{datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:8]}{SUFFIX}"


def _annex(path: Path) -> Path:
    """The folder of an autosave's lock and earlier copies. It has the whole name, as a stem could be ".."."""
    return path.parent / "earlier" / f"{path.name}.d"


def _copies(path: Path) -> list[Path]:
    return sorted(_annex(path).glob("[0-9]" * 8 + SUFFIX), reverse=True)


def _inspect(path: Path) -> SavedGame:
    try:
        header = engine.read_header(path)
    except SaveError as error:
        changed = 0.0
        with suppress(OSError):  # another window may just have deleted it
            changed = path.lstat().st_mtime
        return SavedGame(path, datetime.fromtimestamp(changed, UTC), error=error)
    return SavedGame(path, header.time, header)

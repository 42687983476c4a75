"""The folder of saved games: one autosave for each game played, and the saves that players name."""

import hashlib
import unicodedata
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import engine
from engine import Match, SaveError, SaveHeader
from game.seating import Seating, tidy

SUFFIX = ".realmtable"
LONGEST_TITLE = 48
_AUTOSAVE = "auto-"

Describe = Callable[[Match], str]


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

    def _note(self, key: str) -> str:
        note = self.header.notes.get(key) if self.header else None
        return tidy(note, 200) if isinstance(note, str) else ""


class Autosaver:
    """Writes in the background. `on_failure` is called from there, once for each run of failures."""

    def __init__(self, path: Path, describe: Describe, on_failure: Callable[[SaveError], object]) -> None:
        self._file = engine.Autosave(path)
        self._describe = describe
        self._on_failure = on_failure
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[None] | None = None
        self.failing = False

    def write(self, match: Match) -> None:
        self.wait()
        match.notes["description"] = self._describe(match)
        self._writing = self._thread.submit(self._write, match)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def _write(self, match: Match) -> None:
        try:
            self._file.write(match)
        except SaveError as error:
            if not self.failing:
                self._on_failure(error)
            self.failing = True
        else:
            self.failing = False


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def games(self) -> list[SavedGame]:
        """Newest first."""
        return sorted(map(_inspect, self.folder.glob(f"*{SUFFIX}")), key=lambda game: game.time, reverse=True)

    def new_autosave(self) -> Path:
        """A path of its own for each game, so that a new game never replaces an older one."""
        return self.folder / f"{_AUTOSAVE}{datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:8]}{SUFFIX}"

    def path_of(self, title: str) -> Path:
        """The title is kept inside the file. Its name is a digest, so no title can reach another folder."""
        key = unicodedata.normalize("NFC", tidy(title, LONGEST_TITLE)).casefold()
        return self.folder / f"save-{hashlib.sha256(key.encode()).hexdigest()[:20]}{SUFFIX}"

    def has(self, title: str) -> bool:
        return self.path_of(title) in self.folder.glob(f"*{SUFFIX}")

    def save(self, match: Match, title: str, description: str) -> None:
        match.notes.update(title=tidy(title, LONGEST_TITLE), description=description)
        engine.save(match, self.path_of(title))


def _inspect(path: Path) -> SavedGame:
    try:
        header = engine.read_header(path)
    except SaveError as error:
        return SavedGame(path, datetime.fromtimestamp(path.lstat().st_mtime, UTC), error=error)
    return SavedGame(path, header.time, header)

"""The player's own adventures: a folder with a file for each, finished or not."""

import uuid
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from engine import ContentError
from engine.dungeon.adventures import files, review
from engine.dungeon.adventures.homemade import Homemade
from game.settings import Folders


@dataclass(frozen=True)
class Shelved:
    path: Path
    adventure: Homemade | None
    error: ContentError | None = None

    @cached_property
    def faults(self) -> list[review.Fault]:
        return review.faults(self.adventure) if self.adventure else []

    @property
    def playable(self) -> bool:
        return self.adventure is not None and not self.faults


class Shelf:
    def __init__(self, folders: Folders | None) -> None:
        self.folder = (folders or Folders.of_user()).saves.parent / "adventures"

    def adventures(self) -> list[Shelved]:
        """The last to be changed comes first."""
        dated = []
        with suppress(OSError):
            for path in self.folder.glob(f"*{files.SUFFIX}"):
                dated.append((path.lstat().st_mtime_ns, path))
        return [_inspect(path) for _time, path in sorted(dated, reverse=True)]

    def new_path(self) -> Path:
        return self.folder / f"{uuid.uuid4().hex[:12]}{files.SUFFIX}"

    def take_in(self, adventure: Homemade) -> Shelved:
        """Unless it is there already. Raises ContentError."""
        if twin := next((one for one in self.adventures() if one.adventure == adventure), None):
            return twin
        shelved = Shelved(self.new_path(), adventure)
        files.write(adventure, shelved.path)
        return shelved


def _inspect(path: Path) -> Shelved:
    try:
        return Shelved(path, files.read(path))
    except ContentError as error:
        return Shelved(path, None, error)

"""The player's packs. Each is kept as one zip of its checked files, so nothing of a pack is ever unpacked."""

import hashlib
import shutil
import zipfile
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from engine import Match
from engine.core.files import reason_of, replacing
from engine.core.packs import Pack, PackError
from engine.core.packs.archive import TEXTS
from engine.core.packs.source import Source
from game.packs import checking
from game.settings import Folders

if TYPE_CHECKING:
    from game.app import App

EXAMPLE = Path(__file__).with_name("example")


@dataclass(frozen=True, slots=True)
class Installed:
    """It has either a source or the error that reading one gave."""

    path: Path
    source: Source | None = None
    error: PackError | None = None

    @property
    def name(self) -> str:
        return self.source.manifest.name if self.source else self.path.name

    def switch(self, game: str) -> str:
        """What stands in the settings' `packs_on` while it is on for that game."""
        return f"{game}:{self.path.name}"


def listed(folders: Folders | None) -> list[Installed]:
    """A folder or a zip that was put there by hand counts too."""
    found = folders.packs.glob("[!.]*") if folders else ()
    return sorted(map(_inspect, found), key=lambda pack: (pack.name.casefold(), pack.path))


def _inspect(path: Path) -> Installed:
    try:
        facts = path.stat()
    except OSError as error:
        return Installed(path, error=PackError("pack-unreadable", reason=error.strerror))
    return _read.__wrapped__(path) if path.is_dir() else _read(path, facts.st_mtime_ns, facts.st_size)


@lru_cache(maxsize=16)
def _read(path: Path, *_version: int) -> Installed:
    try:
        return Installed(path, checking.read(path))
    except PackError as error:
        error.values.pop("path", None)
        return Installed(path, error=error)


def path_for(folders: Folders, source: Source) -> Path:
    """A digest of its name, so that no name can reach another folder."""
    digest = hashlib.sha256(source.manifest.name.casefold().encode()).hexdigest()
    return folders.packs / f"pack-{digest[:20]}.zip"


def install(folders: Folders, source: Source) -> Installed:
    """Wholly or not at all, in place of any pack of the same name."""
    path = path_for(folders, source)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, body in source.files.items():
                if name.lower().endswith(TEXTS) or name in source.pictures:
                    archive.writestr(name, body)
    except (OSError, UnicodeError) as error:
        raise PackError("pack-unwritable", reason=reason_of(error)) from error
    _read.cache_clear()
    return Installed(path, source)


def remove(pack: Installed) -> None:
    try:
        if pack.path.is_dir() and not pack.path.is_symlink():
            shutil.rmtree(pack.path)
        else:
            pack.path.unlink(missing_ok=True)
    except OSError as error:
        raise PackError("pack-unwritable", reason=error.strerror) from error


def chosen(app: "App", game: str) -> list[Pack]:
    """Those that are switched on for new games of it."""
    on = app.settings.packs_on
    if not any(switch.startswith(f"{game}:") for switch in on):
        return []
    sources = [pack.source for pack in listed(app.folders) if pack.source and pack.switch(game) in on]
    return [source.parts[game] for source in sources if game in source.parts]


def find_pictures(match: Match, folders: Folders | None) -> None:
    """A save holds its packs but not their pictures, which any installed pack may supply."""
    if match.options.get("packs"):
        for pack in listed(folders):
            if pack.source and match.game in pack.source.parts:
                checking.hold_pictures(pack.source)

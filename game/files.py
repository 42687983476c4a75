"""Files that players are given: dropped on the window, or named to `realmtable play` and `check`.

A file's kind is told by the end of its name. Whatever is of no listed kind is taken for a save.
"""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import GameError
from game import catalog
from game.errors import explain
from game.words import _

if TYPE_CHECKING:
    from game.app import App

FOLDER = "/"
KINDS: dict[str, str] = {
    ".hero": "game.dungeon.careers.exchange:HERO",
    ".adventure": "game.dungeon.editor.opening:ADVENTURE",
    **dict.fromkeys((FOLDER, ".zip", ".toml", ".toml.txt"), "game.packs.opening:PACK"),
}
"""Where to find the `FileKind` for each ending, in lower case, or for a FOLDER. It is imported when met."""


@dataclass(frozen=True, slots=True)
class FileKind:
    """Each of these raises a GameError for a file that is not sound."""

    check: Callable[[Path], str]  # a line that says what it holds
    receive: Callable[["App", Path], object]  # a game may be in play: see `App.leave_game`
    game: Callable[[Path], tuple[str, Mapping[str, Any]]] | None = None  # and the options that play it


def kind_of(path: Path) -> FileKind | None:
    name = FOLDER if os.path.isdir(path) else path.name.lower()
    for ending, address in KINDS.items():
        if name.endswith(ending):
            found: FileKind = catalog.resolve(address)
            return found
    return None


def receive(app: "App", path: Path) -> None:
    """Opens a file that has been dropped on the window."""
    from game.screens.opening import open_copy

    try:
        if kind := kind_of(path):
            kind.receive(app, path)
        else:
            app.leave_game(lambda: open_copy(app, path))
    except GameError as error:
        app.tell(_("This file cannot be opened"), explain(error))

"""What a drop on the window, or `realmtable check`, does with a pack."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.files import FileKind
from game.packs.checking import check

if TYPE_CHECKING:
    from game.app import App


def _receive(app: "App", path: Path) -> None:
    from game.packs.page import take_in  # here, as checking needs no window

    take_in(app, path)


PACK = FileKind(check, _receive)

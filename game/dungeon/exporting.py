"""Saving a hero or an adventure as a file, wherever the player says."""

from collections.abc import Callable
from functools import partial
from os.path import isdir, lexists
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from engine import ContentError
from game.dungeon.language import _
from game.errors import explain, one_line

if TYPE_CHECKING:
    from game.app import App


def usual_folder() -> Path:
    documents = platformdirs.user_documents_path()
    return documents if isdir(documents) else Path.home()


def save_as(app: "App", path: Path, usual_name: str, write: Callable[[Path], None]) -> None:
    """A folder gets a file of the `usual_name`, and a file its ending. It asks before replacing one."""
    ending = Path(usual_name).suffix
    if isdir(path):
        path /= usual_name
    elif not path.name.lower().endswith(ending):
        path = Path(f"{path}{ending}")
    save = partial(_save, app, path.absolute(), write)
    if lexists(path):
        text = _("There is already a file called {path}.").format(path=one_line(path))
        app.confirm(_("Replace it?"), text, _("Replace"), save)
    else:
        save()


def _save(app: "App", path: Path, write: Callable[[Path], None]) -> None:
    try:
        write(path)
    except ContentError as error:
        app.ui.refuse(explain(error))
    else:
        app.pop()
        app.ui.toast(_("Saved as {path}.").format(path=one_line(path)))

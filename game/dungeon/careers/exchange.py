"""Heroes' files: exporting one, importing one, and what a drop on the window or `realmtable check` does."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine import ContentError, GameError
from engine.dungeon.careers import files
from engine.dungeon.careers.sheet import HeroSheet
from game.dungeon.careers.roster import attempt
from game.dungeon.exporting import save_as
from game.dungeon.language import _
from game.dungeon.words import careers
from game.errors import explain, one_line
from game.files import FileKind

if TYPE_CHECKING:
    from game.app import App


def read(path: Path) -> HeroSheet:
    try:
        return files.read(path)
    except ContentError as error:
        if error.key != "hero-illegal":
            raise
        breach = _(careers.BREACHES.get(str(error.values["breach"]), careers.UNLEARNABLE))
        raise ContentError(error.key, path=path, breach=breach) from error


def file_name(sheet: HeroSheet) -> str:
    """Its name is a player's text, and so is left out."""
    return f"{sheet.race}-{sheet.profession}-{sheet.uid[:6]}{files.SUFFIX}"


def export(app: "App", sheet: HeroSheet, path: Path) -> None:
    save_as(app, path, file_name(sheet), partial(files.write, sheet))


def take_in(app: "App", path: Path) -> None:
    """Whatever is on the screen stays there. A page that lists the roster has an `arrived` method."""
    sheet = read(path)
    if added := attempt(app, lambda roster: roster.add(sheet)):
        for screen in app.overlays:
            getattr(screen, "arrived", id)(added)
        app.ui.toast(_("{name} is in your roster.").format(name=careers.title(added)))


def import_typed(app: "App", path: Path) -> None:
    try:
        take_in(app, path)
    except GameError as error:
        app.ui.refuse(explain(error))
    else:
        app.pop()


def _check(path: Path) -> str:
    sheet = read(path)
    verdict = _("{path} is a sound hero: “{name}”, {calling}, value {value}.")
    return verdict.format(
        path=one_line(path), name=careers.title(sheet), calling=careers.calling(sheet), value=sheet.value
    )


HERO = FileKind(_check, take_in)

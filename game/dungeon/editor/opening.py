"""An adventure's file, when it is dropped on the window or named on the command line."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import ContentError
from engine.dungeon.adventures import files, review
from engine.dungeon.adventures.homemade import Homemade
from engine.dungeon.adventures.recipe import difficulty_of
from engine.dungeon.game import RULES
from engine.dungeon.options import HOMEMADE
from game.dungeon.editor.wording import fault_text
from game.dungeon.language import _
from game.errors import one_line
from game.files import FileKind

if TYPE_CHECKING:
    from game.app import App

FAULTS_NAMED = 3


def _playable(path: Path) -> Homemade:
    adventure = files.read(path)
    if found := review.faults(adventure):
        told = (f"{fault_text(one)} {list(one.square or ()) or ''}".strip() for one in found[:FAULTS_NAMED])
        raise ContentError("adventure-unplayable", path=path, faults=" ".join(told))
    return adventure


def _check(path: Path) -> str:
    adventure = _playable(path)
    verdict = _("{path} is a sound adventure: “{title}”, sections: {sections}, difficulty: {difficulty}.")
    return verdict.format(
        path=one_line(path),
        title=adventure.title,
        sections=len(adventure.sheet.sections),
        difficulty=difficulty_of(adventure.sheet),
    )


def _game(path: Path) -> tuple[str, Mapping[str, Any]]:
    return RULES.id, {"adventure": HOMEMADE, "homemade": _playable(path)}


def _receive(app: "App", path: Path) -> None:
    from game.dungeon.editor import shelf_page  # here, as the commands need no screens

    shelved = shelf_page.Shelf(app.folders).take_in(files.read(path))
    app.leave_game(partial(shelf_page.show_shelf, app, shelved.path))


ADVENTURE = FileKind(_check, _receive, _game)

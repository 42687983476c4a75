"""Giving an adventure away as a file, and naming one to take in."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED, RED
from engine.dungeon.adventures import files
from engine.dungeon.adventures.homemade import Homemade
from game.dungeon.exporting import save_as, usual_folder
from game.dungeon.language import _
from game.screens.page import sheet
from game.ui import Button, Ui

if TYPE_CHECKING:
    from game.app import App

LONGEST_PATH = 400


class PathQuestion:
    def __init__(
        self, app: "App", title: str, note: str, verb: str, typed: str, act: Callable[[Path], object]
    ) -> None:
        self._app, self._title, self._note, self._verb, self._act = app, title, note, verb, act
        self.typed = typed

    def _answer(self) -> None:
        self._act(Path(expanduser(self.typed.strip().strip('"'))))

    def draw(self, ui: Ui) -> None:
        empty = None if self.typed.strip() else _("Type where the file is.")
        buttons = [
            Button("path:back", _("Back"), self._app.pop),
            Button("path:done", self._verb, self._answer, RED, pygame.K_RETURN, disabled=empty),
        ]
        field, note = sheet(ui, self._title, 940, 320, buttons, self._app.pop).cut_bottom(44, 10)
        ui.paragraph(self._note, note, 19, FADED, "italic", 0.5)
        if ui.gestures.focus is None:
            ui.focus("path")
        ui.text_input("path", field, self.typed, partial(setattr, self, "typed"), limit=LONGEST_PATH)


def _fresh_name() -> str:
    return f"dungeon-{datetime.now():%Y%m%d-%H%M%S}{files.SUFFIX}"


def share(app: "App", adventure: Homemade) -> None:
    path = usual_folder() / _fresh_name()
    note = _("One file holds the whole adventure. A friend drops it on the Realmtable window.")
    app.push(PathQuestion(app, _("Share"), note, _("Save"), str(path), partial(_ask, app, adventure)))


def _ask(app: "App", adventure: Homemade, path: Path) -> None:
    save_as(app, path, _fresh_name(), partial(files.write, adventure))

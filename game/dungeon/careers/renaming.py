"""Asks for a kept hero's new name."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import RED
from engine.dungeon.careers.sheet import LONGEST_NAME, tidy_name
from game.dungeon.language import _
from game.screens.page import sheet
from game.ui import Button, Ui

if TYPE_CHECKING:
    from game.app import App


class Renaming:
    def __init__(self, app: "App", name: str, done: Callable[[str], object]) -> None:
        self._app, self._done, self.typed = app, done, name

    def draw(self, ui: Ui) -> None:
        name = tidy_name(self.typed)[:LONGEST_NAME].strip()
        fault = None if name and name.isprintable() else _("Type a name")
        buttons = [
            Button("rename:back", _("Back"), self._app.pop),
            Button(
                "rename:done", _("Rename"), partial(self._done, name), RED, pygame.K_RETURN, disabled=fault
            ),
        ]
        field = sheet(ui, _("Rename"), 640, 270, buttons, self._app.pop).centred(440, 44)
        if ui.gestures.focus is None:
            ui.focus("rename")
        ui.text_input("rename", field, self.typed, partial(setattr, self, "typed"), limit=LONGEST_NAME)

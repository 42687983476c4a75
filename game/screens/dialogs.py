"""A question to answer, or a message to read."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pygame

from art.palette import RED
from game.screens.page import sheet
from game.ui import Action, Button, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

WIDTH = 700


@dataclass
class Question:
    """With no action it is a message. Enter never says yes, since what is asked cannot be undone."""

    app: "App"
    title: str
    text: str
    yes: str = ""
    action: Action | None = None

    def draw(self, ui: Ui) -> None:
        buttons = [Button("dialog:ok", _("OK"), self.app.pop, RED, pygame.K_RETURN)]
        if self.action:
            buttons = [
                Button("dialog:no", _("Cancel"), self.app.pop),
                Button("dialog:yes", self.yes, self._agree, RED),
            ]
        height = ui.measure(self.text, WIDTH - 88, 21)[1]
        ui.paragraph(
            self.text, sheet(ui, self.title, WIDTH, height + 206, buttons, self.app.pop), 21, align=0.5
        )

    def _agree(self) -> None:
        self.app.pop()
        if self.action:
            self.action()

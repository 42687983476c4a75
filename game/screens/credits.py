"""Who made the games, and what the program is built from."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pygame

from game import catalog
from game.screens.page import sheet
from game.ui import Button, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

WIDTH = 860


def _sections() -> list[tuple[str, str]]:
    return [
        *((entry.title, entry.credit) for entry in catalog.entries()),
        (
            _("This program"),
            _(
                "Realmtable is an unofficial, non-commercial project. The games' designers and publishers "
                "have not endorsed it, and their titles remain theirs. Its code, words and paintings are "
                "its own, under the MIT licence."
            ),
        ),
        (
            _("Lettering and pictograms"),
            _(
                "Cinzel is by Natanael Gama, and Alegreya Sans by Juan Pablo del Peral of Huerta "
                "Tipográfica. Most pictograms come from RPG Awesome, by Daniela Howe and Ivan Montiel, which "
                "draws on game-icons.net. All three fonts are used under the SIL Open Font License."
            ),
        ),
        (_("Built with"), _("Python, pygame-ce, Skia, HarfBuzz, NumPy and pydantic.")),
    ]


@dataclass
class Credits:
    app: "App"

    def draw(self, ui: Ui) -> None:
        sections = _sections()
        height = sum(52 + ui.measure(text, WIDTH - 104, 20)[1] for _title, text in sections) - 16
        back = Button("back", _("Back"), self.app.pop, key=pygame.K_RETURN)
        body = sheet(ui, _("Credits"), WIDTH, height + 198, [back], self.app.pop)
        with ui.scroll("credits", body, height) as rest:
            for title, text in sections:
                head, rest = rest.cut_top(24, 6)
                ui.heading(title, head)
                rest = rest.cut_top(ui.paragraph(text, rest, 20), 22)[1]

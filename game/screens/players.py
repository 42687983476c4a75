"""The page that hands seats to the computer and takes them back, and the notice that it has stopped."""

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED, INK, RED, TEAL
from game.screens.page import sheet
from game.session import Session
from game.ui import Action, Button, Rect, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

ROW, COLUMN, MOST_ROWS = 56, 560, 8
COMPUTER_ICON = "cog"


@dataclass
class Players:
    """Changes take effect together, so that no seat's secrets show while the switches are being set."""

    app: "App"
    session: Session

    def __post_init__(self) -> None:
        self._computers = set(self.session.computers)

    def draw(self, ui: Ui) -> None:
        names = self.session.names
        columns = math.ceil(len(names) / MOST_ROWS)
        rows = math.ceil(len(names) / columns)
        buttons = [
            Button("back", _("Back"), self.app.pop),
            Button("players:apply", _("Play on"), self._apply, RED, pygame.K_RETURN),
        ]
        width = max(760, COLUMN * columns + 88)
        note, rest = sheet(ui, _("Players"), width, 268 + ROW * rows, buttons, self.app.pop).cut_top(56, 14)
        text = _(
            "The computer plays from what its seat knows. Whoever takes a seat over sees its secrets, "
            "and a seat that the computer has ever played stays out of the hall of fame."
        )
        ui.paragraph(text, note, 19, FADED, "italic", 0.5)
        cells = [cell for column in rest.columns(columns, 16) for cell in column.rows(rows)]
        for seat, cell in zip(range(len(names)), cells, strict=False):
            self._draw_seat(ui, seat, cell.inset(0, 3))

    def _draw_seat(self, ui: Ui, seat: int, row: Rect) -> None:
        computer = seat in self._computers
        ui.wash(row, "#8a541c18", 8)
        choices, rest = row.inset(12, 0).cut_right(200, 10)
        mark, name = rest.cut_left(32, 10)
        ui.icon(COMPUTER_ICON if computer else "player", mark.centre, 30, TEAL if computer else FADED)
        ui.label(self._title(seat), name, 20, INK, "bold")
        labels = {"person": _("Person"), "computer": _("Computer")}
        chosen = "computer" if computer else "person"
        ui.chips(f"players:{seat}", choices.centred(choices.w, 34), labels, chosen, partial(self._set, seat))

    def _title(self, seat: int) -> str:
        name = self.session.names[seat]
        role = getattr(getattr(self.app.screen, "table", None), "role_of", lambda _seat: "")(seat)
        return _("{name} · {role}").format(name=name, role=role) if role else name

    def _set(self, seat: int, player: str) -> None:
        (self._computers.add if player == "computer" else self._computers.discard)(seat)

    def _apply(self) -> None:
        if self._computers != self.session.computers:
            self.session.set_computers(self._computers)
            self.app.show_table(self.session)  # a new table remembers nothing that the old one showed
        else:
            self.app.overlays.clear()
            self.app.ui.forget_gestures()


def draw_halt(ui: Ui, session: Session, open_players: Action, open_menu: Action) -> None:
    assert session.asked is not None
    buttons = [
        Button("menu", _("Menu"), open_menu, key=pygame.K_ESCAPE),
        Button("halt:players", _("Players"), open_players),
        Button("halt:go", _("Go on"), session.start, RED, pygame.K_RETURN),
    ]
    text = _(
        "The game stopped as {name} was about to choose. If the error comes back, "
        "take that seat over for a moment under Players."
    )
    room = sheet(ui, _("The computer is waiting"), 820, 270, buttons)
    ui.paragraph(text.format(name=session.names[session.asked]), room, 21, INK, align=0.5)

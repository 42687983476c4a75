"""Shown after an unexpected error. It draws no table and no large picture, as either may be at fault."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED, INK, RED
from game.errors import one_line
from game.reports import Written
from game.screens.page import sheet
from game.session import Session
from game.ui import Button, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

WIDTH = 1040
_TEXT_WIDTH = WIDTH - 88


def files_of(written: Written) -> dict[str, str]:
    """Each file's path, under what it is."""
    files = {_("Log"): written.log, _("Bug report, which replays the error"): written.report}
    return {label: one_line(path) for label, path in files.items() if path}


@dataclass
class Mishap:
    app: "App"
    session: Session | None
    cause: str
    written: Written
    had_game: bool

    def draw(self, ui: Ui) -> None:
        lines = [(self._fate(), 22, INK, "body", 18), (_("What happened"), 17, FADED, "bold", 0)]
        lines.append((self.cause, 18, INK, "body", 12))
        for label, path in files_of(self.written).items():
            lines += [(label, 17, FADED, "bold", 0), (path, 18, INK, "body", 12)]
        lines.append((self._advice(), 18, FADED, "italic", 0))
        heights = [ui.measure(text, _TEXT_WIDTH, size, face)[1] + gap for text, size, _c, face, gap in lines]
        rest = sheet(ui, _("Something went wrong"), WIDTH, sum(heights) + 206, self._buttons())
        for (text, size, colour, face, _gap), height in zip(lines, heights, strict=True):
            place, rest = rest.cut_top(height)
            ui.paragraph(text, place, size, colour, face)

    def _fate(self) -> str:
        if self.session is None and self.had_game:
            return _("Realmtable met an error of its own. Your game is under Load, as it was last saved.")
        if self.session is None:
            return _("Realmtable met an error of its own. Your saved games are untouched.")
        if self.session.saved:
            return _("Realmtable met an error of its own. Your game is saved, and you can play on.")
        return _("Realmtable met an error of its own. You can play on, but the game is not being saved.")

    def _advice(self) -> str:
        if self.written.report:
            return _(
                "Please send both files to Realmtable's makers. The report holds this game's secrets. "
                "If the error keeps coming back, choose Go back beside this game under Load."
            )
        if self.written.log:
            return _("Please send the log to Realmtable's makers.")
        return _("No log could be written. The disk may be full.")

    def _buttons(self) -> list[Button]:
        app, session = self.app, self.session
        if session is None:
            return [Button("mishap:title", _("Main menu"), app.to_title, RED, pygame.K_RETURN)]
        buttons = [Button("mishap:title", _("Main menu"), partial(app.leave_game, app.to_title))]
        if session.match.can_undo and not session.halted:
            buttons.append(Button("mishap:undo", _("Undo a choice"), partial(self._undo, session)))
        play_on = partial(app.show_table, session)
        return [*buttons, Button("mishap:play", _("Play on"), play_on, RED, pygame.K_RETURN)]

    def _undo(self, session: Session) -> None:
        session.undo()
        self.app.show_table(session)

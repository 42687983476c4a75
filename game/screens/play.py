"""A game in play: its table, or the curtain in front of it."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import BRASS, CREAM, RED, VIOLET
from art.pieces import hero
from art.studio import Mode
from art.widgets import PALE
from game.catalog import GameEntry
from game.computer import can_play
from game.learning.hints import Hints
from game.reference import attach, open_reference
from game.screens.game_menu import GameMenu
from game.screens.page import backdrop
from game.screens.players import Players, draw_halt
from game.screens.suggesting import Suggesting
from game.session import Session
from game.ui import Button, Rect, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App


class Play:
    def __init__(self, app: "App", entry: GameEntry, session: Session, curtained: bool = True) -> None:
        self.app = app
        self.entry = entry
        self.session = session
        self.table = entry.table(app, session)
        attach(app, entry.id)
        self.suggesting = Suggesting(session, self.table)
        if app.ui.studio.mode is Mode.BACKGROUND:
            session.computer.work_in_background(lambda: setattr(app.ui, "dirty", True))
        self._hints = Hints(app, session)
        self._curtained = curtained
        self._viewer = session.viewer
        self._others_look_away = False

    def buttons(self) -> list[Button]:
        closed = _(
            "There is nothing to undo. A roll, a secret seen or another player's turn makes a choice final."
        )
        menu = Button("menu", _("Menu"), self._open_menu, tip=_("Save, change settings or leave (Esc)."))
        if self.session.saving_fails:
            tip = _("The autosave is failing: the disk may be full or read-only. Opens the menu (Esc).")
            menu = Button("menu", _("Not saved"), self._open_menu, RED, tip=tip)
        return [
            *([self.suggesting.button()] if can_play(self.session.match) else []),
            Button(
                "undo",
                _("Undo"),
                self.session.undo,
                key=pygame.K_z,
                ctrl=True,
                disabled=None if self.session.can_undo else closed,
                tip=_("Take back your last choice (Ctrl+Z)."),
            ),
            Button(
                "rules",
                _("Rules"),
                partial(open_reference, self.app, self.entry.id),
                tip=_("The rules, the tables and every piece. F1 opens the page for what you point at."),
            ),
            menu,
        ]

    def draw(self, ui: Ui) -> None:
        session = self.session
        if session.secretive and self._viewer not in (None, session.viewer):
            ui.forget_gestures()  # an inspected card or a message may hold the last viewer's secret
        self._viewer = session.viewer
        self._call_the_others_back(ui)
        ui.hotkey(pygame.K_ESCAPE, self._open_menu)
        if session.curtain is not None and self._curtained:
            self._draw_curtain(ui, session.names[session.curtain])
        else:
            self.table.draw(ui)
            if not self.suggesting.is_open:  # its card would lie over a hint's buttons
                self._hints.draw(ui)
            self.suggesting.draw(ui)
        if session.halted and self._curtained and not self.app.overlays:
            draw_halt(ui, session, lambda: self.app.push(Players(self.app, session)), self._open_menu)

    def _call_the_others_back(self, ui: Ui) -> None:
        """Those who looked away cannot see that the secret is over, so whoever has the screen is told."""
        session, call = self.session, _("Everyone may look again.")
        if session.curtain is not None:
            if ui.remarks.toast and ui.remarks.toast[0] == call:
                ui.remarks.forget()
            self._others_look_away = self._curtained
        elif self._others_look_away and session.viewer is None:
            self._others_look_away = False
            ui.toast(call)

    def _purpose(self) -> str:
        """What the curtain hides, if the table can say so without giving anything away."""
        decision, tell = self.session.match.decision, getattr(self.table, "curtain_purpose", None)
        told = (
            tell(decision.kind, decision.seat)
            if tell and decision and decision.seat == self.session.curtain
            else ""
        )
        return told or _("What comes next is for one pair of eyes.")

    def _open_menu(self) -> None:
        self.app.push(GameMenu(self.app, self.entry, self.session))

    def _draw_curtain(self, ui: Ui, name: str) -> None:
        backdrop(ui)
        title = _("Pass to {name}").format(name=name)
        rect = ui.rect.centred(max(760, ui.measure(title, size=46, face="title")[0] + 120), 400)
        ui.panel(rect, leather=True)
        ui.paint(hero, 0, 0, 62, "hood", VIOLET, 6, at=(rect.cx, rect.y), size=140)
        ui.gilt(title, (rect.cx, rect.y + 140), 46, 0.5)
        ui.flourish((rect.cx, rect.y + 170), 460, BRASS)
        ui.label(self._purpose(), Rect.around((rect.cx, rect.y + 208), rect.w - 60, 32), 23, CREAM, align=0.5)
        ui.text(_("Everyone else, please look away."), (rect.cx, rect.y + 246), 21, PALE, "italic", 0.5)
        lift = Rect.around((rect.cx, rect.bottom - 76), 320, 74)
        ui.button(
            "curtain",
            lift,
            _("I am ready"),
            self.session.lift_curtain,
            colour=RED,
            caption=_("Space"),
            key=pygame.K_SPACE,
        )
        ui.button("menu", Rect(ui.rect.right - 118, 9, 96, 32), _("Menu"), self._open_menu)

"""A finished game, round by round, on the table's own map with every token face up."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.kingdom.colours import COLOURS
from art.palette import RED
from art.widgets import PALE
from engine.core.hindsight import Chapter, Hindsight
from engine.kingdom import events as e
from game import catalog
from game.aftermath.doors import Doors
from game.aftermath.reel import Onlooker, Reel
from game.kingdom.board.moving import draw_path
from game.kingdom.board.view import MapView
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels.sidebar import CHRONICLER, SIDEBAR_WIDTH, Sidebar
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Action, Button, Ui, top_bar
from game.ui.journal import JournalPanel

if TYPE_CHECKING:
    from game.app import App

TRAY_HEIGHT = 96
MARKS = {e.Died: "skull", e.Delivered: "crown"}


def open_doors(app: "App", session: Session, map: MapView) -> Doors:
    return Doors(app, session, partial(Replay, app, session, map))


class Replay:
    def __init__(
        self,
        app: "App",
        session: Session,
        map: MapView,
        hindsight: Hindsight,
        round: int,
        seat: int,
        show_chart: Action,
        close: Action,
    ) -> None:
        self._app, self._map, self._seat, self._show_chart, self._close = app, map, seat, show_chart, close
        self._onlooker, self._sidebar = Onlooker(session.match), Sidebar()
        self._name_round = catalog.entry(session.match.game).name_chapter
        self.reel = Reel(hindsight, self._name_round, round)
        self._marks = {
            number: MARKS[type(event)]
            for number in hindsight.chapters
            for event in hindsight.events(number)
            if type(event) in MARKS
        }
        self._round: Chapter | None = None

    def draw(self, ui: Ui) -> None:
        self.reel.advance(ui, held=bool(self._app.overlays))
        side, rest = ui.rect.cut_top(TOP_BAR_HEIGHT)[1].cut_right(SIDEBAR_WIDTH)
        tray, port = rest.cut_bottom(TRAY_HEIGHT)
        if shown := self.reel.shown:
            if shown is not self._round:
                self._round, self._map.camera.viewport = shown, port
                self._onlooker.show(shown.closing, shown.events)
                self._sidebar.journal = JournalPanel(CHRONICLER, from_top=True)
                self._map.fit(shown.closing)
            context = Context(self._onlooker, shown.closing, None, len(shown.events), self._seat)
            with self._map.board(port, context, None):
                for move in shown.events:
                    if isinstance(move, e.Moved) and (colour := context.view.heroes[move.seat].colour):
                        draw_path(self._map, (move.start, *move.path), COLOURS[colour])
                self._map.draw_pawns(context, None, None, None)
            self._sidebar.draw(ui, side, context, with_cards=True)
        elif self.reel.trouble:
            ui.paragraph(self.reel.trouble, port.centred(800, 200), 23, PALE, align=0.5)
        ui.panel(tray, leather=True)
        self.reel.draw(ui, tray.inset(24, 16), self._marks)
        buttons = [
            Button("replay:chart", _("Chart"), self._show_chart),
            Button("replay:close", _("Back to the score"), self._close, RED, pygame.K_ESCAPE),
        ]
        title, subtitle = self._name_round(self.reel.wanted), _("A replay, with every secret shown")
        top_bar(ui, title, subtitle, buttons=buttons, icon="castle-emblem")

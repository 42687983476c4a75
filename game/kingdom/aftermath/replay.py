"""A finished game, round by round, on the table's own map with every token face up."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.kingdom.colours import COLOURS
from art.palette import RED
from engine import Event
from engine.core.hindsight import Chapter, Hindsight
from engine.kingdom import events as e
from game import catalog
from game.aftermath.doors import Doors
from game.aftermath.replaying import TRAY_HEIGHT as TRAY_HEIGHT
from game.aftermath.replaying import ReplayScreen
from game.kingdom.board.moving import draw_path
from game.kingdom.board.view import MapView
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels.sidebar import CHRONICLER, SIDEBAR_WIDTH, Sidebar
from game.session import Session
from game.ui import Action, Button, Rect, Ui
from game.ui.journal import JournalPanel

if TYPE_CHECKING:
    from game.app import App

MARKS: dict[type[Event], str] = {e.Died: "skull", e.Delivered: "crown"}


def open_doors(app: "App", session: Session, map: MapView) -> Doors:
    return Doors(app, session, partial(Replay, app, session, map))


class Replay(ReplayScreen):
    icon, side_width = "castle-emblem", SIDEBAR_WIDTH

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
        buttons = [
            Button("replay:chart", _("Chart"), show_chart),
            Button("replay:close", _("Back to the score"), close, RED, pygame.K_ESCAPE),
        ]
        name = catalog.entry(session.match.game).name_chapter
        subtitle = _("A replay, with every secret shown")
        super().__init__(app, session, hindsight, name, round, subtitle, buttons)
        self._map, self._seat, self._sidebar = map, seat, Sidebar()

    def _mark(self, event: Event) -> str | None:
        return MARKS.get(type(event))

    def _draw_chapter(self, ui: Ui, port: Rect, side: Rect, shown: Chapter, turned: bool) -> None:
        if turned:
            self._map.camera.viewport = port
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

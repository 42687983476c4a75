"""A finished quest, round by round, on the table's own field."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import RED
from engine import Event
from engine.core.hindsight import Chapter, Hindsight
from engine.mistfall import events as e
from game import catalog
from game.aftermath.doors import Doors
from game.aftermath.replaying import TRAY_HEIGHT as TRAY_HEIGHT
from game.aftermath.replaying import ReplayScreen
from game.mistfall import battlefield, sprites
from game.mistfall.context import Context
from game.mistfall.language import _
from game.mistfall.panels.sidebar import SIDEBAR_WIDTH, Sidebar
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Action, Button, Rect, Ui
from game.ui.journal import JournalPanel

if TYPE_CHECKING:
    from game.app import App

MARKS: dict[type[Event], str] = {e.HeroFell: "skull", e.EncounterEnded: "trophy"}


def open_doors(app: "App", session: Session) -> Doors:
    return Doors(app, session, partial(Replay, app, session))


class Replay(ReplayScreen):
    icon, side_width = "flake", SIDEBAR_WIDTH

    def __init__(
        self,
        app: "App",
        session: Session,
        hindsight: Hindsight,
        round: int,
        _seat: int,
        show_chart: Action,
        close: Action,
    ) -> None:
        buttons = [
            Button("replay:chart", _("Chart"), show_chart),
            Button("replay:close", _("Back to the score"), close, RED, pygame.K_ESCAPE),
        ]
        name = catalog.entry(session.match.game).name_chapter
        subtitle = _("A replay: the table as each round ended")
        super().__init__(app, session, hindsight, name, round, subtitle, buttons)
        self._sidebar = Sidebar()

    def _mark(self, event: Event) -> str | None:
        return MARKS.get(type(event))

    def _draw_chapter(self, ui: Ui, port: Rect, side: Rect, shown: Chapter, turned: bool) -> None:
        if turned:
            self._sidebar.journal = JournalPanel(self._sidebar.chronicler, from_top=True)
            self._onlooker.show(shown.closing, shown.events)
        context = Context(self._onlooker, shown.closing, None, len(shown.events), None)
        sprites.scenery(ui, ui.rect.cut_top(TOP_BAR_HEIGHT)[1], battlefield.land_of(context.view))
        battlefield.draw_field(ui, port.centred(port.w - 20, min(port.h - 20, 620)), context)
        self._sidebar.draw(ui, side, context)

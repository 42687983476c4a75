"""A finished quest, round by round, on the table's own field."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import RED
from art.widgets import PALE
from engine.core.hindsight import Chapter, Hindsight
from engine.mistfall import events as e
from game import catalog
from game.aftermath.doors import Doors
from game.aftermath.reel import Onlooker, Reel
from game.mistfall import battlefield, sprites
from game.mistfall.context import Context
from game.mistfall.language import _
from game.mistfall.panels.sidebar import CHRONICLER, SIDEBAR_WIDTH, Sidebar
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Action, Button, Ui, top_bar
from game.ui.journal import JournalPanel

if TYPE_CHECKING:
    from game.app import App

TRAY_HEIGHT = 96
MARKS = {e.HeroFell: "skull", e.EncounterEnded: "trophy"}


def open_doors(app: "App", session: Session) -> Doors:
    return Doors(app, session, partial(Replay, app, session))


class Replay:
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
        self._app, self._onlooker, self._sidebar = app, Onlooker(session.match), Sidebar()
        self._name_round = catalog.entry(session.match.game).name_chapter
        self.reel = Reel(hindsight, self._name_round, round)
        events = ((number, event) for number in hindsight.chapters for event in hindsight.events(number))
        self._marks = {number: MARKS[type(event)] for number, event in events if type(event) in MARKS}
        self._round: Chapter | None = None
        self._buttons = [
            Button("replay:chart", _("Chart"), show_chart),
            Button("replay:close", _("Back to the score"), close, RED, pygame.K_ESCAPE),
        ]

    def draw(self, ui: Ui) -> None:
        self.reel.advance(ui, held=bool(self._app.overlays))
        below = ui.rect.cut_top(TOP_BAR_HEIGHT)[1]
        side, rest = below.cut_right(SIDEBAR_WIDTH)
        tray, port = rest.cut_bottom(TRAY_HEIGHT)
        if shown := self.reel.shown:
            if shown is not self._round:
                self._round, self._sidebar.journal = shown, JournalPanel(CHRONICLER, from_top=True)
                self._onlooker.show(shown.closing, shown.events)
            context = Context(self._onlooker, shown.closing, None, len(shown.events), None)
            sprites.scenery(ui, below, battlefield.land_of(context.view))
            battlefield.draw_field(ui, port.centred(port.w - 20, min(port.h - 20, 620)), context)
            self._sidebar.draw(ui, side, context)
        elif self.reel.trouble:
            ui.paragraph(self.reel.trouble, port.centred(800, 200), 23, PALE, align=0.5)
        ui.panel(tray, leather=True)
        self.reel.draw(ui, tray.inset(24, 16), self._marks)
        title, subtitle = self._name_round(self.reel.wanted), _("A replay: the table as each round ended")
        top_bar(ui, title, subtitle, buttons=self._buttons, icon="flake")

"""A finished campaign, week by week, on its map."""

from typing import TYPE_CHECKING

import pygame

from art.palette import GLOW, RED
from art.widgets import PALE
from engine.core.hindsight import Chapter, Hindsight
from engine.dungeon.campaign import events
from engine.dungeon.campaign.chronicle import campaign_of
from game.aftermath.reel import Onlooker, Reel
from game.dungeon.campaign import land, side
from game.dungeon.campaign.menus import name_week
from game.dungeon.choices import Choices
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.orders import Orders
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Action, Button, Ui, top_bar

if TYPE_CHECKING:
    from game.app import App

TRAY_HEIGHT = 96


class Replay:
    """An adventure is told in the journal of its week."""

    def __init__(
        self,
        app: "App",
        session: Session,
        hindsight: Hindsight,
        week: int,
        _seat: int,
        show_chart: Action,
        close: Action,
    ) -> None:
        self._app, self._show_chart, self._close = app, show_chart, close
        self._onlooker, self._land, self._side = Onlooker(session.match), land.Land(), side.Side()
        self.reel = Reel(hindsight, name_week, week)
        self._marks: dict[int, str] = {}
        self._journeys: list[tuple[int, events.Travelled]] = []
        for number in hindsight.chapters:
            for event in hindsight.events(number):
                if isinstance(event, events.OutingEnded):
                    self._marks[number] = "crown" if event.won else "skull"
                elif isinstance(event, events.Travelled):
                    self._journeys.append((number, event))
        self._week: Chapter | None = None

    def draw(self, ui: Ui) -> None:
        self.reel.advance(ui, held=bool(self._app.overlays))
        beside, rest = ui.rect.cut_top(TOP_BAR_HEIGHT)[1].cut_right(side.WIDTH)
        tray, port = rest.cut_bottom(TRAY_HEIGHT)
        if shown := self.reel.shown:
            view, session = shown.closing, self._onlooker
            if shown is not self._week:
                session.show(view, shown.events)
                self._week, self._side = shown, side.Side(from_top=True)
            with self._land.board(ui, port, campaign_of(view)):
                for week, leg in self._journeys:
                    if week <= shown.number:
                        self._land.draw_leg(ui, leg.start, leg.place, GLOW if week == shown.number else PALE)
                self._land.draw_at_rest(ui, view)
            hero, told = (*view.party, *view.absent)[0], len(shown.events)
            context = Context(session, Orders(session), view, None, told, hero, Choices(view, None))
            self._side.draw(ui, beside, context)
        elif self.reel.trouble:
            ui.paragraph(self.reel.trouble, port.centred(800, 200), 23, PALE, align=0.5)
        ui.panel(tray, leather=True)
        self.reel.draw(ui, tray.inset(24, 16), self._marks)
        buttons = [
            Button("replay:chart", _("Chart"), self._show_chart),
            Button("replay:close", _("Back to the score"), self._close, RED, pygame.K_ESCAPE),
        ]
        top_bar(ui, name_week(self.reel.wanted), _("A replay"), buttons=buttons, icon="map")

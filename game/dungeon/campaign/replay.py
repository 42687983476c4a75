"""A finished campaign, week by week, on its map."""

from typing import TYPE_CHECKING

import pygame

from art.palette import GLOW, RED
from art.widgets import PALE
from engine import Event
from engine.core.hindsight import Chapter, Hindsight
from engine.dungeon.campaign import events
from engine.dungeon.campaign.chronicle import campaign_of
from game.aftermath.replaying import ReplayScreen
from game.dungeon.campaign import land
from game.dungeon.campaign.menus import name_week
from game.dungeon.campaign.side import WIDTH, Side
from game.dungeon.choices import Choices
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.orders import Orders
from game.session import Session
from game.ui import Action, Button, Rect, Ui

if TYPE_CHECKING:
    from game.app import App


class Replay(ReplayScreen):
    """An adventure is told in the journal of its week."""

    icon, side_width = "map", WIDTH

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
        buttons = [
            Button("replay:chart", _("Chart"), show_chart),
            Button("replay:close", _("Back to the score"), close, RED, pygame.K_ESCAPE),
        ]
        super().__init__(app, session, hindsight, name_week, week, _("A replay"), buttons)
        self._land, self._side = land.Land(), Side()
        self._journeys = [
            (number, event)
            for number in hindsight.chapters
            for event in hindsight.events(number)
            if isinstance(event, events.Travelled)
        ]

    def _mark(self, event: Event) -> str | None:
        if isinstance(event, events.OutingEnded):
            return "crown" if event.won else "skull"
        return None

    def _draw_chapter(self, ui: Ui, port: Rect, side: Rect, shown: Chapter, turned: bool) -> None:
        view, session = shown.closing, self._onlooker
        if turned:
            session.show(view, shown.events)
            self._side = Side(from_top=True)
        with self._land.board(ui, port, campaign_of(view)):
            for week, leg in self._journeys:
                if week <= shown.number:
                    self._land.draw_leg(ui, leg.start, leg.place, GLOW if week == shown.number else PALE)
            self._land.draw_at_rest(ui, view)
        hero, told = (*view.party, *view.absent)[0], len(shown.events)
        context = Context(session, Orders(session), view, None, told, hero, Choices(view, None))
        self._side.draw(ui, side, context)

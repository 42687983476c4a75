"""A finished adventure, turn by turn, on the table's own map."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import RED
from engine import Event
from engine.core.hindsight import Chapter, Hindsight
from engine.dungeon import catching_up
from engine.dungeon import events as e
from engine.dungeon.campaign.events import AdventureClosed
from engine.dungeon.careers.sheet import is_hero
from engine.dungeon.combat.events import InitiativeDecided
from engine.dungeon.views import View
from game import catalog
from game.aftermath.doors import Doors
from game.aftermath.replaying import TRAY_HEIGHT as TRAY_HEIGHT
from game.aftermath.replaying import ReplayScreen
from game.dungeon.board.view import MapView, extent_of
from game.dungeon.choices import Choices
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.orders import Orders
from game.dungeon.panels import party, sidebar
from game.dungeon.panels.journal import CHRONICLER
from game.session import Session
from game.ui import Action, Button, Rect, Ui
from game.ui.journal import JournalPanel

if TYPE_CHECKING:
    from game.app import App

MARGIN = 12


def open_doors(app: "App", session: Session, map: MapView) -> Doors:
    return Doors(app, session, partial(Replay, app, session, map))


def _last_sight(turn: Chapter) -> View:
    """A career's last turn closes in a settlement, so the dungeon is shown as the adventure left it."""
    view: View = turn.closing if turn.closing.delving else turn.opening
    for event in () if turn.closing.delving else turn.events:
        if isinstance(event, AdventureClosed):
            break
        if not isinstance(event, e.SectionRevealed):
            view = catching_up.advance(view, event)
    return view


class Replay(ReplayScreen):
    icon, side_width = "torch", sidebar.WIDTH

    def __init__(
        self,
        app: "App",
        session: Session,
        map: MapView,
        hindsight: Hindsight,
        turn: int,
        seat: int,
        show_chart: Action,
        close: Action,
    ) -> None:
        buttons = [
            Button("replay:chart", _("Chart"), show_chart),
            Button("replay:close", _("Back to the score"), close, RED, pygame.K_ESCAPE),
        ]
        name = catalog.entry(session.match.game).name_chapter
        super().__init__(app, session, hindsight, name, turn, _("A replay"), buttons)
        self._map, self._sidebar = map, sidebar.Sidebar()
        self._hero: str = next((hero.id for hero in session.view.party if hero.seat == seat), "")

    def _mark(self, event: Event) -> str | None:
        match event:
            case e.Removed(presence="fallen") if is_hero(event.who):
                return "skull"
            case InitiativeDecided():
                return "crossed-swords"
            case e.Accomplished():
                return "crown"
        return None

    def _draw_chapter(self, ui: Ui, port: Rect, side: Rect, shown: Chapter, turned: bool) -> None:
        session = self._onlooker
        if turned:
            session.show(_last_sight(shown), shown.events)
            self._sidebar.journal = JournalPanel(CHRONICLER, from_top=True)
        view = session.view
        hero, told = view.figures.get(self._hero) or view.party[0], len(shown.events)
        context = Context(session, Orders(session), view, None, told, hero, Choices(view, None))
        self._map.draw(port, context, party.WIDTH + MARGIN)
        if turned:
            self._map.lens.fit(extent_of(view))
        party.draw_party(ui, (port.x + MARGIN, port.y + MARGIN), context, partial(setattr, self, "_hero"))
        self._sidebar.draw(ui, side, context)

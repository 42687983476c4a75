"""The final score, with its arithmetic."""

from functools import partial
from typing import TYPE_CHECKING

from art.palette import BRASS, CREAM, FADED, GOLD, GREEN, INK
from engine.kingdom.terms import GOLD_PER_POINT, OBJECT_POINTS
from engine.kingdom.views import HeroView, View
from game import catalog
from game.kingdom import sprites, words
from game.kingdom.board.view import MapView
from game.kingdom.context import Context
from game.kingdom.language import _, ngettext
from game.kingdom.panels import notes
from game.kingdom.panels.cards import laid_out
from game.learning import LESSON_NOTE
from game.screens.scoring import Rung, ScoreFrame
from game.session import Session
from game.ui import Rect, Ui

if TYPE_CHECKING:
    from game.app import App


class ScoreScreen(ScoreFrame):
    def __init__(self, app: "App", session: Session, map: MapView) -> None:
        super().__init__(partial(app.leave_game, app.to_title))
        self._app, self._session, self._map = app, session, map

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        session, view = self._session, context.view
        if not self.doors:
            replays = catalog.part(session.match.game, "aftermath.replay")
            self.doors = replays.open_doors(self._app, session, self._map)
        subtitle = _(words.ENDINGS[view.ending or ""])
        if not session.ranked and LESSON_NOTE not in session.match.notes:
            subtitle += " " + _("Unranked: a round was played again.")
        heroes = sorted(view.heroes, key=lambda hero: (-hero.score.points, -hero.score.gold))
        ranking = [_rung(ui, view, hero, session.names[hero.seat]) for hero in heroes]
        if sheet := self.draw_frame(
            ui, rect, (_verdict(view, session.names), subtitle), ranking, session.people
        ):
            room, seat = sheet
            ui.part("score", sheet, partial(_draw_sheet, ui, room, view.heroes[seat], session.names[seat]))


def _verdict(view: View, names: tuple[str, ...]) -> str:
    if len(view.heroes) == 1 or not view.winners:
        return _("The quest is fulfilled") if view.winners else _("The quest has failed")
    if len(view.winners) > 1:
        return _("{count} players share the victory").format(count=len(view.winners))
    return _("{name} wins").format(name=names[view.winners[0]])


def _rung(ui: Ui, view: View, hero: HeroView, name: str) -> Rung:
    emblem = (
        partial(sprites.emblem, ui, hero.archetype, hero.colour) if hero.archetype and hero.colour else None
    )
    return Rung(hero.seat, name, notes.role(hero), str(hero.score.points), hero.seat in view.winners, emblem)


def _draw_sheet(ui: Ui, rect: Rect, hero: HeroView, name: str) -> None:
    ui.panel(rect)
    head, body = rect.inset(36, 26).cut_top(76, 12)
    if hero.archetype and hero.colour:
        face, head = head.cut_left(76, 16)
        sprites.portrait(ui, hero.archetype, hero.colour, face)
    title, remark = head.cut_top(44)
    ui.label(name, title, 30, INK, "title")
    facts = [
        notes.role(hero),
        ngettext("{count} death", "{count} deaths", hero.deaths).format(count=hero.deaths)
        if hero.deaths
        else "",
    ]
    ui.label(" · ".join(filter(None, facts)), remark, 19, FADED, "italic")
    foot, body = body.cut_bottom(60, 8)
    score = hero.score
    objects = _("{count} brought home, at {each} points each").format(count=score.objects, each=OBJECT_POINTS)
    gold = _(
        "{purse} in the purse and {sold} for the cards make {gold}. Each full {each} is a point."
    ).format(purse=hero.gold, sold=score.gold - hero.gold, gold=score.gold, each=GOLD_PER_POINT)
    lines = (
        ("objects", "crown", _("Legendary Objects"), objects, hero.delivered, score.objects * OBJECT_POINTS),
        ("gold", "coins", _("Gold"), gold, hero.cards, score.gold // GOLD_PER_POINT),
    )
    for (key, icon, label, working, cards, points), row in zip(lines, body.rows(2, 8), strict=True):
        ui.wash(row, FADED + "16")
        ui.region(f"score:line:{key}", row)
        mark, rest = row.inset(18, 10).cut_left(56, 16)
        ui.icon(icon, mark.centre, 54, GOLD, INK)
        total, rest = rest.cut_right(96, 18)
        ui.wash(total.centred(96, 72), CREAM, 8, BRASS)
        ui.label(str(points), total, 36, INK, "bold", 0.5)
        text, shown = rest.cut_left(300, 14)
        first, second = text.centred(text.w, 34 + ui.measure(working, text.w, 18)[1]).cut_top(34)
        ui.label(label, first, 23, INK, "title")
        ui.paragraph(working, second, 18, FADED)
        for card, place in zip(cards, laid_out(shown, len(cards), min(116, shown.h / 1.4)), strict=True):
            sprites.card(ui, card, place)
            ui.region(f"score:card:{card}", place, tip=partial(sprites.card_note, ui, card))
    ui.region("score:total", foot)
    ui.label(notes.points(score.points), foot.inset(18, 0), 42, GREEN, "bold", 1)

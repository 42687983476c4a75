"""The middle of the table: the Quest Area above the Hero Areas, and the enemies among them."""

from functools import partial

from engine.mistfall import events as e
from engine.mistfall.content import LOCATIONS
from engine.mistfall.reckoning import enemies_in
from engine.mistfall.terms import QUEST_AREA, Terrain, Zone
from engine.mistfall.views import View
from game.mistfall import sprites
from game.mistfall.context import Context
from game.mistfall.panels import areas, foes, quest
from game.ui import Rect, Ui

QUEST_SHARE = 0.325


def land_of(view: View) -> str:
    location = view.tiles[view.spot].location if view.tiles else None
    return (LOCATIONS[location].terrain if location else Terrain.WILDLANDS).value


def cut_field(rect: Rect) -> tuple[Rect, Rect]:
    """The Quest Area, and the row of Hero Areas."""
    return rect.cut_top(round(min(200, rect.h * QUEST_SHARE)), 10)


def draw_field(ui: Ui, rect: Rect, context: Context) -> None:
    view = context.view
    upper, lower = cut_field(rect)
    rects = {
        hero.id: Rect(*map(round, column))
        for hero, column in zip(view.heroes, lower.columns(len(view.heroes), 10), strict=True)
    }
    shown = view.enemies, view.encounter, view.phase, context.decision
    ui.part(
        "quest",
        (upper, shown, view.tiles, view.spot, view.progress),
        partial(quest.draw_quest_area, ui, upper, context),
    )
    for hero in view.heroes:
        key = rects[hero.id], view.heroes, shown, view.active, context.reader, context.session.names
        ui.part(("area", hero.id), key, partial(areas.draw_area, ui, rects[hero.id], context, hero))
    rows = {QUEST_AREA: quest.line_of(upper)} | {
        hero.id: areas.cut_area(rects[hero.id], len(enemies_in(view, hero.id)), len(hero.area))[2]
        for hero in view.heroes
    }
    places = foes.places_of(view, rows)
    foes.draw_enemies(ui, context, places, rects)
    foes.draw_news(ui, context, places, rects)


def draw_card_on_show(ui: Ui, rect: Rect, context: Context) -> None:
    """A time card or quest token as it is drawn, or the card that a companion plays or gains."""
    if not (beat := context.beat) or beat.tween.done:
        return
    place = sprites.card_rect((rect.right - 130, rect.y + 160 - 14 * beat.tween.t), 210)
    match beat.event:
        case e.TimeCardDrawn(omen) | e.TokenFound(_, omen):
            sprites.omen(ui, omen, Rect.around((rect.cx, place.cy + 60), place.w, place.h))
        case e.ActionTaken(card=card) | e.CardMoved(card=card, source=Zone.FEATS | Zone.REWARDS) if (
            beat.brief
        ):
            sprites.card(ui, card, place)

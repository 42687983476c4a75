"""Belongings as things with a price, on shelves and in rows."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from art.lettering import Span
from art.palette import GREEN, RED, VIOLET
from art.realm import stall as art
from engine.realm.content import ITEMS
from engine.realm.natives.prices import fame_reward
from engine.realm.variants import BASIC_GAME, Variant
from engine.realm.variants.commerce import price_with
from engine.realm.views import ItemView
from game.realm import sprites, words
from game.realm.language import _
from game.realm.panels.handling import spread
from game.ui import Action, Point, Rect, Text, Tip, Ui
from game.ui.canvas import spans_of

SHELF_HEIGHT = 16
WANTED = "market:wanted"


@dataclass(frozen=True, slots=True)
class Good:
    """A piece, and what happens when it is dropped on each place. With a `trader` it bears his price."""

    id: str
    thing: ItemView | None
    moves: Mapping[str, Action] = field(default_factory=dict)
    why_not: Callable[[str | None], Text | None] | None = None
    trader: str | None = None
    for_sale: bool = False
    variant: Variant = BASIC_GAME


def price_of(thing: ItemView, trader: str, variant: Variant = BASIC_GAME) -> int:
    return price_with(variant, thing.id, trader, damaged=thing.damaged)


def worth(things: Sequence[ItemView | None], trader: str, variant: Variant = BASIC_GAME) -> int:
    return sum(price_of(thing, trader, variant) for thing in things if thing)


def terms(thing: ItemView, trader: str, for_sale: bool, variant: Variant = BASIC_GAME) -> list[str]:
    """Whatever is unusual about its price here."""
    price, fame, told = price_of(thing, trader, variant), fame_reward(thing.id, trader), []
    if price != ITEMS[thing.id].price:
        told.append(_("Here its basic price is {price} gold.").format(price=words.number(price)))
    if price < 0 and for_sale:
        told.append(_("They will pay you to take it."))
    if fame:
        text = (
            _("Taking it from them costs {fame} fame.") if for_sale else _("They reward it with {fame} fame.")
        )
        told.append(text.format(fame=fame))
    if fame and variant.grudges:
        told.append(
            _("They become a level less friendly.") if for_sale else _("They become a level friendlier.")
        )
    return told


def _tip(good: Good) -> Tip:
    tip = sprites.item_tip(good.thing, owned=False)
    if good.thing is None or good.trader is None:
        return tip
    unusual = [
        Span(line + "\n", RED, bold=True)
        for line in terms(good.thing, good.trader, good.for_sale, good.variant)
    ]
    return Tip(tip.title, (*unusual, *spans_of(tip.text)))


def place_on_cloth(cloth: Rect) -> tuple[Rect, Rect]:
    """Where the card that he bids for lies, and the room beside it."""
    width = min(128, round(cloth.h * 0.33) * 2)
    place, rest = cloth.cut_left(width + 4, 16)
    return place.centred(width, width * sprites.CARD_ASPECT), rest


def not_yet_yours(_place: str | None = None) -> str:
    return _("It is not yours until you have a price and can pay it.")


def draw_tag(ui: Ui, text: str, at: Point) -> None:
    ui.paint(art.price_tag, text, at=at, size=(art.tag_width(text), art.TAG_HEIGHT))


def draw_good(ui: Ui, good: Good, at: Point, width: float, tag_y: float | None = None) -> None:
    thing, rect = good.thing, sprites.item_rect(good.thing, at, width)
    ui.draggable(
        good.id,
        rect,
        lambda centre: sprites.item(ui, thing, centre, width),
        good.moves,
        lambda place: good.moves[place](),
        why_not=good.why_not,
        tip=partial(_tip, good),
        inspect=partial(sprites.item_card, ui, thing),
    )
    if thing and thing.opened:
        ui.pill(_("Opened"), (at[0], rect.y), VIOLET, 15)
    if good.trader is None or tag_y is None:
        return
    draw_tag(ui, words.number(price_of(thing, good.trader, good.variant)) if thing else "?", (at[0], tag_y))
    if thing and (fame := fame_reward(thing.id, good.trader)):
        points = words.number(-fame if good.for_sale else fame, signed=True)
        ui.pill(
            _("Fame {points}").format(points=points), (at[0], rect.y), RED if good.for_sale else GREEN, 15
        )
    elif thing and good.trader in ITEMS[thing.id].visitor_prices:
        ui.pill(_("Special"), (at[0], rect.y), VIOLET, 15)


def draw_row(ui: Ui, goods: Sequence[Good], rect: Rect, align: float = 0.5) -> None:
    """Where they must overlap closely, the prices are left to the tooltips."""
    priced = any(good.trader for good in goods)
    width = min(92, math.floor((rect.h - (34 if priced else 4)) / sprites.CARD_ASPECT / 2) * 2)
    places = spread(rect.moved(0, -10 * priced), len(goods), width, 14, align)
    crowded = len(places) > 1 and places[1][0] - places[0][0] < 46
    for good, at in zip(goods, places, strict=True):
        below = sprites.item_rect(good.thing, at, width).bottom + 14
        draw_good(ui, good, at, width, None if crowded else below)


def shelve(
    ui: Ui, rect: Rect, count: int, aspect: float, largest: float, fewest: int = 2
) -> tuple[list[Point], float]:
    """Puts up shelves for things `aspect` times as high as wide. Returns where each stands, and its width."""

    def width_with(rows: int) -> float:
        across = rect.w / math.ceil(max(1, count) / rows) - 12
        return min(largest, across, (rect.h / rows - 40) / aspect)

    rows = max(range(fewest, 5), key=width_with)
    width, each = math.floor(width_with(rows) / 2) * 2, math.ceil(count / rows)
    feet = []
    for index, row in enumerate(rect.rows(rows)):
        plank = Rect(row.x, row.bottom - SHELF_HEIGHT - 12, row.w, SHELF_HEIGHT)
        ui.paint_in(plank, art.shelf)
        here = max(0, min(each, count - index * each))
        feet += [(x, plank.y) for x, _y in spread(plank.inset(6, 0), here, width, 26)]
    return feet, width


def draw_shelves(ui: Ui, goods: Sequence[Good | None], rect: Rect, fewest: int = 2) -> None:
    """None keeps the place of something taken down."""
    feet, width = shelve(ui, rect, len(goods), sprites.CARD_ASPECT, 112, fewest)
    for good, (x, y) in zip(goods, feet, strict=True):
        if good:
            height = sprites.item_rect(good.thing, (0, 0), width).h
            draw_good(ui, good, (x, y - height / 2 - 2), width, y + 13)

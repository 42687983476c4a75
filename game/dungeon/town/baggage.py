"""A hero's belongings in a settlement. Each is dragged to another slot, to a friend, or to be sold."""

from collections.abc import Callable, Sequence
from functools import partial

from art.palette import BRASS, CREAM, GOLD, INK
from art.widgets import PALE
from engine import Option
from engine.dungeon.terms import Slot
from engine.dungeon.towns import hiring, offers, prices
from engine.dungeon.towns.asks import COINS, STALL
from engine.dungeon.towns.content import HOME
from game.dungeon import sprites, words
from game.dungeon.choices import GEAR, MEMBER, SLOT
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import plaques, sheets
from game.dungeon.panels.kit import GAP, HEIGHT, TITLES, WIDEST
from game.dungeon.town.stall import COUNTER
from game.dungeon.words import things, towns
from game.ui import Hint, Point, Rect, Span, Tip, Ui
from game.ui.canvas import spans_of

PURSE, SCALES = 92, 170
Choose = Callable[[Sequence[Option]], object]
"""Asks which is meant, if there are several."""


def draw_baggage(ui: Ui, rect: Rect, context: Context, choose: Choose) -> None:
    hero, (upper, lower) = context.hero, rect.rows(2, 6)
    followers = hiring.followers(context.view, hero)
    scales, pack = lower.cut_right(SCALES, 12)
    purse, upper = upper.cut_right(PURSE + len(followers) * (HEIGHT + GAP), 12)
    hands, body = upper.cut_left(min(2 * (WIDEST + GAP) + GAP, upper.w * 0.55), 12)
    slots = (Slot.HANDS, hands, hero.hands), (Slot.BODY, body, hero.body), (Slot.PACK, pack, hero.pack)
    for slot, place, _items in slots:
        ui.target(SLOT + slot, _well(ui, place, _(TITLES[slot])))
    _draw_scales(ui, _well(ui, scales, _("Sell")), context)
    for _slot, place, items in slots:
        room = _socket_of(place).inset(4)
        width = min(WIDEST, (room.w + GAP) / max(1, len(items)) - GAP)
        width = width if width >= plaques.NAMED_FROM else HEIGHT
        step = min(width + GAP, (room.w - width) / max(1, len(items) - 1))
        for index, item in enumerate(items):
            _draw_item(ui, Rect(room.x + index * step, room.y, int(width), HEIGHT), context, item, choose)
    coins, rest = _well(ui, purse, _("Coins")).inset(4).cut_left(PURSE - 8, GAP)
    _draw_purse(ui, coins, context, choose)
    for follower, place in zip(followers, rest.columns(len(followers)), strict=True):
        draw = partial(sprites.figure, ui, follower.kind, size=HEIGHT - 4)
        tip = Tip(words.name(follower.id), _("Drag a companion to Sell to dismiss it. Nothing is paid back."))
        _draggable(ui, GEAR + follower.id, follower.id, place, context, draw, tip, choose)


def _socket_of(place: Rect) -> Rect:
    return Rect(place.x, place.y + 23, place.w, HEIGHT + 8)


def _well(ui: Ui, place: Rect, title: str) -> Rect:
    ui.heading(title, place.cut_top(22)[0], BRASS)
    ui.socket(_socket_of(place))
    return _socket_of(place)


def _draw_scales(ui: Ui, rect: Rect, context: Context) -> None:
    mark, text = rect.inset(10, 4).cut_left(36, 8)
    ui.icon("pouch", mark.centre, 34, GOLD, INK)
    if prices.stay_of(context.view).settlement.wayside:
        ui.label(_("No buyers"), text, 18, PALE, "italic")
        ui.target(SLOT + STALL, rect, tip=_(towns.REFUSALS["no-buyers"]))
        return
    sale = context.option("sell:" + (ui.held or "").removeprefix(GEAR))
    worth = things.coins(int(sale.detail("price") or 0)) if sale else _("Half price")
    ui.label(worth, text, 18, CREAM if sale else PALE, "bold" if sale else "italic")
    ui.target(SLOT + STALL, rect, tip=_("Drop anything here to sell it. Selling uses no visit."))


def _draw_item(ui: Ui, rect: Rect, context: Context, item: str, choose: Choose) -> None:
    source = sheets.item_source(item)

    def draw(at: Point) -> None:
        if at == rect.centre:
            plaques.draw_piece(ui, rect, source, words.name(source))
        else:
            sprites.tile(ui, source, Rect.around(at, HEIGHT))

    def tip() -> Tip:
        about, worth = sheets.tip_of(source), things.coins(prices.sale_price(item))
        sale = Span(" " + _("It sells for {coins}.").format(coins=worth), bold=True)
        return Tip(about.title, (*spans_of(about.text), sale), about.icon)

    _draggable(ui, GEAR + item, item, rect, context, draw, tip, choose)


def _draw_purse(ui: Ui, rect: Rect, context: Context, choose: Choose) -> None:
    hero, limit = context.hero, prices.purse_limit(context.view)

    def draw(at: Point) -> None:
        ui.icon("coins", (at[0] - 20, at[1]), 34, GOLD, INK)
        text, colour = (f"{hero.coins}!", "#ff8f78") if hero.coins > limit else (str(hero.coins), CREAM)
        ui.text(text, (at[0] + 4, at[1] + 8), 24, colour, "bold")

    text = _("Drag coins to another hero to share them. A hero with more than {limit} is stunned.")
    tip = Tip(_("Coins"), text.format(limit=limit))
    _draggable(ui, COINS + hero.id, COINS + hero.id, rect, context, draw, tip, choose)


def _draggable(
    ui: Ui,
    region: str,
    piece: str,
    rect: Rect,
    context: Context,
    draw: Callable[[Point], object],
    tip: Hint,
    choose: Choose,
) -> None:
    if context.decision is None:
        draw(rect.centre)
        ui.region(region, rect, tip=tip)
        return
    places: dict[str, list[Option]] = {}
    counter = HOME if offers.is_at_home(context.view, context.hero) else STALL
    for option in context.decision.options:
        if option.piece == piece and (place := option.place):
            taker = context.view.figures.get(place)
            sort = SLOT if taker is None else GEAR if taker.owner else MEMBER
            places.setdefault(sort + place, []).append(option)
            if place == counter:
                places[COUNTER] = [option]

    def why_not(place: str | None) -> str | None:
        return context.refusal(piece, counter if place == COUNTER else place and place.partition(":")[2])

    ui.draggable(region, rect, draw, places, lambda place: choose(places[place]), why_not=why_not, tip=tip)

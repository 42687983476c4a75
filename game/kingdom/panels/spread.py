"""Things laid out side by side, of which one is taken: a colour, an archetype or a card."""

import math
from collections.abc import Sequence
from functools import partial

from art.kingdom import colours, pieces
from art.palette import CREAM, FADED, INK, RED
from art.widgets import PALE
from engine import Option
from engine.kingdom.content import ARCHETYPES
from engine.kingdom.terms import Colour, Relation, relation
from game.kingdom import sprites, words
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels.cards import ASPECT, WARE, card_rect, draw_card
from game.ui import Rect, Ui

GAP, WIDEST, NARROWEST = 14, 230, 84
ARCHETYPES_ABREAST = 4


def draw_spread(ui: Ui, rect: Rect, context: Context) -> None:
    if cards := context.offered("take", "discard"):
        _draw_cards(ui, rect, context, cards)
    elif archetypes := context.offered("archetype"):
        _draw_archetypes(ui, rect, context, archetypes)
    else:
        _draw_colours(ui, rect, context)


def _draw_cards(ui: Ui, rect: Rect, context: Context, options: list[Option]) -> None:
    room = rect.inset(24)

    def width_in(rows: int) -> float:
        columns = math.ceil(len(options) / rows)
        return min(WIDEST, (room.w + GAP) / columns - GAP, ((room.h + GAP) / rows - GAP) / ASPECT)

    rows = max(range(1, 5), key=width_in)
    columns, width = math.ceil(len(options) / rows), math.floor(width_in(rows))
    if width < NARROWEST:  # a pack's decks may be of any size
        width, columns = 120, int(room.w // (120 + GAP))
        rows = math.ceil(len(options) / columns)
    height = rows * (width * ASPECT + GAP) - GAP
    grid = room.centred(columns * (width + GAP) - GAP, min(height, room.h))
    ui.panel(grid.inset(-24), leather=True)
    with ui.scroll_if_taller("spread", grid, height) as area:
        _lay_out(ui, context, options, area.grid(columns, rows, GAP), width)


def _lay_out(ui: Ui, context: Context, options: list[Option], cells: Sequence[Rect], width: float) -> None:
    for option, cell in zip(options, cells, strict=False):
        card, place = option.piece or "", card_rect(cell.centre, width)
        if ui.hovers(WARE + card):
            ui.glow(place.inset(-1))
        draw_card(
            ui, WARE + card, place, context, card, option.place or "", partial(context.choose, option.id)
        )
        if option.verb == "discard":  # or it would look just like a choice of prizes
            ui.pill(_("Discard"), (place.cx, place.bottom), RED)


def _draw_archetypes(ui: Ui, rect: Rect, context: Context, options: list[Option]) -> None:
    columns = min(len(options), ARCHETYPES_ABREAST)
    rows, tall = math.ceil(len(options) / columns), min(rect.h, 520) - 44
    page = rect.centred(min(rect.w, 360 * columns), min(rect.h, rows * (tall + 16) + 28))
    ui.panel(page, leather=True)
    with ui.scroll_if_taller("archetypes", page.inset(22), rows * (tall + 16) - 16) as area:
        for option, cell in zip(options, area.grid(columns, rows, 16), strict=False):
            _draw_archetype(ui, cell, context, option)


def _draw_archetype(ui: Ui, rect: Rect, context: Context, option: Option) -> None:
    archetype, region = option.piece or "", f"act:{option.id}"
    values, colour = ARCHETYPES[archetype], context.view.heroes[context.reader].colour or Colour.WHITE
    if ui.hovers(region):
        ui.glow(rect.inset(-1))
    ui.parchment(rect, frame=False, lift=3)
    told = ui.measure(words.describe(archetype), rect.w - 36, 19)[1]
    told += ui.measure(words.flavour(archetype), rect.w - 36, 18, "italic")[1]
    picture, rest = rect.inset(18).cut_top(
        max(40, min(rect.h - max(270, 160 + told), (rect.w - 36) / 1.15)), 8
    )
    sprites.portrait(ui, archetype, colour, picture.centred(picture.h * 1.15, picture.h))
    title, rest = rest.cut_top(36, 2)
    ui.label(words.name(archetype), title, 27, INK, "title", 0.5)
    hearts, rest = rest.cut_top(30)
    for cell in hearts.centred(min(hearts.w, 28 * values.hearts), 30).columns(values.hearts):
        ui.paint(pieces.heart, 0, 0, 26, True, at=cell.centre, size=26)
    spirit, rest = rest.cut_top(32, 8)
    for index, cell in enumerate(
        spirit.centred(30 * values.spirit, 30).columns(values.spirit) if values.spirit else ()
    ):
        ui.paint(pieces.spirit, 0, 0, 28, index < values.doubles, True, at=cell.centre, size=28)
    rest = rest.cut_top(ui.paragraph(words.describe(archetype), rest, 19, INK, align=0.5), 8)[1]
    ui.paragraph(words.flavour(archetype), rest, 18, FADED, "italic", 0.5)
    ui.region(region, rect, partial(context.choose, option.id), solid=True)


def _draw_colours(ui: Ui, rect: Rect, context: Context) -> None:
    options = {option.piece: option for option in context.offered("colour")}
    page = rect.centred(min(rect.w, 1080), 390)
    ui.panel(page, leather=True)
    note, row = page.inset(22).cut_bottom(30, 10)
    text = _("Your own people sell cheaply and heal you well. Opposed villages charge double.")
    ui.label(text, note, 19, PALE, "italic", 0.5)
    for colour, cell in zip(Colour, row.columns(len(Colour), 12), strict=True):
        option, region = options.get(colour), f"act:colour:{colour}"
        if option and ui.hovers(region):
            ui.glow(cell.inset(-1))
        ui.parchment(cell, frame=False, lift=3)
        badge, rest = cell.inset(10, 16).cut_top(124)
        ui.paint(colours.emblem, 0, 0, 104, colour.value, at=badge.centre, size=110)
        title, rest = rest.cut_top(40, 8)
        ui.label(words.name(colour), title, 26, INK, "title", 0.5)
        for kind, label in ((Relation.NEUTRAL, _("Neutral")), (Relation.OPPOSED, _("Opposed"))):
            line, rest = rest.cut_top(44)
            marks, name = line.inset(8, 0).cut_right(76)
            ui.label(label, name, 18, FADED, "italic")
            others = [other for other in Colour if relation(colour, other) is kind]
            for other, mark in zip(others, marks.columns(2), strict=True):
                ui.paint(colours.emblem, 0, 0, 32, other.value, at=mark.centre, size=34)
        if option:
            ui.region(region, cell, partial(context.choose, option.id), solid=True)
        else:
            ui.wash(cell, "#221b17b0")
            ui.pill(_("Not free"), cell.centre, CREAM)

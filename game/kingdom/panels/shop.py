"""A village's or a temple's stall: its wares on a shelf, and a counter on which to sell."""

from art import stall
from art.kingdom.colours import COLOURS
from art.palette import CREAM, GLOW, GOLD, INK, RED, lit
from engine.kingdom.asking import Ask
from engine.kingdom.board import spot_of
from engine.kingdom.content import TOKENS
from engine.kingdom.prices import price_of
from engine.kingdom.terms import Colour, Site
from game.kingdom import words
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels import notes
from game.kingdom.panels.cards import ASPECT, CARD, WARE, ZONE, card_rect, draw_card, options_for
from game.ui import Rect, Ui

AWNING, COUNTER, SHELF, WIDEST = 62, 84, 16, 204


def is_open(context: Context) -> bool:
    return context.kind == Ask.VISIT and bool(context.view.stock or context.offered("sell"))


def draw_shop(ui: Ui, rect: Rect, context: Context) -> None:
    view = context.view
    hero, spot = view.heroes[context.reader], spot_of(view.heroes[context.reader].square)
    token = view.tokens[spot].token if spot in view.tokens else None
    people = TOKENS[token].colour if token else None
    dye = lit(COLOURS[people], -0.25) if people else RED
    page = rect.centred(min(rect.w, 1180), min(rect.h, 540))
    ui.panel(page, leather=True)
    inside = page.inset(12)
    w, h = round(inside.w), round(inside.h)
    if not ui.picture(stall.wall, w, h, bounds=(0, 0, w, h), into=inside):
        ui.fill(inside, lit(stall.OAK, -0.45))
    top, rest = inside.cut_top(AWNING, 16)
    counter, rest = rest.cut_bottom(COUNTER, 22)
    shelf, wares = rest.inset(14, 0).cut_bottom(SHELF)
    with ui.clip(inside):
        ui.paint_in(top, stall.awning, dye)
    sign = top.centred(520, 46).moved(0, -6)
    ui.wash(sign, "#221b17", 8, GOLD[1])
    title = words.name(token or view.tiles[spot].site)
    standing = notes.standing_with(hero, token) if token else ""
    name, remark = sign.inset(18, 0).columns(2, 10) if standing else (sign, sign)
    ui.label(title, name, 23, GLOW, "title", 0 if standing else 0.5)
    ui.label(standing, remark, 18, CREAM, "italic", 1)
    ui.paint_in(shelf, stall.shelf)
    _draw_wares(ui, wares, context, people)
    _draw_counter(ui, counter.inset(14, 8).moved(0, -4), context, dye)


def _draw_wares(ui: Ui, rect: Rect, context: Context, people: Colour | None) -> None:
    view, buyer = context.view, context.view.heroes[context.reader].passes_for
    assert buyer
    if "buy" in view.done:
        ui.label(_("One purchase a turn is all that the trader allows."), rect, 24, CREAM, "italic", 0.5, INK)
        return
    width = min(WIDEST, rect.w / max(1, len(view.stock)) - 16, rect.h / ASPECT)
    for card, cell in zip(view.stock, rect.columns(len(view.stock)), strict=True):
        place = card_rect((cell.cx, cell.bottom - width * ASPECT / 2), width)
        draw_card(ui, WARE + card, place, context, card, "pack")
        price, at = price_of(card, buyer, people), (place.cx, place.bottom + 10)
        if options_for(context, card):
            ui.paint(
                stall.price_tag,
                str(price),
                at=at,
                size=(stall.tag_width(str(price)), stall.TAG_HEIGHT),
                zoom=1.25,
            )
        else:
            ui.pill(_("{price} gold: too dear").format(price=price), at, RED)


def _draw_counter(ui: Ui, rect: Rect, context: Context, dye: str) -> None:
    ui.paint_in(rect, stall.counter, dye)
    held = (ui.held or ui.hover or "").removeprefix(CARD)
    sale = options_for(context, held).get(ZONE + "market")
    text = _("Drop one of your cards here to sell it at half price.")
    if sale:
        text = _("{card} sells for {price} gold.").format(card=words.name(held), price=sale.detail("price"))
    elif not context.offered("sell"):
        text = _("You have nothing that is bought here.")
    elif context.view.tiles[spot_of(context.view.heroes[context.reader].square)].site is Site.TEMPLE:
        text = _("Drop one of your spells here to sell it at half price.")
    note = rect.centred(ui.measure(text, size=20, face="bold")[0] + 50, 38)
    note = note._replace(x=rect.x + 24) if sale else note  # clear of the card in hand
    ui.wash(note, "#221b17d0", 19)
    ui.label(text, note, 20, GLOW if sale else CREAM, "bold", 0.5)
    ui.target(ZONE + "market", rect)

"""The hero's cards in the tray: those in use, those in the pack, and the slots in which one is played."""

import math
from functools import partial

from art.palette import BRASS, CREAM, GLOW, GOLD, INK, RED, TEAL, VIOLET
from art.widgets import PALE
from engine.kingdom.content import CARDS, DECK_OF
from engine.kingdom.kit import kit_of
from engine.kingdom.terms import GEAR, MOST_SPELLS, Deck, Kind
from engine.kingdom.views import HeroView
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels.cards import CARD, SLOT, TAB_ROWS, WARE, ZONE, draw_card, laid_out, options_for
from game.ui import Rect, Ui
from game.words import N_

CARD_WIDTH = 104
SLOT_SIZE = (220, 236)
PLAYS = {
    "cast": (N_("Cast"), "fairy-wand", VIOLET),
    "use": (N_("Use"), "potion", TEAL),
    "discard": (N_("Discard"), "cancel", RED),
}
_KINDS = list(Kind)


def _in_order(cards: list[str]) -> list[str]:
    return sorted(cards, key=lambda card: _KINDS.index(CARDS[card].kind))


def draw_hand(ui: Ui, rect: Rect, context: Context, hero: HeroView) -> None:
    used = _in_order([*hero.active, *filter(None, [hero.legend])])
    packed = _in_order([card for card in hero.cards if card not in hero.active])
    wanted = [max(1, len(cards)) * (CARD_WIDTH + 8) + 12 for cards in (used, packed)]
    share = min(1, (rect.w - 14) / sum(wanted))
    if share < 0.9:  # they will be tabs, which need room by the column
        wanted = [max(1, math.ceil(len(cards) / TAB_ROWS)) for cards in (used, packed)]
        share = (rect.w - 14) / sum(wanted)
    left, right = rect.cut_left(max(150, round(wanted[0] * share)), 14)
    held = [DECK_OF[card] for card in hero.cards]
    limits = _("items {items} of {most_items}, spells {spells} of {most_spells}").format(
        items=held.count(Deck.ITEMS),
        most_items=kit_of(hero).most_items,
        spells=held.count(Deck.SPELLS),
        most_spells=MOST_SPELLS,
    )
    zones = (("active", _("In use"), "", left, used), ("pack", _("Pack"), limits, right, packed))
    for place, title, note, column, cards in zones:
        heading, room = column.cut_top(22, 4)
        ui.heading(title, heading, BRASS, note)
        ui.socket(room)
        ui.target(ZONE + place, room)
        if not cards:
            ui.label(_("Empty"), room, 18, PALE + "80", "italic", 0.5)
        for card, spot in zip(cards, laid_out(room.inset(10, 4), len(cards), CARD_WIDTH), strict=True):
            _draw_card(ui, spot, context, card)


def _draw_card(ui: Ui, rect: Rect, context: Context, card: str) -> None:
    upright = rect.h > rect.w
    verbs = [option.verb for option in options_for(context, card).values() if option.place == "cast"]
    if verbs:
        rect = rect.moved(0, -6 * upright)
        ui.glow(rect.inset(-1))
    usual = "market" if context.view.stock else "active" if CARDS[card].kind in GEAR else "cast"
    draw_card(ui, CARD + card, rect, context, card, usual)
    if verbs and upright:
        ui.pill(_(PLAYS[verbs[0]][0]), (rect.cx, rect.bottom + 2), GLOW, 15)


def draw_slots(ui: Ui, above: Rect, context: Context) -> None:
    """One for each way of playing the card in hand, or the card that the keyboard is about to pick up."""
    region = ui.held or (ui.hover if ui.gestures.by_keyboard else None) or ""
    options = options_for(context, region.partition(":")[2]) if region.startswith((CARD, WARE)) else {}
    slots = {target: option for target, option in options.items() if target.startswith(SLOT)}
    w, h = SLOT_SIZE
    row = Rect.around((above.cx, above.y - 10 - h / 2), min(above.w - 40, len(slots) * (w + 18) - 18), h)
    for (target, option), place in zip(slots.items(), row.columns(len(slots), 18), strict=True):
        _title, icon, colour = PLAYS[option.verb]
        ui.leather(place)
        text, well = place.inset(14).cut_top(50, 4)
        ui.socket(well := well.centred(CARD_WIDTH + 12, well.h), colour=colour)
        ui.icon(icon, well.centre, 64, GOLD, INK)
        label = context.label(option)
        ui.paragraph(
            label, text.centred(text.w, ui.measure(label, text.w, 18, "bold")[1]), 18, CREAM, "bold", 0.5
        )
        ui.target(target, place, partial(context.choose, option.id))

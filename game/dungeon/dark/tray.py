"""The Dark Player's hand, or the creatures that a card may bring. Each is dragged to where it is wanted."""

from collections.abc import Callable
from functools import partial

from art.palette import BRASS, CREAM, INK, RED, TEAL, VIOLET, linear, lit
from art.paths import box
from art.pen import Pen
from art.widgets import PALE
from engine.dungeon.dark import placement
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS, OBSTACLES, POWERS
from engine.dungeon.human import hand, recruiting
from engine.dungeon.human.state import DISCARDS, Scheme, Secrets
from game.dungeon import sprites, words
from game.dungeon.board import marks
from game.dungeon.context import Context
from game.dungeon.dark.gestures import CARD, RECRUIT, WELL, place_in
from game.dungeon.language import _
from game.dungeon.panels.news import dark_card_note
from game.dungeon.panels.sheets import figure_card
from game.dungeon.words.names import LEVELS
from game.ui import Hint, Point, Rect, Ui
from game.words import N_

HEIGHT, WIDEST, GAP, PICTURE = 214, 132, 6, 58
MOST_SHOWN = 13
SHELVES = {"traps": N_("Traps"), "others": N_("Encounters and locks"), "powers": N_("Powers")}
"""A classic Dark Player's cards are too many to show at once."""


def shelf_of(card: str) -> str:
    trap = card in OBSTACLES and OBSTACLES[card].kind == "trap"
    return "powers" if card in POWERS else "traps" if trap else "others"


class Tray:
    def __init__(self) -> None:
        self._shelf, self._occasion, self._page = "traps", "", 1

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        if context.kind not in (self._occasion, Scheme.MUSTER):
            fighting = context.kind == Scheme.PLOT and context.view.in_combat
            self._shelf = "others" if context.kind == Scheme.PEOPLE else "powers" if fighting else "traps"
            self._occasion = context.kind
        ui.part("dark:tray", rect, partial(ui.panel, rect._replace(h=rect.h + 20), leather=True))
        ui.part(
            "dark:hand",
            (rect, context.stamp, self._shelf, self._page),
            partial(self._draw_row, ui, rect, context),
        )

    def _draw_row(self, ui: Ui, rect: Rect, context: Context) -> None:
        view, secrets = context.view, context.view.secrets
        assert secrets and view.dark.human
        head, row = rect.inset(22, 12).moved(0, 3).cut_top(32, 4)
        if muster := secrets.muster:
            note = (
                _("worth {worth} of {most}").format(worth=muster.worth, most=muster.most)
                if muster.most
                else ""
            )
            ui.heading(words.name(f"card:{muster.card}"), head, BRASS, note)
            kinds = recruiting.bestiary(view.dark.faction, view.options)
            for kind, cell in zip(kinds, _cells(row, len(kinds)), strict=True):
                _draw_recruit(ui, cell, context, kind)
            return
        cards = [card for card in CARDS.of(view.packs) if card in secrets.hand]
        if view.dark.human.form == "classic":
            shelves = {key: _(label) for key, label in SHELVES.items()}
            ui.chips("shelf", head, shelves, self._shelf, partial(setattr, self, "_shelf"))
            cards = [card for card in cards if shelf_of(card) == self._shelf]
            if (pages := -(-len(cards) // MOST_SHOWN)) > 1:  # only with packs
                page, turn = min(self._page, pages), partial(setattr, self, "_page")
                ui.wash(plate := head.cut_right(170)[0], CREAM, 16)
                ui.stepper("shelf:page", plate, page, 1, pages, turn, text=f"{page}/{pages}")
                cards = cards[(page - 1) * MOST_SHOWN : page * MOST_SHOWN]
        else:
            note = _("{held} of {limit} cards").format(held=len(secrets.hand), limit=hand.limit(view))
            ui.heading(_("Your hand"), head, BRASS, note)
        for card, cell in zip(cards, _cells(row, len(cards)), strict=True):
            _draw_card(ui, cell, context, secrets, card)


def _cells(row: Rect, count: int) -> list[Rect]:
    width = min(WIDEST, (row.w + GAP) // max(1, count) - GAP)
    left = row.cx - (count * (width + GAP) - GAP) / 2
    return [Rect(round(left + index * (width + GAP)), row.y, width, row.h) for index in range(count)]


def _backing(pen: Pen, w: float, h: float, colour: str) -> None:
    face = box(0, 0, w, h, 9)
    pen.shadow(face, 3)
    pen.fill(face, linear(0, 0, 0, h, [lit(colour, -0.25), "#140a0e"]))
    pen.bevel(face, 1.4)
    pen.line(box(4, 4, w - 8, h - 8, 6), BRASS, 1)


def _draw_face(ui: Ui, rect: Rect, colour: str, title: str, note: str, price: int | None) -> Rect:
    """Returns the place of its picture."""
    ui.paint_in(rect, _backing, colour)
    picture, rest = rect.inset(7, 10).cut_top(PICTURE, 3)
    foot, rest = rest.cut_bottom(20)
    if " " in title and ui.measure(title, size=16, face="bold")[0] > rest.w:
        splits = [(title[:at], title[at + 1 :]) for at, letter in enumerate(title) if letter == " "]
        for line, place in zip(min(splits, key=lambda pair: max(map(len, pair))), rest.rows(2), strict=True):
            ui.label(line, place, 16, CREAM, "bold", 0.5)
    else:
        ui.label(title, rest, 16, CREAM, "bold", 0.5)
    ui.label(note, foot, 15, PALE, "italic", 0.5)
    if price is not None:
        ui.paint(marks.counter, price, RED, at=(rect.x + 17, rect.y + 17), size=22)
    return picture.centred(PICTURE, PICTURE)


def _draw_card(ui: Ui, rect: Rect, context: Context, secrets: Secrets, card: str) -> None:
    piece, source, held = CARD + card, f"card:{card}", secrets.hand.count(card)
    laid, places = sum(order.card == card for order in secrets.orders), context.choices.places_for(piece)
    colour = TEAL if card in OBSTACLES else VIOLET if card in POWERS else RED
    note = _("{count} laid").format(count=laid) if laid else ""
    if not laid and WELL + DISCARDS in places:
        note = _("discard +{gain}").format(gain=CARDS[card].discard)
    price = None if card in ENCOUNTERS else dict(secrets.prices)[card]
    most = recruiting.most_for(card, context.view.dark.party_value) if card in ENCOUNTERS else 0

    def draw(at: Point) -> None:
        if at != rect.centre:  # in the hand, it must not hide what it is aimed at
            sprites.tile(ui, source, Rect.around((at[0] + 26, at[1] + 26), 44))
            return
        sprites.tile(ui, source, _draw_face(ui, rect, colour, words.name(source), note, price))
        if most:
            ui.label(f"≤{most}", Rect(rect.x + 8, rect.y + 6, 30, 22), 17, CREAM, "bold")
        if held > 1:
            ui.label(f"×{held}", Rect(rect.right - 37, rect.y + 6, 30, 22), 17, CREAM, "bold", 1)
        if not places.keys() - {WELL + DISCARDS} and context.kind != Scheme.TRIM:
            ui.wash(rect, INK + "78", 9)

    _offer(ui, rect, context, piece, draw, partial(dark_card_note, ui, card))


def _draw_recruit(ui: Ui, rect: Rect, context: Context, kind: str) -> None:
    assert context.view.secrets
    piece, creature, price = RECRUIT + kind, CREATURES[kind], dict(context.view.secrets.prices)[kind]

    def draw(at: Point) -> None:
        if at == rect.centre:
            at = _draw_face(
                ui, rect, RED, words.name(f"creature:{kind}"), _(LEVELS[creature.level]), price
            ).centre
            sprites.figure(ui, kind, at, PICTURE)
            if not context.choices.places_for(piece):
                ui.wash(rect, INK + "90", 9)
        else:
            sprites.figure(ui, kind, at, 48)

    _offer(ui, rect, context, piece, draw, partial(figure_card, ui, context.view, placement.figure_of(kind)))


def _offer(
    ui: Ui, rect: Rect, context: Context, piece: str, draw: Callable[[Point], None], tip: Hint
) -> None:
    places, name = context.choices.places_for(piece), piece.partition(":")[2]

    def why_not(region: str | None) -> str | None:
        return context.refusal(name, place_in(region) if region else "")

    def drop(region: str) -> None:
        context.choose(places[region][0].id)

    unusable = None if places else context.refusal(name)
    ui.draggable(piece, rect, draw, places, drop, why_not=why_not, tip=tip, disabled=unusable)

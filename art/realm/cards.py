"""Treasure cards and the enlarged portrait of a denizen."""

from art.cards import CARD_ASPECT as CARD_ASPECT
from art.cards import SMALLEST_NAME as SMALLEST_NAME
from art.cards import card_back, card_window
from art.cards import card_label as card_label
from art.cards import card_ribbon as card_ribbon
from art.cards import portrait as portrait
from art.lettering import Span, text_width
from art.palette import BRASS, CREAM, FADED, GOLD, INK, PAPER, RED, lit, radial
from art.paths import box, disc, poly, ring, svg
from art.pen import Pen
from art.pieces import cardboard, star
from art.realm.counters import Denizen, denizen_counter
from art.realm.looks import Look
from art.widgets import parchment, plate

PORTRAIT_SIZE = (360, 590)
DETAILED_FROM = 140  # a narrower card has larger words, and fewer


def _seal(pen: Pen, x: float, y: float, colour: str, icon: str | None = None) -> None:
    pen.fill(disc(x, y, 8), radial(x - 2, y - 3, 11, [lit(colour, 0.5), colour, lit(colour, -0.4)]))
    pen.line(disc(x, y, 8), INK, 1.1)
    if icon:
        pen.icon(icon, x, y, 11, INK)
    else:
        star(pen, x, y, 6, CREAM)


def card_notes(pen: Pen, notes: tuple[str, ...]) -> None:
    for i, note in enumerate(notes):
        pen.text(note, 0, 64 - len(notes) * 7.5 + i * 15, 14.5, INK, "body" if i else "bold", 0.5, fit=94)
    if not notes:
        pen.line(svg("M-30 52L-9 52M9 52L30 52"), FADED + "a0", 1)
        pen.fill(poly(ring(0, 52, [4] * 4)), FADED)


def treasure_card(
    pen: Pen,
    x: float,
    y: float,
    w: float,
    look: Look,
    name: str,
    notes: tuple[str, ...] = (),
    large: bool = False,
    great: bool = False,
    turn: float = 0,
    lift: float = 4,
) -> None:
    """Centred on (x, y), `w` wide and CARD_ASPECT times as high. A wide one has up to two short notes.

    A large treasure has a gold seal with a crown, and a great one a red seal with a star.
    """
    with pen.at(x, y, w / 110, turn):
        cardboard(pen, box(-55, -76, 110, 152, 8), lit(look.colour, -0.5), lift, 1.5)
        sheet = box(-50, -71, 100, 142, 4)
        pen.fill(sheet, PAPER)
        card_window(pen, look)
        pen.grain(sheet)
        if w < DETAILED_FROM:
            card_label(pen, name, notes[0] if notes else "", w)
        else:
            card_ribbon(pen, name)
            card_notes(pen, notes)
        if large:
            _seal(pen, -41, -62, GOLD[1], "queen-crown")
        if great:
            _seal(pen, 41, -62, RED)


def treasure_back(
    pen: Pen, x: float, y: float, w: float, large: bool = False, turn: float = 0, lift: float = 4
) -> None:
    """The size of `treasure_card`: a chest for a large treasure, a pouch for a small one."""
    colour, icon = ("#6c2430", "chest") if large else ("#24485c", "pouch")
    card_back(pen, x, y, w, colour, icon, large, turn, lift)


def portrait_card(
    pen: Pen, x: float, y: float, sides: tuple[tuple[Denizen, str], ...], note: str, footer: str
) -> None:
    """A denizen enlarged, PORTRAIT_SIZE from its top left corner (x, y); the shadow reaches 35 further.

    Under the picture come a note of up to two lines, one or two sides with their captions, and a footer.
    """
    who, (w, h) = sides[0][0], PORTRAIT_SIZE
    with pen.at(x, y):
        cardboard(pen, box(0, 0, w, h, 16), lit(who.look.colour, -0.65), 10)
        pen.line(box(7, 7, w - 14, h - 14, 11), BRASS, 1.5)
        portrait(pen, 16, 16, w - 32, 300, who.look)
        parchment(pen, 16, 322, w - 32, 252, frame=False, lift=2)
        plate(pen, 30, 296, w - 60, 48, who.look.colour)
        pen.text(who.name, w / 2, 329, 24, CREAM, "title", 0.5, "#00000050", fit=w - 90)
        top = 378 if text_width(note, "italic", 18) <= w - 60 else 367
        pen.rich([Span(note)], 30, top, w - 60, 18, INK, "italic", 0.5)
        for i, (side, caption) in enumerate(sides):
            centre = w / 2 + (i - (len(sides) - 1) / 2) * 156
            denizen_counter(pen, centre, 451, 104, side)
            pen.text(caption, centre, 528, 18, INK, "bold", 0.5, fit=148)
        pen.text(footer, w / 2, 556, 18, FADED, "italic", 0.5, fit=w - 60)

"""Treasure cards and the enlarged portrait of a denizen."""

from art.lettering import Span, text_width, wrap
from art.palette import BRASS, CREAM, FADED, GLOW, GOLD, INK, PAPER, RED, linear, lit, radial
from art.paths import box, disc, poly, ring, scaled, svg
from art.pen import Pen
from art.pictograms import contours, pictogram
from art.pieces import cardboard, star
from art.realm.counters import Denizen, denizen_counter, halves
from art.realm.looks import Look
from art.realm.scenes import scene
from art.realm.staging import illustration
from art.widgets import parchment, plate

CARD_ASPECT = 152 / 110  # height over width
PORTRAIT_SIZE = (360, 590)
DETAILED_FROM = 140  # a narrower card has larger words, and fewer
SMALLEST_NAME = 16.5


def _seal(pen: Pen, x: float, y: float, colour: str, icon: str | None = None) -> None:
    pen.fill(disc(x, y, 8), radial(x - 2, y - 3, 11, [lit(colour, 0.5), colour, lit(colour, -0.4)]))
    pen.line(disc(x, y, 8), INK, 1.1)
    if icon:
        pen.icon(icon, x, y, 11, INK)
    else:
        star(pen, x, y, 6, CREAM)


def _card_window(pen: Pen, look: Look) -> None:
    window = svg("M-46 18L-46 -44Q-44 -62 0 -68Q44 -62 46 -44L46 18Z")
    with pen.at(clip=window), pen.at(0, -25):
        illustration(pen, look)
    pen.burn(window, "#00000080", 5)
    pen.line(window, INK, 2.6)
    pen.line(window, BRASS, 1.2)


def card_ribbon(pen: Pen, name: str) -> None:
    """A long name takes two lines."""
    long = text_width(name, "title", 12) > 104
    lines, top = (wrap(name, 98, "title", 11), 7) if long else ([name], 14)
    waist = top / 2 + 17
    ribbon = svg(f"M-54 {top}Q0 {top - 5} 54 {top}L51 {waist}L54 34Q0 30 -54 34L-51 {waist}Z")
    pen.shadow(ribbon, 1.5)
    pen.fill(ribbon, linear(0, top - 4, 0, 34, [CREAM, "#dfc794"]))
    pen.line(ribbon, INK, 0.9)
    if len(lines) == 1:
        pen.text(name, 0, waist + 3, 12, INK, "title", 0.5, fit=96)
    else:
        pen.text(lines[0], 0, 17, 11, INK, "title", 0.5, fit=96)
        pen.text(" ".join(lines[1:]), 0, 28, 11, INK, "title", 0.5, fit=96)


def card_notes(pen: Pen, notes: tuple[str, ...]) -> None:
    for i, note in enumerate(notes):
        pen.text(note, 0, 64 - len(notes) * 7.5 + i * 15, 14.5, INK, "body" if i else "bold", 0.5, fit=94)
    if not notes:
        pen.line(svg("M-30 52L-9 52M9 52L30 52"), FADED + "a0", 1)
        pen.fill(poly(ring(0, 52, [4] * 4)), FADED)


def card_label(pen: Pen, name: str, note: str, w: float) -> None:
    """In place of the ribbon: the name and one note, as large as other text on the table."""
    size = min(25, SMALLEST_NAME * 110 / w)
    lines = [name] if text_width(name, "bold", size) <= 104 else halves(name)
    label = box(-54, 21, 108, 52, 4)
    pen.fill(label, CREAM)
    pen.line(label, INK, 1)
    for i, line in enumerate(lines):
        pen.text(line, 0, 47 + size * (0.8 + i - len(lines) / 2), size, INK, "bold", 0.5, fit=104)
    if note:
        pen.fill(box(-50, 21 - size, 100, size), "#1c120ac0")
        pen.text(note, 0, 21 - size * 0.22, size * 0.92, CREAM, "bold", 0.5, fit=96)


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
        _card_window(pen, look)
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
    colour, panel = "#6c2430" if large else "#24485c", box(-48, -69, 96, 138, 4)
    with pen.at(x, y, w / 110, turn):
        cardboard(pen, box(-55, -76, 110, 152, 8), colour, lift, 1.5)
        with pen.at(clip=panel):
            lattice = "".join(f"M{k} -70L{k + 100} 70M{k + 100} -70L{k} 70" for k in range(-146, 50, 16))
            pen.line(svg(lattice), BRASS + "48", 0.8)
        pen.burn(panel, "#00000090", 8)
        pen.line(panel, BRASS, 1.5)
        medal = poly(ring(0, 0, [42, 35] * 12)) if large else disc(0, 0, 34)
        pen.fill(medal, radial(0, -6, 44, [lit(colour, 0.2), lit(colour, -0.5)]))
        pen.line(medal, linear(0, -36, 0, 36, GOLD), 2)
        pen.icon("chest" if large else "pouch", 0, 0, 42, GOLD, INK)


def portrait(pen: Pen, x: float, y: float, w: float, h: float, look: Look) -> None:
    """A framed picture filling (x, y, w, h), best about square: a dark figure, lit from behind and within."""
    frame, colour = box(x, y, w, h, 6), look.colour
    with pen.at(clip=frame):
        with pen.at(x + w / 2, y + h / 2, max(w / 328, h / 300)):
            scene(pen, look.scene, colour)
        with pen.at(x + w / 2, y + h * 0.47, min(w / 328, h / 300)):
            pen.fill(disc(0, 0, 96), "#ffeccc80", blur=34)
            figure = scaled(pictogram(look.icon), 216)
            pen.line(figure, lit(colour, 0.85) + "c0", 16, blur=7)
            for outline in contours(figure):  # eyes and jaws are holes in the figure: let them glow
                pen.fill(outline, linear(0, -80, 0, 80, [GLOW, "#ff8030", "#d8281c"]))
            pen.line(figure, "#0c0610", 3.5)
            pen.fill(
                figure, linear(-40, -110, 40, 110, [lit(colour, 0.1), lit(colour, -0.45), lit(colour, -0.8)])
            )
            pen.bevel(figure, 3.2, lit(colour, 0.75) + "d0", "#08040c90")
    pen.grain(frame)
    pen.burn(frame, "#000000a0", 12)
    pen.line(frame, BRASS, 1.5)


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

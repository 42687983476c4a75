"""Treasure cards and the enlarged portrait of a denizen."""

from collections.abc import Callable
from random import Random

from art.lettering import Span, text_width, wrap
from art.palette import BRASS, CREAM, FADED, GLOW, GOLD, INK, PAPER, RED, linear, lit, radial
from art.paths import Path, box, disc, moved, poly, ring, scaled, svg
from art.pen import Pen
from art.pictograms import contours, pictogram
from art.pieces import cardboard, star, sunburst
from art.realm.counters import Denizen, denizen_counter, halves
from art.realm.looks import Look
from art.realm.terrain.props import peak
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
    pen.fill(window, radial(0, -26, 64, [lit(look.colour, 0.6), look.colour, lit(look.colour, -0.6)]))
    with pen.at(clip=window):
        sunburst(pen, 0, -24, 90, "#fff4c818")
        hills = svg("M-50 20L-50 2L-34 -8L-22 4L-8 -2L12 8L34 -10L50 4L50 20Z")
        pen.fill(hills, lit(look.colour, -0.55) + "b0")
    pen.burn(window, "#00000080", 5)
    pen.line(window, INK, 2.6)
    pen.line(window, BRASS, 1.2)
    pen.icon(look.icon, 0, -26, 58, look.metal, INK)


def _card_ribbon(pen: Pen, name: str) -> None:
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


def _card_notes(pen: Pen, notes: tuple[str, ...]) -> None:
    for i, note in enumerate(notes):
        pen.text(note, 0, 64 - len(notes) * 7.5 + i * 15, 14.5, INK, "body" if i else "bold", 0.5, fit=94)
    if not notes:
        pen.line(svg("M-30 52L-9 52M9 52L30 52"), FADED + "a0", 1)
        pen.fill(poly(ring(0, 52, [4] * 4)), FADED)


def _card_label(pen: Pen, name: str, note: str, w: float) -> None:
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
            _card_label(pen, name, notes[0] if notes else "", w)
        else:
            _card_ribbon(pen, name)
            _card_notes(pen, notes)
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


# The scenes behind portraits are centred on the origin, and fill 328 by 300.
def _rays(pen: Pen, colour: str) -> None:
    sunburst(pen, 0, 0, 260, lit(colour, 0.9) + "20")


def _web(pen: Pen, colour: str) -> None:
    silk = lit(colour, 0.9) + "60"
    for tip in ring(0, 0, [260] * 14, 0.2):
        pen.line(poly([(0, 0), tip], False), silk, 1.1)
    for r in range(36, 260, 27):
        knots, sags = ring(0, 0, [r] * 14, 0.2), ring(0, 0, [r * 0.88] * 14, -0.024)
        thread = Path().moveTo(*knots[-1])
        for sag, knot in zip(sags, knots, strict=True):
            thread.quadTo(*sag, *knot)
        pen.line(thread, silk, 1.1)


def _flames(pen: Pen, colour: str) -> None:
    rng, tongue = Random(2), svg("M-34 0Q-44 -40 -12 -66Q4 -80 0 -100Q30 -74 20 -46Q40 -26 34 0Z")
    for height, tint in ((2.3, lit(colour, 0.1) + "90"), (1.4, "#e0582cb0"), (0.7, "#ffb040d0")):
        for x in range(-180, 200, 40):
            flame = scaled(tongue, rng.choice([-0.9, 0.9]), height * rng.uniform(0.6, 1.1))
            pen.fill(moved(flame, x + rng.uniform(-10, 10), 155), tint, blur=1.5)
    for _ in range(36):
        pen.fill(disc(rng.uniform(-160, 160), rng.uniform(-140, 80), rng.uniform(0.8, 2.2)), GLOW + "c0")


def _moon(pen: Pen, colour: str) -> None:
    rng = Random(5)
    pen.fill(box(-170, -155, 340, 310), lit(colour, -0.6) + "a0")
    for _ in range(70):
        pen.fill(disc(rng.uniform(-164, 164), rng.uniform(-150, 110), rng.uniform(0.5, 1.4)), "#fff4d8c0")
    pen.fill(disc(0, -12, 118), "#fff1cc70", blur=16)
    pen.fill(disc(0, -12, 112), radial(-30, -50, 170, ["#fff8e0", "#d4ccb4"]))
    for x in range(-170, 190, 21):
        size = rng.uniform(40, 70) + abs(x) / 4
        pen.icon("pine-tree", x, 160 - size / 2.4, size, lit(colour, -0.75))


def _waves(pen: Pen, colour: str) -> None:
    _rays(pen, colour)
    for row in range(5):
        y, starts = 44 + row * 24, range(-220 + row % 2 * 24, 180, 48)
        crests = "".join(f"Q{x + 30} {y + 22} {x + 48} {y}" for x in starts)
        swell = svg(f"M-230 170L-230 {y}{crests}L230 170Z")
        pen.fill(swell, lit(colour, 0.1 - row * 0.14))
        pen.line(swell, lit(colour, 0.7) + "90", 1.5)


def _peaks(pen: Pen, colour: str) -> None:
    rng = Random(7)
    _rays(pen, colour)
    for x, y, h in ((-128, 120, 105), (126, 124, 115), (-30, 150, 70), (70, 170, 60), (-120, 180, 50)):
        with pen.at(x, y, 1.7):
            peak(pen, rng, 62, h, lit(colour, 0.3), h > 100)
    pen.fill(box(-170, -155, 340, 310), linear(0, -60, 0, 150, [colour + "30", lit(colour, -0.4) + "e0"]))


SCENES: dict[str, Callable[[Pen, str], None]] = {
    "rays": _rays,
    "web": _web,
    "flames": _flames,
    "moon": _moon,
    "waves": _waves,
    "peaks": _peaks,
}


def portrait(pen: Pen, x: float, y: float, w: float, h: float, look: Look) -> None:
    """A framed picture filling (x, y, w, h), best about square: a dark figure, lit from behind and within."""
    frame, colour = box(x, y, w, h, 6), look.colour
    with pen.at(clip=frame):
        with pen.at(x + w / 2, y + h / 2, max(w / 328, h / 300)):
            pen.fill(
                disc(0, 0, 240), radial(0, 0, 230, [lit(colour, 0.65), lit(colour, 0.1), lit(colour, -0.7)])
            )
            SCENES[look.scene](pen, colour)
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

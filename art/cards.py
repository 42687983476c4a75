"""What the cards of every game are made of. A card is drawn 110 by 152, centred on the origin."""

from art import pictures
from art.lettering import text_width, wrap
from art.palette import BRASS, CREAM, GLOW, GOLD, INK, linear, lit, radial
from art.paths import box, disc, poly, ring, scaled, svg
from art.pen import Pen
from art.pictograms import contours, pictogram
from art.pieces import cardboard
from art.scenes import scene
from art.staging import Look, illustration

CARD_ASPECT = 152 / 110  # height over width
SMALLEST_NAME = 16.5


def halves(name: str) -> list[str]:
    """A name on two lines, split between words as evenly as can be."""
    words = name.split()
    if len(words) < 2:
        return [name]
    splits = ([" ".join(words[:i]), " ".join(words[i:])] for i in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(len, lines)))


def card_window(pen: Pen, look: Look) -> None:
    window = svg("M-46 18L-46 -44Q-44 -62 0 -68Q44 -62 46 -44L46 18Z")
    with pen.at(clip=window), pen.at(0, -25):
        illustration(pen, look)
    pen.burn(window, "#00000080", 5)
    pen.line(window, INK, 2.6)
    pen.line(window, BRASS, 1.2)


def card_ribbon(pen: Pen, name: str) -> None:
    """A long name takes two lines."""
    long = text_width(name, "title", 12) > 104
    room = max([98, *(text_width(word, "title", 11) + 1 for word in name.split())])  # no word is split
    lines, top = (wrap(name, room, "title", 11), 7) if long else ([name], 14)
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


def _silhouette(pen: Pen, look: Look) -> None:
    colour = look.colour
    pen.fill(disc(0, 0, 96), "#ffeccc80", blur=34)
    figure = scaled(pictogram(look.icon), 216)
    pen.line(figure, lit(colour, 0.85) + "c0", 16, blur=7)
    for outline in contours(figure):  # eyes and jaws are holes in the figure: let them glow
        pen.fill(outline, linear(0, -80, 0, 80, [GLOW, "#ff8030", "#d8281c"]))
    pen.line(figure, "#0c0610", 3.5)
    pen.fill(figure, linear(-40, -110, 40, 110, [lit(colour, 0.1), lit(colour, -0.45), lit(colour, -0.8)]))
    pen.bevel(figure, 3.2, lit(colour, 0.75) + "d0", "#08040c90")


def portrait(pen: Pen, x: float, y: float, w: float, h: float, look: Look) -> None:
    """A framed picture filling (x, y, w, h), best about square: a dark figure, lit from behind and within."""
    frame, colour = box(x, y, w, h, 6), look.colour
    with pen.at(clip=frame):
        with pen.at(x + w / 2, y + h / 2, max(w / 328, h / 300)):
            scene(pen, look.scene, colour)
        if not pictures.fill(pen, look.picture, frame):
            with pen.at(x + w / 2, y + h * 0.47, min(w / 328, h / 300)):
                _silhouette(pen, look)
    pen.grain(frame)
    pen.burn(frame, "#000000a0", 12)
    pen.line(frame, BRASS, 1.5)


def cameo(pen: Pen, r: float, look: Look) -> None:
    """The face on a medallion, for someone who has no painted likeness. It is centred on the origin."""
    pen.fill(disc(0, 0, r), radial(0, -r / 6, r * 1.2, [lit(look.colour, 0.3), lit(look.colour, -0.4)]))
    if not pictures.fill(pen, look.picture, disc(0, 0, r)):
        pen.icon(look.icon, 0, 0, r * 1.4, look.metal, INK)


def card_back(
    pen: Pen,
    x: float,
    y: float,
    w: float,
    colour: str,
    icon: str,
    starred: bool = False,
    turn: float = 0,
    lift: float = 4,
) -> None:
    """A pictogram on a lattice, in a round medal or a starred one."""
    panel = box(-48, -69, 96, 138, 4)
    with pen.at(x, y, w / 110, turn):
        cardboard(pen, box(-55, -76, 110, 152, 8), colour, lift, 1.5)
        with pen.at(clip=panel):
            lattice = "".join(f"M{k} -70L{k + 100} 70M{k + 100} -70L{k} 70" for k in range(-146, 50, 16))
            pen.line(svg(lattice), BRASS + "48", 0.8)
        pen.burn(panel, "#00000090", 8)
        pen.line(panel, BRASS, 1.5)
        medal = poly(ring(0, 0, [42, 35] * 12)) if starred else disc(0, 0, 34)
        pen.fill(medal, radial(0, -6, 44, [lit(colour, 0.2), lit(colour, -0.5)]))
        pen.line(medal, linear(0, -36, 0, 36, GOLD), 2)
        pen.icon(icon, 0, 0, 42, GOLD, INK)

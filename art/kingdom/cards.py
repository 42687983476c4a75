"""Cards and enemies. A card is centred on (x, y), `w` wide and CARD_ASPECT times as high."""

from art import pictures
from art.cards import SMALLEST_NAME, card_ribbon, card_window, halves, portrait
from art.lettering import Span, rich_height, text_width
from art.palette import BONE, BRASS, CREAM, FADED, GOLD, INK, PAPER, linear, lit, radial
from art.paths import box, disc, poly, ring, scaled, svg
from art.pen import Pen
from art.pieces import cardboard, halo
from art.scenes import scene
from art.staging import Look
from art.widgets import parchment, plate

ENEMY_SIZE = (360, 560)
READABLE_FROM = 200  # a narrower card has its name and a short note only
FRAMES = {
    "weapon": Look("broadsword", "#8c2c24"),
    "armour": Look("breastplate", "#3c5470"),
    "shield": Look("kite-shield", "#28646c"),
    "artefact": Look("knapsack", "#44682c"),
    "spell": Look("sparkle", "#54348c"),
    "purse": Look("coins", "#946418"),
    "valuable": Look("chest", "#946418"),
    "curio": Look("key", "#8c4c24"),
    "trap": Look("bear-trap", "#342c30"),
    "legend": Look("crown", "#c89020"),
}


def _fitted(
    pen: Pen, text: str, x: float, y: float, w: float, h: float, size: float, face: str = "body"
) -> None:
    """Centred in the box, and as much smaller than `size` as it must be."""
    spans = [Span(text)]
    while (height := rich_height(spans, w, size, face)) > h:
        size *= 0.95
    pen.rich(spans, x, y + (h - height) / 2 + size * 0.88, w, size, INK, face, 0.5)


def _corner_marks(pen: Pen, frame: Look, price: int, size: float) -> None:
    with pen.at(-55 + 10 * size, -76 + 10 * size, size):
        pen.fill(disc(0, 0, 9), radial(-2, -3, 13, [lit(frame.colour, 0.2), lit(frame.colour, -0.4)]))
        pen.line(disc(0, 0, 9), BRASS, 1.2)
        pen.icon(frame.icon, 0, 0, 12.5, CREAM)
    if price:
        with pen.at(55 - 14 * size, -76 + 9 * size, size):
            tag = box(-13, -7.5, 26, 15, 7.5)
            pen.fill(tag, linear(0, -8, 0, 8, GOLD))
            pen.line(tag, INK, 0.9)
            pen.text(str(price), 0, 4, 12.5, INK, "bold", 0.5)


def _small_label(pen: Pen, name: str, note: str, colour: str, w: float) -> None:
    """As large as other text on the table, however small the card."""
    size = min(19, max(13, SMALLEST_NAME * 110 / w))
    lines = [name] if text_width(name, "bold", size) <= 108 else halves(name)
    top, foot = (17, 45) if len(lines) == 1 else (13, 51)
    band = svg(f"M-55 {top}Q0 {top - 4} 55 {top}L55 {foot}Q0 {foot - 3} -55 {foot}Z")
    pen.shadow(band, 1.5)
    pen.fill(band, linear(0, top, 0, foot, [lit(colour, -0.1), lit(colour, -0.5)]))
    pen.line(band, GOLD[1], 1)
    for i, line in enumerate(lines):
        baseline = (top + foot) / 2 + size * (0.66 + 0.92 * (i - len(lines) / 2))
        pen.text(line, 0, baseline, size, CREAM, "bold", 0.5, "#140a0060", fit=102)
    pen.text(note, 0, (foot + 70) / 2 + size * 0.28, size, INK, "bold", 0.5, fit=94)


def card(
    pen: Pen,
    x: float,
    y: float,
    w: float,
    look: Look,
    kind: str,
    name: str,
    text: str = "",
    price: int = 0,
    turn: float = 0,
    lift: float = 4,
) -> None:
    """`kind` is one of FRAMES. Below READABLE_FROM, `text` has room for two or three words."""
    frame, outline, sheet = FRAMES[kind], box(-55, -76, 110, 152, 8), box(-50, -71, 100, 142, 4)
    with pen.at(x, y, w / 110, turn):
        if kind == "legend":
            with pen.at(alpha=0.6):
                halo(pen, box(-50, -71, 100, 142, 8))
        cardboard(pen, outline, frame.colour, lift, 1.5)
        pen.fill(sheet, linear(0, -71, 0, 24, [lit(frame.colour, -0.35), PAPER], [0.75, 1]))
        pen.line(sheet, linear(-50, -70, 50, 70, [*GOLD, *GOLD[::-1]]), 1.1)
        card_window(pen, look)
        pen.grain(sheet)
        if w < READABLE_FROM:
            _small_label(pen, name, text, frame.colour, w)
        else:
            card_ribbon(pen, name)
            with pen.at(scale=0.25):  # baselines fall on whole units
                _fitted(pen, text, -188, 138, 376, 142, 38)
        _corner_marks(pen, frame, price, 1.25 if w < READABLE_FROM else 0.9)


def card_tab(pen: Pen, w: float, h: float, look: Look, kind: str, name: str) -> None:
    """A card's picture and name on a strip centred on the origin, where whole cards would hide each other."""
    left, top, side = -w / 2, -h / 2, min(h, 32)
    cardboard(pen, box(left, top, w, h, 5), FRAMES[kind].colour, 2, 1)
    pen.fill(box(left + side, top + 2, w - side - 2, h - 4, 3), CREAM)
    pen.icon(look.icon, left + side / 2, 0, side - 8, BONE, INK)
    room, size = w - side - 8, 15
    lines = [name] if h < 2 * size or text_width(name, "bold", size) <= room else halves(name)
    for index, line in enumerate(lines):
        baseline = (size - 1) * (0.8 + index - len(lines) / 2)
        pen.text(line, left + side + 3, baseline, size, INK, "bold", fit=room)


def enemy_counter(pen: Pen, x: float, y: float, size: float, look: Look) -> None:
    """One of a group."""
    outline = svg("M-27 -27Q0 -34 27 -27L27 6Q24 24 0 32Q-24 24 -27 6Z")
    with pen.at(x, y, size / 62):
        cardboard(pen, outline, lit(look.colour, -0.4))
        with pen.at(scale=0.88):
            with pen.at(clip=outline), pen.at(scale=0.22):
                scene(pen, look.scene, look.colour)
            pen.line(outline, BRASS, 1.3)
        if not pictures.fill(pen, look.picture, scaled(outline, 0.85)):
            pen.icon(look.icon, 0, -2, 39, BONE, INK)


def enemy_card(
    pen: Pen,
    x: float,
    y: float,
    look: Look,
    name: str,
    stats: tuple[tuple[str, str], ...],
    text: str,
    guardian: bool = False,
) -> None:
    """ENEMY_SIZE from its top left corner. `stats` are labels with their values."""
    w, h = ENEMY_SIZE
    with pen.at(x, y):
        cardboard(pen, box(0, 0, w, h, 16), lit(look.colour, -0.65), 8)
        pen.line(box(7, 7, w - 14, h - 14, 11), linear(0, 0, w, h, GOLD * 2), 4 if guardian else 1.5)
        portrait(pen, 16, 16, w - 32, 290, look)
        parchment(pen, 16, 312, w - 32, h - 328, frame=False, lift=2)
        plate(pen, 30, 284, w - 60, 48, look.colour)
        pen.text(name, w / 2, 317, 25, CREAM, "title", 0.5, "#00000050", fit=w - 90)
        if guardian:
            pen.fill(poly(ring(w / 2, 16, [25, 19] * 8)), lit(look.colour, -0.65))
            pen.icon("queen-crown", w / 2, 15, 30, GOLD, INK)
        widths = [
            max(text_width(label, "body", 18), text_width(value, "bold", 28)) + 8 for label, value in stats
        ]
        share, left = (w - 44) / sum(widths), 22.0
        for (label, value), width in zip(stats, widths, strict=True):
            middle = left + width * share / 2
            pen.text(value, middle, 368, 28, INK, "bold", 0.5, fit=width * share - 6)
            pen.text(label, middle, 391, 18, FADED, "body", 0.5, fit=width * share - 6)
            left += width * share
        pen.line(poly([(36, 404), (w - 36, 404)], False), FADED + "80", 1)
        _fitted(pen, text, 30, 410, w - 60, 124, 22)

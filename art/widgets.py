"""The furniture of the screen: parchment, leather, brass and what is written on them."""

import math

from art.lettering import shape, text_width
from art.palette import (
    BRASS,
    FADED,
    GLOW,
    GOLD,
    GREEN,
    INK,
    LEATHER,
    PAPER,
    RED,
    legible_on,
    linear,
    lit,
    radial,
)
from art.paths import Path, box, disc, poly, ring, rough, svg
from art.pen import Pen
from art.pieces import halo

WOOD = "#4a3a2c"  # an ordinary button
PALE = "#cdbb98"  # quiet text on leather


def _outline(w: float, h: float, round_: bool) -> Path:
    return disc(w / 2, h / 2, w / 2, h / 2) if round_ else box(0, 0, w, h, min(10, h / 4))


def diamond(pen: Pen, x: float, y: float, r: float, colour: str, shining: bool = False) -> None:
    if shining:
        pen.fill(disc(x, y, r + 2), colour + "90", blur=6)
    pen.fill(poly(ring(x, y, [r] * 4)), colour)


def _corners(pen: Pen, x: float, y: float, w: float, h: float, colour: str) -> None:
    curl = svg("M0 26Q1 9 9 9Q9 1 26 0M9 9Q17 8 16 14Q14 18 11 15M9 9Q8 17 14 16")
    for px, py, turn in ((x, y, 0), (x + w, y, 90), (x + w, y + h, 180), (x, y + h, 270)):
        with pen.at(px, py, 1, turn):
            pen.line(curl, colour, 1.2)
            diamond(pen, 3.5, 3.5, 3, colour)


def grain(pen: Pen) -> None:
    """The mottle alone. Panels that will be stretched leave it out, and have it multiplied in afterwards."""
    x, y, w, h = pen.rect
    sheet = box(x, y, w + 4, h + 4)  # past the last pixel, or its tiles would show seams
    pen.fill(sheet, "#ffffff")
    pen.grain(sheet)


def parchment(
    pen: Pen,
    x: float,
    y: float,
    w: float,
    h: float,
    frame: bool = True,
    lift: float = 7,
    grained: bool = True,
) -> None:
    sheet = rough(box(x, y, w, h, 4), 11, 1.5, int(w + h))
    pen.shadow(sheet, lift, "#080504c8")
    pen.fill(sheet, radial(x + w * 0.4, y + h * 0.35, max(w, h) * 0.8, ["#f9efd2", PAPER]))
    if grained:
        pen.grain(sheet)
    pen.burn(sheet, "#8a541c70", min(18, h / 8))
    pen.line(sheet, "#3d2612", 1.2)
    if frame:
        pen.line(box(x + 9, y + 9, w - 18, h - 18), FADED + "80", 1)
        _corners(pen, x + 12, y + 12, w - 24, h - 24, FADED + "b0")


def leather(pen: Pen, x: float, y: float, w: float, h: float, r: float = 14, grained: bool = True) -> None:
    """Without its stitches, which would not survive stretching."""
    slab = box(x, y, w, h, r)
    pen.shadow(slab, 10, "#000000d0")
    pen.fill(slab, linear(0, y, 0, y + h, ["#3d2f25", LEATHER]))
    if grained:
        pen.grain(slab)
    pen.burn(slab, "#000000a0", 12)
    pen.line(slab, "#0d0906", 5)
    pen.line(slab, linear(x, y, x + w, y + h, ["#8a672b", "#f0d48c", "#8a672b", "#dcb96a", "#7a5922"]), 2.2)


def stitches(pen: Pen, dx: float, dy: float) -> None:
    pen.line(poly([(0, 0), (dx, dy)], False), BRASS + "48", 1, dash=[5, 5])


def heading_width(text: str, note: str = "", narrow: bool = False) -> float:
    """With less room than its capitals need, a heading takes a `narrow` face."""
    title = text_width(text, "bold", 15) if narrow else text_width(text, "title", 15, 1)
    return title + (text_width(note, "italic", 16) + 12 if note else 0)


def heading(pen: Pen, text: str, x: float, y: float, w: float, colour: str = FADED, note: str = "") -> None:
    narrow = heading_width(text, note) > w
    used = pen.text(text, x, y, 15, colour, "bold" if narrow else "title", track=0 if narrow else 1, fit=w)
    end = x + w - (pen.text(note, x + w, y, 16, colour, "italic", 1) + 10 if note else 0)
    if end - 14 > x + used:
        pen.line(poly([(x + used + 10, y - 5), (end - 4, y - 5)], False), colour + "70", 1)
        diamond(pen, end - 3, y - 5, 3, colour)


def flourish(pen: Pen, w: float, colour: str = BRASS) -> None:
    """A rule that tapers away from a diamond at the origin."""
    for side in (-1, 1):
        pen.fill(poly([(side * 22, -1.3), (side * w / 2, 0), (side * 22, 1.3)]), colour)
        diamond(pen, side * 14, 0, 3, colour)
    diamond(pen, 0, 0, 6, colour)


def plate(pen: Pen, x: float, y: float, w: float, h: float, colour: str = WOOD, rimmed: bool = True) -> None:
    """A button without its label."""
    k = min(12, h / 4)
    left, right, top, bottom = x, x + w, y, y + h
    face = poly([
        (left + k, top), (right - k, top), (right, top + k), (right, bottom - k),
        (right - k, bottom), (left + k, bottom), (left, bottom - k), (left, top + k),
    ])  # fmt: skip
    pen.shadow(face, 3)
    pen.fill(face, linear(0, y, 0, y + h, [lit(colour, 0.16), colour, lit(colour, -0.4)]))
    pen.grain(face)
    pen.burn(face, "#00000080", 6)
    pen.line(face, "#120b06", 4)
    pen.line(face, linear(0, y, 0, y + h, GOLD if rimmed else ("#8d7a5a", "#54452f")), 1 + h / 50)


def socket(pen: Pen, path: Path, colour: str = "#00000060", edge: str = BRASS + "80") -> None:
    """An empty place that wants something dropped on it."""
    pen.fill(path, colour)
    pen.burn(path, colour, 9)
    pen.line(path, edge, 1.5, dash=[6, 6])


def empty_place(pen: Pen, w: float, h: float, round_: bool, colour: str, edge: str) -> None:
    socket(pen, _outline(w, h, round_), colour, edge)


def glow(pen: Pen, w: float, h: float, round_: bool, colour: str = GLOW, filled: bool = False) -> None:
    edge = _outline(w, h, round_)
    if filled:
        pen.fill(edge, colour + "48")
    halo(pen, edge, colour)


def arrowhead(pen: Pen, colour: str) -> None:
    """Points up, at a piece that may be chosen."""
    head = poly([(-10, 7), (10, 7), (0, -8)])
    pen.line(head, INK, 4.5)
    pen.fill(head, lit(colour, 0.6))


def focus_ring(pen: Pen, w: float, h: float, round_: bool) -> None:
    edge = _outline(w, h, round_)
    pen.line(edge, INK, 7)
    pen.line(edge, "#ffffff", 3.6, dash=[9, 6])


def wash(pen: Pen, w: float, h: float, colour: str, r: float = 6, edge: str | None = None) -> None:
    """A tint behind a row, a caret, a scroll bar's thumb."""
    pen.fill(box(0, 0, w, h, r), colour)
    if edge:
        pen.line(box(0, 0, w, h, r), edge, 1.2)


def well(pen: Pen, w: float, h: float, active: bool) -> None:
    """A hollow to write in."""
    hollow = box(0, 0, w, h, 6)
    pen.fill(hollow, "#fffaea" if active else "#f6ebcf")
    pen.burn(hollow, "#8a541c60", 5)
    pen.line(hollow, RED if active else FADED, 2 if active else 1.2)


def chip(pen: Pen, w: float, h: float, colour: str, chosen: bool) -> None:
    body = box(0, 0, w, h, h / 2)
    pen.shadow(body, 2 if chosen else 1)
    pen.fill(body, linear(0, 0, 0, h, [lit(colour, 0.14), lit(colour, -0.22 if chosen else -0.08)]))
    pen.grain(body)
    pen.line(body, INK if chosen else FADED, 1.3)
    if chosen:  # a second rim, so that colour does not carry the meaning alone
        pen.line(box(3, 3, w - 6, h - 6, h / 2), GOLD[1], 1.2)


def tick_box(pen: Pen, size: float, ticked: bool) -> None:
    well(pen, size, size, False)
    if ticked:
        with pen.at(scale=size / 26):
            pen.fill(svg("M3 14L7 11L11 17Q17 5 27 -2Q18 10 12 24Z"), RED)


def pill_size(text: str, size: float = 16) -> tuple[float, float]:
    return text_width(text, "bold", size) + size * 1.2, size * 1.55


def pill(pen: Pen, x: float, y: float, text: str, colour: str, size: float = 16) -> None:
    w, h = pill_size(text, size)
    body = box(x - w / 2, y - h / 2, w, h, h / 2)
    pen.shadow(body, 2)
    pen.fill(body, linear(0, y - h / 2, 0, y + h / 2, [lit(colour, 0.12), lit(colour, -0.22)]))
    pen.line(body, INK, 1.3)
    pen.text(text, x, y + size * 0.31, size, legible_on(colour), "bold", 0.5)


def odds_bar(pen: Pen, x: float, y: float, w: float, chance: float, colour: str = GREEN) -> None:
    track = box(x, y, w, 10, 5)
    pen.fill(track, "#5a3c1838")
    pen.fill(box(x, y, w * chance, 10, 5), linear(0, y, 0, y + 10, [lit(colour, 0.35), colour]))
    pen.line(track, INK + "b0", 1)


def ribbon_tail(pen: Pen, side: int) -> None:
    """The swallow-tailed end of the prompt's ribbon, pointing left (-1) or right (1)."""
    tail = poly([(0, -20), (side * 52, -20), (side * 36, 5), (side * 52, 30), (0, 30)])
    pen.shadow(tail, 5)
    pen.fill(tail, linear(0, 0, side * 52, 0, [lit(RED, -0.5), RED]))
    pen.line(tail, INK, 1.4)


def gilt_text(pen: Pen, text: str, size: float) -> None:
    letters = shape(text, "title", size)[0]
    pen.shadow(letters, size / 18, "#080410e0")
    pen.line(letters, "#2a1606", size / 28)
    pen.fill(letters, linear(0, -size * 0.8, 0, size * 0.3, GOLD))
    if size > 40:
        pen.bevel(letters, size / 90, "#ffffffb0", "#5a300880")


def compass(pen: Pen, x: float, y: float, r: float, north: str = "N") -> None:
    """A brass inlay in the table."""
    for radius, width, dash in ((r * 0.74, 1.6, None), (r * 0.67, 3, [0.1, 7]), (r * 0.6, 1, None)):
        pen.line(disc(x, y, radius), BRASS + "b0", width, dash=dash)
    for length, turn in ((r * 0.62, math.pi / 4), (r, 0)):
        points = ring(x, y, [length, r * 0.17] * 4, turn)
        pen.shadow(poly(points), 1.5)
        for i in range(8):
            pen.fill(poly([(x, y), points[i - 1], points[i]]), "#dcb96a" if i % 2 else "#7a5922")
    pen.text(north, x, y - r - 5, 16, BRASS, "title", 0.5)

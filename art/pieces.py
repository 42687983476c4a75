"""Pieces that any game has. Each is centred on (x, y); its shadow falls a little beyond its size."""

import math

from art.palette import BONE, BRASS, CREAM, GLOW, GOLD, INK, legible_on, linear, lit, radial
from art.paths import Path, box, disc, moved, poly, ring, svg
from art.pen import Pen


def cardboard(pen: Pen, path: Path, colour: str, lift: float = 3, thick: float = 2.5) -> None:
    """The body of every piece: shadow, cut edge, lit face, grain, bevel, ink."""
    bounds, side = path.getBounds(), moved(path, thick * 0.3, thick)
    pen.shadow(side, lift)
    pen.fill(side, lit(colour, -0.6))
    pen.line(side, "#140c08", 1)
    shades = [lit(colour, 0.2), colour, lit(colour, -0.14)]
    pen.fill(path, linear(bounds.left(), bounds.top(), bounds.centerX(), bounds.bottom(), shades))
    pen.grain(path)
    pen.bevel(path, 1.8, "#fffbe680", "#140a0050")
    pen.line(path, "#1c120ae0", 1)


def halo(pen: Pen, path: Path, colour: str = GLOW) -> None:
    """A glow that reaches about 20 beyond the outline."""
    pen.line(path, colour + "c0", 10, blur=7)
    pen.line(path, INK + "d0", 5.4)  # on a pale ground, the light alone differs only in hue
    pen.line(path, lit(colour, 0.5), 2.8)


def hero(pen: Pen, x: float, y: float, r: float, icon: str, colour: str, lift: float = 3) -> None:
    """A brass medallion of radius `r` with an enamelled emblem."""
    with pen.at(x, y, r / 30):
        cardboard(pen, disc(0, 0, 30), BRASS, lift)
        pen.fill(disc(0, 0, 28.5), linear(-20, -26, 20, 26, ["#fff3c4", "#d3a648", "#7d5519", "#d9b25c"]))
        for stud in ring(0, 0, [26.3] * 24):
            pen.fill(disc(*stud, 0.75), "#4a300cb0")
        enamel = disc(0, 0, 23.5)
        pen.fill(enamel, radial(-6, -9, 36, [lit(colour, 0.35), colour, lit(colour, -0.55)]))
        pen.burn(enamel, "#00000090", 3)
        pen.line(enamel, INK, 1)
        pen.icon(icon, 0, 0, 32, BONE, INK)


def star(pen: Pen, x: float, y: float, r: float, colour: str) -> None:
    pen.fill(poly(ring(x, y, [r, r * 0.46] * 5, -math.pi / 2)), colour)


def sunburst(pen: Pen, x: float, y: float, r: float, colour: str, rays: int = 16) -> None:
    tips = ring(x, y, [r] * (2 * rays))
    for a, b in zip(tips[::2], tips[1::2], strict=True):
        pen.fill(poly([(x, y), a, b]), colour)


def effort_mark(pen: Pen, x: float, y: float, r: float, colour: str) -> None:
    """An asterisk, drawn because a typed one is too small."""
    tips = ring(x, y, [r] * 6, math.pi / 2)
    for ends in zip(tips[:3], tips[3:], strict=True):
        pen.line(poly(ends, False), colour, r * 0.52)


def die(pen: Pen, x: float, y: float, size: float, pips: int, colour: str = CREAM) -> None:
    pairs = [(-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)]
    with pen.at(x, y, size / 26):
        cardboard(pen, box(-13, -13, 26, 26, 5), colour, 1, 1.5)
        for column, row in [(0, 0)] * (pips % 2) + pairs[: pips // 2 * 2]:
            pen.fill(disc(column * 6.3, row * 6.3, 2.4), legible_on(colour))


def cursor(pen: Pen, x: float, y: float) -> None:
    """A golden pointer, 24 by 34, with its tip at (x, y)."""
    with pen.at(x, y):
        arrow = svg("M0 0L2 29L9 22L15 33L20 30L14 20L23 18Z")
        pen.shadow(arrow, 3)
        pen.line(arrow, INK, 3)
        pen.fill(arrow, linear(0, 0, 18, 30, GOLD))

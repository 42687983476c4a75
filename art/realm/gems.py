"""The five colours of magic. Each is a gem with its own cut, so that none rests on colour alone."""

import math

from art.palette import CREAM, INK, lit, mix, radial
from art.paths import Path, disc, moved, poly, ring, scaled, without
from art.pen import Pen

MAGIC_COLOURS = {
    "white": "#f4f4f0",
    "grey": "#94a0ac",
    "gold": "#f0b828",
    "purple": "#9c50d8",
    "black": "#282230",
}
_UP = -math.pi / 2
# A star, a diamond, a round and a triangle, by the distance of each corner. Black is a crescent.
_CUTS = {"white": [11.5, 5.6] * 5, "grey": [10.5, 8.4] * 2, "gold": [9.0] * 12, "purple": [11.0] * 3}


def _outline(magic: str) -> Path:
    if magic == "black":
        return without(disc(0.5, 0, 9.6), disc(6, -3, 7))
    return poly(ring(0, 0, _CUTS[magic], _UP))


def _facets(pen: Pen, magic: str) -> None:
    colour, corners = MAGIC_COLOURS[magic], ring(0, 0, _CUTS[magic], _UP)
    for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
        facing = math.cos(math.atan2(b[1] - a[1], b[0] - a[0]) + math.pi / 4)  # 1 towards the light
        pen.fill(poly([(0, 0), a, b]), mix(colour, "#ffffff" if facing > 0 else "#281c48", abs(facing) * 0.4))
    if magic != "white":
        table = scaled(_outline(magic), 0.52)
        pen.fill(table, radial(-2, -3, 8, [mix(colour, "#ffffff", 0.65), colour]))


def gem(pen: Pen, x: float, y: float, size: float, magic: str) -> None:
    """About `size` across. `magic` is a key of MAGIC_COLOURS, or "any" for a wheel of all five."""
    with pen.at(x, y + size * 0.1 * (magic == "purple"), size / 22):
        outline = disc(0, 0, 9.5) if magic == "any" else _outline(magic)
        pen.fill(moved(outline, 0.8, 1.8), "#0c0806a0", blur=1.5)
        pen.line(outline, INK, 4)
        pen.line(outline, CREAM, 2.8)
        if magic == "any":
            tips = ring(0, 0, [14] * 5, _UP)
            with pen.at(clip=outline):
                for i, colour in enumerate(MAGIC_COLOURS.values()):
                    pen.fill(poly([(0, 0), tips[i - 1], tips[i]]), colour)
                    pen.line(poly([(0, 0), tips[i - 1]], False), INK, 0.8)
        elif magic == "black":
            pen.fill(outline, radial(-6, -4, 12, ["#6c6080", MAGIC_COLOURS[magic], "#0c0810"]))
        else:
            _facets(pen, magic)
        pen.line(outline, INK, 0.9)


def mote(pen: Pen, x: float, y: float, size: float, magic: str) -> None:
    """A gem that shines: magic that is there to be used."""
    pen.fill(disc(x, y, size * 0.55), lit(MAGIC_COLOURS[magic], 0.35) + "d0", blur=size / 7)
    gem(pen, x, y, size, magic)
    pen.icon("sparkle", x + size * 0.36, y - size * 0.36, size * 0.42, "#ffffff")

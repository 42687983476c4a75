"""The painters of what the table lays over the map. Each is centred on the origin."""

import math
from itertools import pairwise

from art.palette import CREAM, GLOW, INK, lit, radial
from art.paths import box, disc, poly, ring
from art.pen import Pen
from game.ui import Point, Ui
from game.ui.geometry import between

WAY, DANGER, CAUTION, MAGIC, HEALTH, MANA = GLOW, "#ff5a3c", "#ffa53c", "#b99cff", "#c0362c", "#3d6fb4"
FOE = "#ffa088"  # DANGER would sink into the floor for eyes that see no red
BEAD_GAP = 13


def reach(pen: Pen, side: float, colour: str, solid: bool) -> None:
    """A square that may be chosen. One that is not `solid` is dashed."""
    tile = box(3 - side / 2, 3 - side / 2, side - 6, side - 6, side / 10)
    if solid:
        pen.fill(tile, colour + "24")
    for shade, width in ((INK + "80", 3.6), (lit(colour, 0.25) + "d0", 1.7)):
        pen.line(tile, shade, width, dash=None if solid else (side / 12, side / 9))


def landing(pen: Pen, side: float, colour: str) -> None:
    tile = box(-side / 2 + 2, -side / 2 + 2, side - 4, side - 4, side / 9)
    pen.fill(tile, colour + "60")
    pen.line(tile, colour, 7, blur=4)
    pen.line(tile, lit(colour, 0.6), 2.5)


def bead(pen: Pen, colour: str) -> None:
    pen.fill(disc(0, 0, 5.5), INK)
    pen.fill(disc(0, 0, 4.2), colour)
    pen.fill(disc(-1, -1, 1.8), "#fff4c8")


def nose(pen: Pen, size: float, facing: int, colour: str) -> None:
    """Points out of a figure's base, the way that it faces."""
    r, wide = size / 2 + 2 * (facing % 2), min(size, 64) * 0.2
    with pen.at(turn=45 * facing):
        arrow = poly([(0, -r - wide * 0.95), (wide, -r + 3), (0, -r), (-wide, -r + 3)])
        pen.line(arrow, INK, 4)
        pen.fill(arrow, colour)


def halo(pen: Pen, size: float, colour: str) -> None:
    pen.line(disc(0, 0, size / 2 + 2), colour, 9, blur=5)
    pen.line(disc(0, 0, size / 2 + 2), lit(colour, 0.5), 2.5)


def sights(pen: Pen, size: float, colour: str) -> None:
    """Round a figure that may be aimed at."""
    r = size / 2 + 4
    for shade, width in ((INK, 5.5), (colour, 2.6)):
        pen.line(disc(0, 0, r), shade, width, dash=(r * math.pi / 3, r * math.pi / 6))


def badge(pen: Pen, size: float, colour: str, icon: str) -> None:
    face = disc(0, 0, size / 2)
    pen.shadow(face, 2)
    pen.fill(face, radial(0, -size / 4, size, (lit(colour, 0.2), lit(colour, -0.3))))
    pen.line(face, INK, 3)
    pen.line(disc(0, 0, size / 2 - 1), CREAM, 1.3)
    if icon:
        pen.icon(icon, 0, 0, size * 0.64, CREAM)


def counter(pen: Pen, number: int, colour: str) -> None:
    badge(pen, 22, colour, "")
    pen.text(str(number), 0, 5, 16, "#ffffff", "bold", 0.5)


def torchlight(pen: Pen, r: float) -> None:
    pen.fill(disc(0, 0, r), radial(0, 0, r, ("#ffc87858", "#ff9a4028", "#ff9a4000")))


def burst(pen: Pen, size: float, colour: str) -> None:
    star = poly(ring(0, 0, [size / 2, size / 5, size / 2.8, size / 5] * 5))
    pen.fill(star, colour, blur=size / 14)
    pen.fill(poly(ring(0, 0, [size / 3, size / 9] * 7, 10)), "#fff4c8")


def missile(pen: Pen, colour: str) -> None:
    pen.fill(disc(0, 0, 11), colour, blur=5)
    pen.fill(disc(0, 0, 5), "#fff4c8")


def draw_beads(ui: Ui, points: list[Point], colour: str) -> None:
    for here, there in pairwise(points):
        count = max(1, round(math.dist(here, there) / BEAD_GAP))
        for step in range(count):
            ui.paint(bead, colour, at=between(here, there, step / count), bounds=(-7, -7, 14, 14))

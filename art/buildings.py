"""Walls, roofs, tents and fires, from which every settlement is put together."""

from random import Random

from art.palette import GLOW, INK, linear, lit
from art.paths import Path, box, disc, poly, ring, svg
from art.pen import Pen, Pigment
from art.props import boulder

PLASTER, STONE, TIMBER = "#f1e2bc", "#d8d0bc", "#5a3a1e"


def inked(pen: Pen, path: Path, colour: Pigment, width: float = 1.3) -> None:
    pen.fill(path, colour)
    pen.line(path, INK, width)


def hall(pen: Pen, x: float, y: float, w: float, h: float, roof: str, wall: str = PLASTER) -> None:
    """A gable `w` wide to the left of (x, y), and a long shaded wall to its right."""
    depth, rise = w * 1.25, w * 0.72
    ridge = -h - rise - 1
    with pen.at(x, y):
        inked(pen, box(0, -h, depth, h), lit(wall, -0.28))
        inked(pen, poly([(-w, 0), (-w, -h), (-w / 2, -h - rise), (0, -h), (0, 0)]), wall)
        slope = poly([(-w / 2, ridge), (depth - w / 2 + 2, ridge), (depth + 3, 2 - h), (1, 2 - h)])
        inked(pen, slope, linear(0, ridge, 0, -h, [lit(roof, 0.25), lit(roof, -0.2)]))
        for k in (0.25, 0.5, 0.75):
            course = poly([(2 - w / 2 * k, 1 - h - rise * k), (depth - w / 2 * k, 1 - h - rise * k)], False)
            pen.line(course, INK + "70", 0.7, dash=[3, 2])
        pen.line(poly([(-w - 2, 2 - h), (-w / 2, ridge)], False), lit(roof, -0.4), 2.6)
        if wall == PLASTER:
            pen.line(poly([(-w, -h), (0, -h), (-w / 2, -h), (-w / 2, -h - rise)], False), TIMBER, 1.1)
        pen.fill(box(-w / 2 - 3, -10, 6, 10, 2), "#4a2c14")
        for k in (0.2, 0.62):
            inked(pen, box(depth * k, -h * 0.68, 4.5, 5.5), GLOW, 0.9)


def masonry(pen: Pen, x: float, y: float, w: float, h: float, battlements: bool = False) -> None:
    """Stonework `h` high, standing on (x, y) to (x + w, y)."""
    top = [(x, y - h), (x + w, y - h)]
    if battlements:
        top = [(x + w * (i + side) / 5, y - h - 4 * (1 - i % 2)) for i in range(5) for side in (0, 1)]
    wall = poly([(x, y), *top, (x + w, y)])
    inked(pen, wall, linear(x, 0, x + w, 0, [lit(STONE, 0.3), STONE, lit(STONE, -0.4)]))
    for row in range(4, int(h), 5):
        pen.line(
            poly([(x + 1 + row % 2 * 3, y - row), (x + w - 1, y - row)], False), INK + "50", 0.7, dash=[4, 3]
        )


def smoke(pen: Pen, x: float, y: float) -> None:
    for i in range(4):
        pen.fill(disc(x + i * i * 0.9, y - i * 5, 2.4 + i * 0.9), "#f4f0e8b0", blur=1.2)


def tent(pen: Pen, x: float, y: float, size: float, cloth: str) -> None:
    with pen.at(x, y, size):
        inked(pen, svg("M0 -25L15 -27Q21 -12 29 -3L14 0Z"), lit(cloth, -0.3))
        inked(pen, svg("M-15 0Q-6 -11 0 -25Q6 -11 14 0Z"), cloth)
        pen.fill(svg("M-5 0L0 -15L5 0Z"), "#2a1810")
        pen.line(svg("M-2 -29L0 -25L2 -29"), INK, 1.2)


def fire(pen: Pen, x: float, y: float, size: float) -> None:
    rng = Random(3)
    with pen.at(x, y, size):
        pen.fill(disc(0, -5, 18, 13), "#ffb040b0", blur=6)
        for sx, sy in sorted(ring(0, 0, [12] * 9), key=lambda stone: stone[1]):
            with pen.at(sx, sy * 0.45 + 1):
                boulder(pen, rng, STONE, 3.2)
        for colour, width in ((INK, 4.4), ("#8a5a2c", 2.6)):
            pen.line(svg("M-7 1L7 -3M7 1L-7 -3"), colour, width)
        flame = svg("M0 -1Q-11 -3 -7 -15L-4 -11Q-5 -20 2 -26Q1 -18 5 -13L7 -17Q12 -3 0 -1Z")
        inked(pen, flame, linear(0, -26, 0, 0, ["#d8381c", "#ff9a2c"]), 0.9)
        pen.fill(svg("M0 -2Q-6 -5 0 -14Q6 -5 0 -2Z"), "#fff0a0")

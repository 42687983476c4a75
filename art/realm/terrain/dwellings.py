"""The four buildings and the two campfires."""

from random import Random

from art.palette import GLOW, GOLD, INK, RED, linear, lit, radial
from art.paths import Path, box, disc, moved, poly, ring, svg
from art.pen import Pen, Pigment
from art.realm.terrain.props import boulder

DWELLING_RECT = (-62, -92, 124, 122)
_PLASTER, _STONE, _TIMBER = "#f1e2bc", "#d8d0bc", "#5a3a1e"


def _inked(pen: Pen, path: Path, colour: Pigment, width: float = 1.3) -> None:
    pen.fill(path, colour)
    pen.line(path, INK, width)


def _hall(pen: Pen, x: float, y: float, w: float, h: float, roof: str, wall: str = _PLASTER) -> None:
    """A gable `w` wide to the left of (x, y), and a long shaded wall to its right."""
    depth, rise = w * 1.25, w * 0.72
    ridge = -h - rise - 1
    with pen.at(x, y):
        _inked(pen, box(0, -h, depth, h), lit(wall, -0.28))
        _inked(pen, poly([(-w, 0), (-w, -h), (-w / 2, -h - rise), (0, -h), (0, 0)]), wall)
        slope = poly([(-w / 2, ridge), (depth - w / 2 + 2, ridge), (depth + 3, 2 - h), (1, 2 - h)])
        _inked(pen, slope, linear(0, ridge, 0, -h, [lit(roof, 0.25), lit(roof, -0.2)]))
        for k in (0.25, 0.5, 0.75):
            course = poly([(2 - w / 2 * k, 1 - h - rise * k), (depth - w / 2 * k, 1 - h - rise * k)], False)
            pen.line(course, INK + "70", 0.7, dash=[3, 2])
        pen.line(poly([(-w - 2, 2 - h), (-w / 2, ridge)], False), lit(roof, -0.4), 2.6)
        if wall == _PLASTER:
            pen.line(poly([(-w, -h), (0, -h), (-w / 2, -h), (-w / 2, -h - rise)], False), _TIMBER, 1.1)
        pen.fill(box(-w / 2 - 3, -10, 6, 10, 2), "#4a2c14")
        for k in (0.2, 0.62):
            _inked(pen, box(depth * k, -h * 0.68, 4.5, 5.5), GLOW, 0.9)


def _masonry(pen: Pen, x: float, y: float, w: float, h: float, battlements: bool = False) -> None:
    """Stonework `h` high, standing on (x, y) to (x + w, y)."""
    top = [(x, y - h), (x + w, y - h)]
    if battlements:
        top = [(x + w * (i + side) / 5, y - h - 4 * (1 - i % 2)) for i in range(5) for side in (0, 1)]
    wall = poly([(x, y), *top, (x + w, y)])
    _inked(pen, wall, linear(x, 0, x + w, 0, [lit(_STONE, 0.3), _STONE, lit(_STONE, -0.4)]))
    for row in range(4, int(h), 5):
        pen.line(
            poly([(x + 1 + row % 2 * 3, y - row), (x + w - 1, y - row)], False), INK + "50", 0.7, dash=[4, 3]
        )


def _smoke(pen: Pen, x: float, y: float) -> None:
    for i in range(4):
        pen.fill(disc(x + i * i * 0.9, y - i * 5, 2.4 + i * 0.9), "#f4f0e8b0", blur=1.2)


def _inn(pen: Pen) -> None:
    _masonry(pen, 12, -44, 6, 12)
    _hall(pen, 4, -8, 24, 24, "#a8402a")
    _hall(pen, -10, 3, 20, 15, "#b8542e")
    pen.line(svg("M22 6L22 -21L41 -21M27 -21L27 -17M37 -21L37 -17"), INK, 1.8)
    _inked(pen, box(24.5, -18, 15, 15, 2), "#3a2c20")
    pen.icon("beer", 32, -10.5, 10.5, GOLD)


def _house(pen: Pen) -> None:
    _masonry(pen, 8, -28, 7, 15)
    _smoke(pen, 12, -48)
    _hall(pen, -3, 1, 25, 18, "#d0a444")
    fence = svg("M6 4L36 4" + "".join(f"M{x} 8L{x} 0" for x in range(8, 37, 7)))
    pen.line(fence, INK, 3)
    pen.line(fence, "#c8a068", 1.4)


def _chapel(pen: Pen) -> None:
    _masonry(pen, 8, -8, 16, 36)
    pen.fill(box(14, -40, 4, 8, 2), INK)
    _inked(pen, svg("M5 -44L16 -66L27 -44Z"), linear(5, 0, 27, 0, ["#9db4c8", "#3d5068"]))
    for colour, width in ((INK, 3.6), (GLOW, 1.7)):
        pen.line(svg("M16 -66L16 -77M12 -73L20 -73"), colour, width)
    _hall(pen, -4, 1, 23, 18, "#55708e", "#f4eee0")
    _inked(pen, disc(-15.5, -19, 3.6), radial(-15.5, -19, 4, [GLOW, "#c8482c"]), 0.9)


def _guard_house(pen: Pen) -> None:
    pen.line(svg("M20 -44L20 -66"), INK, 1.5)
    _inked(pen, svg("M20 -66Q28 -68 37 -62Q28 -60 20 -56Z"), RED, 1)
    _masonry(pen, -14, 0, 28, 24, battlements=True)
    for x, h in ((-29, 33), (11, 43)):
        _masonry(pen, x, 3, 19, h, battlements=True)
        pen.fill(box(x + 8, 11 - h, 3, 9, 1.5), INK)
    _inked(pen, svg("M-7 0L-7 -11Q0 -22 7 -11L7 0Z"), "#241810")
    pen.line(svg("M-3 -1L-3 -14M3 -1L3 -14M-6 -10L6 -10M-6 -5L6 -5"), "#b8a070", 0.9)


def _tent(pen: Pen, x: float, y: float, size: float, cloth: str) -> None:
    with pen.at(x, y, size):
        _inked(pen, svg("M0 -25L15 -27Q21 -12 29 -3L14 0Z"), lit(cloth, -0.3))
        _inked(pen, svg("M-15 0Q-6 -11 0 -25Q6 -11 14 0Z"), cloth)
        pen.fill(svg("M-5 0L0 -15L5 0Z"), "#2a1810")
        pen.line(svg("M-2 -29L0 -25L2 -29"), INK, 1.2)


def _fire(pen: Pen, x: float, y: float, size: float) -> None:
    rng = Random(3)
    with pen.at(x, y, size):
        pen.fill(disc(0, -5, 18, 13), "#ffb040b0", blur=6)
        for sx, sy in sorted(ring(0, 0, [12] * 9), key=lambda stone: stone[1]):
            with pen.at(sx, sy * 0.45 + 1):
                boulder(pen, rng, _STONE, 3.2)
        for colour, width in ((INK, 4.4), ("#8a5a2c", 2.6)):
            pen.line(svg("M-7 1L7 -3M7 1L-7 -3"), colour, width)
        flame = svg("M0 -1Q-11 -3 -7 -15L-4 -11Q-5 -20 2 -26Q1 -18 5 -13L7 -17Q12 -3 0 -1Z")
        _inked(pen, flame, linear(0, -26, 0, 0, ["#d8381c", "#ff9a2c"]), 0.9)
        pen.fill(svg("M0 -2Q-6 -5 0 -14Q6 -5 0 -2Z"), "#fff0a0")


def _small_campfire(pen: Pen) -> None:
    _tent(pen, 6, -5, 0.95, "#c8b880")
    _fire(pen, -13, 4, 0.9)


def _large_campfire(pen: Pen) -> None:
    _tent(pen, -4, -17, 1, "#6c8cac")
    _tent(pen, -24, -4, 0.9, "#c8583c")
    _tent(pen, 19, -3, 0.85, "#e8d8ac")
    _fire(pen, 0, 8, 1.25)


_PAINTERS = {
    "inn": _inn,
    "chapel": _chapel,
    "house": _house,
    "guard_house": _guard_house,
    "small_campfire": _small_campfire,
    "large_campfire": _large_campfire,
}
DWELLINGS = tuple(_PAINTERS)


def dwelling(pen: Pen, kind: str, x: float = 0, y: float = 0, scale: float = 1) -> None:
    """One of DWELLINGS on its patch of earth, standing at (x, y). At scale 1 it covers DWELLING_RECT."""
    with pen.at(x, y, scale * 1.12):
        yard = disc(0, -2, 42, 15)
        pen.fill(yard, "#d9c28ad0", blur=4)
        pen.fill(moved(disc(0, 0, 30, 7), 10, 0), "#14120f60", blur=3)
        _PAINTERS[kind](pen)

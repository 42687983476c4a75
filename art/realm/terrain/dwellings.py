"""The four buildings and the two campfires."""

from art.buildings import fire, hall, inked, masonry, smoke, tent
from art.palette import GLOW, GOLD, INK, RED, linear, radial
from art.paths import box, disc, moved, svg
from art.pen import Pen

DWELLING_RECT = (-62, -92, 124, 122)


def _inn(pen: Pen) -> None:
    masonry(pen, 12, -44, 6, 12)
    hall(pen, 4, -8, 24, 24, "#a8402a")
    hall(pen, -10, 3, 20, 15, "#b8542e")
    pen.line(svg("M22 6L22 -21L41 -21M27 -21L27 -17M37 -21L37 -17"), INK, 1.8)
    inked(pen, box(24.5, -18, 15, 15, 2), "#3a2c20")
    pen.icon("beer", 32, -10.5, 10.5, GOLD)


def _house(pen: Pen) -> None:
    masonry(pen, 8, -28, 7, 15)
    smoke(pen, 12, -48)
    hall(pen, -3, 1, 25, 18, "#d0a444")
    fence = svg("M6 4L36 4" + "".join(f"M{x} 8L{x} 0" for x in range(8, 37, 7)))
    pen.line(fence, INK, 3)
    pen.line(fence, "#c8a068", 1.4)


def _chapel(pen: Pen) -> None:
    masonry(pen, 8, -8, 16, 36)
    pen.fill(box(14, -40, 4, 8, 2), INK)
    inked(pen, svg("M5 -44L16 -66L27 -44Z"), linear(5, 0, 27, 0, ["#9db4c8", "#3d5068"]))
    for colour, width in ((INK, 3.6), (GLOW, 1.7)):
        pen.line(svg("M16 -66L16 -77M12 -73L20 -73"), colour, width)
    hall(pen, -4, 1, 23, 18, "#55708e", "#f4eee0")
    inked(pen, disc(-15.5, -19, 3.6), radial(-15.5, -19, 4, [GLOW, "#c8482c"]), 0.9)


def _guard_house(pen: Pen) -> None:
    pen.line(svg("M20 -44L20 -66"), INK, 1.5)
    inked(pen, svg("M20 -66Q28 -68 37 -62Q28 -60 20 -56Z"), RED, 1)
    masonry(pen, -14, 0, 28, 24, battlements=True)
    for x, h in ((-29, 33), (11, 43)):
        masonry(pen, x, 3, 19, h, battlements=True)
        pen.fill(box(x + 8, 11 - h, 3, 9, 1.5), INK)
    inked(pen, svg("M-7 0L-7 -11Q0 -22 7 -11L7 0Z"), "#241810")
    pen.line(svg("M-3 -1L-3 -14M3 -1L3 -14M-6 -10L6 -10M-6 -5L6 -5"), "#b8a070", 0.9)


def _small_campfire(pen: Pen) -> None:
    tent(pen, 6, -5, 0.95, "#c8b880")
    fire(pen, -13, 4, 0.9)


def _large_campfire(pen: Pen) -> None:
    tent(pen, -4, -17, 1, "#6c8cac")
    tent(pen, -24, -4, 0.9, "#c8583c")
    tent(pen, 19, -3, 0.85, "#e8d8ac")
    fire(pen, 0, 8, 1.25)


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

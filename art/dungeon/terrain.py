"""What breaks up a floor: water, chasms, rubble, heights, stairs and pillars."""

from collections.abc import Iterable, Mapping
from random import Random

from art.dungeon.floors import SQUARE, Theme, pebble, slab
from art.palette import CREAM, INK, linear, lit, radial
from art.paths import Path, box, disc, moved, outside, poly, ring, rough, svg, union, without
from art.pen import Pen

Cell = tuple[int, int]
Cells = Mapping[Cell, str]
SIDES = {(0, -1): 0, (1, 0): 90, (0, 1): 180, (-1, 0): 270}
"""How far to turn a drawing whose top should face that way."""
RAISED, STAIRS = "12345", "abcde"


def area(cells: Iterable[Cell]) -> Path:
    return union(box(x * SQUARE, y * SQUARE, SQUARE, SQUARE) for x, y in cells)


def beyond(path: Path) -> Path:
    """What lies round a shape. Skia's blurred inverse fill floods the inside of a rectangle too."""
    edge = path.getBounds()
    return without(box(edge.left() - 60, edge.top() - 60, edge.width() + 120, edge.height() + 120), path)


def centre(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * SQUARE, (cell[1] + 0.5) * SQUARE


def height(glyph: str) -> int:
    return max(RAISED.find(glyph), STAIRS.find(glyph)) + 1


def water(pen: Pen, rng: Random, cells: list[Cell]) -> None:
    pool = rough(area(cells), 14, 1.6)
    pen.fill(pool, "#1c5468")
    with pen.at(clip=pool):
        for cell in cells:
            x, y = centre(cell)
            pen.fill(disc(x + rng.uniform(-20, 20), y + rng.uniform(-20, 20), 22), "#58c0c048", blur=10)
            pen.line(box(x - 32, y - 32, SQUARE, SQUARE), "#0c384840", 1)
            for _ in range(4):
                ripple = svg("M-10 0Q-5 -4 0 0Q5 4 10 0")
                pen.line(moved(ripple, x + rng.uniform(-24, 24), y + rng.uniform(-28, 28)), "#d8fcf8d0", 2.0)
        pen.fill(beyond(moved(pool, 3, 7)), "#041820b0", blur=4)
    pen.line(pool, "#c0e8e0c0", 6)
    pen.line(pool, "#102428", 1.4)


def chasm(pen: Pen, rng: Random, cells: list[Cell], theme: Theme) -> None:
    """Ledges sink into the dark, one inside another."""
    gap = rough(area(cells), 9, 3, rng.randrange(99))
    pen.fill(gap, "#060408")
    with pen.at(clip=gap):
        for depth in (3, 2, 1):
            ledge = rough(moved(gap, 0, depth * 5), 8, 3.5, depth)
            shade = lit(theme.wall, -0.2 - depth * 0.23)
            pen.line(ledge, shade, depth * 7)
            pen.fill(beyond(ledge), shade)
    pen.line(gap, lit(theme.floor, 0.25), 2.6)
    pen.line(moved(gap, 0, 1), INK, 1.2)


def rubble(pen: Pen, rng: Random, colour: str) -> None:
    """Centred on the origin."""
    pen.fill(box(-28, -28, 56, 56, 14), "#20140c60", blur=4)
    spots = [(x + rng.uniform(-6, 6), y + rng.uniform(-6, 6)) for x in (-19, 0, 19) for y in (-19, 0, 19)]
    for _ in range(14):
        pebble(pen, rng, rng.uniform(-28, 28), rng.uniform(-28, 28), rng.uniform(1.5, 3.5), colour)
    for x, y in spots:
        pebble(pen, rng, x, y, rng.uniform(5, 10), lit(colour, rng.uniform(-0.1, 0.2)))


def platforms(pen: Pen, cells: Cells) -> None:
    """Each level is paler than the last, and throws a shadow on it. A numeral gives the height."""
    for level in range(1, 1 + max(map(height, cells.values()))):
        top = area(cell for cell, glyph in cells.items() if glyph in RAISED and height(glyph) >= level)
        with pen.at(clip=outside(top)):
            pen.fill(moved(top, 4, 9), "#0c0810c0", blur=5)
        pen.fill(top, "#fff0d038")
        with pen.at(clip=top):
            pen.line(top, "#e8dcc080", 9)
        pen.line(moved(top, -1, -1), "#fff8e0b0", 2)
        pen.line(top, INK, 1.6)
    for (x, y), glyph in cells.items():
        if glyph in RAISED and glyph not in (cells.get((x - 1, y)), cells.get((x, y - 1))):
            pen.text(f"+{glyph}", x * SQUARE + 10, y * SQUARE + 25, 17, CREAM, "bold", halo=INK)


def stairs(pen: Pen, rng: Random, cell: Cell, cells: Cells, colour: str) -> None:
    """They climb towards the highest floor beside them."""

    def rise(side: Cell) -> tuple[int, bool]:
        ahead, behind = (
            cells.get((cell[0] + side[0] * way, cell[1] + side[1] * way), "#") for way in (1, -1)
        )
        return height(ahead) - height(behind) - 9 * (ahead == "#"), ahead in RAISED

    with pen.at(*centre(cell), turn=SIDES[max(SIDES, key=rise)]):
        pen.fill(box(-32, -32, SQUARE, SQUARE), lit(colour, -0.7))
        for step in range(4):
            top = -31 + step * 16
            slab(pen, rng, box(-31, top, 62, 12, 1.5), lit(colour, 0.25 - step * 0.13))
            pen.line(poly([(-30, top + 11), (30, top + 11)], False), "#fff4d870", 1.2)


def pillar(pen: Pen, rng: Random, theme: Theme) -> None:
    """Centred on the origin."""
    colour = lit(theme.wall, 0.15)
    if theme.hewn:
        pen.shadow(disc(0, 0, 30), 7, "#0c0810e0")
        for r, shift in ((34, 0), (23, -3), (12, -6)):
            pebble(pen, rng, shift, shift, r, lit(colour, -shift / 30))
        return
    plinth = box(-29, -29, 58, 58, 3)
    pen.shadow(plinth, 8, "#0c0810e0")
    slab(pen, rng, plinth, lit(colour, -0.2), 2.5)
    pen.line(plinth, INK, 1.2)
    shaft = poly(ring(0, 0, [25, 25, 22.5] * 14))
    pen.shadow(shaft, 3)
    pen.fill(shaft, linear(-20, -20, 20, 20, [lit(colour, 0.55), lit(colour, -0.45)]))
    pen.line(shaft, INK, 1.1)
    pen.fill(disc(0, 0, 19), radial(-7, -8, 32, [lit(colour, 0.75), lit(colour, 0.15)]))
    pen.line(disc(0, 0, 19), lit(colour, -0.5), 1)
    pen.line(svg("M-11 -15L-3 -5L-6 3M-3 -5L8 -2"), lit(colour, -0.4), 0.8)

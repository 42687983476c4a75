"""What the rules care about: roadways and clearings. Each kind differs in shape as well as colour."""

import math
from random import Random

import numpy as np

from art.palette import CREAM, INK, linear, lit, mix, radial
from art.paths import Path, Point, box, disc, moved, poly, ring, rough, svg, union, without
from art.pen import Pen
from art.props import boulder
from art.realm.gems import gem
from art.realm.terrain.geometry import (
    CLEARING_RADIUS,
    Line,
    clearing_positions,
    densely,
    distance,
    road_lines,
)
from art.realm.terrain.lands import Land
from art.realm.terrain.spec import ClearingArt, TileArt

# The colour, width and dashes of each kind of roadway.
STROKES: dict[str, tuple[str, float, tuple[float, float] | None]] = {
    "open": ("#e2c07a", 11.5, None),
    "tunnel": ("#4e4458", 8, None),
    "path": ("#ffb450", 6, (6, 10)),
    "passage": ("#e4d0ff", 6.6, (0.1, 11)),
}


def roadways_upwards(art: TileArt) -> list[tuple[str, Line]]:
    """Each roadway's kind and course, in painting order: open roads on top, and bridges above all."""
    ways = zip(art.roadways, road_lines(art), strict=True)
    return [(way.kind, line) for way, line in sorted(ways, key=lambda w: (w[0].kind == "open", w[0].bridge))]


def plain_roadway(pen: Pen, kind: str, path: Path) -> None:
    colour, width, dash = STROKES[kind]
    pen.line(path, INK, width + 3, dash=dash)
    pen.line(path, colour, width, dash=dash)


def _tunnel(pen: Pen, path: Path, rock: str) -> None:
    pen.line(path, "#1a121470", 22, blur=3)
    pen.line(path, INK, 20, dash=[0.1, 9])
    pen.line(path, lit(rock, 0.45), 17.5, dash=[0.1, 9])
    pen.line(rough(path, 5, 0.8, 2), "#1a1420", 11)
    pen.line(path, STROKES["tunnel"][0], 4.5, blur=1.6)


def _road(pen: Pen, path: Path) -> None:
    sand, width, _ = STROKES["open"]
    pen.line(path, "#20160c58", 20, blur=3)
    pen.line(rough(path, 7, 1.1, 1), "#33220f", 15)
    pen.line(rough(path, 7, 0.9, 2), sand, width)
    pen.line(path, "#fbecbc", 6.5, blur=1.2)
    for side in (-2, 2):
        pen.line(moved(path, side, side * 0.7), "#8a643070", 0.8, dash=[9 + side, 7, 2, 8])


def _bridge(pen: Pen, before: Point, at: Point, after: Point) -> None:
    with pen.at(*at, turn=math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))):
        pen.shadow(box(-16, -9, 32, 18), 3)
        pen.fill(box(-16, -8, 32, 16), "#c08c4c")
        for x in range(-16, 17, 4):
            pen.line(poly([(x, -8), (x, 8)], False), INK + "b0", 0.8)
        for colour, width in ((INK, 4.4), ("#8a5a2c", 2.2)):
            pen.line(svg("M-18 -9Q0 -7 18 -9M-18 9Q0 7 18 9"), colour, width)


def roadways(pen: Pen, art: TileArt, rock: str) -> None:
    below, clearings = np.zeros((0, 2)), [*clearing_positions(art).values()]
    for kind, line in roadways_upwards(art):
        path = poly(line, False)
        if kind == "tunnel":
            _tunnel(pen, path, rock)
        elif kind == "open":
            _road(pen, path)
            gap = distance(line, below) + 99 * (distance(line, clearings) < CLEARING_RADIUS + 14)
            i = int(gap[1:-1].argmin()) + 1
            if gap[i] < 7:  # roads that cross do not join: say so with a bridge
                _bridge(pen, *line[i - 1 : i + 2])
            below = np.concatenate([below, densely(line)])
        else:
            pen.line(path, "#1c1420c0", 15, blur=2.5)
            plain_roadway(pen, kind, path)


def concealed_ends(pen: Pen, art: TileArt) -> None:
    """Paints hidden paths and secret passages again over the rocks round clearings, which bury them."""
    at = clearing_positions(art).values()
    rocks, floors = (union(disc(*centre, CLEARING_RADIUS + reach) for centre in at) for reach in (18, -3))
    with pen.at(clip=without(rocks, floors)):
        for kind, line in roadways_upwards(art):
            if kind in ("path", "passage"):
                plain_roadway(pen, kind, poly(line, False))


def _plateau(pen: Pen, rng: Random, land: Land) -> None:
    top = ring(0, -2, [CLEARING_RADIUS + rng.uniform(-2, 3) for _ in range(16)])
    foot = [(x * 1.14, y + rng.uniform(9, 16)) for x, y in top]
    pen.shadow(poly(foot), 4, "#16142880")
    for i in range(-1, 9):
        cliff = poly([top[i], top[i + 1], foot[i + 1], foot[i]])
        pen.fill(cliff, lit(land.rock, -0.62 + i * 0.06 + rng.uniform(-0.08, 0.08)))
        pen.line(cliff, INK, 1.2)
    floor = poly(top)
    pen.fill(floor, radial(-8, -10, 44, ["#fbf6ea", lit(land.rock, 0.2)]))
    pen.burn(floor, "#5a547860", 6)
    pen.line(floor, INK, 1.8)


def _cave_mouth(pen: Pen, rng: Random, land: Land) -> None:
    def heap(*stones: tuple[float, float, float]) -> None:
        for x, y, size in stones:
            with pen.at(x, y):
                boulder(pen, rng, land.rock, size)

    pen.fill(disc(0, 10, CLEARING_RADIUS + 4, CLEARING_RADIUS - 6), "#1a1214a0", blur=4)
    heap((3, -28, 21), (-22, -17, 19), (24, -14, 19), (-31, 6, 15), (32, 8, 15))
    arch = svg("M-28 14Q-30 -12 -16 -24Q-2 -33 13 -26Q29 -15 28 14Q22 29 0 29Q-22 29 -28 14Z")
    mouth = rough(arch, 7, 1.6, rng.randrange(99))
    pen.line(mouth, INK, 8)
    pen.line(mouth, linear(-20, -30, 20, 30, [lit(land.rock, 0.5), lit(land.rock, -0.25)]), 5.5)
    pen.fill(mouth, radial(0, 30, 56, ["#e09a48", "#6a3c22", "#150e14"], [0, 0.4, 0.85]))
    pen.burn(mouth, "#0c0608c0", 5)
    pen.line(mouth, INK, 1.4)
    heap((-29, 22, 8), (29, 23, 7), (-19, 30, 5))


def _glade(pen: Pen, rng: Random, land: Land) -> None:
    floor = poly(ring(0, 0, [CLEARING_RADIUS + rng.uniform(-1, 1) for _ in range(22)]))
    pen.fill(floor, radial(-4, -5, 38, ["#fbf0c4", "#ecdca0", mix(land.wash[2], "#d9c27c", 0.5)]))
    pen.burn(floor, lit(land.wash[1], -0.1) + "b0", 6)
    pen.line(floor, INK, 1.8)
    pen.line(disc(0, 0, CLEARING_RADIUS - 6), "#8a6a3470", 1, dash=[1, 4])


def clearing_marks(pen: Pen, spot: ClearingArt, enchanted: bool) -> None:
    """The number, and a gem for each colour of magic."""
    cave = spot.kind == "cave"
    pen.text(str(spot.number), 0, 12 if cave else 9, 30, CREAM if cave else "#4a3218", "bold", 0.5)
    for i, magic in enumerate(spot.magic if enchanted else ()):
        gem(pen, (i - (len(spot.magic) - 1) / 2) * 20, 25, 21, magic)


def clearing_floor(pen: Pen, rng: Random, kind: str, land: Land) -> None:
    {"woods": _glade, "mountain": _plateau, "cave": _cave_mouth}[kind](pen, rng, land)

"""Square tiles of three by three squares, with the origin at the centre.

A tile is turned first and painted afterwards, so its buildings stand upright. Roads run from the centre
to the middle of an edge; the corner squares hold the landmarks, the name and the place token.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np

from art.cards import halves
from art.kingdom.colours import emblem
from art.kingdom.lands import MEADOW, Land, Landmark, setting
from art.kingdom.looks import KINDS
from art.kingdom.wilds import toadstool, twinkle
from art.lettering import text_width
from art.palette import BONE, CREAM, GOLD, INK, image, linear, lit, noise, radial, rgb
from art.paths import Path, Point, box, disc, moved, poly, ring, rough, svg
from art.pen import Pen
from art.props import plant

SQUARE, SIDE = 100, 300
TILE_RECT = (-152, -152, 304, 304)
SHADOW_RECT = (-176, -172, 364, 366)
TOKEN_SPOT, TOKEN_SIZE = (92, 92), 84
HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # north, east, south, west

_HALF = SIDE // 2
_OUTLINE = box(-_HALF, -_HALF, SIDE, SIDE, 5)
_ROAD, _STEP, _PLAZA = 30, 27, 38
_EARTH, _FLAG, _VERGE = "#d4b074", "#f8ecc8", "#5c4024"
_NAME_SPOT = (-88, 124)
_TUFT = svg("M-1 0L-3 -3M0 0L0 -4.5M1.4 0L3 -3")


@dataclass(frozen=True)
class TileArt:
    kind: str  # one of art.kingdom.lands.KINDS
    exits: tuple[int, ...]  # as the tile lies: indexes into HEADINGS
    label: str = ""
    colour: str = ""  # of the people who live there, once it is known
    seed: int = 0


def _roads(art: TileArt, sway: float = 0) -> Path:
    """They may sway between the squares, but meet every edge squarely in its middle."""
    roads = Path()
    for dx, dy in (HEADINGS[side] for side in art.exits):
        roads.moveTo(0, 0)
        roads.quadTo(dx * 55 + dy * sway, dy * 55 + dx * sway, dx * SQUARE, dy * SQUARE)
        roads.lineTo(dx * (_HALF + 20), dy * (_HALF + 20))
    return roads


def _steps(art: TileArt) -> list[Point]:
    return [(HEADINGS[side][0] * SQUARE, HEADINGS[side][1] * SQUARE) for side in art.exits]


def _from_road(art: TileArt, x: float, y: float) -> float:
    """How far a point lies from the nearest paving."""
    gaps = [math.hypot(x, y) - _PLAZA]
    for sx, sy in _steps(art):
        gaps.append(math.hypot(x - sx, y - sy) - _STEP)
        if x * sx + y * sy > 0:
            gaps.append(abs(y if sx else x) - _ROAD / 2)
    return min(gaps)


def _wash(pen: Pen, land: Land, seed: int) -> None:
    """Watercolour that turns to common meadow at the rim, so that any two tiles lie well together."""
    mottle = noise(100, 100, 28, seed, 5)
    y, x = np.abs(np.mgrid[-1:1:100j, -1:1:100j])
    rim = np.clip(((x**6 + y**6) ** (1 / 6) + mottle * 0.2 - 0.98) * 5, 0, 0.7)[..., None]
    own, common = (
        np.dstack(
            [np.interp(mottle, [0.1, 0.5, 0.9], shades) for shades in zip(*map(rgb, wash), strict=True)]
        )
        for wash in (land.wash, MEADOW.wash)
    )
    pen.stamp(image(own * (1 - rim) + common * rim), -_HALF, -_HALF, SIDE, SIDE)


def _grass(pen: Pen, rng: Random, land: Land) -> None:
    for i in range(190):
        x, y = rng.uniform(-_HALF, _HALF), rng.uniform(-_HALF, _HALF)
        blade = lit(land.wash[0], -0.35) if i % 2 else lit(land.wash[2], 0.3)
        pen.line(moved(_TUFT, x, y), blade + "90", 0.9)
        if land.petals and i < 26:
            petal = rng.choice(land.petals)
            for _ in range(5):
                pen.fill(disc(x + rng.gauss(0, 5), y + rng.gauss(0, 3), 1.4), petal)


def _flagstone(pen: Pen, rng: Random, x: float, y: float, r: float, stones: int) -> None:
    """One step of a move: a pale round of paving within a kerb."""
    with pen.at(x, y):
        rim = rough(disc(0, 0, r), 7, 0.6, rng.randrange(99))
        pen.shadow(rim, 1.5, "#28180890")
        pen.fill(rim, "#d8c498")
        for inner, outer in zip(ring(0, 0, [r - 6] * stones), ring(0, 0, [r] * stones), strict=True):
            pen.line(poly([inner, outer], False), _VERGE + "b0", 0.9)
        pen.fill(disc(0, 0, r - 6), radial(-r / 4, -r / 3, r * 1.2, ["#fffae4", _FLAG, "#e4d0a0"]))
        pen.line(disc(0, 0, r - 6), _VERGE + "a0", 0.9)
        pen.line(rim, INK, 1.5)


def _centre_mark(pen: Pen, art: TileArt) -> None:
    """A move may always stop here."""
    if art.colour:
        emblem(pen, 0, 0, 40, art.colour)
    elif art.kind == "road":
        pen.fill(poly(ring(0, 0, [21, 6, 13, 6] * 4)), "#b8945c")
        pen.fill(disc(0, 0, 4), _VERGE)
    else:
        pen.icon(KINDS[art.kind].icon, 0, 0, 40, lit(KINDS[art.kind].colour, -0.1))


def _paving(pen: Pen, rng: Random, art: TileArt, land: Land) -> None:
    roads = _roads(art, rng.choice((-9, 9)))
    pen.line(roads, land.wash[2] + "b0", _ROAD + 20, blur=6)
    pen.line(roads, _VERGE, _ROAD + 3)
    pen.line(roads, lit(_EARTH, -0.15), _ROAD)
    pen.line(roads, _EARTH, _ROAD - 9, blur=2)
    for dx, dy in (HEADINGS[side] for side in art.exits):
        for along in (*range(42, 76, 8), *range(130, 152, 8)):
            for across in (-8, 0, 8):
                reach, aside = along + rng.uniform(-2, 2), across + rng.uniform(-1, 1)
                cobble = disc(dx * reach + dy * aside, dy * reach + dx * aside, 3.5, 2.8)
                pen.fill(cobble, lit(_EARTH, rng.uniform(0.05, 0.5)))
                pen.line(cobble, _VERGE + "70", 0.6)
    for x, y in _steps(art):
        _flagstone(pen, rng, x, y, _STEP, 12)
    _flagstone(pen, rng, 0, 0, _PLAZA, 18)
    _centre_mark(pen, art)


def _sites(art: TileArt) -> list[tuple[float, float, float]]:
    """Where the landmarks stand, and how large. With no road to the north, the chief one faces the centre."""
    south = [(-90, 90, 0.9), (90, 128, 0.95)]
    if 0 in art.exits:
        return [(-87, -40, 1.02), (88, -42, 1), *south]
    return [(-14, -44, 1.05), (100, -36 if 1 in art.exits else 10, 0.85), *south]


def _standing(pen: Pen, rng: Random, art: TileArt, land: Land, landmarks: tuple[Landmark, ...]) -> None:
    things: list[tuple[float, float, float, Callable[[], None]]] = []
    built = list(zip(_sites(art), landmarks, strict=False))
    for (x, y, size), landmark in built:
        things.append((y, x, size, partial(landmark, pen, rng, art.colour)))
    for row in range(-128, _HALF + 14, 17):
        for column in range(-_HALF + row % 2 * 12, _HALF + 8, 24):
            x, y = column + rng.uniform(-7, 7), row + rng.uniform(-5, 5)
            crowds = any(abs(x - lx) < 58 * k and -56 * k < y - ly < 36 for (lx, ly, k), _ in built)
            room = min(_from_road(art, x, y), _from_road(art, x, y - 26))
            if crowds or room < 5:
                continue
            if room > 15 and rng.random() < land.cover * min(1, room / 34):
                prop, colour = rng.choice(land.flora)
                size = rng.uniform(0.95, 1.35)
                things.append((y, x, 1, partial(plant, pen, prop, colour, rng.randrange(3), size)))
            elif land.petals and rng.random() < 0.12:
                things.append((y, x, 1, partial(plant, pen, toadstool, "#d8483c", rng.randrange(3), 0.5)))
    for y, x, size, draw in sorted(things, key=lambda thing: thing[0]):
        with pen.at(x, y, size):
            draw()


def _name(pen: Pen, art: TileArt) -> None:
    if not art.label:
        return
    lines = halves(art.label) if text_width(art.label, "bold", 21) > 104 else [art.label]
    w = min(104, max(text_width(line, "bold", 21) for line in lines)) / 2 + 7
    top, colour = 14 - 19 * len(lines) - 9, KINDS[art.kind].colour
    scroll = svg(
        f"M{-w} {top}Q0 {top - 5} {w} {top}L{w - 3} {top / 2 + 7}L{w} 14Q0 10 {-w} 14L{3 - w} {top / 2 + 7}Z"
    )
    with pen.at(*_NAME_SPOT):
        pen.shadow(scroll, 2)
        pen.fill(scroll, linear(0, top, 0, 14, [lit(colour, -0.2), lit(colour, -0.6)]))
        pen.line(scroll, GOLD[1], 1.2)
        for i, line in enumerate(lines):
            pen.text(line, 0, top + 19 * (i + 1), 21, CREAM, "bold", 0.5, fit=104)


def tile(pen: Pen, art: TileArt) -> None:
    """The finished tile, covering TILE_RECT. It is too slow to paint during a frame."""
    rng, (land, landmarks) = Random(art.seed), setting(art.kind, art.colour, art.seed)
    with pen.at(clip=_OUTLINE):
        _wash(pen, land, art.seed)
        _grass(pen, rng, land)
        _paving(pen, rng, art, land)
        _standing(pen, rng, art, land, landmarks)
        if art.kind == "enchanted":
            pen.burn(_OUTLINE, "#e0b8ffd0", 14)
            for _ in range(34):
                twinkle(
                    pen, rng.uniform(-140, 140), rng.uniform(-140, 140), rng.uniform(2.5, 6.5), land.wash[2]
                )
        _name(pen, art)
        pen.grain(_OUTLINE)
        pen.burn(_OUTLINE, "#1e140a48", 7)
        pen.bevel(_OUTLINE, 2.6, "#fff4c880", "#140a0080")
    pen.line(_OUTLINE, INK, 1.4)


def plain_tile(pen: Pen, art: TileArt) -> None:
    """A quick stand-in for `tile`, with the same squares and name, and a pictogram for the scenery."""
    pen.fill(_OUTLINE, setting(art.kind, art.colour, art.seed)[0].wash[1])
    with pen.at(clip=box(-_HALF, -_HALF, SIDE, SIDE)):
        pen.line(_roads(art), _EARTH, _ROAD)
    for x, y, r in (*((x, y, _STEP) for x, y in _steps(art)), (0, 0, _PLAZA)):
        pen.fill(disc(x, y, r), _FLAG)
        pen.line(disc(x, y, r), INK, 1.5)
    _centre_mark(pen, art)
    if art.kind != "road":
        pen.icon(KINDS[art.kind].icon, -88, -88, 72, BONE[1])
    _name(pen, art)
    pen.line(_OUTLINE, INK, 1.4)


def tile_shadow(pen: Pen) -> None:
    """The shadow and cut edge of any tile, covering SHADOW_RECT. Draw all shadows before any tile."""
    pen.shadow(_OUTLINE, 9, "#000000d0")
    pen.fill(moved(_OUTLINE, 1.5, 5), "#2e2012")

"""Where a tile's clearings and roads are, in tile space. Nothing here paints."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from art.palette import Field
from art.paths import Point, poly, ring
from art.realm.terrain.spec import ClearingArt, End, RoadwayArt, TileArt
from art.realm.terrain.stepwise import Steps, Stepwise

RADIUS = 250
APOTHEM = RADIUS * math.sqrt(3) / 2
CLEARING_RADIUS = 30
EDGES = ("N", "NE", "SE", "S", "SW", "NW")
HEX = poly(ring(0, 0, [RADIUS] * 6))

Line = tuple[Point, ...]
Band = NDArray[np.complex128]  # points as x + iy, so that a turn is a multiplication
_KNOTS = 30


def edge_midpoint(edge: str) -> Point:
    """Where a road leaves by the edge that faces this way on the table. Twice this is the next tile."""
    return ring(0, 0, [APOTHEM] * 6, -math.pi / 2)[EDGES.index(edge)]


def turned_edge(edge: str, rotation: int) -> str:
    """The way that an edge of the unrotated tile faces after the rotation."""
    return EDGES[(EDGES.index(edge) + rotation) % 6]


def clearing_positions(art: TileArt) -> dict[int, Point]:
    turned = {c.number: complex(c.x, c.y) * RADIUS * _spin(art) for c in art.clearings}
    return {number: (z.real, z.imag) for number, z in turned.items()}


@lru_cache(maxsize=256)
def road_lines(art: TileArt) -> tuple[Line, ...]:
    """The painted course of each of `art.roadways`, from its start to its end."""
    bands = _route(art.seed, art.clearings, art.roadways) * _spin(art)
    return tuple(tuple((z.real, z.imag) for z in band) for band in bands.tolist())


def lay_roads(art: TileArt) -> Iterator[None]:
    """Does the work of `road_lines` in short steps."""
    return _route.steps(art.seed, art.clearings, art.roadways)


def road_between(art: TileArt, a: End, b: End) -> Line:
    """The painted course from a to b. Edges are named as in `art.roadways`, that is, before rotation."""
    for way, line in zip(art.roadways, road_lines(art), strict=True):
        if {way.start, way.end} == {a, b}:
            return line if way.start == a else line[::-1]
    raise KeyError(f"{art.id} has no roadway between {a} and {b}")


def margin(points: ArrayLike) -> Field:
    """How far inside the tile's edge each point is."""
    x, y = np.abs(np.asarray(points, float)).T
    inside: Field = APOTHEM - np.maximum(y, x * 0.866 + y * 0.5)
    return inside


def distance(points: ArrayLike, others: ArrayLike) -> Field:
    """How far each point is from the nearest of the others; infinite if there are none."""
    (x, y), (u, v) = (np.asarray(p, np.float32).reshape(-1, 2).T for p in (points, others))
    nearest: Field = np.sqrt(((x[:, None] - u) ** 2 + (y[:, None] - v) ** 2).min(1, initial=np.inf))
    return nearest


def densely(line: Line) -> Field:
    """A line's points and those halfway between them."""
    points = np.array(line)
    return np.concatenate([points, (points[1:] + points[:-1]) / 2])


def _spin(art: TileArt) -> complex:
    angle = art.rotation % 6 * math.pi / 3
    return complex(math.cos(angle), math.sin(angle))


def _straight(corners: list[complex]) -> Band:
    run = np.append(0, np.abs(np.diff(corners)).cumsum())
    band: Band = np.interp(np.linspace(0, run[-1], _KNOTS), run, np.array(corners))
    return band


def _repulsion(bands: Band, obstacles: Band, felt: NDArray[np.bool_], reach: float) -> Band:
    """The push on each knot from the obstacles within reach; `felt` says which band feels which."""
    away = bands.astype(np.complex64)[:, :, None] - obstacles.astype(np.complex64)
    strength = np.maximum(reach / (np.abs(away) + 0.01) - 1, 0) * felt[:, None, :]
    push: Band = (away * strength).sum(2)
    return push


@Stepwise
def _route(seed: int, clearings: tuple[ClearingArt, ...], ways: tuple[RoadwayArt, ...]) -> Steps[Band]:
    """Elastic bands: pushed off clearings, each other and the rim; square on to edge midpoints."""
    at: dict[End, complex] = {c.number: complex(c.x, c.y) * RADIUS for c in clearings}
    centres = np.array([*at.values()])
    passes_by = np.array([[number not in (way.start, way.end) for number in at] for way in ways])
    at |= {edge: complex(*edge_midpoint(edge)) for edge in EDGES}
    bands = np.array(
        [_straight([at[w.start], *(complex(*v) * RADIUS for v in w.via), at[w.end]]) for w in ways]
    )
    exits = np.array([way.end in EDGES for way in ways])
    crowding = slice(4, -4, 2)  # roads may meet near their ends
    foreign = np.repeat(~np.eye(len(ways), dtype=bool), bands[0, crowding].size, axis=1)
    for _ in range(30):
        push = _repulsion(bands, centres, passes_by, 64) * 0.2
        push += _repulsion(bands, bands[:, crowding].ravel(), foreign, 27) * 0.025
        rim = margin(np.stack([bands.real.ravel(), bands.imag.ravel()], 1)).reshape(bands.shape)
        push -= bands / RADIUS * np.maximum(26 - rim, 0) * 0.5 * ~exits[:, None]
        bands[:, 1:-1] += push[:, 1:-1]
        bands[:, 1:-1] = bands[:, 1:-1] * 0.4 + (bands[:, :-2] + bands[:, 2:]) * 0.3
        step = np.abs(bands[exits, -4] - bands[exits, -5])[:, None]
        bands[exits, -3:-1] = bands[exits, -1:] * (1 - step * (2, 1) / APOTHEM)
        yield
    return _meander(bands, random.Random(seed))


def _meander(bands: Band, rng: random.Random) -> Band:
    along, heading = np.linspace(0, 1, _KNOTS), np.gradient(bands, axis=1)
    length = np.abs(heading).sum(1, keepdims=True)
    phase = np.array([[rng.uniform(0, 6)] for _ in bands])
    wave = np.sin(along * length / 21 + phase) * np.sin(along * math.pi) ** 2 * np.minimum(11, length / 15)
    winding: Band = bands - 1j * heading / (np.abs(heading) + 1e-6) * wave
    return winding

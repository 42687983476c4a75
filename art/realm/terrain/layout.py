"""Finds room on a tile, between its roads and clearings, for its name, its dwellings and its chits."""

import copy
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from art.lettering import text_width
from art.palette import Field
from art.paths import Point
from art.realm.terrain.geometry import (
    CLEARING_RADIUS,
    clearing_positions,
    densely,
    distance,
    lay_roads,
    margin,
    road_lines,
)
from art.realm.terrain.spec import TileArt
from art.realm.terrain.stepwise import Steps, Stepwise

NAME_TRACKING = 0.6
_CELL, _HALF, _REACH = (
    2,
    140,
    40,
)  # a cell's size; cells from the centre outwards; cells that an obstacle affects
_ROOMIEST = 50  # more room than this is all the same
_HOMESTEADS = (5, 4)  # the lowland clearings where dwellings nearly always stand
_HOUSE = [(x, y) for x in (-24, 0, 26) for y in (-36, -18, 2, 12)]
_SPIRE = 90  # how far a flag or steeple rises: it may hide a road, but not the name
_CHIT = [(x, y) for x in (-36, -18, 0, 18, 36) for y in (-9, 9)]


@cache
def _sites() -> Field:
    """Places all over a tile where something might stand, in jittered rows."""
    rng = random.Random(0)
    rows = [(x + y % 2 * 5, y) for y in range(-216, 226, 9) for x in range(-250, 250, 10)]
    sites = np.array([(x + rng.uniform(-4, 4), y + rng.uniform(-4, 4)) for x, y in rows])
    inside: Field = sites[margin(sites) > 0]
    return inside


@cache
def _cone() -> Field:
    cone: Field = (np.hypot(*np.mgrid[-_REACH : _REACH + 1, -_REACH : _REACH + 1]) * _CELL).astype(np.float32)
    return cone


def _cells(points: ArrayLike) -> list[list[int]]:
    cells: list[list[int]] = (np.rint(np.asarray(points) / _CELL).astype(int) + _HALF).tolist()
    return cells


@lru_cache(maxsize=8)
def _footprint(outline: tuple[Point, ...]) -> tuple[NDArray[np.int32], Field]:
    """The cells under a shape on each site, and its distance from the edge: the same on every tile."""
    x, y = (_sites()[:, axis] + np.array(outline)[:, axis, None] for axis in (0, 1))
    column, row = ((np.rint(z / _CELL).astype(np.int32) + _HALF).clip(0, 2 * _HALF - 1) for z in (x, y))
    # The tile is convex, so only the ends of the shape's rows can be nearest to its edge.
    rows = {down: [across for across, level in outline if level == down] for _across, down in outline}
    ends = [across in (min(rows[down]), max(rows[down])) for across, down in outline]
    x, y = x[ends], y[ends]
    rim = margin(np.stack([x.ravel(), y.ravel()], 1)).reshape(x.shape).min(axis=0) - 4
    return column * (2 * _HALF) + row, rim


class Ground:
    """How much free room surrounds each point of a tile."""

    def __init__(self) -> None:
        self.sites = _sites()
        self._room = np.full((2 * _HALF, 2 * _HALF), _ROOMIEST, np.float32)

    def copy(self) -> "Ground":
        twin = copy.copy(self)
        twin._room = self._room.copy()
        return twin

    def reserve(self, points: ArrayLike, radius: float = 7) -> None:
        reach = min(_REACH, math.ceil((_ROOMIEST + radius) / _CELL))
        near = slice(_REACH - reach, _REACH + reach + 1)
        cone = _cone()[near, near] - radius
        for x, y in _cells(points):
            left, top = max(0, reach - x), max(0, reach - y)  # what lies beyond the grid
            window = self._room[x - reach + left : x + reach + 1, y - reach + top : y + reach + 1]
            np.minimum(window, cone[left : left + len(window), top : top + window.shape[1]], out=window)

    def room(self, dx: float = 0, dy: float = 0) -> Field:
        """The room at this offset from each site; negative on something reserved."""
        x, y = (
            (np.rint((self.sites + np.array((dx, dy))) / _CELL).astype(int) + _HALF).clip(0, 2 * _HALF - 1).T
        )
        room: Field = self._room[x, y]
        return room

    def fit(self, outline: Sequence[Point], slack: float = 0) -> Field:
        """For a shape on each site, the least room at any of its points, counting the tile's edge."""
        cells, rim = _footprint(tuple(outline))
        least: Field = np.minimum(self._room.take(cells).min(axis=0) + slack, rim)
        return least

    def best(
        self, outline: Sequence[Point], near: Point, pull: float, barred: NDArray[np.bool_] | bool = False
    ) -> tuple[Point, float]:
        """The site with most room for a shape, less `pull` for each unit away from `near`, and its room."""
        fit = self.fit(outline)
        score = np.minimum(fit, 18) + np.minimum(fit, 0) * 4 - distance(self.sites, near) * pull
        i = np.where(barred, -np.inf, score).argmax()
        return (float(self.sites[i, 0]), float(self.sites[i, 1])), float(fit[i])

    def within(self, centre: Point, dx: float, dy: float) -> NDArray[np.bool_]:
        """Which sites are in the rectangle that reaches this far from the centre."""
        return np.asarray((np.abs(self.sites - centre) < (dx, dy)).all(1))


@dataclass(frozen=True)
class Layout:
    """It is the same with and without a dwelling, so bare ground never hints at a hidden one."""

    ground: Ground  # shared: copy it before reserving more
    name_at: Point
    name_size: float
    name_reach: float  # half the ribbon's length
    homesteads: dict[int, Point]


def _house_site(ground: Ground, clearing: Point) -> Point:
    site, _ = ground.best(_HOUSE, (clearing[0], clearing[1] + 12), 0.45)
    ground.reserve(np.add(site, _HOUSE))
    return site


@Stepwise
def layout(art: TileArt) -> Steps[Layout]:
    yield from lay_roads(art)
    ground, at = Ground(), clearing_positions(art)
    ground.reserve([*at.values()], CLEARING_RADIUS)
    for line in road_lines(art):
        ground.reserve(densely(line))
        yield
    lowland = art.land in ("valley", "woods")
    homesteads = {
        number: _house_site(ground, at[number]) for number in _HOMESTEADS if lowland and number in at
    }
    for size in (17, 15, 13.5):  # the name shrinks rather than cover a road
        yield
        reach = text_width(art.label, "title", size, NAME_TRACKING) / 2 + size - 6
        ribbon = [(float(x), y) for x in np.linspace(-reach, reach, 11) for y in (-8, 8)]
        behind = np.zeros(len(ground.sites), np.bool_)
        for x, y in homesteads.values() if art.land == "valley" else ():
            behind |= ground.within((x + 5, y - _SPIRE / 2), reach + 44, _SPIRE / 2 + 14)
        name_at, spare = ground.best(ribbon, (0, 0), 0.03, behind)
        if spare > 0:
            break
    ground.reserve(np.add(name_at, ribbon), 4)
    return Layout(ground, name_at, size, reach, homesteads)


@lru_cache(maxsize=128)
def dwelling_spot(art: TileArt, clearing: int) -> Point:
    """Where a dwelling in this clearing stands: the origin of its `dwelling` picture."""
    plan = layout(art)
    return plan.homesteads.get(clearing) or _house_site(plan.ground.copy(), clearing_positions(art)[clearing])


@lru_cache(maxsize=256)
def chit_spots(art: TileArt, beside: tuple[int | None, ...]) -> tuple[Point, ...]:
    """A centre for each map chit (about 80 by 28), beside the given clearing or, for None, anywhere.

    Chits keep off the name, the clearings and each other; on a crowded tile one may touch a road.
    Adding chits to the end of `beside` moves none of the earlier ones.
    """
    plan, at, spots = layout(art), clearing_positions(art), []
    ground = plan.ground.copy()
    ground.reserve([*at.values()], CLEARING_RADIUS + 8)  # counters overhang a clearing
    barred = ground.within(plan.name_at, plan.name_reach + 46, 29)
    covered = barred.copy()  # by a counter that stands in a clearing
    for centre in at.values():
        barred |= ground.within(centre, CLEARING_RADIUS + 30, CLEARING_RADIUS + 12)
        covered |= ground.within(centre, CLEARING_RADIUS + 44, CLEARING_RADIUS + 24)
    covered |= margin(ground.sites) < 24
    for number in beside:
        near, pull = ((0.0, 0.0), 0.05) if number is None else (at[number], 0.6)
        shunned = barred | covered
        spot, _ = ground.best(_CHIT, near, pull, barred if shunned.all() else shunned)
        barred |= ground.within(spot, 84, 32)
        spots.append(spot)
    return tuple(spots)

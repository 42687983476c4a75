"""The shapes of a map. A territory is what lies nearest to its centre, with its borders made to wander."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from art.paths import Point

BOUNDS = (-110, -130, 1820, 1180)
_BEYOND, _EDGE = 60, -1
_RIPPLES = ((11, 43, 0.6), (7, 23, 2.3), (4, 12.5, 4.1), (2, 6.1, 5.2), (1, 3.1, 1.4))
"""The height, length and heading of each wave that bends the borders."""


@dataclass(frozen=True, slots=True)
class Plot:
    centre: Point
    terrain: str
    town: str = ""
    hostile: bool = False
    frozen: bool = False


@dataclass(frozen=True, slots=True)
class Chart:
    """Roads, bridges and the borders that a river follows are pairs of indices into `plots`."""

    plots: tuple[Plot, ...]
    roads: tuple[tuple[int, int], ...]
    rivers: tuple[tuple[tuple[int, int], ...], ...]
    bridges: tuple[tuple[int, int], ...]
    winter: bool = False

    @property
    def centres(self) -> tuple[Point, ...]:
        return tuple(plot.centre for plot in self.plots)


def bent(point: Point) -> Point:
    x, y = point
    dx = dy = 0.0
    for height, length, heading in _RIPPLES:
        cos, sin = math.cos(heading), math.sin(heading)
        dx += height * math.sin((x * cos + y * sin) / length + heading)
        dy += height * math.sin((y * cos - x * sin) / length + 2 * heading)
    return x + dx, y + dy


def _toward(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def crossing(a: Point, b: Point) -> Point:
    """The middle of the border between two centres."""
    return bent(_toward(a, b, 0.5))


def way(a: Point, b: Point, steps: int = 16) -> list[Point]:
    """A curve from one centre to the next, through the middle of their border."""
    pull = _toward(_toward(a, b, 0.5), crossing(a, b), 2)
    shares = (step / steps for step in range(steps + 1))
    return [_toward(_toward(a, pull, t), _toward(pull, b, t), t) for t in shares]


@lru_cache(maxsize=64)
def borders(centres: tuple[Point, ...], index: int) -> tuple[tuple[int, tuple[Point, ...]], ...]:
    """Clockwise: each neighbour, or -1 beyond the sheet, and the line between the two."""
    x, y, w, h = BOUNDS
    left, top, right, bottom = x - _BEYOND, y - _BEYOND, x + w + _BEYOND, y + h + _BEYOND
    shape = [(corner, _EDGE) for corner in ((left, top), (right, top), (right, bottom), (left, bottom))]
    corners: list[tuple[Point, int]] = list(shape)
    for other, centre in enumerate(centres):
        if other != index:
            corners = _nearer(corners, centres[index], centre, other)
    lines = []
    for (start, other), (end, _next) in pairwise([*corners, corners[0]]):
        steps = max(1, round(math.dist(start, end) / 4))
        lines.append((other, tuple(bent(_toward(start, end, step / steps)) for step in range(steps + 1))))
    return tuple(lines)


def _nearer(corners: list[tuple[Point, int]], own: Point, rival: Point, name: int) -> list[tuple[Point, int]]:
    """Each corner goes with whatever lies beyond the side that starts there."""
    kept = []
    for (start, beyond), (end, _next) in pairwise([*corners, corners[0]]):
        first, second = (math.dist(one, own) ** 2 - math.dist(one, rival) ** 2 for one in (start, end))
        if first <= 0:
            kept.append((start, beyond))
        if (first <= 0) != (second <= 0):
            kept.append((_toward(start, end, first / (first - second)), name if first <= 0 else beyond))
    return kept


def outline(centres: tuple[Point, ...], index: int) -> tuple[Point, ...]:
    return tuple(point for _other, line in borders(centres, index) for point in line)


def river(centres: tuple[Point, ...], course: Sequence[tuple[int, int]]) -> list[Point]:
    """From its source to its mouth."""
    lines = [list(dict(borders(centres, a))[b]) for a, b in course]
    if len(lines) > 1 and min(math.dist(lines[0][0], lines[1][end]) for end in (0, -1)) < 1:
        lines[0].reverse()
    points = lines[0]
    for line in lines[1:]:
        points += line if math.dist(points[-1], line[0]) < 1 else line[::-1]
    return points

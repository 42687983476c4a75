"""The chart's geometry and its painters: plain numbers in, lines out."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from art.palette import CREAM, INK
from art.paths import disc, poly, ring
from art.pen import Pen
from engine.core.hindsight import Fate, Progress
from game.ui import Point, Rect

DASHES = ((), (11, 7), (0.1, 7), (13, 7, 0.1, 7))
MARKERS = 5
"""With the dashes, twenty seats each get a pair of their own."""
MOST_TICKS = 8


class Stroke(NamedTuple):
    """One character's life. Its seat decides its dashes and its markers."""

    seat: int
    colour: str
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Life:
    """`points` are (the chapter's index, the value). A death keeps the value of the night before, if any."""

    seat: int
    character: str
    points: tuple[Point, ...]
    goal: float | None
    fate: Fate
    end: int


def lives_in(history: Sequence[Mapping[int, Progress]], seat: int, measure: str) -> list[Life]:
    lives: list[Life] = []
    for index, standings in enumerate(history):
        if (now := standings.get(seat)) is None:
            continue
        so_far = lives.pop() if lives and lives[-1].fate is Fate.LIVES else None
        points, goal = (so_far.points, so_far.goal) if so_far else ((), None)
        if (value := now.values.get(measure, points[-1][1] if points else None)) is not None:
            points += ((index, value),)
        lives.append(Life(seat, now.character, points, now.goals.get(measure, goal), now.fate, index))
    return lives


def ticks_for(values: Iterable[float]) -> range:
    """Round whole numbers that span the values and zero."""
    low, high = min(spanned := (0, *values)), max(spanned)
    high = max(high, low + 1)
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= MOST_TICKS - 1)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)


@dataclass(frozen=True, slots=True)
class Axes:
    rect: Rect
    chapters: int
    ticks: range

    @property
    def pitch(self) -> float:
        return self.rect.w / self.chapters

    def x(self, index: float) -> float:
        return self.rect.x + (index + 0.5) * self.pitch

    def y(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.rect.bottom - 42 - (self.rect.h - 78) * (value - low) / (high - low)

    def at(self, point: Point) -> Point:
        return self.x(point[0]), self.y(point[1])


def spaced(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Ascending positions, moved apart as little as will keep them `gap` apart between the limits."""
    gap = min(gap, (high - low) / max(1, len(wanted) - 1))
    crowds: list[tuple[float, int]] = []  # where each begins, and how many it has
    for position in wanted:
        start, count = max(low, min(position, high)), 1
        while crowds and crowds[-1][0] + crowds[-1][1] * gap > start:
            earlier, more = crowds.pop()
            start, count = (earlier * more + (start - more * gap) * count) / (more + count), more + count
            start = max(low, min(start, high - (count - 1) * gap))
        crowds.append((start, count))
    return [start + gap * index for start, count in crowds for index in range(count)]


def _marker(pen: Pen, seat: int, colour: str, x: float, y: float, r: float) -> None:
    corners = ((), [1.3] * 4, [1.45] * 3, [1.3] * 4, [1.55, 0.75] * 5)[seat % MARKERS]
    turn = math.pi / 4 if seat % MARKERS == 1 else -math.pi / 2
    shape = poly(ring(x, y, [r * reach for reach in corners], turn)) if corners else disc(x, y, r)
    pen.line(shape, CREAM, 3)
    pen.fill(shape, colour)
    pen.line(shape, INK + "c0", 0.9)


def paint_strokes(pen: Pen, strokes: tuple[Stroke, ...], width: float) -> None:
    for seat, colour, points in strokes:
        if len(points) > 1:
            path = poly(points, False)
            pen.line(path, CREAM + "b0", width + 3)
            pen.line(path, colour, width, dash=DASHES[seat % len(DASHES)] or None)
        for x, y in points:
            _marker(pen, seat, colour, x, y, width + 1.2)


def paint_ending(pen: Pen, fate: Fate, colour: str) -> None:
    pen.line(disc(0, 0, 12), CREAM, 3)
    pen.fill(disc(0, 0, 12), colour)
    pen.line(disc(0, 0, 12), INK, 1)
    pen.icon("skull" if fate is Fate.DIED else "wooden-sign", 0, 0, 17, CREAM)


def paint_sample(pen: Pen, seat: int, colour: str, half: float) -> None:
    """A line as the legend shows it."""
    pen.line(poly(((-half, 0), (half, 0)), False), colour, 3.2, dash=DASHES[seat % len(DASHES)] or None)
    _marker(pen, seat, colour, 0, 0, 4.8)


def paint_rule(pen: Pen, dx: float, dy: float, colour: str, width: float, dashed: bool) -> None:
    pen.line(poly(((0, 0), (dx, dy)), False), colour, width, dash=(7, 7) if dashed else None)

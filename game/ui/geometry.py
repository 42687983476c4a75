"""Logical coordinates: points, rectangles to cut layouts from, and the scale that suits a window."""

import math
from typing import NamedTuple

Point = tuple[float, float]

FULL_SIZE = (1920, 1080)
SMALLEST_LAYOUT = (1600, 900)
SMALLEST_WINDOW = (1280, 720)
SMALLEST_SCALE = 0.8
SCALE_STEPS = 20  # coarse steps, so that dragging a window's edge rarely repaints anything


def choose_scale(window: tuple[int, int], preference: float = 1.0) -> float:
    """Pixels per logical unit. Whatever the preference, the smallest layout fits and text stays legible."""
    width, height = window
    fit = min(width / FULL_SIZE[0], height / FULL_SIZE[1])
    natural = fit if fit >= 1 else 0.4 + 0.6 * fit
    largest = min(width / SMALLEST_LAYOUT[0], height / SMALLEST_LAYOUT[1])
    scale = min(max(natural * preference, SMALLEST_SCALE), largest)
    return max(1, math.floor(scale * SCALE_STEPS + 1e-6)) / SCALE_STEPS


def between(start: Point, end: Point, t: float) -> Point:
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t


class Rect(NamedTuple):
    """Immutable. Each `cut_*` returns (the strip, what remains)."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float | None = None) -> "Rect":
        h = w if h is None else h
        return Rect(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def corner(self) -> Point:
        return self.x, self.y

    def contains(self, point: Point) -> bool:
        x, y, w, h = self
        return x <= point[0] < x + w and y <= point[1] < y + h

    def overlaps(self, other: "Rect") -> bool:
        x, y, w, h = self
        left, top, width, height = other
        return x < left + width and left < x + w and y < top + height and top < y + h

    def clipped(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(
            x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y)
        )

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: float, h: float) -> "Rect":
        return Rect.around(self.centre, w, h)

    def kept_inside(self, area: "Rect") -> "Rect":
        x = max(area.x, min(self.x, area.right - self.w))
        return Rect(x, max(area.y, min(self.y, area.bottom - self.h)), self.w, self.h)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.y, self.w, h), Rect(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.bottom - h, self.w, h), Rect(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.y, w, self.h), Rect(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.right - w, self.y, w, self.h), Rect(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        return self.grid(count, 1, gap)

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        return self.grid(1, count, gap)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Rect"]:
        """Equal cells, in reading order."""
        w, h = (self.w + gap) / max(1, columns), (self.h + gap) / max(1, rows)
        return [
            Rect(self.x + column * w, self.y + row * h, w - gap, h - gap)
            for row in range(rows)
            for column in range(columns)
        ]

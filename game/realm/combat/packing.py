"""Fits any number of square counters into a rectangle."""

import math

from game.ui import Rect

SIZES = (152, 132, 116, 100, 88, 80, 72, 64, 56)  # few, since each costs a painting of every counter
GAP = 8


def _columns(width: float, size: float, gap: float) -> int:
    return max(1, math.floor((width + gap + 0.01) / (size + gap)))  # allows for rounding


def _fits(count: int, area: Rect, size: float) -> bool:
    return size <= area.w and math.ceil(count / _columns(area.w, size, GAP)) * (size + GAP) - GAP <= area.h


def width_for(count: int, height: float) -> float:
    """The least width in which so many of the smallest lie apart."""
    return math.ceil(count / max(1, height // SIZES[-1])) * SIZES[-1]


def pack(count: int, area: Rect, largest: float = SIZES[0]) -> list[Rect]:
    """Rows of squares as large as will fit. A crowd closes up, and at last its rows overlap."""
    fitting = ((size, GAP) for size in SIZES if size <= largest and _fits(count, area, size))
    size, gap = next(fitting, (SIZES[-1], 0))
    rows = max(1, math.ceil(count / _columns(area.w, size, gap)))
    columns = math.ceil(count / rows)
    step = min(size + gap, (area.h - size) / max(1, rows - 1))
    top = area.cy - (size + step * (rows - 1)) / 2
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        width = min(columns, count - row * columns) * (size + gap) - gap
        places.append(Rect(area.cx - width / 2 + column * (size + gap), top + row * step, size, size))
    return places

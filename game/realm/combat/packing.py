"""Fits any number of square counters into a rectangle."""

import math

from game.ui import Rect

SIZES = (152, 132, 116, 100, 88, 80, 72, 64, 56)  # few, since each costs a painting of every counter
GAP = 8


def columns_of(width: float, size: float) -> int:
    return max(1, math.floor((width + GAP) / (size + GAP)))


def height_of(count: int, width: float, size: float) -> float:
    return max(0, math.ceil(count / columns_of(width, size)) * (size + GAP) - GAP)


def arrange(count: int, area: Rect, size: float, align: float = 0.5) -> list[Rect]:
    """Rows of equal squares. Where they cannot fit, the rows overlap."""
    columns = columns_of(area.w, size)
    rows = max(1, math.ceil(count / columns))
    columns = math.ceil(count / rows)
    step = min(size + GAP, (area.h - size) / max(1, rows - 1))
    top = area.cy - (size + step * (rows - 1)) / 2
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        width = min(columns, count - row * columns) * (size + GAP) - GAP
        places.append(
            Rect(area.x + (area.w - width) * align + column * (size + GAP), top + row * step, size, size)
        )
    return places


def pack(count: int, area: Rect, largest: float = SIZES[0]) -> list[Rect]:
    """As large as will fit."""
    fitting = (size for size in SIZES if size <= largest and height_of(count, area.w, size) <= area.h)
    return arrange(count, area, next(fitting, SIZES[-1]))

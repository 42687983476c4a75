"""The order in which squares are filled when creatures appear. Pure geometry."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

Square: TypeAlias = tuple[int, int]
FIRST_RANK = 3
"""How far ahead of the hero the first creature stands."""


def in_room(squares: Iterable[Square], viewer: Square, heading: Square, *, large: bool) -> list[Square]:
    """A chequerboard, rank by rank and to the hero's right, and then the gaps. In a large room, none
    touches another until it must."""

    def order(square: Square) -> tuple[bool, int, int, bool, int]:
        x, y = square[0] - viewer[0], square[1] - viewer[1]
        rank, right = x * heading[0] + y * heading[1] - FIRST_RANK, y * heading[0] - x * heading[1]
        sweep = 2 if (rank + right) % 2 else int(large and rank % 2)
        return rank < 0, sweep, abs(rank), right < 0, right

    return sorted(squares, key=order)


def in_corridor(squares: Collection[Square], viewer: Square) -> list[Square]:
    """A zigzag from the far end, beginning on the hero's side, and then the gaps."""
    lengths = [len({square[axis] for square in squares}) for axis in (0, 1)]
    along, across = (0, 1) if lengths[0] >= lengths[1] else (1, 0)
    first = min(
        squares, key=lambda one: (-abs(one[along] - viewer[along]), abs(one[across] - viewer[across]), one)
    )

    def order(square: Square) -> tuple[int, int, Square]:
        back = abs(square[along] - first[along])
        return (back + square[across] - first[across]) % 2 * (min(lengths) > 1), back, square

    return sorted(squares, key=order)


def from_the_centre(squares: Collection[Square], viewer: Square) -> list[Square]:
    """For a creature alone in a room. Of squares equally central, the farthest from the hero is first."""
    middle = [min(one[axis] for one in squares) + max(one[axis] for one in squares) for axis in (0, 1)]
    return sorted(
        squares,
        key=lambda one: (_span((2 * one[0], 2 * one[1]), (middle[0], middle[1])), -_span(one, viewer), one),
    )


def from_the_back(squares: Iterable[Square], viewer: Square) -> list[Square]:
    return sorted(squares, key=lambda one: (-_span(one, viewer), one))


def _span(a: Square, b: Square) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2

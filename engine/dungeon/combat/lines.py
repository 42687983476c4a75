"""Straight lines between the centres of squares, and what lies in front of a figure."""

from functools import cache

Offset = tuple[int, int]


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


@cache
def line(dx: int, dy: int) -> tuple[Offset, ...]:
    """The squares that a line from (0, 0) enters. A diagonal step passes exactly through a corner."""
    across, down = abs(dx), abs(dy)
    x = y = 0
    entered = []
    while x < across or y < down:
        lead = (1 + 2 * x) * down - (1 + 2 * y) * across
        x += lead <= 0
        y += lead >= 0
        entered.append((x * sign(dx), y * sign(dy)))
    return tuple(entered)


def heading(dx: int, dy: int) -> Offset:
    """The nearest of the eight directions."""
    return (sign(dx) if 5 * abs(dx) > 2 * abs(dy) else 0, sign(dy) if 5 * abs(dy) > 2 * abs(dx) else 0)


def behind(facing: Offset, dx: int, dy: int) -> bool:
    """The front is all that lies ahead or level: five of the eight squares around a figure."""
    return facing[0] * dx + facing[1] * dy < 0


def in_cone(direction: Offset, dx: int, dy: int) -> bool:
    """Within 45 degrees of the direction."""
    along = direction[0] * dx + direction[1] * dy
    return along > 0 and along >= abs(direction[0] * dy - direction[1] * dx)

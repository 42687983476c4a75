"""The game's plain vocabulary.

A square is `(x, y)`, with y growing southwards; as an option's place it is `"x,y"`. A facing counts eighths
of a turn clockwise from north.
"""

from enum import StrEnum
from typing import TypeAlias

Square: TypeAlias = tuple[int, int]

DIRECTIONS: tuple[Square, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""By facing."""
SMALL, MEDIUM, LARGE, HUGE = 1, 2, 3, 4
MOST_HEROES = 5
USUAL_TARGET = 10
COMBAT_RANGE = 12
LARGE_SECTION = 40
PIT_DEPTH = 4
WALL_HEIGHT = 4
OUTDOOR_THEMES = ("meadow", "woods", "crags")


class Side(StrEnum):
    HEROES = "heroes"
    DARK = "dark"


class Ground(StrEnum):
    """Each value is its glyph in a section's rows. There, 1 to 5 are also raised floors, a to e are stairs
    of those heights, and a space is no part of the section."""

    FLOOR = "."
    ROCK = "#"
    DIFFICULT = ","
    WATER = "~"
    CHASM = "v"
    PIT = "o"
    WALKWAY = "="
    LADDER = "H"
    STAIRS = "a"


class DoorKind(StrEnum):
    DOOR = "door"
    REINFORCED = "reinforced"
    ARCH = "arch"
    """An opening with exploration arrows before it."""
    SECRET = "secret"


class DoorState(StrEnum):
    UNEXPLORED = "unexplored"
    OPEN = "open"
    CLOSED = "closed"
    BROKEN = "broken"


class Light(StrEnum):
    LIT = "lit"
    GLOOM = "gloom"
    DARK = "dark"


class Cover(StrEnum):
    NONE = "none"
    LIGHT = "light"
    HEAVY = "heavy"


class Slot(StrEnum):
    HANDS = "hands"
    BODY = "body"
    PACK = "pack"


class Occasion(StrEnum):
    """When the Dark Player may put an obstacle in a hero's way."""

    REVEAL = "reveal"
    DOOR = "door"
    CHEST = "chest"
    SEARCH = "search"
    FURNITURE = "furniture"
    STEP = "step"


class Feat(StrEnum):
    """What earns achievement points. From Fortune to overtime, they go to the Dark Player."""

    KILL = "kill"
    SPELL = "spell"
    DISCOVERY = "discovery"
    TRAP = "trap"
    SECRET_DOOR = "secret_door"
    LOCK = "lock"
    RIDDLE = "riddle"
    FORTUNE = "fortune"
    TURN = "turn"
    KNOCKOUT = "knockout"
    OVERTIME = "overtime"
    DARK_OVERTIME = "dark_overtime"


class Ending(StrEnum):
    WON = "won"
    FALLEN = "fallen"
    WITHDREW = "withdrew"
    FAILED = "failed"
    """The mission can no longer be accomplished."""


def place_of(square: Square) -> str:
    return f"{square[0]},{square[1]}"


def square_of(place: str) -> Square:
    x, _, y = place.partition(",")
    return int(x), int(y)


def is_square(place: str) -> bool:
    return place.count(",") == 1 and all(part.removeprefix("-").isdecimal() for part in place.split(","))


def path_text(path: tuple[Square, ...]) -> str:
    return " ".join([f"{x},{y}" for x, y in path])


def path_of(text: str) -> tuple[Square, ...]:
    return tuple(square_of(place) for place in text.split())


def around(square: Square) -> list[Square]:
    x, y = square
    return [(x + east, y + south) for east, south in DIRECTIONS]


def span(a: Square, b: Square) -> int:
    """The squares between two, as if nothing were in the way."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def facing_to(start: Square, end: Square) -> int:
    """The facing that points most nearly from one square to another."""
    east, south = end[0] - start[0], end[1] - start[1]
    x = 0 if 5 * abs(east) < 2 * abs(south) else (east > 0) - (east < 0)
    y = 0 if 5 * abs(south) < 2 * abs(east) else (south > 0) - (south < 0)
    return DIRECTIONS.index((x, y)) if x or y else 0


def design_of(piece: str) -> str:
    """An item's or a creature's id is its design's, then `#` and a number."""
    return piece.partition("#")[0]

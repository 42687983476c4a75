"""What lies on the board. All of it is frozen: a change replaces the piece."""

from typing import Literal

from engine.core.frozen import frozen
from engine.dungeon.effects.vocabulary import Deed
from engine.dungeon.terms import LARGE_SECTION, OUTDOOR_THEMES, DoorKind, DoorState, Light, Square


@frozen
class Section:
    """A room or a corridor. `rows` are in the glyphs of `Ground`, from the square `at`.

    A wall stands on every edge between two sections that has no door.
    """

    id: str
    at: Square
    rows: tuple[str, ...]
    kind: Literal["room", "corridor"] = "room"
    theme: str = ""
    main: bool = False
    light: Light = Light.LIT

    def glyphs(self) -> dict[Square, str]:
        left, top = self.at
        return {
            (left + x, top + y): glyph
            for y, row in enumerate(self.rows)
            for x, glyph in enumerate(row)
            if glyph != " "
        }

    @property
    def outdoors(self) -> bool:
        return self.theme in OUTDOOR_THEMES

    @property
    def large(self) -> bool:
        return sum(len(row) - row.count(" ") for row in self.rows) > LARGE_SECTION


@frozen
class Door:
    """It lies on the edge between each pair of squares; a double door has two pairs."""

    id: str
    edges: tuple[tuple[Square, Square], ...]
    kind: DoorKind = DoorKind.DOOR
    state: DoorState = DoorState.UNEXPLORED
    wounds: int = 0

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(square for edge in self.edges for square in edge)

    @property
    def is_open(self) -> bool:
        return self.state in (DoorState.OPEN, DoorState.BROKEN)


@frozen
class Fixture:
    """A chest, a piece of furniture or a special element. Its `kind` is a key of `items.content.FIXTURES`."""

    id: str
    kind: str
    squares: tuple[Square, ...]
    used: bool = False
    outcome: int | None = None
    """The row of its table that was rolled."""
    served: tuple[str, ...] = ()
    """The heroes who have had a shared outcome, or have tried to persuade it."""
    wounds: int = 0
    moved: bool = False


@frozen
class Obstacle:
    """A lock, a riddle or a trap. On the board it is one that the heroes know of."""

    card: str
    kind: Literal["lock", "riddle", "trap"]
    detect: int = 10
    disarm: int | None = 10
    """What the test to pick, solve or disarm it must reach. `None` if that cannot be done."""
    deeds: tuple[Deed, ...] = ()
    radius: int = 0
    """The deeds also happen to everyone so near its victim."""
    whole_section: bool = False
    pit: bool = False
    on: str | None = None
    """A door or a fixture; otherwise it lies on `squares`."""
    squares: tuple[Square, ...] = ()
    bonus: int = 0
    failed: bool = False
    """The party's one attempt at a lock or a riddle is spent."""


@frozen
class Dropped:
    item: str
    square: Square
    lit: bool = False


@frozen
class Plan:
    """The whole dungeon, as the Dark Player alone knows it."""

    sections: tuple[Section, ...] = ()
    doors: tuple[Door, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    entrance: tuple[Square, ...] = ()
    """Where the heroes start, and may leave. Any for whom there is no room start nearby."""
    exits: tuple[Square, ...] = ()

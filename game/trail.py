"""What led up to the present moment, in case it goes into a bug report."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal

from engine.core.record import Bookmark

MOST_INPUTS = 1000

Verb = Literal["start", "stay", "choose", "revise", "undo", "command", "replay_chapter"]


@dataclass(frozen=True, slots=True)
class Act:
    """A call of the session's method `verb`, with whose view was shown and whether the stop key was held."""

    verb: Verb
    arguments: tuple[int | str | tuple[str, ...], ...] = ()
    viewer: int | None = None
    stopping: bool = False


@dataclass(frozen=True, slots=True)
class Input:
    """A pygame event, `pause` seconds after the one before, while the `overlay` of that class was open.

    The pointer is also noted by its `offset` within a `region`, which holds wherever the map has been moved.
    """

    pause: float
    type: int
    fields: dict[str, int | float | str | tuple[float, float]]
    overlay: str = ""
    region: str | None = None
    offset: tuple[float, float] = (0, 0)


@dataclass(slots=True)
class Trail:
    """The match before the last act, that act, and the player's inputs since."""

    start: Bookmark
    act: Act
    inputs: deque[Input] = field(default_factory=lambda: deque(maxlen=MOST_INPUTS))

"""What a frame leaves behind for the pointer and the keyboard to find."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from art.lettering import Span
from game.ui.geometry import Point, Rect

Action = Callable[[], object]
Text = str | Sequence[Span]


@dataclass(frozen=True, slots=True)
class Tip:
    """A tooltip in words."""

    title: str
    text: Text = ""
    icon: str | None = None


@dataclass(frozen=True, slots=True)
class Card:
    """A tooltip or an inspected card that draws itself in a rectangle of w by h, on parchment unless bare."""

    w: float
    h: float
    draw: Callable[[Rect], object]
    bare: bool = False


Note = Text | Tip | Card
Hint = Note | Callable[[], Note | None] | None  # a callable is asked only when the note is to be shown


@dataclass(frozen=True, slots=True)
class Piece:
    """The part of a region that can be picked up."""

    draw: Callable[[Point], object]
    targets: Collection[str]
    on_drop: Callable[[str], object]
    why_not: Callable[[str | None], Text | None] | None = None
    on_wheel: Callable[[int], object] | None = None


@dataclass(slots=True)
class Region:
    id: str
    rect: Rect
    clip: Rect
    round: bool = False
    solid: bool = False  # hides whatever lies beneath it from the pointer
    place: bool = False  # a drop here is refused by name rather than as a miss
    on_click: Action | None = None
    on_dismiss: Action | None = None  # a click on the background, which the keyboard skips
    disabled: Text | None = None
    tip: Hint = None
    inspect: Hint = None
    piece: Piece | None = None
    on_pan: Callable[[float, float], object] | None = None
    on_wheel: Callable[[float], object] | None = None
    on_text: Callable[[str], object] | None = None
    on_edit: Callable[[int, int], bool] | None = None  # (key, modifiers): was it used?
    on_hold: Callable[[bool], object] | None = None
    reveal: Callable[[Rect], object] | None = None  # scrolls or pans a rectangle into view
    camera: bool = False  # panning and the wheel move a camera, and change nothing else
    says: Tip | None = None  # its words, for whatever lies over it to repeat

    def contains(self, point: Point, slack: float = 0) -> bool:
        x, y, w, h = self.rect
        if self.round:
            inside = math.hypot(point[0] - x - w / 2, point[1] - y - h / 2) <= w / 2 + slack
        else:
            inside = x - slack <= point[0] < x + w + slack and y - slack <= point[1] < y + h + slack
        return inside and self.clip.contains(point)

    @property
    def operable(self) -> bool:
        return bool(self.on_click or self.piece or self.on_text or self.on_hold or self.disabled)

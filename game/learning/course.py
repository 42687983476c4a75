"""What a game's `lessons` and `hints` parts are made of. Their texts arrive translated."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine import Decision, Event, Match
from game.session import Session
from game.ui import Ui
from game.ui.regions import Region

V = TypeVar("V")
E = TypeVar("E", bound=Event)


@dataclass(frozen=True, slots=True)
class Moment(Generic[V]):
    """All that a coach goes by: what the player knows, what is on the table, and the notes he has `read`."""

    view: V
    decision: Decision | None
    events: Sequence[Event]
    regions: Mapping[str, Region]
    read: frozenset[str] = frozenset()

    @staticmethod
    def of(session: Session, ui: Ui, read: frozenset[str] = frozenset()) -> "Moment[Any]":
        return Moment(session.view, session.decision, session.events, ui.regions, read)

    @property
    def kind(self) -> str | None:
        return self.decision.kind if self.decision else None

    def told(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def unread(self, *cues: "Cue") -> "Cue | None":
        return next((cue for cue in cues if cue.note not in self.read), None)


@dataclass(frozen=True, slots=True)
class Cue:
    """A step: drag the region `use` `onto` another, or click it. The regions in `look` are only lit.

    A step with a `note` is only to be read, and is known by that name once it has been.
    `topic` is an entry of the reference.
    """

    text: str
    why: str = ""
    use: str | None = None
    onto: str | None = None
    look: tuple[str, ...] = ()
    note: str | None = None
    topic: str | None = None

    @property
    def regions(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.use, self.onto, *self.look)))


WATCHING = Cue("")
"""The coach steps aside, and the table's ribbon tells what is going on."""


@dataclass(frozen=True, slots=True)
class Won:
    """The lesson's goal is reached."""


@dataclass(frozen=True, slots=True)
class Lost:
    """The goal is out of reach, for this reason."""

    reason: str


Step = Cue | Won | Lost


@dataclass(frozen=True, slots=True)
class Lesson:
    """`stage` takes a seed for the dice. Each try has the next of the `seeds`."""

    id: str
    title: str
    icon: str
    goal: str
    summary: Sequence[str]
    topic: str
    seeds: Sequence[int]
    stage: Callable[[int], Match]
    guide: Callable[[Moment[Any]], Step]


@dataclass(frozen=True, slots=True)
class Course:
    """A game's `lessons.COURSE`. Its functions are given the game's table.

    `interlude` is what to say while the table shows what happened, and `bring_into_view` pans or scrolls.
    """

    lessons: Sequence[Lesson]
    interlude: Callable[[Any, Moment[Any]], Cue | None]
    bring_into_view: Callable[[Any, Ui, Sequence[Region]], object]


@dataclass(frozen=True, slots=True)
class FirstTime:
    """A hint, shown the first time that it `applies`. One that rests on a secret is `private`.

    One that speaks `of_the_map` takes the ribbon's place, so as not to cover what it describes.
    """

    id: str
    title: str
    icon: str
    text: str
    topic: str
    applies: Callable[[Moment[Any]], object]
    private: bool = False
    of_the_map: bool = False


@dataclass(frozen=True, slots=True)
class HintBook:
    """A game's `hints.HINTS`. Where several apply at once, the first is shown.

    No hint lies on a piece that can be dragged, nor on a region whose id begins as one of the `spared`.
    """

    hints: Sequence[FirstTime]
    spared: tuple[str, ...] = ()

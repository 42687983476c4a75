"""Plays events one at a time, so that a table never shows what its animation has yet to reach."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar, Generic, TypeVar

from art.sound import Sound
from engine import Event
from game.session import Session
from game.ui import Motion, Tween
from game.ui.dice import ROLL_SECONDS

V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Beat:
    """An event on show; `number` tells it from others like it."""

    event: Event
    number: int
    tween: Tween
    brief: bool = False  # it concerns only the computer


class Pacer(ABC):
    """Keeps what a table shows in step with its session. A table calls `play_on` once a frame."""

    beat: Beat | None

    def __init__(self, session: Session, motion: Motion) -> None:
        self._session, self._motion = session, motion
        self.hurried = False  # the session was skipping on when it made the events yet to be shown

    @abstractmethod
    def advance(self, hurry: bool = False) -> None:
        """Takes in what is new, and begins each event once the last is over."""

    def play_on(self) -> None:
        self.advance(self.hurried)
        self.hurried = self._session.hurrying

    def skip(self) -> None:
        """What a table's Skip button does."""
        self._motion.skip()
        self._skip_game()
        self.advance(hurry=True)
        self.hurried = self._session.hurrying

    def _skip_game(self) -> None:
        self._session.skip()


class EventPlayer(Pacer, Generic[V]):
    """`view` is the game as far as it has been shown. Only public events are played.

    A table offers no decision while this is `busy`.
    """

    private: ClassVar[tuple[type[Event], ...]] = ()  # every event that has an audience
    dice: ClassVar[tuple[type[Event], ...]] = ()  # those that begin with tumbling dice
    sounds: ClassVar[Mapping[type[Event], Sound]] = {}

    def __init__(self, session: Session, motion: Motion) -> None:
        super().__init__(session, motion)
        self.start_afresh()

    @abstractmethod
    def after(self, view: V, event: Event) -> V:
        """The view just after an event. It need follow only what is drawn: the true view takes over."""

    @abstractmethod
    def seconds(self, event: Event, brief: bool) -> float:
        """How long an event stays on show. `view` has already taken it in."""

    def is_brief(self, event: Event) -> bool:
        return False

    def began(self, event: Event, seconds: float) -> None:
        """Called as each event goes on show, or is hurried past."""

    def without_secrets(self, view: V) -> V:
        """What may stay on the screen when another player takes it."""
        return view

    def start_afresh(self) -> None:
        """On sitting down, and after an undo, there is nothing to play."""
        session = self._session
        self.view: V = session.view
        self.beat = None
        self.news: Event | None = None  # the last event that was given any time
        self._queue: deque[Event] = deque()
        self._known, self._viewer, self._version = session.public_events, session.viewer, session.version

    def rest(self) -> None:
        """Called on each frame with nothing left to play."""
        self.view, self.beat = self._session.view, None

    @property
    def busy(self) -> bool:
        return self.beat is not None or bool(self._queue) or self._known != self._session.public_events

    @property
    def rolling(self) -> bool:
        """Whether the result of the roll on show should still be kept back."""
        beat = self.beat
        if beat is None or beat.brief or not isinstance(beat.event, self.dice):
            return False
        return beat.tween.linear * (beat.tween.end - beat.tween.start) * self._motion.speed < ROLL_SECONDS

    @property
    def told(self) -> int:
        """How many of the viewer's events have been shown."""
        events, unshown = self._session.events, len(self._queue) + self.rolling
        return next(islice(self._public_backwards(events), unshown - 1, None)) if unshown else len(events)

    def advance(self, hurry: bool = False) -> None:
        self._catch_up()
        while hurry or self.beat is None or self.beat.tween.done:
            if not self._queue:
                self.rest()
                return
            self._begin(self._queue.popleft(), hurry)

    def _public_backwards(self, events: Sequence[Event]) -> Iterator[int]:
        return (at for at in reversed(range(len(events))) if not isinstance(events[at], self.private))

    def _catch_up(self) -> None:
        session = self._session
        if session.version == self._version:
            return
        fresh = session.public_events - self._known
        if fresh < 0:
            self.start_afresh()
            return
        if session.viewer != self._viewer:
            self.view = self.without_secrets(self.view)
        events = session.events
        self._queue.extend(events[at] for at in sorted(islice(self._public_backwards(events), fresh)))
        self._known, self._viewer, self._version = session.public_events, session.viewer, session.version

    def _begin(self, event: Event, hurry: bool) -> None:
        self.view = self.after(self.view, event)
        brief = self.is_brief(event)
        seconds = 0 if hurry else self.seconds(event, brief)
        self.beat = Beat(event, self._known - len(self._queue), self._motion.start(seconds), brief)
        if seconds:
            self.news = event
        self._motion.cue(self.sounds.get(type(event)))
        self.began(event, seconds)

"""Plays events one at a time, so that the table never shows what its animation has yet to reach."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from engine import Event
from engine.kingdom import events as e
from engine.kingdom.views import View
from game.kingdom import lagging
from game.kingdom.fight import bout
from game.session import Session
from game.ui import Motion, Tween
from game.ui.dice import ROLL_SECONDS

# For a person, and for the computer.
SECONDS: dict[type[Event], tuple[float, float]] = {
    e.TileLaid: (0.15, 0.4),
    e.TileBuried: (1.0, 0),
    e.PileClosed: (1.8, 1.8),
    e.Rolled: (ROLL_SECONDS + 0.7, 0),
    e.Stayed: (0.6, 0.4),
    e.TokenRevealed: (0.8, 0.5),
    e.NobodyHome: (1.4, 0.4),
    e.FightBegan: (0.6, 0.5),
    e.DuelBegan: (0.8, 0.5),
    e.Attacked: (ROLL_SECONDS + 0.25, 0),
    e.DieChanged: (0.6, 0),
    e.Struck: (0.4, 0),
    e.FoeAttacked: (ROLL_SECONDS + 0.25, 0),
    e.Defended: (ROLL_SECONDS + 0.2, 0),
    e.Regenerated: (0.7, 0),
    e.FlightTried: (ROLL_SECONDS + 0.7, 0),
    e.FightEnded: (1.3, 0.5),
    e.HeartsChanged: (0.5, 0),
    e.SpiritChanged: (0.6, 0),
    e.GoldGained: (0.8, 0),
    e.CardGained: (1.3, 0),
    e.Bought: (0, 0.4),
    e.SpellCast: (0.6, 0),
    e.ArtefactUsed: (0.6, 0),
    e.Delivered: (2.2, 1.6),
    e.Died: (0, 1.4),
}
STEP_SECONDS, JUMP_SECONDS = 0.09, 0.5
STEPS = {e.TileDrawn: 0, e.TurnBegan: 1, e.TileLaid: 1, e.Moved: 2, e.Stayed: 2}
DICE = (e.Rolled, e.Attacked, e.FoeAttacked, e.Defended, e.FlightTried)


@dataclass(frozen=True, slots=True)
class Beat:
    """An event on show; `number` tells it from others like it."""

    event: Event
    number: int
    tween: Tween
    brief: bool  # it concerns only the computer


@dataclass(frozen=True, slots=True)
class Death:
    event: e.Died
    cause: str
    round: int


def _public_backwards(events: Sequence[Event]) -> Iterator[int]:
    return (at for at in reversed(range(len(events))) if not isinstance(events[at], e.TokenSeen))


class Playback:
    """`view` and `bout` are the game as far as it has been shown. Only public events are played."""

    def __init__(self, session: Session, motion: Motion) -> None:
        self._session, self._motion = session, motion
        self.deaths: deque[Death] = deque()
        self._start_afresh()

    def _start_afresh(self) -> None:
        session = self._session
        self.view: View = session.view
        self.bout = bout.in_progress(session.events)
        self.beat: Beat | None = None
        self.news: Event | None = None
        self.spoils: tuple[str, ...] = ()  # the cards that a person is just now winning
        self.carried = False  # the pawn was put down by hand, and need not walk
        self._queue: deque[Event] = deque()
        self._known, self._viewer, self._version = session.public_events, session.viewer, session.version
        self.seers = {event.seat for event in session.events if isinstance(event, e.Looked)}

    @property
    def busy(self) -> bool:
        return self.beat is not None or bool(self._queue) or self._known != self._session.public_events

    @property
    def step(self) -> int:
        """Which of a turn's three parts is being played."""
        events = self._session.events
        marks = (STEPS.get(type(events[at])) for at in reversed(range(self.told)))
        return next((mark for mark in marks if mark is not None), 0)

    @property
    def watched_bout(self) -> bout.Bout | None:
        """A fight in which no person has a part stays on the map."""
        return self.bout if self.bout and not self._session.computers >= set(self.bout.seats) else None

    @property
    def rolling(self) -> bool:
        """Whether the result of the roll on show should still be kept back."""
        beat = self.beat
        if beat is None or beat.brief or not isinstance(beat.event, DICE):
            return False
        return beat.tween.linear * (beat.tween.end - beat.tween.start) * self._motion.speed < ROLL_SECONDS

    @property
    def told(self) -> int:
        """How many of the viewer's events have been shown."""
        events, unshown = self._session.events, len(self._queue) + self.rolling
        return next(islice(_public_backwards(events), unshown - 1, None)) if unshown else len(events)

    def advance(self, hurry: bool = False) -> None:
        self._catch_up()
        while hurry or self.beat is None or self.beat.tween.done:
            if not self._queue:
                self._rest()
                return
            self._begin(self._queue.popleft(), hurry)

    def _rest(self) -> None:
        self.view, self.beat, self.spoils = self._session.view, None, ()
        if self.bout and self.bout.ending:
            self.bout = None

    def _catch_up(self) -> None:
        session = self._session
        if session.version == self._version:
            return
        fresh = session.public_events - self._known
        if fresh < 0:
            self._start_afresh()
            return
        if session.viewer != self._viewer:
            self.view = lagging.without_secrets(self.view)
        events = session.events
        self._queue.extend(events[at] for at in sorted(islice(_public_backwards(events), fresh)))
        self._known, self._viewer, self._version = session.public_events, session.viewer, session.version

    def _begin(self, event: Event, hurry: bool) -> None:
        self.view, self.bout = lagging.after(self.view, event), bout.after(self.bout, event)
        brief = getattr(event, "seat", self.view.active) in self._session.computers and not self.watched_bout
        seconds = 0 if hurry else self._seconds(event, brief)
        self.beat = Beat(event, self._known - len(self._queue), self._motion.start(seconds), brief)
        if seconds or isinstance(event, e.TurnBegan):
            self.news = event
        match event:
            case e.Moved():
                self.carried = False
            case e.TurnBegan():
                self.spoils = ()
            case e.CardGained() if seconds:
                self.spoils += (event.card,)
            case e.Looked():
                self.seers.add(event.seat)
            case e.Died() if event.seat not in self._session.computers:
                self.deaths.append(Death(event, self._cause_of(event), self.view.round))

    def _cause_of(self, death: e.Died) -> str:
        """The last heart may have been lost before this table sat down."""
        wounds = (event for event in reversed(self._session.events) if isinstance(event, e.HeartsChanged))
        return next((wound.cause for wound in wounds if wound.seat == death.seat and not wound.hearts), "")

    def _seconds(self, event: Event, brief: bool) -> float:
        match event:
            case e.Moved():
                walk = 0.15 + STEP_SECONDS * len(event.path) if event.how == "walk" else JUMP_SECONDS
                return 0 if self.carried else walk
            case e.Rolled(purpose="move") if not brief:
                return ROLL_SECONDS
            case e.CardGained(how="draft") | e.Struck(hits=0):
                return 0
        return SECONDS.get(type(event), (0, 0))[brief]

"""How long each of the Quest's events stays on show, and what the table remembers of them."""

from collections import deque
from dataclasses import dataclass

from engine import Event
from engine.kingdom import events as e
from engine.kingdom.views import View
from game.kingdom import lagging
from game.kingdom.fight import bout
from game.kingdom.sounds import SOUNDS
from game.playback import Beat as Beat
from game.playback import EventPlayer
from game.session import Session
from game.ui import Motion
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


def _step_after(event: Event) -> int | None:
    """A hero who comes out of the tunnels has still to move."""
    return None if isinstance(event, e.Moved) and event.how == "tunnel" else STEPS.get(type(event))


@dataclass(frozen=True, slots=True)
class Death:
    event: e.Died
    cause: str
    round: int


class Playback(EventPlayer[View]):
    """`bout` is the fight as far as it has been shown."""

    private = (e.TokenSeen,)
    dice = DICE
    sounds = SOUNDS

    def __init__(self, session: Session, motion: Motion) -> None:
        self.deaths: deque[Death] = deque()
        super().__init__(session, motion)

    def start_afresh(self) -> None:
        super().start_afresh()
        events = self._session.events
        self.bout = bout.in_progress(events)
        self.spoils: tuple[str, ...] = ()  # the cards that a person is just now winning
        self.carried = False  # the pawn was put down by hand, and need not walk
        self.looker: int | None = None  # who has just looked at a token, and is yet to be told how to see it
        self.seers = {event.seat for event in events if isinstance(event, e.Looked)}

    @property
    def step(self) -> int:
        """Which of a turn's three parts is being played."""
        events = self._session.events
        marks = (_step_after(events[at]) for at in reversed(range(self.told)))
        return next((mark for mark in marks if mark is not None), 0)

    @property
    def watched_bout(self) -> bout.Bout | None:
        """A fight in which no person has a part stays on the map."""
        return self.bout if self.bout and not self._session.computers >= set(self.bout.seats) else None

    def rest(self) -> None:
        super().rest()
        self.spoils = ()
        if self.bout and self.bout.ending:
            self.bout = None

    def _skip_game(self) -> None:
        """A person who skips his own dice still sees what the rivals do."""
        if self.beat is None or self.beat.brief:
            self._session.rush(bool(self._session.people))
            self._session.skip()

    def without_secrets(self, view: View) -> View:
        return lagging.without_secrets(view)

    def after(self, view: View, event: Event) -> View:
        self.bout = bout.after(self.bout, event)
        return lagging.after(view, event)

    def is_brief(self, event: Event) -> bool:
        return getattr(event, "seat", self.view.active) in self._session.computers and not self.watched_bout

    def began(self, event: Event, seconds: float) -> None:
        match event:
            case e.Moved():
                self.carried = False
            case e.TurnBegan():
                self.news, self.spoils = event, ()
            case e.CardGained() if seconds:
                self.spoils += (event.card,)
            case e.Looked():
                self.seers.add(event.seat)
                self.looker = event.seat
            case e.Died() if event.seat not in self._session.computers:
                self.deaths.append(Death(event, self._cause_of(event), self.view.round))

    def _cause_of(self, death: e.Died) -> str:
        """The last heart may have been lost before this table sat down."""
        wounds = (event for event in reversed(self._session.events) if isinstance(event, e.HeartsChanged))
        return next((wound.cause for wound in wounds if wound.seat == death.seat and not wound.hearts), "")

    def seconds(self, event: Event, brief: bool) -> float:
        match event:
            case e.Moved():
                walk = 0.15 + STEP_SECONDS * len(event.path) if event.how == "walk" else JUMP_SECONDS
                return 0 if self.carried else walk
            case e.Rolled(purpose="move") if not brief:
                return ROLL_SECONDS
            case e.CardGained(how="draft") | e.Struck(hits=0):
                return 0
        return SECONDS.get(type(event), (0, 0))[brief]

"""Plays events one at a time, so that the table never shows what its animation has yet to reach."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from engine import Event
from engine.realm import events as e
from engine.realm.terms import Purpose
from engine.realm.views import View
from game.playback import Beat as Beat
from game.playback import Pacer
from game.realm import lagging, rivals
from game.realm.sounds import SOUNDS
from game.session import Session
from game.ui import Motion

PRIVATE = (
    e.ChitsSeen,
    e.Discovered,
    e.NothingNew,
    e.CardSeen,
    e.VisionHad,
    e.SpellsSeen,
    e.SpellLearned,
    e.DemonAnswered,
)
SECONDS: dict[type[Event], float] = {
    e.MonstersRolled: 1.8,
    e.MonstersRolledApart: 1.4,
    e.Regenerated: 1.2,
    e.TurnBegan: 0.5,
    e.TurnLost: 1.4,
    e.PhaseCancelled: 1.8,
    e.Rolled: 1.6,
    e.Climbing: 0.5,
    e.Moved: 0.7,
    e.Teleported: 1.0,
    e.HideTried: 0.5,
    e.EnemiesFound: 1.1,
    e.ChitsSeen: 1.6,
    e.Discovered: 1.6,
    e.NothingNew: 1.1,
    e.ChitsRevealed: 1.4,
    e.VaultOpened: 1.2,
    e.Looted: 1.3,
    e.CardSeen: 1.2,
    e.LootMissed: 1.1,
    e.GoldFound: 1.2,
    e.Abandoned: 0.9,
    e.CacheUsed: 1.2,
    e.CacheEmptied: 0.9,
    e.Dropped: 0.7,
    e.PickedUp: 0.7,
    e.CurseDefied: 1.2,
    e.Blocked: 1.5,
    e.Prowled: 1.2,
    e.Summoned: 1.6,
    e.EveningBegan: 0.5,
    e.Cursed: 1.8,
    e.CurseLifted: 1.2,
    e.VisionHad: 2.5,
    e.TileTakenBack: 1.8,
    e.MapCleared: 1.8,
    e.LeftMap: 1.2,
    e.StoppedFollowing: 1.4,
    e.NativesArrived: 1.6,
    e.VisitorArrived: 1.6,
    e.VisitorsFlipped: 1.2,
    e.TaskEnded: 1.8,
    e.Unhired: 1.8,
    e.Battling: 1.3,
    e.RoundBegan: 1.0,
    e.Meditated: 0.8,
    e.TileEnchanted: 1.8,
    e.TileTurned: 1.0,
    e.WeatherTurned: 3.0,
    e.WeatherBit: 1.6,
    e.ItemEnchanted: 1.0,
    e.Stranded: 1.6,
    e.Flew: 1.0,
    e.FlewAway: 1.2,
    e.Landed: 1.1,
    e.BroomInvoked: 1.4,
    e.Transmorphized: 1.4,
    e.Energized: 1.0,
    e.FellInert: 0.7,
    e.SpellEnded: 0.8,
    e.TargetReleased: 0.7,
    e.MonsterFreed: 1.6,
    e.ControlTaken: 1.3,
    e.PhantomAppeared: 0.9,
    e.SpellAwakened: 1.4,
    e.SpellsSeen: 2.2,
    e.SpellLearned: 2.0,
    e.FellAsleep: 1.6,
    e.PhasesLost: 1.8,
    e.Stalled: 1.8,
    e.SoundMoved: 1.4,
    e.PotionExpired: 0.8,
}
RIVALS_ANSWER = 1.8  # to a person's offer, which he is not at the stall to hear
EVENING_MEETING = 1.4
TUMBLING = 0.45  # the share of a roll's time


@dataclass(frozen=True, slots=True)
class Death:
    event: e.Died
    day: int


class Screens(Protocol):
    """The screens that take over from the map."""

    def show_fight(self, events: Sequence[Event]) -> None: ...

    def show_at_market(self, event: Event) -> bool:
        """True if the map need spend no time on it."""

    def hold(self, fighting: bool) -> bool:
        """Whether one of them is still showing what it was given."""


class Playback(Pacer):
    """`view` is the game as far as it has been shown. A fight's events are handed over all at once.

    A fight in which no person has a part stays on the map.
    """

    def __init__(self, session: Session, motion: Motion, screens: Screens) -> None:
        super().__init__(session, motion)
        self.session = session
        self._masked: tuple[View, View] | None = None
        self._fighting = self._in_a_watched_fight(session.view, session.events)
        self.view: View = self._latest()
        self.beat = None
        self.roll: Beat | None = None  # the last dice of this day
        self.last_news: Event | None = None
        self.met: e.Met | None = None  # what the last Meeting roll was about
        self.deaths: deque[Death] = deque()
        self._monster_roll: Beat | None = None
        self._screens = screens
        self._events, self._public = session.events, session.public_events
        self._version = session.version
        self._viewer = session.viewer
        self.told = len(self._events)
        self._opening = False  # the event that began the fight has yet to be handed over

    @property
    def busy(self) -> bool:
        return self.beat is not None or self._opening or self.told < len(self._events)

    @property
    def dice_in_the_air(self) -> bool:
        """Whether the result of the roll on show should still be kept back."""
        return self.beat is not None and self.beat is self.roll and self.beat.tween.linear < TUMBLING

    def advance(self, hurry: bool = False) -> None:
        """Takes in what is new and plays on, but not while another screen holds it up."""
        self._catch_up()
        while not (self.beat and not self.beat.tween.done and not hurry):
            if self.beat:
                self.view, self.beat = lagging.after(self.view, self.beat.event), None
            if self.told == len(self._events) and not self._opening:
                self._rest()
                return
            if self._screens.hold(self._fighting):
                return
            if self._fighting:
                self._hand_over()
            else:
                self._begin(hurry)

    def _rest(self) -> None:
        session = self.session
        if session.computers and session.decision and not self._fighting:  # he may act in it from afar
            self._fighting = _in_a_fight(session.view, self._events)
        self.view = self._latest()

    def _is_watched(self, view: View, clearing: str) -> bool:
        session = self.session
        return not session.computers or clearing in rivals.figures_of(view, session.people).values()

    def _in_a_watched_fight(self, view: View, events: Sequence[Event]) -> bool:
        return bool(
            view.battle and self._is_watched(view, view.battle.clearing) and _in_a_fight(view, events)
        )

    def _latest(self) -> View:
        """The session's view, less a battle that is the computer's own affair."""
        view: View = self.session.view
        if not view.battle or self._fighting or self.session.decision or not self.session.computers:
            return view
        if self._masked is None or self._masked[0] is not view:
            self._masked = view, replace(view, battle=None)
        return self._masked[1]

    def _catch_up(self) -> None:
        session = self.session
        if session.version == self._version:
            return
        events, self._version = session.events, session.version
        if session.viewer != self._viewer:
            self._change_viewer(events)
        last = slice(max(0, self.told - 1), self.told)
        if events[last] != self._events[last]:
            self._start_afresh(events)
        self._events, self._public = events, session.public_events

    def _start_afresh(self, events: Sequence[Event]) -> None:
        """After an undo there is nothing to play."""
        self.told, self.beat, self.last_news = len(events), None, None
        self._fighting, self._opening = self._in_a_watched_fight(self.session.view, events), False
        self.view = self._latest()

    def _change_viewer(self, events: Sequence[Event]) -> None:
        """Finds the same moment in another journal, and forgets what only the last viewer knew."""
        unshown = sum(not isinstance(event, PRIVATE) for event in self._events[self.told :])
        unshown += self.session.public_events - self._public
        self.told = len(events)
        while unshown > 0:
            self.told -= 1
            unshown -= not isinstance(events[self.told], PRIVATE)
        self._events, self._viewer = events, self.session.viewer
        if self.beat and isinstance(self.beat.event, PRIVATE):
            self.beat = None
        if isinstance(self.last_news, PRIVATE):
            self.last_news = None
        self.view = lagging.without_secrets(self.view, self.session.view)

    def _take_next(self) -> Event:
        event = self._events[self.told]
        self.told += 1
        self.view = lagging.before(self.view, event, self.session.view)
        if isinstance(event, e.Died) and event.seat not in self.session.computers:
            self.deaths.append(Death(event, self.view.day))
        return event

    def _begin(self, hurry: bool) -> None:
        event, session = self._take_next(), self.session
        brief = bool(session.computers) and rivals.is_their_affair(event, self.view, session.people)
        seconds = rivals.seconds(event) if brief else _seconds(event)
        if session.computers and not brief and isinstance(event, e.DealDeclined | e.HandedOver):
            seconds = RIVALS_ANSWER
        if self._screens.show_at_market(event):
            seconds = 0
        self._fighting = self._opening = isinstance(event, e.RoundBegan) and not brief
        self.beat = Beat(event, self.told, self._motion.start(0 if hurry else seconds), brief)
        self._motion.cue(SOUNDS.get(type(event)))
        if seconds and not isinstance(event, e.HideTried):  # its roll has said it all
            self.last_news = event
        if isinstance(event, e.MonstersRolled | e.MonstersRolledApart):
            self.roll = self._monster_roll = self.beat
        elif isinstance(event, e.Rolled) and not brief:
            self.roll = self.beat
        elif isinstance(event, e.TurnBegan):  # the last one's dice would be taken for his
            self.roll = self._monster_roll
        elif isinstance(event, e.DayBegan):
            self.roll = self._monster_roll = self.last_news = None
        elif isinstance(event, e.Met) and not brief:
            self.met, self.roll = event, None

    def _hand_over(self) -> None:
        first = self.told - self._opening
        self._opening = False
        while self._fighting and self.told < len(self._events):
            event = self._take_next()
            self.view = lagging.after(self.view, event)
            self._fighting = not isinstance(event, e.BattleEnded | e.GameEnded)
        if self.told == len(self._events):
            self.view = self._latest()
        self.roll = self.last_news = None
        self._screens.show_fight(self._events[first : self.told])


def _in_a_fight(view: View, events: Sequence[Event]) -> bool:
    marks = (event for event in reversed(events) if isinstance(event, e.RoundBegan | e.BattleBegan))
    return view.battle is not None and isinstance(next(marks, None), e.RoundBegan)


def _seconds(event: Event) -> float:
    if isinstance(event, e.Rolled) and event.purpose is Purpose.BATTLE:
        return EVENING_MEETING
    return SECONDS.get(type(event), 0.0)

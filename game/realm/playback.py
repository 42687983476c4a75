"""Plays events one at a time, so that the table never shows what its animation has yet to reach."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine import Event
from engine.realm import events as e
from engine.realm.terms import EDGE, Period
from engine.realm.views import DenizenView, TileChits, View
from game.session import Session
from game.ui import Motion, Tween

PRIVATE = (e.ChitsSeen, e.Discovered, e.NothingNew, e.CardSeen, e.VisionHad)
SECONDS: dict[type[Event], float] = {
    e.MonstersRolled: 1.8,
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
}
BATTLE_CALL = 1.0
TUMBLING = 0.45  # the share of a roll's time


@dataclass(frozen=True, slots=True)
class Beat:
    """An event on show; `number` tells it from others like it."""

    event: Event
    number: int
    tween: Tween


class Playback:
    """`view` is the game as far as it has been shown. A battle's events go to `on_battle` all at once."""

    def __init__(
        self, session: Session, motion: Motion, on_battle: Callable[[Sequence[Event]], object]
    ) -> None:
        self.session = session
        self.view: View = session.view
        self.beat: Beat | None = None
        self.roll: Beat | None = None  # the last dice of this day
        self.last_news: Event | None = None
        self.deaths: deque[e.Died] = deque()  # outside battle; the combat screen tells of its own
        self._motion = motion
        self._on_battle = on_battle
        self._events = session.events
        self._version = session.version
        self._viewer = session.viewer
        self.told = len(self._events)
        self._fighting = bool(self.view.battle and self.view.battle.monsters)

    @property
    def busy(self) -> bool:
        return self.beat is not None or self.told < len(self._events)

    @property
    def dice_in_the_air(self) -> bool:
        """Whether the result of the roll on show should still be kept back."""
        return self.beat is not None and self.beat is self.roll and self.beat.tween.linear < TUMBLING

    def advance(self, held: Callable[[], bool] = lambda: False, hurry: bool = False) -> None:
        """Takes in what is new and plays on, but not while another screen is `held` on what it was given."""
        self._catch_up()
        while not (self.beat and not self.beat.tween.done and not hurry):
            if self.beat:
                self.view, self.beat = _after(self.view, self.beat.event), None
            if self.told == len(self._events):
                self.view = self.session.view
                return
            if self._fighting:
                self._hand_over()
            elif held():
                return
            else:
                self._begin(self._events[self.told], hurry)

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
        self._events = events

    def _start_afresh(self, events: Sequence[Event]) -> None:
        """After an undo there is nothing to play."""
        view = self.view = self.session.view
        self.told, self.beat, self.last_news = len(events), None, None
        self._fighting = bool(view.battle and view.battle.monsters)

    def _change_viewer(self, events: tuple[Event, ...]) -> None:
        """Finds the same moment in another journal, and forgets what only the last viewer knew."""
        shown = sum(not isinstance(event, PRIVATE) for event in self._events[: self.told])
        public = [index for index, event in enumerate(events) if not isinstance(event, PRIVATE)]
        self.told = public[shown] if shown < len(public) else len(events)
        self._events, self._viewer = events, self.session.viewer
        if self.beat and isinstance(self.beat.event, PRIVATE):
            self.beat = None
        if isinstance(self.last_news, PRIVATE):
            self.last_news = None
        self.view = _without_secrets(self.view, self.session.view)

    def _begin(self, event: Event, hurry: bool) -> None:
        self.told += 1
        self.view = _before(self.view, event, self.session.view)
        seconds = SECONDS.get(type(event), 0.0)
        if isinstance(event, e.BattleBegan) and event.monsters:
            self._fighting, seconds = True, BATTLE_CALL
        self.beat = Beat(event, self.told, self._motion.start(0 if hurry else seconds))
        if seconds and not isinstance(event, e.HideTried):  # its roll has said it all
            self.last_news = event
        if isinstance(event, e.Rolled | e.MonstersRolled):
            self.roll = self.beat
        elif isinstance(event, e.DayBegan):
            self.roll = self.last_news = None
        elif isinstance(event, e.Died):
            self.deaths.append(event)

    def _hand_over(self) -> None:
        first = self.told - isinstance(self._events[self.told - 1], e.BattleBegan)
        while self._fighting and self.told < len(self._events):
            event = self._events[self.told]
            self.told += 1
            self.view = _after(_before(self.view, event, self.session.view), event)
            self._fighting = not isinstance(event, e.BattleEnded | e.GameEnded)
        if self.told == len(self._events):
            self.view = self.session.view
        self.roll = self.last_news = None
        self._on_battle(self._events[first : self.told])


def _without_secrets(old: View, new: View) -> View:
    chits = {}
    for tile, there in old.chits.items():
        public = tuple(chit for chit in there.known if chit.public)
        chits[tile] = TileChits(public, there.unknown + len(there.known) - len(public))
    individuals = {
        name: replace(who, belongings=now.belongings, face_down_cards=now.face_down_cards)
        if (now := new.individuals.get(name))
        else replace(who, belongings=())
        for name, who in old.individuals.items()
    }
    own = new.own if new.own and new.own.id in individuals else None
    return replace(
        old, seat=new.seat, own=own, chits=chits, piles=new.piles, individuals=individuals, battle=None
    )


def _with(view: View, name: str, **changes: Any) -> View:
    if name not in view.individuals:
        return view
    changed = replace(view.individuals[name], **changes)
    return replace(view, individuals={**view.individuals, name: changed})


def _placed(view: View, names: Sequence[str], place: str | None, dead: bool = False) -> View:
    return replace(view, denizens={**view.denizens, **dict.fromkeys(names, DenizenView(place, dead, False))})


def _before(view: View, event: Event, latest: View) -> View:
    """What changes as an event begins to be shown."""
    match event:
        case e.MapFinished() | e.Arrived() | e.CharacterChosen() if view.period is Period.SETUP:
            return latest
        case e.DayBegan():
            return replace(view, day=event.day, period=Period.BIRDSONG, prowling=(), acting=None, battle=None)
        case e.MonstersRolled():
            return replace(view, period=Period.SUNRISE)
        case e.TurnBegan():
            view = replace(view, period=Period.DAYLIGHT, acting=event.who)
            return _with(view, event.who, hidden=False, phases=())
        case e.PhaseBegan() if event.who in view.individuals:
            return _with(
                view, event.who, phases=(*view.individuals[event.who].phases[: event.index], event.phase)
            )
        case e.HideTried():
            return _with(view, event.who, hidden=event.hidden)
        case e.Unhidden():
            return _with(view, event.who, hidden=False)
        case e.Blocked():
            for name in (*event.blockers, *event.blocked):
                view = _with(view, name, hidden=False, blocked=True)
        case e.ChitsRevealed() | e.ChitsSeen():
            return replace(view, chits={**view.chits, event.tile: latest.chits[event.tile]})
        case e.DwellingPlaced():
            return replace(view, dwellings={**view.dwellings, event.dwelling: event.clearing})
        case e.EveningBegan():
            return replace(view, period=Period.SUNSET, acting=None)
    return view


def _after(view: View, event: Event) -> View:
    """What changes once it has been shown."""
    match event:
        case e.MonstersRolled():
            return replace(view, prowling=tuple(dict.fromkeys(event.dice)))
        case e.EveningBegan():
            return replace(view, period=Period.EVENING)
        case e.Moved() if event.end != EDGE:
            return _with(view, event.who, place=event.end, road=None)
        case e.RanAway():
            return _with(view, event.who, place=event.start, road=event.towards)
        case e.Teleported() if event.who in view.denizens:
            return _placed(view, [event.who], event.end)
        case e.Teleported():
            return _with(view, event.who, place=event.end)
        case e.Prowled():
            return _placed(view, event.monsters, event.end)
        case e.Summoned():
            return _placed(view, event.monsters, event.clearing)
        case e.DenizenKilled():
            return _placed(view, [event.denizen], None, dead=True)
        case e.Moved() | e.Died():
            others = {name: who for name, who in view.individuals.items() if name != event.who}
            own = view.own if view.own and view.own.id in others else None
            return replace(view, individuals=others, own=own, acting=None, battle=None)
    return view

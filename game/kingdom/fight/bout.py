"""A fight as far as its events have been shown: who stands, and the dice on the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine import Event
from engine.kingdom import events as e
from engine.kingdom.content import FOES
from engine.kingdom.terms import DUEL_RESISTANCE


@dataclass(frozen=True, slots=True)
class Blow:
    """An attack, with the defences that have been tried against it."""

    event: Event
    dice: tuple[int, ...]
    changed: frozenset[int] = frozenset()
    defences: tuple[e.Defended, ...] = ()


@dataclass(frozen=True, slots=True)
class Bout:
    seat: int
    foe: str | None
    rival: int | None
    number: int
    life: int
    surprise: bool = False
    ours: Blow | None = None  # by the hero who began it
    theirs: Blow | None = None
    striking: bool = True  # whether `ours` is the later of the two
    flight: e.FlightTried | None = None
    ending: e.FightEnded | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.seat,) if self.rival is None else (self.seat, self.rival)

    def lives(self) -> list[int]:
        """Of each enemy. They fall from the left."""
        each = FOES[self.foe].life if self.foe else 1
        return [max(0, min(each, self.life - each * behind)) for behind in reversed(range(self.number))]

    def needs(self, blow: Blow) -> tuple[int, int | None]:
        """The roll that hits, and the key die that must come first."""
        if self.foe is None:
            return DUEL_RESISTANCE, None
        foe = FOES[self.foe]
        return (foe.wounds_on, None) if isinstance(blow.event, e.FoeAttacked) else (foe.resistance, foe.key)

    def verdicts(self, blow: Blow) -> list[str]:
        """For each die: hit, miss, or key for the one that is set aside."""
        least, key = self.needs(blow)
        keys = [(die, index) for index, die in enumerate(blow.dice) if key and die >= key]
        marks = ["hit" if die >= least and (keys or not key) else "miss" for die in blow.dice]
        if keys:
            marks[min(keys)[1]] = "key"
        return marks


def after(bout: Bout | None, event: Event) -> Bout | None:
    match event:
        case e.FightBegan():
            life = event.number * FOES[event.foe].life
            return Bout(event.seat, event.foe, None, event.number, life, event.surprise)
        case e.DuelBegan():
            return Bout(event.seat, None, event.rival, 1, 1)
    if bout is None or bout.ending:
        return bout if isinstance(event, e.FightEnded) else None  # a duel ends once for each side
    latest = bout.ours if bout.striking else bout.theirs
    match event:
        case e.Attacked() if event.seat == bout.seat:
            return replace(bout, ours=Blow(event, event.dice), theirs=None, striking=True, flight=None)
        case e.Attacked() | e.FoeAttacked():
            return replace(bout, theirs=Blow(event, event.dice), striking=False, flight=None)
        case e.DieChanged() if latest:
            dice = tuple(event.after if at == event.index else die for at, die in enumerate(latest.dice))
            return _with_latest(bout, replace(latest, dice=dice, changed=latest.changed | {event.index}))
        case e.Defended() if latest:
            return _with_latest(bout, replace(latest, defences=(*latest.defences, event)))
        case e.Struck() | e.Regenerated():
            return replace(bout, life=event.life)
        case e.FlightTried():
            return replace(bout, ours=None, theirs=None, flight=event)
        case e.FightEnded():
            return replace(bout, ending=event)
    return bout


def _with_latest(bout: Bout, blow: Blow) -> Bout:
    return replace(bout, ours=blow) if bout.striking else replace(bout, theirs=blow)


def in_progress(events: Sequence[Event]) -> Bout | None:
    """For a table that sits down at a game, or is taken back by an undo."""
    marks = e.FightBegan | e.DuelBegan | e.FightEnded | e.TurnBegan
    start = next((at for at in reversed(range(len(events))) if isinstance(events[at], marks)), len(events))
    bout = None
    for event in events[start:]:
        bout = after(bout, event)
    return bout

"""A battle's events as a queue of beats, each with the battle as it stood just afterwards."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from engine import Event
from engine.realm import events as e
from engine.realm.content import kind_of
from engine.realm.terms import DiceTable
from engine.realm.views import View
from game.realm.combat.account import Line, lines_of, runs_of
from game.realm.combat.fight import Fight
from game.ui import Motion, Tween
from game.ui.canvas import plain

SECONDS: dict[type[Event], float] = {
    e.Assigned: 1.1,
    e.RanAway: 1.3,
    e.PlayRevealed: 0.6,
    e.Repositioned: 1.6,
    e.TacticsRolled: 1.5,
    e.Missed: 1.4,
    e.AttackCancelled: 1.3,
    e.Hit: 1.9,
    e.Rolled: 1.8,
    e.ArmorHarmed: 1.2,
    e.HorseKilled: 1.2,
    e.Cursed: 1.8,
    e.Seized: 2.0,
    e.DenizenKilled: 0.8,
    e.BountyWon: 1.3,
    e.Died: 1.5,
}
ASSIGNMENT_SECONDS = 1.1
ENDING_SECONDS = 1.5
LETTERS_A_SECOND = 36
REPEATED = 0.5  # of the time, for one more hit from the same kind of foe
_WORTH_A_LOOK = (e.PlayRevealed, e.RanAway)


@dataclass(frozen=True, slots=True, eq=False)
class Beat:
    """Like events shown at once. `sheet` is where they happen; with none, the whole clearing is shown.

    The last beat of a battle has its whole `story`, and `waits` to be seen if there was any fighting.
    """

    events: tuple[Event, ...]
    before: Fight
    fight: Fight
    account: tuple[Line, ...]
    lines: tuple[Line, ...]
    sheet: str | None
    seconds: float
    story: tuple[Event, ...] = ()
    waits: bool = False


class Replay:
    """`fight` and `account` are the battle at the end of the queue."""

    def __init__(self) -> None:
        self.fight: Fight | None = None
        self.account: tuple[Line, ...] = ()
        self.tween: Tween | None = None
        self._beats: deque[Beat] = deque()
        self._sheet: str | None = None
        self._story: tuple[Event, ...] = ()

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def contested(self) -> bool:
        """Whether a battle is on that began with monsters."""
        began = self._story[0] if self.fight and self._story else None
        return isinstance(began, e.BattleBegan) and bool(began.monsters)

    def rest_on(self, fight: Fight | None, events: Sequence[Event]) -> None:
        """With nothing to play, takes the battle from the view; `events` are all of that battle's."""
        self.fight, self._sheet = fight, None
        self.account = tuple(line for run in runs_of(events) for line in lines_of(run))
        self._story = tuple(events)

    def take(self, events: Sequence[Event], view: View) -> None:
        for run in runs_of(events):
            first = run[0]
            if isinstance(first, e.BattleBegan):
                self.rest_on(Fight.opening(first, view) if first.monsters else None, run)
            elif self.fight and self.contested:
                self._queue(run, self.fight)

    def _queue(self, run: tuple[Event, ...], before: Fight) -> None:
        first, lines = run[0], lines_of(run)
        ending = isinstance(first, e.BattleEnded | e.GameEnded)
        if isinstance(first, e.Repositioned):
            before = before.after(())
            before.lanes[first.owner] = {counter: was for counter, was, _now in first.moves}
        fight = before.after(run)
        self.account += lines
        self._story += run
        self._sheet = _stage_for(first, fight, self._sheet)
        if seconds := ENDING_SECONDS if ending else _seconds(first):
            seconds *= REPEATED if self._beats and _is_like(self._beats[-1].events[0], first) else 1
            if isinstance(first, e.Rolled | e.Cursed) and seconds > ASSIGNMENT_SECONDS:
                seconds = max([seconds, *(len(plain(line.text)) / LETTERS_A_SECOND for line in lines)])
            story = self._story if ending else ()
            waits = any(isinstance(event, _WORTH_A_LOOK) for event in story)
            beat = Beat(run, before, fight, self.account, lines, self._sheet, seconds, story, waits)
            self._beats.append(beat)
        self.fight = None if ending else fight

    def advance(self, motion: Motion) -> None:
        while beat := self.beat:
            self.tween = self.tween or motion.start(beat.seconds)
            if beat.waits or not self.tween.done:
                return
            self.next()

    def next(self) -> None:
        if self.tween:
            self.tween.start = self.tween.end = self.tween.clock()
        self._beats.popleft()
        self.tween = None

    def skip(self) -> None:
        """Goes as far as the next ending that waits to be seen."""
        while self.beat and not self.beat.waits:
            self.next()

    def clear(self) -> None:
        while self.beat:
            self.next()


def _is_like(last: Event, event: Event) -> bool:
    if isinstance(last, e.Hit) and isinstance(event, e.Hit):
        return (kind_of(last.attacker), last.target) == (kind_of(event.attacker), event.target)
    return isinstance(last, e.DenizenKilled) and isinstance(event, e.DenizenKilled)


def _seconds(event: Event) -> float:
    if isinstance(event, e.Rolled) and event.table is DiceTable.ASSIGNMENT:
        return ASSIGNMENT_SECONDS
    return SECONDS.get(type(event), 0)


def _stage_for(event: Event, fight: Fight, last: str | None) -> str | None:
    match event:
        case e.RoundBegan() | e.RanAway():
            return None
        case e.PlayRevealed() | e.Seized() | e.Died():
            return event.who
        case e.Repositioned() | e.TacticsRolled():
            return event.owner
        case e.Missed() | e.AttackCancelled() | e.Hit():
            return fight.sheet_of(event.target)
        case e.Rolled(table=DiceTable.MISSILE) if target := fight.fighters[event.who].target:
            return fight.sheet_of(target)
    return last

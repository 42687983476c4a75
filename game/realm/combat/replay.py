"""A battle's events as a queue of beats, each with the battle as it stood just afterwards."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from engine import Event
from engine.realm import events as e
from engine.realm.content import kind_of
from engine.realm.terms import DiceTable
from engine.realm.views import View
from game.realm.combat.account import Line, lines_of, runs_of
from game.realm.combat.fight import Fight
from game.realm.combat.forward import after
from game.realm.combat.order import HARM_TABLES, as_shown, is_big, sheet_for
from game.realm.sounds import SOUNDS
from game.ui import Motion, Tween
from game.ui.canvas import plain

SECONDS: dict[type[Event], float] = {
    e.Assigned: 1.1,
    e.Roused: 1.6,
    e.PitForestalled: 1.9,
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
    e.Plundered: 1.6,
    e.Unhired: 1.8,
    e.Charged: 1.1,
    e.SpellCast: 1.3,
    e.SpellTookHold: 1.6,
    e.SpellEnded: 1.9,
    e.Energized: 1.3,
    e.Transmorphized: 1.6,
    e.ControlTaken: 1.3,
    e.MonsterFreed: 1.3,
    e.CurseLifted: 1.3,
    e.FlewAway: 1.3,
    e.Teleported: 1.3,
    e.BroomInvoked: 1.3,
    e.PlayShifted: 1.1,
    e.DemonAnswered: 4.0,
}
ASSIGNMENT_SECONDS = 1.1
ENDING_SECONDS = 1.5
FEW_DENIZENS = 4  # with more, the rolls for who is attacked are not shown one by one
LETTERS_A_SECOND = 36
REPEATED = 0.5  # of the time, for one more hit from the same kind of foe
BRISK = 0.45  # of the time, in a round with many sheets
_WORTH_A_LOOK = (e.PlayRevealed, e.SheetsRevealed, e.RanAway, e.FlewAway, e.SpellTookHold)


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
        self._alerting: tuple[Event, ...] = ()  # 10.B.2: it comes before the first round

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def contested(self) -> bool:
        """Whether a battle is on in which there has been a fight."""
        return self.fight is not None and any(isinstance(event, e.RoundBegan) for event in self._story)

    def rest_on(self, fight: Fight | None, events: Sequence[Event]) -> None:
        """With nothing to play, takes the battle from the view; `events` are all of that battle's."""
        self.fight, self._sheet = fight, None
        self.account = tuple(line for run in runs_of(events) for line in lines_of(run))
        self._story = tuple(events)

    def take(self, events: Sequence[Event], view: View) -> None:
        """`view` tells who is there when a fight opens."""
        revealed = (index + 1 for index, event in enumerate(events) if isinstance(event, e.SheetsRevealed))
        cut = next(revealed, len(events))
        for run in runs_of(events[:cut]):
            first = run[0]
            if isinstance(first, e.BattleBegan):
                self._alerting = ()
                self.rest_on(None, ())
            elif isinstance(first, e.FoesAlerted | e.SidesRolled):
                self._alerting = run
            elif isinstance(first, e.RoundBegan) and not self.contested:
                opening = replace(Fight.opening(first.clearing, view), round=first.round)
                self.rest_on(after(opening, self._alerting), (*self._alerting, *run))
            elif self.fight and self.contested:
                self._queue(run, self.fight)
        if rest := events[cut:]:
            self.take(as_shown(rest, self.fight) if self.fight else rest, view)

    def _queue(self, run: tuple[Event, ...], before: Fight) -> None:
        first, lines, fight = run[0], lines_of(run), after(before, run)
        ending = isinstance(first, e.BattleEnded | e.GameEnded)
        self.account += lines
        self._story += run
        self._sheet = sheet_for(first, fight, self._sheet)
        self.fight = None if ending else fight
        if ending:
            waits = any(isinstance(event, _WORTH_A_LOOK) for event in self._story)
            beat = Beat(run, before, fight, self.account, lines, None, ENDING_SECONDS, self._story, waits)
            self._beats.append(beat)
        elif seconds := _seconds(run, lines, fight):
            self._add(Beat(run, before, fight, self.account, lines, self._sheet, seconds))
        elif self._beats and isinstance(first, e.SheetsRevealed):
            self._lay_out_plays(run, is_big(fight))

    def _lay_out_plays(self, revealing: tuple[Event, ...], big: bool) -> None:
        """Every sheet lies open from the first play. In a big round each play is seen with its sheet."""
        plays: list[Beat] = []
        while self._beats and isinstance(self._beats[-1].events[0], e.PlayRevealed):
            plays.insert(0, self._beats.pop())
        if not big:
            self._beats.extend(replace(beat, fight=after(beat.fight, revealing)) for beat in plays)

    def _add(self, beat: Beat) -> None:
        last, first = self._beats[-1] if self._beats else None, beat.events[0]
        alike = last and last.sheet == beat.sheet and type(last.events[0]) is type(first)
        if last and alike and isinstance(first, e.Missed) and is_big(beat.fight):
            events, lines = last.events + beat.events, last.lines + beat.lines
            self._beats[-1] = replace(beat, events=events, lines=lines, before=last.before)
        elif (last and _is_like(last.events[0], first)) or self._is_more_of_a_volley(first):
            self._beats.append(replace(beat, seconds=beat.seconds * REPEATED))
        else:
            self._beats.append(beat)

    def _is_more_of_a_volley(self, event: Event) -> bool:
        """A spell at many targets: its first shot is shown in full."""
        shooter = _shooter(event)
        earlier = (beat.events[0] for beat in reversed(self._beats))
        volley = takewhile(lambda other: shooter and _shooter(other) == shooter, earlier)
        return any(type(other) is type(event) for other in volley)

    def advance(self, motion: Motion) -> None:
        while beat := self.beat:
            if self.tween is None:
                self.tween = motion.start(beat.seconds)
                motion.cue(SOUNDS.get(type(beat.events[0])))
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


def _shooter(event: Event) -> str | None:
    match event:
        case e.Rolled(table=table) if table in HARM_TABLES:
            return event.who
        case e.Hit() | e.Missed():
            return event.attacker
    return None


def _is_like(last: Event, event: Event) -> bool:
    if isinstance(last, e.Hit) and isinstance(event, e.Hit):
        return (kind_of(last.attacker), last.target) == (kind_of(event.attacker), event.target)
    return isinstance(last, e.DenizenKilled) and isinstance(event, e.DenizenKilled)


def _seconds(run: Sequence[Event], lines: Sequence[Line], fight: Fight) -> float:
    """With none, it goes only into the account."""
    big = is_big(fight)
    match event := run[0]:
        case e.Rolled(table=DiceTable.ASSIGNMENT):
            return 0 if len(fight.denizens) > FEW_DENIZENS else ASSIGNMENT_SECONDS
        case e.Rolled(table=table) if big and table in HARM_TABLES:
            return ASSIGNMENT_SECONDS
        case e.Rolled() | e.Cursed():
            return max([SECONDS[type(event)], *(len(plain(line.text)) / LETTERS_A_SECOND for line in lines)])
        case e.TacticsRolled(owner=owner) if not lines and (big or owner not in fight.fighters):
            return 0
        case e.Unhired(reason="killed") | e.SpellEnded(reason="expired"):
            return 0
        case e.SpellEnded() if not lines:
            return 0
        case e.Repositioned(owner=owner) | e.TacticsRolled(owner=owner) if (
            big and owner not in fight.fighters
        ):
            return 0
        case e.BountyWon() | e.DenizenKilled() | e.AttackCancelled() if big:
            return 0
        case e.Assigned() if len(fight.denizens) > FEW_DENIZENS:
            return SECONDS[e.Assigned] * BRISK
    return SECONDS.get(type(event), 0) * (BRISK if big and not isinstance(event, e.Died) else 1)

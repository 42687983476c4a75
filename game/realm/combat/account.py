"""A battle in short sentences. Like events that come together are told as one."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from engine import Event
from engine.realm import events as e
from engine.realm.content import COUNTERS
from engine.realm.terms import ChitState, DiceTable, Lane
from game.realm import words
from game.realm.language import _, ngettext
from game.realm.words.journal import rule_of
from game.ui import Span, Text
from game.words import rich


@dataclass(frozen=True, slots=True)
class Line:
    """With no icon it is a heading."""

    icon: str
    text: Text
    rule: str = ""


def maneuver_name(lane: Lane) -> str:
    return {Lane.THRUST: _("Charge"), Lane.SWING: _("Dodge"), Lane.SMASH: _("Duck")}[lane]


def _likeness(numbered: tuple[int, Event]) -> Hashable:
    match numbered[1]:
        case e.TacticsRolled() | e.Repositioned() as roll:
            return roll.tag, roll.owner
        case e.Missed() | e.AttackCancelled() as event if event.attacker in COUNTERS:
            return isinstance(event, e.Missed), event.target
    return numbered[0]


def runs_of(events: Iterable[Event]) -> Iterator[tuple[Event, ...]]:
    for _key, run in groupby(enumerate(events), _likeness):
        yield tuple(event for _index, event in run)


def lines_of(run: Sequence[Event]) -> tuple[Line, ...]:
    return tuple(replace(line, rule=rule_of(run[0])) for line in _lines_of(run))


def _lines_of(run: Sequence[Event]) -> tuple[Line, ...]:
    match event := run[0]:
        case e.RoundBegan():
            line = Line("", _("Round {number}").format(number=event.round))
        case e.Repositioned():
            line = Line("cycle", _shifting([zone for zone in run if isinstance(zone, e.Repositioned)]))
        case e.TacticsRolled():
            flipped = [name for roll in run if isinstance(roll, e.TacticsRolled) for name in roll.flipped]
            return (
                (Line("reverse", rich(_("Flipped over: {foes}."), foes=words.counted(flipped))),)
                if flipped
                else ()
            )
        case e.Missed() if len(run) > 1:
            text = _("{count} attacks miss the {target}: not faster, and in another lane.")
            line = Line("player-dodge", rich(text, count=len(run), target=words.name(event.target)))
        case e.AttackCancelled() if len(run) > 1:
            line = Line(
                "cancel",
                rich(
                    _("{count} more blows come too late: the attacker or the target has fallen."),
                    count=len(run),
                ),
            )
        case e.Rolled(table=DiceTable.ASSIGNMENT):  # there may be dozens, and their outcome is told
            return ()
        case e.ChitChanged(now=ChitState.COMMITTED):  # the casting has named it
            return ()
        case e.BattleBegan() | e.BattleEnded() | e.GameEnded() | e.SheetsRevealed():
            return ()
        case _:
            told = words.journal_line(event)
            return (Line(told.icon, told.spans),) if told else ()
    return (line,)


def without_empty_rounds(lines: Sequence[Line]) -> list[Line]:
    return [line for line, then in zip_longest(lines, lines[1:]) if line.icon or (then and then.icon)]


def _shifting(zones: Sequence[e.Repositioned]) -> Text:
    moved = sum(was is not now for zone in zones for _counter, was, now in zone.moves)
    text = ngettext(
        "A roll of {dice} moves {count} counter around the {owner} to another lane.",
        "A roll of {dice} moves {count} counters around the {owner} to other lanes.",
        moved,
    )
    if not moved:
        text = _("A roll of {dice} leaves those around the {owner} in their lanes.")
    dice = words.listed([str(zone.die) for zone in zones])
    return rich(text, dice=dice, owner=words.name(zones[0].owner), count=Span(str(moved)))

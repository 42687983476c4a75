"""A battle in short sentences. Like events that come together are told as one."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from art.palette import RED
from engine import Event
from engine.realm import events as e
from engine.realm.content import COUNTERS
from engine.realm.terms import Lane, Weight
from engine.realm.views import View
from game.realm import words
from game.ui import Span, Text
from game.words import _, ngettext, rich


@dataclass(frozen=True, slots=True)
class Line:
    """With no icon it is a heading."""

    icon: str
    text: Text


def attack_name(lane: Lane) -> str:
    return {Lane.THRUST: _("Thrust"), Lane.SWING: _("Swing"), Lane.SMASH: _("Smash")}[lane]


def maneuver_name(lane: Lane) -> str:
    return {Lane.THRUST: _("Charge"), Lane.SWING: _("Dodge"), Lane.SMASH: _("Duck")}[lane]


def harm_name(harm: Weight) -> str:
    return (_("Negligible"), _("Light"), _("Medium"), _("Heavy"), _("Tremendous"))[harm]


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def tally(pieces: Iterable[str]) -> str:
    counts = Counter(map(words.name, pieces))
    several = _("{name} ×{count}")
    return listed([name if n == 1 else several.format(name=name, count=n) for name, n in counts.items()])


def _likeness(numbered: tuple[int, Event]) -> Hashable:
    match numbered[1]:
        case e.TacticsRolled(owner=owner):
            return e.TacticsRolled, owner
        case e.Missed() | e.AttackCancelled() as event if event.attacker in COUNTERS:
            return isinstance(event, e.Missed), event.target
    return numbered[0]


def runs_of(events: Iterable[Event]) -> Iterator[tuple[Event, ...]]:
    for _key, run in groupby(enumerate(events), _likeness):
        yield tuple(event for _index, event in run)


def lines_of(run: Sequence[Event], view: View) -> tuple[Line, ...]:
    match event := run[0]:
        case e.RoundBegan():
            line = Line("", _("Round {number}").format(number=event.round))
        case e.Repositioned():
            line = Line("cycle", _shifting(event))
        case e.TacticsRolled():
            flipped = [name for roll in run if isinstance(roll, e.TacticsRolled) for name in roll.flipped]
            return (
                (Line("reverse", rich(_("Flipped over: {foes}."), foes=tally(flipped))),) if flipped else ()
            )
        case e.Missed():
            line = Line("player-dodge", _missing(event, len(run)))
        case e.AttackCancelled():
            line = Line("hourglass", _cancelling(event, len(run)))
        case e.Hit():
            line = Line("crossed-swords", blow_text(event))
        case e.BattleBegan() | e.BattleEnded() | e.GameEnded():
            return ()
        case _:
            told = words.journal_line(event)
            return (Line(*told),) if told else ()
    return (line,)


def _shifting(event: e.Repositioned) -> Text:
    moved = sum(was is not now for _counter, was, now in event.moves)
    if not moved:
        return rich(_("The die shows {die}: no foe changes lanes."), die=event.die)
    text = ngettext(
        "The die shows {die}: {count} foe changes lanes.",
        "The die shows {die}: {count} foes change lanes.",
        moved,
    )
    return rich(text, die=event.die, count=Span(str(moved)))


def _missing(event: e.Missed, count: int) -> Text:
    text = ngettext(
        "The {attacker} misses the {target}: no faster, and in another lane.",
        "{count} attacks miss the {target}: no faster, and in other lanes.",
        count,
    )
    return rich(text, attacker=words.name(event.attacker), target=words.name(event.target), count=count)


def _cancelling(event: e.AttackCancelled, count: int) -> Text:
    text = ngettext(
        "The blow of the {attacker} comes too late: a death has stopped it.",
        "{count} blows come too late: a death has stopped them.",
        count,
    )
    return rich(text, attacker=words.name(event.attacker), count=count)


def blow_text(hit: e.Hit) -> Text:
    how = {
        "undercut": _("The {attacker} is faster, and hits the {target}."),
        "intercept": _("The {attacker} hits the {target} in the same lane."),
        "standing": _("The {attacker} hits the {target}, who made no maneuver."),
    }[hit.how]
    first = rich(how, attacker=words.name(hit.attacker), target=words.name(hit.target))
    return (*first, Span(" "), *_harm_text(hit))


def _harm_text(hit: e.Hit) -> tuple[Span, ...]:
    if hit.harm is None:
        text = _("Its magic ignores armor.") if hit.outcome == "spell" else _("Its grip {kills}.")
    elif hit.outcome == "killed":
        text = _("{harm} harm {kills}.")
    elif hit.outcome == "wounded":
        text = _("{harm} harm on the {armor}: {wound}.") if hit.armor else _("{harm} harm: {wound}.")
    else:
        text = _("The {armor} stops it.") if hit.armor else _("{harm} harm is too little.")
    return rich(
        text,
        harm=Span("" if hit.harm is None else harm_name(hit.harm)),
        armor=Span(words.name(hit.armor) if hit.armor else ""),
        kills=Span(_("kills"), RED, bold=True),
        wound=Span(_("one wound"), RED, bold=True),
    )

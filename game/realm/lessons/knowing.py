"""What the lessons ask of a moment."""

from collections.abc import Callable
from typing import TypeAlias

from engine import Event, Option
from engine.realm import events as e
from engine.realm.content import NATIVES
from engine.realm.staging import Staging
from engine.realm.views import IndividualView, OwnView, View
from game.learning.course import E, Moment

Now: TypeAlias = Moment[View]


def stage(character: str) -> Staging:
    """A lesson has a week, which leaves room for bad luck. Only the garrisons live, so nobody wanders in."""
    staging = Staging(character, weeks=1, natives=True)
    for name in NATIVES:
        staging.state.denizens[name].dead = staging.state.denizens[name].place is None
    return staging


def own(now: Now) -> OwnView:
    assert now.view.own
    return now.view.own


def me(now: Now) -> IndividualView:
    return now.view.individuals[own(now).id]


def options(now: Now, verb: str | None = None) -> list[Option]:
    return [one for one in now.decision.options if verb in (None, one.verb)] if now.decision else []


def has_reached(now: Now, clearing: str) -> bool:
    return any(move.end == clearing for move in now.told(e.Moved))


def yesterday(now: Now, test: Callable[[Event], object]) -> bool:
    """At Birdsong, whether some event of the day before passes the test."""
    dawns = [0, *(index for index, event in enumerate(now.events) if isinstance(event, e.DayBegan))]
    return len(dawns) > 1 and any(map(test, now.events[dawns[-2] : dawns[-1]]))


def attackers(now: Now) -> tuple[str, ...]:
    sheet = now.view.battle.sheets.get(own(now).id) if now.view.battle else None
    return tuple(sheet.attackers) if sheet else ()


def today(now: Now, kind: type[E]) -> list[E]:
    dawns = [0, *(index for index, event in enumerate(now.events) if isinstance(event, e.DayBegan))]
    return [event for event in now.events[dawns[-1] :] if isinstance(event, kind)]


def is_fresh(now: Now) -> bool:
    """Whether the player has yet to do anything, so that there is time for an introduction."""
    return now.view.day == 1 and not own(now).plan


def shown(now: Now, *prefixes: str) -> tuple[str, ...]:
    return tuple(name for name in now.regions if name.startswith(prefixes))

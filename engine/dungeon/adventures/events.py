"""The mission's progress."""

from engine.core.events import Event, event, events_in
from engine.dungeon.adventures.state import Quest
from engine.dungeon.terms import Square


@event("quest-changed", "mission", reveals=True)
class QuestChanged(Event):
    """`how` is begun, seen (an objective), leader (it is met), attended or dropped (by a fallen bearer)."""

    quest: Quest
    how: str
    who: str | None = None
    square: Square | None = None


@event("time-ran-out", "mission")
class TimeRanOut(Event):
    turn_limit: int


EVENTS = events_in(list(globals().values()))

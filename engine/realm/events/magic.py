"""Curses, wishes and the Pit."""

from engine.core.events import Event, event
from engine.realm.terms import Curse


@event("cursed", "4.6.8a")
class Cursed(Event):
    who: str
    curse: Curse


@event("curse_lifted", "4.6.8a.5")
class CurseLifted(Event):
    who: str
    curse: Curse


@event("vision_had", "4.6.8b.2", reveals=True)
class VisionHad(Event):
    """Private."""

    who: str
    box: str
    items: tuple[str, ...]

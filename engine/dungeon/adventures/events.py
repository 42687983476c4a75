"""The mission's progress."""

from engine.core.events import Event, event


@event("objective-tried", "Adventures: mission")
class ObjectiveTried(Event):
    hero: str
    square: tuple[int, int]
    success: bool
    done: int
    needed: int


@event("objective-dropped", "Adventures: mission")
class ObjectiveDropped(Event):
    hero: str
    square: tuple[int, int]


@event("mission-completed", "Adventures: mission")
class MissionCompleted(Event):
    kind: str

"""Chapter 9: deaths and the end of the game."""

from engine.core.events import Event, event


@event("died", "9.1.1", reveals=True)
class Died(Event):
    """`cause`: blow, grip, pit, wounds, exhaustion or suicide. `killer` is whoever dealt the blow."""

    who: str
    seat: int
    cause: str
    killer: str | None = None


@event("retired", "9.3.1a")
class Retired(Event):
    seat: int


@event("left_map", "9.2.2b")
class LeftMap(Event):
    who: str
    seat: int
    score: int


@event("game_ended", "9.3", reveals=True)
class GameEnded(Event):
    """`reason`: time, agreement, nobody-left or fulfilled."""

    reason: str

"""10.E.3-6: sudden death, and the development of characters."""

from engine.core.events import Event, event


@event("fulfilled", "10.E.3.2", reveals=True)
class Fulfilled(Event):
    who: str


@event("stage_chosen", "10.E.5.3")
class StageChosen(Event):
    who: str
    level: int


@event("chit_gained", "10.E.5.4")
class ChitGained(Event):
    """Beyond the fourth stage there is no `chit` to take."""

    who: str
    chit: str | None


@event("stage_reached", "10.E.5.4.3", reveals=True)
class StageReached(Event):
    who: str
    level: int


@event("endowed", "10.E.6.7", reveals=True)
class Endowed(Event):
    who: str
    group: str
    item: str | None


@event("career_went", "10.E.6.3")
class CareerWent(Event):
    """He will next start at this `level`, with `count` extra chits. `reason`: killed, survived or won."""

    who: str
    level: int
    count: int
    reason: str


@event("made_immortal", "10.E.6.7.7")
class MadeImmortal(Event):
    who: str


@event("next_game", "10.E.6.9", reveals=True)
class NextGame(Event):
    pass

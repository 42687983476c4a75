"""What a human Dark Player does. `reserve` is what it has afterwards."""

from engine.core.events import Event, event, events_in
from engine.dungeon.human.state import Escalation, HumanView, Pile


@event("dark-hand-changed", "dark_hand")
class HandChanged(Event):
    """All that the heroes can see of its side of the table."""

    human: HumanView


@event("dark-drew", "dark_hand", reveals=True)
class Drew(Event):
    pile: Pile


@event("dark-card-taken", "dark_hand")
class CardTaken(Event):
    """For the Dark Player alone."""

    card: str


@event("dark-card-cashed", "dark_hand")
class CardCashed(Event):
    card: str
    gain: int
    reserve: int


@event("dark-escalated", "dark_preparing")
class Escalated(Event):
    what: Escalation


@event("leader-armed", "dark_preparing")
class LeaderArmed(Event):
    """With what is a secret until it is used."""

    cost: int
    reserve: int


@event("creature-improved", "dark_mustering")
class Improved(Event):
    figure: str
    skill: str
    cost: int
    reserve: int


@event("power-lapsed", "dark_classic")
class PowerLapsed(Event):
    figure: str
    card: str


PRIVATE = (CardTaken,)
EVENTS = events_in(list(globals().values()))

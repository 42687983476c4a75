"""What happens in a settlement."""

from engine.core.events import Event, event, events_in
from engine.dungeon.towns.state import Stay


@event("town-entered", "settlements")
class TownEntered(Event):
    stay: Stay
    die: int = 0
    """The roll for the kind of settlement, if there was one."""


@event("town-event-rolled", "settlements")
class TownEventRolled(Event):
    total: int
    needs: int
    happening: str
    """Empty if the roll fell short, for the card then stays face down."""


@event("town-event-met", "settlements")
class TownEventMet(Event):
    who: str
    happening: str
    passed: bool
    coins: int
    """Gained, or lost if below nothing."""


@event("service-visited", "services")
class ServiceVisited(Event):
    who: str
    service: str


@event("dealt", "services")
class Dealt(Event):
    """The verbs are those of `offers.Offer`, and of the options that move a hero's belongings."""

    who: str
    verb: str
    what: str = ""
    coins: int = 0
    """Paid, or for a sale received."""
    other: str = ""
    """The hero who was given something."""


@event("tried-luck", "services")
class TriedLuck(Event):
    """The outcome of a deal that turned on the dice."""

    who: str
    verb: str
    won: bool
    what: str = ""
    coins: int = 0


@event("town-left", "settlements")
class TownLeft(Event):
    pass


EVENTS = events_in(globals().values())

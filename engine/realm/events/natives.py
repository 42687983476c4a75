"""Natives, visitors and deals. A `trader` is a native group or a visitor."""

from engine.core.events import Event, event
from engine.realm.terms import Purpose


@event("natives_arrived", "7.13.4")
class NativesArrived(Event):
    group: str
    natives: tuple[str, ...]
    clearing: str


@event("visitor_placed", "3.4.1")
class VisitorPlaced(Event):
    face: str
    box: str


@event("visitor_arrived", "7.13.5")
class VisitorArrived(Event):
    face: str
    clearing: str


@event("visitors_flipped", "6.3.4b")
class VisitorsFlipped(Event):
    faces: tuple[str, ...]


@event("task_taken", "7.2.4")
class TaskTaken(Event):
    """A mission has a `destination` and a `reward`."""

    who: str
    face: str
    deadline: int
    destination: str | None
    reward: int


@event("task_ended", "7.2.4d")
class TaskEnded(Event):
    """`outcome`: completed, failed or abandoned."""

    who: str
    face: str
    outcome: str
    gold: int = 0


@event("met", "7.6.5a")
class Met(Event):
    """Comes before the drinks and the roll."""

    who: str
    trader: str
    purpose: Purpose
    selling: bool = False
    """10.D.2.2."""


@event("drinks_bought", "7.6.5b")
class DrinksBought(Event):
    who: str
    trader: str
    gold: int


@event("affront_borne", "7.6.5")
class AffrontBorne(Event):
    """He paid 5 Notoriety for an insult, or 5 Fame for a challenge."""

    who: str
    trader: str
    affront: str


@event("wares_seen", "7.6.5", reveals=True)
class WaresSeen(Event):
    """`enchanted` cards have turned face up for all."""

    who: str
    trader: str
    enchanted: tuple[str, ...]


@event("sold", "7.6.4", reveals=True)
class Sold(Event):
    """Belongings handed over `in_kind` pay towards a purchase, and bring no gold."""

    who: str
    trader: str
    items: tuple[str, ...]
    gold: int
    fame: int
    in_kind: bool = False


@event("bought", "7.6.5c", reveals=True)
class Bought(Event):
    who: str
    trader: str
    item: str
    gold: int
    fame_lost: int


@event("offer_declined", "7.6.5c")
class OfferDeclined(Event):
    who: str
    trader: str


@event("boon_taken", "7.6.5e")
class BoonTaken(Event):
    who: str
    trader: str
    price: int


@event("boon_settled", "7.6.5e.1")
class BoonSettled(Event):
    """If it was not `repaid`, the friendship is lost for good."""

    who: str
    trader: str
    repaid: bool
    gold: int


@event("hired", "7.7.1")
class Hired(Event):
    who: str
    employer: str
    natives: tuple[str, ...]
    gold: int
    again: bool


@event("unhired", "7.7.4")
class Unhired(Event):
    """`reason`: term, employer-gone, treachery, killed, banished or spell-ended.

    The employer loses the points given. `natives` may be monsters.
    """

    employer: str
    natives: tuple[str, ...]
    reason: str
    fame_lost: int = 0
    notoriety_lost: int = 0


@event("deal_declined", "7.2.1")
class DealDeclined(Event):
    who: str
    partner: str


@event("handed_over", "7.2.1", reveals=True)
class HandedOver(Event):
    """One side of a deal. Face-down cards are `None`."""

    who: str
    to: str
    items: tuple[str | None, ...]
    gold: int
    discoveries: int

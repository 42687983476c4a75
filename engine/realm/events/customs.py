"""The optional rules of the day: caches, dropped belongings, kinds of Elf, grudges and commerce."""

from engine.core.events import Event, event


@event("cache_used", "10.A.4.2", reveals=True)
class CacheUsed(Event):
    """Face-down cards are `None`, and the gold is secret."""

    who: str
    pile: str
    clearing: str
    new: bool
    stored: tuple[str | None, ...]
    taken: tuple[str | None, ...]


@event("cache_emptied", "10.A.4.4", reveals=True)
class CacheEmptied(Event):
    pile: str
    clearing: str


@event("dropped", "10.A.5.2", reveals=True)
class Dropped(Event):
    who: str
    clearing: str
    item: str


@event("picked_up", "10.A.5.3")
class PickedUp(Event):
    who: str
    clearing: str
    item: str


@event("kin_chosen", "10.A.6.7")
class KinChosen(Event):
    who: str
    kin: str


@event("curse_defied", "10.A.6.3")
class CurseDefied(Event):
    who: str


@event("regard_changed", "10.B.6")
class RegardChanged(Event):
    """By `amount` levels, to the relationship `column`. `reason`: killing, treachery, sale or purchase."""

    who: str
    group: str
    amount: int
    reason: str
    column: str


@event("sale_refused", "10.D.2.2")
class SaleRefused(Event):
    """The price came to less than nothing."""

    who: str
    trader: str

"""What happens under the advanced rules."""

from engine.core.events import Event, event, events_in
from engine.dungeon.advanced.state import Hold


@event("bond-changed", "mounts")
class BondChanged(Event):
    """`how` is what now joins the two. With none, `why` is dismounted, thrown, tethered or parted."""

    who: str
    to: str
    how: Hold | None
    why: str = ""


@event("grip-changed", "leaping")
class GripChanged(Event):
    who: str
    to: str
    held: bool


@event("bolted", "mounts")
class Bolted(Event):
    who: str


@event("mount-sought", "mounts")
class MountSought(Event):
    who: str
    found: bool


@event("pounced", "leaping")
class Pounced(Event):
    who: str
    target: str
    height: int


@event("scaled", "scaling-walls")
class Scaled(Event):
    """It has climbed so many points of a wall's height, and has more to go."""

    who: str
    gone: int
    height: int


@event("giant-commanded", "giants")
class GiantCommanded(Event):
    who: str
    giant: str
    obeyed: bool


@event("bought", "purchases")
class Bought(Event):
    """`design` is an item's, or a steed's. The rest is the creature's gear as it now is."""

    who: str
    design: str
    cost: int
    reserve: int
    hands: tuple[str, ...]
    body: tuple[str, ...]
    pack: tuple[str, ...]


@event("tallied", "competitive")
class Tallied(Event):
    who: str
    total: int


@event("overran", "timed")
class Overran(Event):
    """With no hero, it was the Dark Player."""

    who: str | None


EVENTS = events_in(list(globals().values()))

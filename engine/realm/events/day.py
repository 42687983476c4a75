"""Chapters 6 and 7: the day."""

from engine.core.events import Event, event
from engine.realm.state import Phase
from engine.realm.terms import Activity, Adjustment, ChitState, DiceTable, Purpose


@event("day_began", "6.1.1")
class DayBegan(Event):
    day: int


@event("monsters_rolled", "6.3.3")
class MonstersRolled(Event):
    dice: tuple[int, ...]


@event("regenerated", "6.3.4")
class Regenerated(Event):
    denizens: tuple[str, ...]


@event("turn_began", "7.1.2", reveals=True)
class TurnBegan(Event):
    who: str


@event("turn_lost", "7.12.4")
class TurnLost(Event):
    who: str


@event("phase_began", "7.1.1", reveals=True)
class PhaseBegan(Event):
    who: str
    index: int
    phase: Phase


@event("phase_cancelled", "6.2.4f")
class PhaseCancelled(Event):
    """`reason`: no-road, undiscovered-road, on-road, wrong-place, source-gone, no-sunlight, must-rest,
    nobody-here, not-overhead, eyemist, ill_health, transmorphized, must-fly, cannot-fly, too-far,
    no-magic-chit or lost. After must-rest he rests instead."""

    who: str
    activity: Activity
    reason: str


@event("rolled", "4.1.1")
class Rolled(Event):
    """`total` is the higher die plus the modifier; `result` and `amount` are from the table's row."""

    who: str
    table: DiceTable
    dice: tuple[int, ...]
    modifier: int
    total: int
    result: str
    amount: int = 0
    column: str = ""
    """On the Meeting table, the relationship; in combat, "ambush" or a Dragon's "fire"."""
    purpose: Purpose | None = None
    terms: tuple[Adjustment, ...] = ()
    """What makes up the modifier of a roll that the optional rules add to combat."""


@event("climbing", "7.3.1c.1")
class Climbing(Event):
    who: str
    to: str


@event("moved", "7.3.1", reveals=True)
class Moved(Event):
    who: str
    start: str
    end: str
    followers: tuple[str, ...] = ()


@event("teleported", "4.6.8b.1")
class Teleported(Event):
    """A denizen sent back to the Setup Card has no `end`."""

    who: str
    start: str
    end: str | None


@event("hide_tried", "7.4.1")
class HideTried(Event):
    who: str
    hidden: bool
    followers: tuple[str, ...] = ()
    """Those who are hidden with him."""
    rolled: bool = True
    """False if he was hidden already, or nobody in his party can hide."""


@event("unhidden", "7.4.3")
class Unhidden(Event):
    who: str


@event("searched", "7.5.1")
class Searched(Event):
    """Comes before the roll. `place` is the clearing peered into, or the site or clearing looted."""

    who: str
    table: DiceTable
    place: str


@event("result_chosen", "7.5.4")
class ResultChosen(Event):
    who: str
    result: str


@event("enemies_found", "7.5.4g")
class EnemiesFound(Event):
    who: str
    sight: str


@event("chits_seen", "7.5.4c", reveals=True)
class ChitsSeen(Event):
    """Private."""

    who: str
    tile: str
    chits: tuple[str, ...]


@event("discovered", "7.5.4e", reveals=True)
class Discovered(Event):
    """Private. `what` is a site's box, or a hidden roadway."""

    who: str
    what: str
    by_spying: bool = False


@event("nothing_new", "7.5.4", reveals=True)
class NothingNew(Event):
    """Private. `sought` is "path", "passage" or "site"."""

    who: str
    sought: str


@event("chits_revealed", "7.13.2b", reveals=True)
class ChitsRevealed(Event):
    """Only those that were not yet known to everyone."""

    tile: str
    chits: tuple[str, ...]


@event("monsters_rolled_apart", "10.E.7.5")
class MonstersRolledApart(Event):
    dice: tuple[int, ...]
    set_number: int


@event("vault_opened", "7.5.5d.2")
class VaultOpened(Event):
    who: str


@event("looted", "7.5.5c", reveals=True)
class Looted(Event):
    """Something was taken from a site or a clearing's pile. A face-down card has no `item`."""

    who: str
    pile: str
    item: str | None


@event("card_seen", "4.4.1c", reveals=True)
class CardSeen(Event):
    """Private: the face-down card just taken."""

    who: str
    item: str


@event("loot_missed", "7.5.5c")
class LootMissed(Event):
    who: str
    pile: str


@event("gold_found", "7.5.5")
class GoldFound(Event):
    who: str
    gold: int
    source: str


@event("chest_opened", "4.4.1")
class ChestOpened(Event):
    who: str


@event("activated", "4.3.3")
class Activated(Event):
    who: str
    item: str


@event("deactivated", "4.3.3")
class Deactivated(Event):
    who: str
    item: str


@event("abandoned", "4.3.4")
class Abandoned(Event):
    """Face-down cards are `None`."""

    who: str
    clearing: str
    items: tuple[str | None, ...]
    too_heavy: bool = False


@event("chit_changed", "4.2")
class ChitChanged(Event):
    who: str
    chit: str
    was: ChitState
    now: ChitState


@event("weapon_turned", "7.9.2")
class WeaponTurned(Event):
    who: str
    weapon: str
    alerted: bool


@event("went_berserk", "7.9")
class WentBerserk(Event):
    who: str


@event("blocked", "7.12")
class Blocked(Event):
    blockers: tuple[str, ...]
    blocked: tuple[str, ...]
    clearing: str


@event("prowled", "7.13.2a")
class Prowled(Event):
    monsters: tuple[str, ...]
    start: str
    end: str


@event("summoned", "7.13.3")
class Summoned(Event):
    monsters: tuple[str, ...]
    chit: str
    clearing: str


@event("following", "6.3.2", reveals=True)
class Following(Event):
    guide: str
    followers: tuple[str, ...]


@event("stopped_following", "7.11.5")
class StoppedFollowing(Event):
    """`reason`: chose, shaken-off, outpaced, exhausted, guide-gone, grounded (he cannot fly), no-road (nor
    walk the woods), mist, asleep, or circle (they followed each other)."""

    followers: tuple[str, ...]
    clearing: str
    reason: str

"""What can happen. `who` is an individual; other strings are ids of pieces and clearings.

An event that only some may know in full comes in two: one for everyone, and one for them.
"""

from dataclasses import dataclass

from engine.core.events import Event, event, events_in
from engine.realm.board import Placement
from engine.realm.state import Phase, Play
from engine.realm.terms import Activity, ChitState, Curse, DiceTable, Lane, Purpose, Weight

# Set-up


@event("tile_laid", "3.2.3")
class TileLaid(Event):
    seat: int
    placement: Placement


@event("tile_taken_back", "3.2.3b.6")
class TileTakenBack(Event):
    seat: int
    tile: str


@event("laying_skipped", "3.2.3b.5")
class LayingSkipped(Event):
    seat: int


@event("map_cleared", "10.E.1.3.3")
class MapCleared(Event):
    pass


@event("map_finished", "3.2")
class MapFinished(Event):
    pass


@event("character_chosen", "3.3.1")
class CharacterChosen(Event):
    seat: int
    who: str


@event("equipment_missing", "9.1.2a")
class EquipmentMissing(Event):
    who: str
    kind: str
    gold: int


@event("dwelling_placed", "3.6.2", reveals=True)
class DwellingPlaced(Event):
    dwelling: str
    clearing: str


@event("arrived", "3.6.4", reveals=True)
class Arrived(Event):
    who: str
    clearing: str


# The day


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
    nobody-here, eyemist or ill_health. After must-rest he rests instead."""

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
    """On the Meeting table, the relationship."""
    purpose: Purpose | None = None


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


# Following


@event("following", "6.3.2", reveals=True)
class Following(Event):
    guide: str
    followers: tuple[str, ...]


@event("stopped_following", "7.11.5")
class StoppedFollowing(Event):
    """`reason`: chose, shaken-off, outpaced, exhausted, guide-gone, or circle (they followed each other)."""

    followers: tuple[str, ...]
    clearing: str
    reason: str


# Natives and visitors. A `trader` is a native group or a visitor.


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
    """`reason`: term, employer-gone, treachery, killed or banished. The employer loses the points given."""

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


# Curses, wishes and the Pit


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


# Combat


@event("evening_began", "8.1.3")
class EveningBegan(Event):
    pass


@event("battle_began", "8.1.3")
class BattleBegan(Event):
    """With no `monsters`, it is quiet unless natives or characters start a fight."""

    clearing: str
    characters: tuple[str, ...]
    monsters: tuple[str, ...]


@event("round_began", "8.3")
class RoundBegan(Event):
    """Only where there is a fight."""

    clearing: str
    round: int


@event("battling", "8.2")
class Battling(Event):
    group: str
    who: str


@event("deployed", "8.3.6a")
class Deployed(Event):
    hireling: str
    target: str


@event("charged", "8.3.6b")
class Charged(Event):
    who: str
    target: str
    piece: str


@event("lured", "8.3.4")
class Lured(Event):
    who: str
    monsters: tuple[str, ...]


@event("assigned", "8.3.5")
class Assigned(Event):
    who: str
    monsters: tuple[str, ...]


@event("ran_away", "8.3.8")
class RanAway(Event):
    who: str
    piece: str
    start: str
    towards: str


@event("targeted", "8.4.2c")
class Targeted(Event):
    who: str
    target: str


@event("play_revealed", "8.4.5e", reveals=True)
class PlayRevealed(Event):
    who: str
    play: Play
    target: str | None


@dataclass(frozen=True, slots=True)
class LaidSheet:
    """`target` is the attacker at whom a denizen strikes back."""

    owner: str
    attackers: tuple[str, ...]
    target: str | None
    lanes: tuple[tuple[str, Lane], ...]


@event("sheets_revealed", "8.4.5e")
class SheetsRevealed(Event):
    """How every counter lies before the dice move any."""

    sheets: tuple[LaidSheet, ...]
    dark: tuple[str, ...]


@event("repositioned", "8.4.6a")
class Repositioned(Event):
    """Each counter on the sheet of `owner`, with its lane before and after."""

    owner: str
    die: int
    moves: tuple[tuple[str, Lane, Lane], ...]


@event("tactics_rolled", "8.4.6c")
class TacticsRolled(Event):
    owner: str
    lane: Lane
    dice: tuple[int, int]
    flipped: tuple[str, ...]


@event("missed", "8.4.8g")
class Missed(Event):
    attacker: str
    target: str


@event("attack_cancelled", "8.4.9c")
class AttackCancelled(Event):
    attacker: str
    target: str


@event("hit", "8.4.9")
class Hit(Event):
    """`attacker` is a character, native, monster, head or club.

    `how`: undercut, intercept, or standing (he played no maneuver).
    `outcome`: killed, wounded, absorbed (no harm done), or spell (a roll on its table follows).
    `armor` is the piece that was struck, or `horse` the mount that took the blow.
    A grip or a spell has no `harm`.
    """

    attacker: str
    target: str
    lane: Lane
    how: str
    outcome: str
    harm: Weight | None = None
    armor: str | None = None
    horse: str | None = None


@event("armor_harmed", "8.4.9k")
class ArmorHarmed(Event):
    who: str
    armor: str
    destroyed: bool
    gold: int = 0


@event("horse_killed", "4.3.8c")
class HorseKilled(Event):
    who: str
    horse: str


@event("seized", "8.4.7c")
class Seized(Event):
    monster: str
    who: str


@event("denizen_killed", "8.7.6")
class DenizenKilled(Event):
    denizen: str
    killers: tuple[str, ...]


@event("bounty_won", "8.7.1")
class BountyWon(Event):
    who: str
    victim: str
    fame: float
    notoriety: float
    kill_number: int
    """0 for a kill by his `hireling`."""
    hireling: str | None = None
    gold: int = 0


@event("plundered", "8.7.2d")
class Plundered(Event):
    """The victim's belongings follow, each as if looted."""

    who: str
    victim: str
    gold: int


@event("goods_left", "8.7.8")
class GoodsLeft(Event):
    """A dead native leader's goods lie in the clearing."""

    group: str
    clearing: str


@event("battle_ended", "8.8")
class BattleEnded(Event):
    """Only where there was a fight."""

    clearing: str


# Endings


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
    """`reason`: time, agreement or nobody-left."""

    reason: str


EVENTS = events_in(list(globals().values()))

"""What can happen. Everyone hears of everything but `TokenSeen`.

A `cause` or `source` is the id of a card, token or enemy, or else "flight" or "duel".
"""

from engine.core.events import Event, event, events_in
from engine.kingdom.terms import Colour, Power, Section


@event("colour_chosen", Section.SETUP)
class ColourChosen(Event):
    seat: int
    colour: Colour


@event("archetype_chosen", Section.SETUP)
class ArchetypeChosen(Event):
    seat: int
    archetype: str


@event("round_began", Section.TURN)
class RoundBegan(Event):
    round: int


@event("turn_began", Section.TURN)
class TurnBegan(Event):
    seat: int


@event("tile_drawn", Section.TILES, reveals=True)
class TileDrawn(Event):
    seat: int
    tile: str


@event("tile_buried", Section.TILES, reveals=True)
class TileBuried(Event):
    """It fitted nowhere, and went to the bottom of the pile."""

    seat: int
    tile: str


@event("pile_closed", Section.TILES, reveals=True)
class PileClosed(Event):
    """No tile fits any more. So many Enchanted Places leave the game."""

    places: int


@event("tile_laid", Section.TILES)
class TileLaid(Event):
    seat: int
    tile: str
    spot: str
    turn: int


@event("token_placed", Section.TILES)
class TokenPlaced(Event):
    """Face down: on a new tile, or `returned` after a death."""

    spot: str
    returned: bool = False


@event("rolled", Section.MOVEMENT)
class Rolled(Event):
    """`purpose`: move, dwellers, guardian, search, fountain or gamble. Fights have events of their own."""

    seat: int
    purpose: str
    dice: tuple[int, ...]


@event("moved", Section.MOVEMENT)
class Moved(Event):
    """`how`: walk, tunnel, leap or retreat. The `path` leaves out the `start`."""

    seat: int
    start: str
    path: tuple[str, ...]
    how: str


@event("stayed", Section.VILLAGES)
class Stayed(Event):
    seat: int
    spot: str


@event("token_revealed", Section.MOVEMENT, reveals=True)
class TokenRevealed(Event):
    seat: int
    spot: str
    token: str


@event("looked", Section.PLACES)
class Looked(Event):
    seat: int
    spot: str


@event("token_seen", Section.PLACES, reveals=True)
class TokenSeen(Event):
    """Only for the seat that looked."""

    seat: int
    spot: str
    token: str


@event("explored", Section.MOVEMENT)
class Explored(Event):
    seat: int
    token: str
    fee: int = 0


@event("nobody_home", Section.MOVEMENT)
class NobodyHome(Event):
    """`outcome`: found, missed, or robbed if this hero has had the loot before."""

    seat: int
    token: str
    outcome: str


@event("token_taken", Section.MOVEMENT)
class TokenTaken(Event):
    seat: int
    spot: str
    token: str


@event("fight_began", Section.COMBAT)
class FightBegan(Event):
    seat: int
    foe: str
    number: int
    surprise: bool = False


@event("duel_began", Section.DUELS)
class DuelBegan(Event):
    seat: int
    rival: int


@event("attacked", Section.COMBAT)
class Attacked(Event):
    """A hero's dice, as they fell."""

    seat: int
    dice: tuple[int, ...]


@event("die_changed", Section.COMBAT)
class DieChanged(Event):
    """The die at `index` of the attack was `rerolled`, or else boosted."""

    seat: int
    index: int
    before: int
    after: int
    rerolled: bool


@event("struck", Section.COMBAT)
class Struck(Event):
    """A hero's hits land on the enemy: `hits` may be 0. `life` is what all of them have left."""

    seat: int
    foe: str
    hits: int
    slain: int
    life: int


@event("foe_attacked", Section.COMBAT)
class FoeAttacked(Event):
    seat: int
    foe: str
    dice: tuple[int, ...]
    hits: int


@event("defended", Section.COMBAT)
class Defended(Event):
    """`by`: armour or shield, which roll `dice`; or legend or ward, which do not."""

    seat: int
    by: str
    dice: tuple[int, ...]
    stopped: int


@event("regenerated", Section.ENEMIES)
class Regenerated(Event):
    foe: str
    life: int


@event("flight_tried", Section.FLEEING)
class FlightTried(Event):
    seat: int
    die: int
    needs: int
    escaped: bool


@event("fight_ended", Section.COMBAT)
class FightEnded(Event):
    """`outcome`, for that seat: won, fled or died."""

    seat: int
    outcome: str


@event("hearts_changed", Section.COMBAT)
class HeartsChanged(Event):
    seat: int
    change: int
    hearts: int
    cause: str


@event("spirit_changed", Section.SPELLS)
class SpiritChanged(Event):
    """By so many counters of each sort, other than by casting."""

    seat: int
    singles: int
    doubles: int
    cause: str


@event("gold_gained", Section.CARDS)
class GoldGained(Event):
    seat: int
    gold: int
    source: str


@event("card_gained", Section.CARDS)
class CardGained(Event):
    """`how`: draft, loot or duel. A purse or trap takes effect and is not kept."""

    seat: int
    card: str
    how: str


@event("card_discarded", Section.CARDS)
class CardDiscarded(Event):
    seat: int
    card: str


@event("gear_changed", Section.CARDS)
class GearChanged(Event):
    seat: int
    card: str
    active: bool


@event("cards_shown", Section.VILLAGES)
class CardsShown(Event):
    """A trader's stock, or the cards of a reward to choose from."""

    seat: int
    cards: tuple[str, ...]
    for_sale: bool


@event("bought", Section.VILLAGES)
class Bought(Event):
    seat: int
    card: str
    price: int


@event("sold", Section.VILLAGES)
class Sold(Event):
    seat: int
    card: str
    price: int


@event("spell_cast", Section.SPELLS)
class SpellCast(Event):
    seat: int
    card: str
    power: Power


@event("artefact_used", Section.CARDS)
class ArtefactUsed(Event):
    seat: int
    card: str


@event("disguised", Section.SPELLS)
class Disguised(Event):
    """No `colour` when it wears off."""

    seat: int
    colour: Colour | None


@event("delivered", Section.ENDING)
class Delivered(Event):
    seat: int
    card: str


@event("died", Section.DEATH)
class Died(Event):
    """`legend` leaves the game."""

    seat: int
    square: str
    legend: str | None = None


@event("game_ended", Section.ENDING)
class GameEnded(Event):
    """`reason`: objects (none is left to win), time, agreement, or lost (a lone hero lost an object)."""

    reason: str


EVENTS = events_in(list(globals().values()))

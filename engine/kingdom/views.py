"""What a seat knows. Only the order of the pile and the faces of face-down tokens are secret."""

from collections.abc import Mapping

from engine.core.frozen import frozen
from engine.kingdom.board import Laid
from engine.kingdom.terms import Colour, Moment, Relation


@frozen
class Score:
    objects: int
    gold: int
    """With every card sold at half price."""
    points: int


@frozen
class Charms:
    """The spells at work for a hero in the present fight."""

    dice: int = 0
    """More dice in the next attack."""
    boosts: tuple[int, ...] = ()
    """Each is added to one attack die, once it makes a hit."""
    ward: int = 0
    hex: int = 0
    """Dice that the enemy has lost."""


@frozen
class HeroView:
    seat: int
    colour: Colour | None
    """None, like `archetype`, until it is chosen."""
    archetype: str | None
    square: str
    hearts: int
    most_hearts: int
    singles: int
    doubles: int
    """Active spirit counters of each sort."""
    most_spirit: int
    gold: int
    cards: tuple[str, ...]
    """Items, spells and treasures."""
    active: tuple[str, ...]
    """The weapon, armour and shield in use, among `cards`."""
    legend: str | None
    delivered: tuple[str, ...]
    trophies: tuple[str, ...]
    """The place tokens taken."""
    disguise: Colour | None
    disguise_turns: int
    awaits: Relation | None
    """Set when the village, temple or fountain underfoot will give something as the next turn begins."""
    deaths: int
    charms: Charms
    score: Score

    @property
    def passes_for(self) -> Colour | None:
        return self.disguise or self.colour


@frozen
class TokenView:
    token: str | None
    """None if it is face down and this seat has not looked at it."""
    face_up: bool
    robbed_by: tuple[int, ...] = ()
    """The seats that found its loot while nobody was home."""


@frozen
class FightView:
    seat: int
    """The hero who began it."""
    foe: str | None
    rival: int | None
    """The other seat in a duel, which has no `foe`."""
    number: int
    """How many enemies there were."""
    standing: int
    life: int
    """Of all of them together. Only the first is ever hurt."""
    moment: Moment
    striker: int | None
    """The seat whose attack phase it is, or None in the enemy's."""
    dice: tuple[int, ...]
    """The latest attack roll."""
    hits: int
    """Those that are about to land, after any saves."""
    have_cast: tuple[int, ...]
    """The seats that have cast their one spell of this phase."""
    surprise: bool


@frozen
class View:
    seat: int | None
    round: int
    """0 during set-up."""
    last_round: int | None
    active: int
    """The seat whose turn it is."""
    short: bool
    duels: bool
    heroes: tuple[HeroView, ...]
    tiles: Mapping[str, Laid]
    """By spot, in the order they were laid."""
    tokens: Mapping[str, TokenView]
    """By spot. A place tile without one has been cleared."""
    pile: int
    hidden_places: int
    """Enchanted Places still in the pile or being laid."""
    drawn: str | None
    """The tile being laid."""
    roll: tuple[int, ...]
    """This turn's movement dice."""
    haste: int
    stock: tuple[str, ...]
    """What the trader here offers."""
    offer: tuple[str, ...]
    """The five cards of which one may be kept."""
    fight: FightView | None
    lost: tuple[str, ...]
    """Legendary Objects that left the game with their carriers."""
    objects_left: int
    """Still in the pile, guarded or carried."""
    ending: str | None
    """Once the game is over: see `events.GameEnded`."""
    winners: tuple[int, ...]
    done: tuple[str, ...] = ()
    """What has been done in this turn, of tunnel, move, rest, explore, buy, look, duel and retreat."""
    packs: tuple[str, ...] = ()
    """For `packs.box_of`."""

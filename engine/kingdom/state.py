"""A game in progress, as plain data. A deck is whatever nobody holds, and is drawn from by chance."""

from dataclasses import dataclass, field
from typing import TypeAlias

from engine.core.game import BaseState, Table
from engine.kingdom.board import HOME, Laid, is_centre, spot_of
from engine.kingdom.components import Token
from engine.kingdom.content import ARCHETYPES, TOKENS
from engine.kingdom.terms import STARTING_GOLD, Colour, Moment, Relation, Site
from engine.kingdom.views import Charms

NO_CHARMS = Charms()


@dataclass(slots=True)
class Hero:
    """See `views.HeroView`."""

    seat: int
    colour: Colour | None = None
    archetype: str | None = None
    square: str = HOME
    hearts: int = 0
    singles: int = 0
    doubles: int = 0
    gold: int = STARTING_GOLD
    cards: tuple[str, ...] = ()
    active: tuple[str, ...] = ()
    legend: str | None = None
    delivered: tuple[str, ...] = ()
    trophies: tuple[str, ...] = ()
    disguise: Colour | None = None
    disguise_turns: int = 0
    awaits: Relation | None = None
    deaths: int = 0
    charms: Charms = NO_CHARMS

    @property
    def most_hearts(self) -> int:
        return ARCHETYPES[self.archetype].hearts if self.archetype else 0

    @property
    def most_spirit(self) -> int:
        return ARCHETYPES[self.archetype].spirit if self.archetype else 0

    @property
    def spirit(self) -> int:
        return self.singles + self.doubles

    @property
    def passes_for(self) -> Colour:
        colour = self.disguise or self.colour
        assert colour is not None
        return colour


@dataclass(slots=True)
class Placed:
    token: str
    face_up: bool = False
    seen_by: tuple[int, ...] = ()
    robbed_by: tuple[int, ...] = ()


@dataclass(slots=True)
class Turn:
    seat: int = 0
    moment: Moment = Moment.START
    drawn: str | None = None
    roll: tuple[int, ...] = ()
    haste: int = 0
    free_spells: int = 0
    """Those cast so far."""
    stock: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    done: list[str] = field(default_factory=list)
    """What may be done once in a turn: tunnel, move, rest, explore, buy, look, duel and retreat."""


@dataclass(slots=True)
class Fight:
    """See `views.FightView`."""

    seat: int
    foe: str | None = None
    rival: int | None = None
    number: int = 1
    life: int = 0
    surprise: bool = False
    striker: int | None = None
    dice: tuple[int, ...] = ()
    hits: int = 0
    have_cast: tuple[int, ...] = ()
    pressing: tuple[int, ...] = ()
    fled: int | None = None


@dataclass(slots=True, kw_only=True)
class State(BaseState):
    heroes: list[Hero]
    short: bool = False
    duels: bool = False
    last_round: int | None = None
    round: int = 0
    pile: list[str] = field(default_factory=list)
    """The top tile comes first."""
    tiles: dict[str, Laid] = field(default_factory=dict)
    tokens: dict[str, Placed] = field(default_factory=dict)
    lost: tuple[str, ...] = ()
    turn: Turn = field(default_factory=Turn)
    fight: Fight | None = None
    ending: str | None = None
    packs: tuple[str, ...] = ()
    """The digests of the content packs in play."""

    def site_under(self, hero: Hero) -> Site | None:
        """Places work only on a tile's centre."""
        return self.tiles[spot_of(hero.square)].site if is_centre(hero.square) else None

    def token_under(self, hero: Hero) -> Token | None:
        """The face-up token of the centre that the hero stands on."""
        placed = self.tokens.get(spot_of(hero.square))
        return TOKENS[placed.token] if placed and placed.face_up and is_centre(hero.square) else None


KingdomTable: TypeAlias = Table[State]

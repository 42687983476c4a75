"""The shapes of the components in `data`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.content import Component
from engine.kingdom.terms import PERMANENT, Ability, Boon, Colour, Deed, Kind, Power, Shape, Site

Count = Annotated[int, Field(ge=0)]
Amount = Annotated[int, Field(ge=1)]
Face = Annotated[int, Field(ge=1, le=6)]


class Archetype(Component):
    hearts: Amount
    singles: Count
    doubles: Count
    items: Count
    spells: Count

    @property
    def spirit(self) -> int:
        return self.singles + self.doubles


class Tile(Component):
    site: Site
    shape: Shape


class Card(Component):
    kind: Kind
    price: Count = 0
    copies: Amount = 1
    gives: dict[Boon, Amount] = Field(default_factory=dict)
    does: dict[Deed, Amount] = Field(default_factory=dict)
    """When it is cast (a spell), used (an artefact) or drawn (a purse or a trap)."""
    spent: bool = False
    """An artefact that is discarded when used."""
    doubling: tuple[Literal[Power.DOUBLE, Power.TWICE], ...] = ()
    """Which of a spell's numbers a double counter may double."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(self.does) > 1 or (self.kind in (Kind.SPELL, Kind.PURSE, Kind.TRAP) and not self.does):
            raise ValueError("a spell, purse or trap does one thing, and no card does more")
        return self


class Foe(Component):
    rank: Literal["vermin", "warrior", "elite", "armoured", "lesser", "middle", "greater"]
    dice: Amount
    """For each of them."""
    wounds_on: Face
    resistance: Face
    key: Face | None = None
    """Compound resistance: one die must reach this before the others count. 5 is "5,6 &"; 6 is "6 &"."""
    perseverance: Annotated[int, Field(ge=1, le=7)] | None = None
    """None for an enemy that hounds: it never lets anyone flee."""
    life: Amount = 1
    number: Amount = 1
    """Of a guardian: how many stand together."""
    ability: Ability | None = None
    reward: dict[Deed, Amount] = Field(default_factory=dict)

    @property
    def is_guardian(self) -> bool:
        return self.rank in ("lesser", "middle", "greater")


class Token(Component):
    site: Site
    colour: Colour | None = None
    """Of a village, temple or fountain, or the one that a camp favours."""
    dwellers: str | None = None
    modifier: int = 0
    """There are 1D6 plus this many dwellers."""
    surprise: bool = False
    loot: dict[Deed, Amount] = Field(default_factory=dict)
    """Or what a camp offers."""
    fee: Count = 0
    """A camp asks nothing of its own colour, and double of an opposed one."""
    guardians: tuple[str, ...] = ()
    """By the roll of a die."""

    @model_validator(mode="after")
    def _suits_its_site(self) -> Self:
        if (self.colour is not None) != (self.site in (*PERMANENT, Site.CAMP)):
            raise ValueError("villages, temples, fountains and camps have a colour, and nothing else has")
        if len(self.guardians) != (6 if self.site is Site.ENCHANTED else 0):
            raise ValueError("an Enchanted Place has a guardian for each roll, and nothing else has any")
        if self.surprise and not self.dwellers:
            raise ValueError("a surprise needs dwellers")
        if self.site in (Site.CAVE, Site.MOUNTAIN) and self.modifier < 0:
            raise ValueError("those who bar a cave or a mountain must always be at home")
        return self

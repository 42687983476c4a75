"""The shapes of items, treasures, furniture and special elements in `data`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.content import Component
from engine.dungeon.effects.terms import Attribute, Trait, When
from engine.dungeon.effects.vocabulary import Amount, Count, Deed, Effect, Face
from engine.dungeon.terms import Cover, Slot

Deck = Literal["common", "special", "magic", "relic", "treasure", "weapon", "armour"]
Tool = Literal["rope", "pitons", "light", "scroll", "instrument"]


class Item(Component):
    """Anything to carry but a plain weapon, shield or armour."""

    deck: Literal["common", "special", "magic", "relic", "none"]
    copies: Count = 1
    value: Count = 0
    """Value points."""
    price: Annotated[int, Field(ge=0, le=1000)] = 0
    weight: Count = 0
    slot: Slot = Slot.PACK
    """Where it must be for its effects to apply."""
    effects: tuple[Effect, ...] = ()
    deeds: tuple[Deed, ...] = ()
    """What using it up does."""
    potion: Face | None = None
    """The roll that identifies a potion as this one."""
    tool: Tool | None = None
    base: str | None = None
    """The weapon, shield or armour that it is a finer kind of."""
    veil: str | None = None
    """The item that it passes for until it is identified."""
    veiled: Literal["potion", "magic"] | None = None

    @property
    def magical(self) -> bool:
        return self.deck in ("magic", "relic") or self.veiled == "magic"

    @model_validator(mode="after")
    def _is_worth_its_deck(self) -> Self:
        if self.deck == "relic" and self.value < 5:
            raise ValueError("a relic is worth 5 or more")
        if self.deck in ("magic", "relic") and self.veil is None:
            raise ValueError("a magic item needs a veil")
        return self


class Haul(Component):
    """So many coins and so many dice of them, named items, and a card from each deck listed."""

    coins: Count = 0
    coin_dice: Count = 0
    items: tuple[str, ...] = ()
    draws: tuple[Deck, ...] = ()


class Treasure(Haul):
    copies: Amount = 1


class Outcome(Haul):
    """A row of a fixture's table, for totals up to `up_to`."""

    up_to: int = 99
    deeds: tuple[Deed, ...] = ()
    fortune: Count = 0
    trap: bool = False
    """The Dark Player may spring one."""
    wakes: bool = False
    """Wandering creatures appear, at half their cost."""
    shared: bool = False
    """Each other hero may have the same."""
    shows_doors: bool = False
    """The secret doors of the revealed sections are found."""
    identifies: bool = False
    """All that the party carries is identified."""


class Rest(Component):
    """What a hero gets back."""

    vitality: Annotated[int, Field(ge=0)] = 0
    mana: Annotated[int, Field(ge=0)] = 0
    fortune: Annotated[int, Field(ge=0)] = 0
    whole: bool = False
    """All that an inn restores, and the casts of its spells."""


class Furnishing(Component):
    group: Literal["chest", "furniture", "element", "rest", "cell"]
    footprint: tuple[Amount, Amount] = (1, 1)
    """It may be laid either way round."""
    height: Annotated[int, Field(ge=0, le=5)] = 1
    cover: Cover = Cover.NONE
    impassable: bool = False
    movable: bool = False
    trigger: Literal["examine", "enter", "talk", "rest", "open"] = "examine"
    """A talk's first outcome is for a refusal, and its last for success."""
    dice: Literal[1, 2] = 2
    attribute: Attribute | None = None
    """Added to the roll."""
    expert: Trait | None = None
    """Whoever has it rolls once more after finding nothing."""
    wits: Amount = 3
    """The Intelligence and Courage of someone to talk to."""
    race: str = ""
    evil: bool = False
    quiet: bool = False
    """No encounter may be played in its section."""
    outcomes: tuple[Outcome, ...] = ()
    kinds: tuple[When, ...] = ()
    """The circumstances of examining it."""
    rest: Rest | None = None

    @model_validator(mode="after")
    def _covers_every_roll(self) -> Self:
        limits = [row.up_to for row in self.outcomes]
        if self.group in ("furniture", "element") and (limits != sorted(set(limits)) or limits[-1:] != [99]):
            raise ValueError("outcomes rise, and the last has no limit")
        return self

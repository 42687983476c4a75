"""The shapes of races and professions in `data`."""

from enum import StrEnum
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from engine.core.content import Component
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.effects.vocabulary import Amount, Count, Face

Alignment: TypeAlias = Literal["good", "neutral", "evil"]
Group: TypeAlias = Literal["fighter", "seeker", "spellcaster"]
SkillGroup: TypeAlias = Literal["combat", "academic", "exploration"]
GROWING = (
    Attribute.MOVE,
    Attribute.MELEE,
    Attribute.STRENGTH,
    Attribute.SHOOTING,
    Attribute.AGILITY,
    Attribute.INTELLIGENCE,
    Attribute.COURAGE,
    Attribute.VITALITY,
)
"""The attributes that every race can buy with development points."""


class Ban(StrEnum):
    """Gear that a hero may carry, but not use."""

    HEAVY_ARMOUR = "heavy_armour"
    SHIELDS = "shields"
    GREAT_WEAPONS = "great_weapons"
    """Two-handed melee weapons."""
    TWO_HANDS = "two_hands"
    """It has one hand."""


class Span(Component):
    least: Count
    most: Count
    cost: Amount
    """Development points, for each step."""


class Race(Component):
    alignment: Alignment
    size: Literal[1, 2, 3] = 2
    fortune: Amount
    natural_armour: Face = 3
    attributes: dict[Attribute, Span]
    """Mana, if it is listed, is on top of what spells give."""
    skills: tuple[str, ...] = ()
    picks: Count = 0
    """Professional skills of its player's choice."""
    natures: tuple[str, ...] = ()
    """The natural skills that it can learn."""
    barred_lores: tuple[str, ...] = ()
    professions: tuple[str, ...]
    """The usual ones. Any other is allowed."""

    @model_validator(mode="after")
    def _lists_its_attributes(self) -> Self:
        if self.attributes.keys() - {Attribute.MANA} != set(GROWING):
            raise ValueError("a race gives a span for " + ", ".join(GROWING))
        return self


class Profession(Component):
    group: Group
    skills: tuple[str, ...]
    picks: Count = 1
    eased: tuple[Attribute, ...] = ()
    """Each entry makes one more of that attribute's first steps cost a point less."""
    learning: Annotated[tuple[SkillGroup, ...], Field(min_length=6, max_length=6)]
    """The kind of skill that each face of the die teaches."""
    barred_skills: tuple[str, ...] = ()
    bans: tuple[Ban, ...] = ()
    lores: tuple[str, ...] = ()
    most_lores: Count = 0
    spells: Count = 0
    """How many it begins with."""
    priorities: tuple[Attribute, ...]
    """What is suggested, best first: steps to buy, then skills, spells and shopping."""
    favourites: tuple[str, ...]
    spellbook: tuple[str, ...] = ()
    shopping: tuple[tuple[str, ...], ...]
    """From each entry, the first thing that can be had."""


class CareerContent(Component):
    races: dict[str, Race]
    professions: dict[str, Profession]
    magical_skills: tuple[str, ...]
    """Only spellcasters learn these."""
    untaught_skills: tuple[str, ...]
    """Nobody learns these after starting without them."""
    dark_lores: tuple[str, ...]
    """A neutral hero who learns one counts as evil."""

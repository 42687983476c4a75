"""The shapes of the creatures, factions, behaviours and cards in `data`."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.content import Component
from engine.dungeon.combat.components import Attributes
from engine.dungeon.effects.vocabulary import Amount, Count, Deed, Face

TROOP, ELITE, CHAMPION = 1, 2, 3
HIGHEST_RESULT = 10
"""Of a die on a generation table, with the greatest modifier."""

Target = Annotated[int, Field(ge=2, le=15)]


class Deck(StrEnum):
    OBSTACLE = "obstacle"
    ENCOUNTER = "encounter"
    POWER = "power"


class Column(StrEnum):
    """Of a faction's generation table."""

    WANDERERS = "wanderers"
    ENEMIES = "enemies"
    SPECIAL = "special"


class Priority(StrEnum):
    """Whom a creature would rather attack."""

    EASIEST = "easiest"
    NEAREST = "nearest"
    BESIDE_LEADER = "beside_leader"
    LOWEST_COURAGE = "lowest_courage"
    LOWEST_ARMOUR = "lowest_armour"
    LOWEST_AGILITY = "lowest_agility"
    WEAKEST = "weakest"
    """With the least Vitality left."""
    STRONGEST = "strongest"
    """With the highest Melee."""
    MOST_MANA = "most_mana"
    BEST_SHOT = "best_shot"
    CROWDED = "crowded"
    """With the most friends beside it."""
    ALONE = "alone"
    """The farthest from its nearest friend."""
    WADING = "wading"
    """In water or on difficult ground."""


class Behaviour(Component):
    targets: tuple[Priority, Priority, Priority]
    spreads: bool = True
    """It prefers those who have not been attacked in this turn."""
    casts: bool = False
    keeps_away: bool = False
    """It steps back from an enemy that comes near, and closes no further than it must."""
    flanks: bool = False
    """It goes round to attack from behind."""
    disengages: bool = False
    flies: bool = False
    """Even indoors."""
    supports_on: Face = 4


class Extra(Component):
    skill: str
    cost: Amount


class Creature(Component):
    level: Literal[1, 2, 3] = 1
    value: Annotated[int, Field(ge=1, le=99)]
    size: Literal[1, 2, 3, 4] = 2
    behaviour: str
    attributes: Attributes
    skills: tuple[str, ...] = ()
    lores: tuple[str, ...] = ()
    """It knows every spell of one of these."""
    hands: tuple[str, ...] = ()
    body: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    extras: tuple[Extra, ...] = ()
    """What it may gain as a Leader, or for being large."""


def troops_outnumber(creatures: Iterable[Creature]) -> bool:
    return sum(1 if one.level == TROOP else -1 for one in creatures) > 0


class Row(Component):
    up_to: Annotated[int, Field(ge=1, le=HIGHEST_RESULT)]
    wanderers: Annotated[tuple[str, ...], Field(min_length=1)]
    enemies: Annotated[tuple[str, ...], Field(min_length=1)]
    special: Annotated[tuple[str, ...], Field(min_length=1)]

    def of(self, column: Column) -> tuple[str, ...]:
        found: tuple[str, ...] = getattr(self, column)
        return found


class Faction(Component):
    creatures: Annotated[tuple[str, ...], Field(min_length=1)]
    """Those at the same place in two factions' lists stand in for each other."""
    thief: str
    table: Annotated[tuple[Row, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        limits = [row.up_to for row in self.table]
        if limits != sorted(set(limits)) or limits[-1] != HIGHEST_RESULT:
            raise ValueError(f"the table's rows rise to {HIGHEST_RESULT}")
        named = {self.thief, *(one for row in self.table for column in Column for one in row.of(column))}
        if strangers := sorted(named - set(self.creatures)):
            raise ValueError(f"{strangers[0]} is not of this faction")
        return self


class Card(Component):
    copies: Amount = 1
    cost: Count = 0
    discard: Count
    """The Reserve gained if it cannot be played."""


class Obstacle(Card):
    kind: Literal["trap", "lock", "riddle", "darkness"] = "trap"
    places: Annotated[tuple[Literal["room", "corridor", "door", "chest"], ...], Field(min_length=1)]
    detect: Target = 10
    disarm: Target | None = None
    """Or pick, or solve. With none, that cannot be done."""
    radius: Count = 0
    """It also strikes the heroes this near to the one who springs it."""
    pit: bool = False
    """It opens a pit, into which the hero falls."""
    deeds: tuple[Deed, ...] = ()

    @property
    def waits(self) -> bool:
        """Drawn in the wrong place, it stays face up until its time comes."""
        return self.kind != "trap"

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.kind == "trap" and not (self.pit or self.deeds):
            raise ValueError("a trap has deeds or a pit")
        return self


class Power(Card):
    whom: Literal["one", "all"] = "one"
    """The Leader or else the dearest of those that it suits, or all of them."""
    suits: Literal["any", "hurt", "drained", "ailing"] = "any"
    """Those that have lost Vitality, have spent Mana, or suffer from a condition or a spell."""
    fortune: Count = 0
    deeds: tuple[Deed, ...] = ()

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.fortune or self.deeds):
            raise ValueError("a power has deeds or Fortune")
        return self


class Encounter(Card):
    """It costs what its creatures cost."""

    deck: Deck = Deck.ENCOUNTER
    arrives: Literal["revealed", "nearby", "thief"] = "revealed"
    """In the section just revealed, in an explored one next to the heroes, or three squares from one."""
    column: Column = Column.ENEMIES
    steals: Count = 0
    most: Count = 0
    """What a person may buy with it, against a party worth 20. With 0, one creature of any worth."""


class DarkContent(Component):
    scenario_die: Annotated[tuple[Deck | Literal["blank"], ...], Field(min_length=6, max_length=6)]
    behaviours: dict[str, Behaviour]
    creatures: dict[str, Creature]
    factions: dict[str, Faction]
    obstacles: dict[str, Obstacle]
    powers: dict[str, Power]
    encounters: dict[str, Encounter]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for fault in self._faults():
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        for name, creature in self.creatures.items():
            if creature.behaviour not in self.behaviours:
                yield f"{name} names {creature.behaviour}, which does not exist"
            elif self.behaviours[creature.behaviour].casts != bool(creature.lores):
                yield f"{name} needs both a lore and a caster's behaviour, or neither"
        for name, faction in self.factions.items():
            for missing in sorted(set(faction.creatures) - self.creatures.keys()):
                yield f"{name} names {missing}, which does not exist"
            if not all(troops_outnumber(self.creatures[one] for one in row.enemies) for row in faction.table):
                yield f"the enemies of {name} must be mostly Troops"
        if len({len(faction.creatures) for faction in self.factions.values()}) > 1:
            yield "factions stand in for each other, so they are all of one size"
        cards = [*self.obstacles, *self.powers, *self.encounters]
        if len(cards) != len(set(cards)):
            yield "two cards share an id"

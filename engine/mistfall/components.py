"""The shape of the game's data. What a component does is made of `Deed`s, `Law`s and `Trigger`s."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from engine.core.content import Component
from engine.mistfall.terms import (
    HERO_GROUPS,
    Condition,
    Count,
    Goal,
    Harm,
    Keyword,
    Moment,
    Speed,
    Stat,
    Terrain,
    Trait,
    Verb,
    Who,
    Zone,
)


def _unspaced(spot: object) -> object:
    return spot.replace(" ", "") if isinstance(spot, str) else spot


ByHeroes = tuple[int, int, int, int]
"""A number for each size of party."""
Spot = Annotated[str, Field(pattern=r"^[0-9],[0-9]$"), BeforeValidator(_unspaced)]

ENEMY_VERBS = frozenset({Verb.HIT, Verb.PULL, Verb.PUSH, Verb.HOLD, Verb.CALM, Verb.MEND})
_AIMED = (Who.TARGET, Who.AROUND, Who.NEAR)
UNLIMITED = "any"


class Scaled(Component):
    """`n`, and `each` more for everything that `per` counts, up to `most` of them."""

    n: int = 0
    per: Count | None = None
    each: int = 1
    most: int = 99
    of: Keyword | None = None
    """Which cards in the Hero Area are meant, if not this one."""
    condition: Condition | None = None


class Deed(Scaled):
    do: Verb
    to: Who
    harm: Harm = Harm.PHYSICAL
    only: Count | None = None
    """It is skipped if this counts nothing."""

    @model_validator(mode="before")
    @classmethod
    def _aim(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        at_enemy = data.get("do") in (*ENEMY_VERBS, Verb.AFFLICT)
        return {"to": Who.TARGET if at_enemy else Who.YOU} | data

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.do is Verb.AFFLICT:
            if self.condition is None:
                raise ValueError("afflict needs a condition")
        elif (self.do in ENEMY_VERBS) == (self.to in HERO_GROUPS):
            raise ValueError("that cannot be done to them")
        return self


class Law(Scaled):
    """It binds its owner: the hero, the enemy or the hero it faces, or everyone in the place."""

    stat: Stat
    keyword: Keyword | None = None
    """Only for cards, or enemies, that have it."""
    harm: Harm | None = None
    shared: bool = False
    """A hero's law holds for the party. An enemy's holds for the other enemies instead of itself."""


class Trigger(Component):
    on: Moment
    keyword: Keyword | None = None
    does: tuple[Deed, ...]


class Powers(Component):
    laws: tuple[Law, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Boost(Component):
    """Up to `most` cards may be discarded, each for `gain` more damage."""

    most: int = Field(ge=1)
    gain: int = 1


class Action(Component):
    speed: Speed
    source: Literal[Zone.HAND, Zone.AREA] = Zone.HAND
    range: Literal[1, 2] = 1
    on: Moment | None = None
    needs: Keyword | None = None
    """On a card in the Hero Area."""
    discards: int = 0
    buries: int = 0
    tokens: int = 0
    """These three are its costs. Tokens come off the card itself."""
    boost: Boost | None = None
    does: tuple[Deed, ...] = ()
    focus: int = Field(default=0, ge=0)
    then: Zone | None = None

    @model_validator(mode="before")
    @classmethod
    def _name_zone(cls, data: Any) -> Any:
        is_zone = isinstance(data, dict) and data.get("source") in tuple(Zone)
        return data | {"source": Zone(data["source"])} if is_zone else data

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if (self.speed is Speed.REFLEX) != (self.on is not None):
            raise ValueError("a Reflex, and nothing else, answers a moment")
        if self.does[: len(self.hits)] != self.hits:
            raise ValueError("an action's hits come first, so that they can be foreseen")
        if self.boost and not self.is_attack:
            raise ValueError("only an attack can be boosted")
        return self

    @cached_property
    def hits(self) -> tuple[Deed, ...]:
        return tuple(deed for deed in self.does if deed.do is Verb.HIT)

    @cached_property
    def is_attack(self) -> bool:
        return any(deed.harm is not Harm.DIRECT for deed in self.hits)

    @cached_property
    def aims_at(self) -> Who | None:
        """TARGET, ALLY or nothing."""
        if any(deed.to in _AIMED for deed in self.does):
            return Who.TARGET
        return Who.ALLY if any(deed.to is Who.ALLY for deed in self.does) else None


class Card(Powers):
    """Its laws and triggers hold while it is in the Hero Area.

    A card that `stays` there has that restriction, and a first action that places it with its `tokens`.
    """

    keywords: tuple[Keyword, ...] = Field(min_length=1)
    gear: bool = False
    copies: int = Field(default=1, ge=1)
    cost: int = 0
    stays: Annotated[str, Field(pattern=rf"^([A-Z][1-9]|{UNLIMITED})$")] | None = None
    tokens: int = 0
    holds: int = 0
    actions: tuple[Action, ...] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _add_placing(cls, data: dict[str, Any]) -> dict[str, Any]:
        actions = data.get("actions", [])
        if isinstance(stays := data.get("stays"), str):
            data = data | {"stays": UNLIMITED if stays.lower() == UNLIMITED else stays.upper()}
        if (
            stays is None
            or not isinstance(actions, list)
            or any(action.get("then") == Zone.AREA for action in actions)
        ):
            return data
        does = [{"do": Verb.CHARGE, "n": data["tokens"]}] if data.get("tokens") else []
        return data | {"actions": [{"speed": Speed.FAST, "does": does, "then": Zone.AREA}, *actions]}

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        in_area = self.laws or self.triggers or any(action.source is Zone.AREA for action in self.actions)
        if in_area and not self.stays:
            raise ValueError("it could never reach the Hero Area")
        if self.tokens > self.holds:
            raise ValueError("it does not hold its own tokens")
        return self


class Sheet(Powers):
    """A hero. The laws and triggers are the signature ability."""

    focus: int = Field(ge=0, le=4)
    restoration: int = Field(ge=0)
    proficiencies: tuple[Keyword, ...]
    gear: dict[str, Card]
    basic: dict[str, Card]
    advanced: dict[str, Card]
    personal: dict[str, Card]


class Side(Powers):
    """What an enemy shows: calm, enraged, or one side of a boss."""

    attack: int = Field(ge=0)
    physical: int = 0
    magical: int = 0
    traits: tuple[Trait, ...] = ()


class Foe(Side):
    life: int = Field(ge=1)
    resolve: int = 1
    copies: int = Field(default=1, ge=1)
    keywords: tuple[Keyword, ...] = Field(min_length=1)
    fears: tuple[Keyword, ...] = ()
    rage: Side | None = None

    @model_validator(mode="before")
    @classmethod
    def _rage_adds(cls, data: dict[str, Any]) -> dict[str, Any]:
        """In the data, `rage` gives only what the enemy gains."""
        if not isinstance(gains := data.get("rage"), dict):
            return data
        calm = {name: data[name] for name in Side.model_fields if name in data}
        for name in gains.keys() & calm:
            if {type(calm[name]), type(gains[name])} not in ({int}, {list}):
                raise ValueError("rage adds numbers to numbers, and lists to lists")
        return data | {
            "rage": calm | gains | {name: calm[name] + gains[name] for name in gains.keys() & calm}
        }


class Boss(Component):
    life: ByHeroes
    keywords: tuple[Keyword, ...]
    fears: tuple[Keyword, ...] = ()
    front: Side
    back: Side


class Encounter(Powers):
    terrain: Terrain
    enemies: ByHeroes = (2, 4, 5, 7)
    keyword: Keyword | None = None
    reinforcement: ByHeroes | None = None
    goal: Goal = Goal.CLEAR
    needs: ByHeroes = (0, 0, 0, 0)
    """Objective tokens, or rounds."""
    favours: tuple[Keyword, ...] = ()
    """A card with one of these buys two objective tokens."""
    retreat: tuple[Deed, ...] = ()


class Location(Powers):
    terrain: Terrain
    restoration: int = Field(ge=0)


class Omen(Component):
    """A time card, or a quest token, which takes no time."""

    time: int = Field(default=0, ge=0)
    does: tuple[Deed, ...] = ()


class Quest(Component):
    """A spot is "x,y" in half tiles, so that tiles can share half a side."""

    start: Spot
    lair: Spot
    lair_location: str
    spots: tuple[Spot, ...]
    terrains: tuple[Terrain, ...]
    tokens: bool = False
    seals: tuple[Spot, ...] = ()
    spread: tuple[Spot, ...] = ()
    spreads_every: int = Field(default=2, ge=1)
    time: ByHeroes
    boss: str
    finale: str

"""The shapes of weapons, shields, armour, skills, spells and heroes in `data`."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.content import Component
from engine.dungeon.effects.terms import Attribute, Nature, When
from engine.dungeon.effects.vocabulary import Aimed, Amount, Arm, Count, Effect, Face, Shift

Coins = Annotated[int, Field(ge=0, le=1000)]


class Armament(Component):
    price: Coins = 0
    weight: Count = 0
    rare: Count = 0
    """What 2D6 must reach for it to be on sale."""
    effects: tuple[Effect, ...] = ()


class Weapon(Armament):
    hands: Literal[0, 1, 2] = 1
    damage: Shift = 0
    """Added to Strength, unless `fixed`."""
    fixed: bool = False
    armour: Shift = 0
    """Added to the target's Armour."""
    accuracy: Shift = 0
    """Added to its Melee rolls, attacking and defending, or to its Shooting rolls."""
    melee: bool = True
    range: Count = 0
    range_per_strength: Count = 0
    thrown: bool = False
    long: bool = False
    versatile: bool = False
    """It is held in both hands if the other is free."""
    reloads: bool = False
    noisy: bool = False
    natural: bool = False
    twins: bool = False
    swims: bool = False
    """It can be used in deep water, as natural weapons can."""
    breaks_on: Annotated[int, Field(ge=0, le=6)] = 1
    kinds: tuple[When, ...] = ()
    """Blade, great blade, bow or fire."""
    manoeuvre: tuple[Effect, ...] = ()
    """Another way to use it, declared like an active skill."""
    lance: bool = False
    """A rider can charge with it."""
    blunt: bool = False
    """It takes no poison."""

    @property
    def shoots(self) -> bool:
        return bool(self.range or self.range_per_strength)

    @model_validator(mode="after")
    def _can_be_used(self) -> Self:
        if not self.melee and not self.shoots:
            raise ValueError("a weapon strikes, or has a range")
        return self


class Shield(Armament):
    hands: Literal[1] = 1
    blocks_on: Face
    breaks_on: Face
    melee_only: bool = False
    """It stops no shots and gives no cover."""
    pushes: bool = True


class Armour(Armament):
    hands: Literal[0] = 0
    armour: Amount
    heavy: bool = False


class Skill(Component):
    group: Literal["combat", "academic", "exploration", "natural"]
    active: bool = False
    serves: tuple[Literal["melee", "ranged", "spell"], ...] = ()
    """The attacks for which a hero declares it, no more than two skills at once."""
    costly: bool = False
    """It has a drawback, and so is not declared until the player says so."""
    needs: dict[Attribute, Amount] = Field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    family: str = ""
    """The rulebook's one skill of which this is a form. With none, it is its own."""
    stacks: bool = False
    """A hero may learn several of its family."""
    alignments: tuple[Literal["good", "neutral", "evil"], ...] = ("good", "neutral", "evil")
    largest: Literal[1, 2, 3, 4] = 4
    """The greatest size that may learn it."""
    hates: str = ""
    """A faction."""
    supplies: tuple[str, ...] = ()
    """Its bearer begins each adventure with one of these items, which lasts no longer."""
    supplies_casters: bool = False
    """Only if it knows a spell."""
    forfeit: Attribute | None = None
    """Failing a test of this loses the skill for the adventure."""
    habit: Literal["", "at_once", "rallies", "tends", "when_drained", "roars", "keeps_gift"] = ""
    """How a creature of the artificial Dark Player uses it: see `dark.knacks`."""
    gift: str = ""
    """The potion that such a creature gives to an ally."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.effects and not self.supplies:
            raise ValueError("a skill has effects or supplies")
        return self


class Spell(Aimed):
    lore: str
    nature: Nature
    mana: Amount = 1
    lasting: bool = False
    price: Coins = 10
    at_square: bool = False
    """It is aimed at an empty square, never at a figure."""
    ward: tuple[Effect, ...] = ()
    """On whoever of `whom` stands in its squares."""
    summons: bool = False
    """What it calls up is no less a danger to large figures and Champions."""

    @property
    def superior(self) -> bool:
        return self.mana > 1

    @property
    def hostile(self) -> bool:
        return self.nature in (Nature.MISSILE, Nature.CONTROL, Nature.HARMFUL)

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.deeds and not self.ward:
            raise ValueError("a spell has deeds or a ward")
        if self.ward and not self.lasting:
            raise ValueError("a spell with a ward is lasting")
        return self


class Attributes(Component):
    """Before skills, gear and conditions."""

    move: Count
    melee: Count
    strength: Count
    shooting: Count
    natural_armour: Face
    agility: Count
    intelligence: Count
    mana: Count = 0
    courage: Count
    vitality: Annotated[int, Field(ge=1, le=99)]
    dexterity: Shift = 0
    perception: Shift = 0


class Hero(Component):
    race: str
    profession: str
    group: Literal["fighter", "seeker", "spellcaster"]
    size: Literal[1, 2, 3] = 2
    value: Amount = 10
    fortune: Count
    attributes: Attributes
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    hands: tuple[str, ...] = ()
    body: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    coins: Coins = 0

    @model_validator(mode="after")
    def _has_its_mana(self) -> Self:
        if self.attributes.mana != min(2 * len(self.spells), 3 * self.attributes.intelligence):
            raise ValueError("Mana is two for each spell, up to three times Intelligence")
        return self


class CombatContent(Component):
    weapons: dict[str, Weapon]
    shields: dict[str, Shield]
    armours: dict[str, Armour]
    skills: dict[str, Skill]
    spells: dict[str, Spell]
    heroes: dict[str, Hero]

    @model_validator(mode="after")
    def _names_what_exists(self) -> Self:
        for name, missing in self._unknown():
            raise ValueError(f"{name} names {missing}, which does not exist")
        return self

    def _unknown(self) -> Iterator[tuple[str, str]]:
        for name, hero in self.heroes.items():
            yield from ((name, one) for one in hero.skills if one not in self.skills)
            yield from ((name, one) for one in hero.spells if one not in self.spells)
        for name, skill in self.skills.items():
            for effect in skill.effects:
                if isinstance(effect, Arm) and effect.weapon not in self.weapons:
                    yield name, effect.weapon

"""A hero's sheet: what was chosen and what has befallen it. Every figure on it is worked out from those.

A sheet comes from files and saves, so each field is checked and bounded. `but` makes a changed copy.
"""

import hashlib
import re
import unicodedata
from collections import ChainMap
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from engine.core.content import Component
from engine.core.errors import Reason
from engine.dungeon.careers.components import GROWING, Alignment, Ban, Group
from engine.dungeon.careers.content import CONTENT, PROFESSIONS, RACES
from engine.dungeon.careers.injuries import LOSSES, Hurt
from engine.dungeon.combat.components import Attributes
from engine.dungeon.combat.content import ARMOURS, HEROES, SHIELDS, SKILLS, SPELLS, WEAPONS
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.effects.terms import Attribute, Trait
from engine.dungeon.items.content import ITEMS
from engine.dungeon.skills import away
from engine.dungeon.terms import design_of

FIRST_VALUE, VALUE_STEP = 10, 2
MANA_PER_SPELL = 2
LONGEST_NAME = 20
MOST_TALLY = 9999
LOOKS = 6
"""How many there are of each part of a likeness."""
_OWN = re.compile(r"own_[0-9a-f]{10}")
_SIGNED = (Attribute.DEXTERITY, Attribute.PERCEPTION)


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _plain(name: str) -> str:
    if name != tidy_name(name) or not name.isprintable():
        raise ValueError("a name is one line of plain text")
    return name


Key = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}$")]
KeyOrNone = Annotated[str, Field(pattern=r"^[a-z0-9_]{0,40}$")]
Gear = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}(#[smlx])?$")]
"""A design, with the letter that `items.gear` puts on salvaged arms and those of one size."""
Tally = Annotated[int, Field(ge=0, le=MOST_TALLY)]
Look = Annotated[int, Field(ge=0, lt=LOOKS)]
Status: TypeAlias = Literal["alive", "dead", "captive", "lost"]
"""The dead can be raised and a captive freed. The lost are gone for good."""


class Likeness(Component):
    face: Look = 0
    skin: Look = 0
    hair: Look = 0
    style: Look = 0
    colour: Look = 0


class Advance(Component):
    kind: Literal["attribute", "skill", "fortune", "spell"]
    what: KeyOrNone = ""


class Injury(Component):
    kind: Hurt
    curable: bool = True
    what: KeyOrNone = ""
    """The attribute diminished, or the skill forgotten."""


class HeroSheet(Component):
    uid: KeyOrNone = ""
    """Tells it from every other hero in a roster."""
    name: Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_plain)] = ""
    likeness: Likeness = Likeness()
    ready: KeyOrNone = ""
    """The ready hero that it began as, whose name, likeness and first figures it has."""
    race: Key
    profession: Key
    bought: Annotated[tuple[Attribute, ...], Field(max_length=16)] = ()
    """An entry for each step bought with its first development points."""
    picks: Annotated[tuple[Key, ...], Field(max_length=4)] = ()
    first_spells: Annotated[tuple[Key, ...], Field(max_length=6)] = ()
    hands: Annotated[tuple[Gear, ...], Field(max_length=2)] = ()
    body: Annotated[tuple[Gear, ...], Field(max_length=16)] = ()
    pack: Annotated[tuple[Gear, ...], Field(max_length=200)] = ()
    coins: Tally = 0
    experience: Tally = 0
    """Unspent."""
    advances: Annotated[tuple[Advance, ...], Field(max_length=64)] = ()
    injuries: Annotated[tuple[Injury, ...], Field(max_length=64)] = ()
    status: Status = "alive"
    hatred: Annotated[tuple[Key, ...], Field(max_length=16)] = ()
    """The factions that killed its forebears."""
    forebears: Tally = 0
    companions: Annotated[tuple[Key, ...], Field(max_length=3)] = ()
    adventures: Tally = 0
    victories: Tally = 0
    lone: bool = False
    """It was made to set out alone, and has had a lone hero's extra coins."""

    def but(self, **changes: Any) -> "HeroSheet":
        return HeroSheet(**{**dict(self), **changes})

    @property
    def id(self) -> str:
        """Its figure's. The same id always means the same name and likeness."""
        if self.ready:
            return self.ready
        marks = repr((self.uid, self.name, self.race, self.profession, *self.look))
        return "own_" + hashlib.sha256(marks.encode()).hexdigest()[:10]

    @property
    def look(self) -> tuple[int, int, int, int, int]:
        one = self.likeness
        return one.face, one.skin, one.hair, one.style, one.colour

    @property
    def group(self) -> Group:
        return PROFESSIONS[self.profession].group

    @property
    def size(self) -> int:
        return RACES[self.race].size

    @property
    def alignment(self) -> Alignment:
        born = RACES[self.race].alignment
        return "evil" if born == "neutral" and set(self.lores) & set(CONTENT.dark_lores) else born

    @property
    def value(self) -> int:
        """ "Valoración del personaje": 2 for each improvement, and 2 less for each incurable injury."""
        lasting = sum(not one.curable for one in self.injuries)
        return max(1, FIRST_VALUE + VALUE_STEP * (len(self.advances) - lasting))

    @property
    def first_fortune(self) -> int:
        return HEROES[self.ready].fortune if self.ready else RACES[self.race].fortune

    @property
    def invulnerable(self) -> bool:
        return away.grants(self.skills, Trait.INVULNERABLE)

    @property
    def fortune(self) -> int:
        return self.first_fortune + len(self.gained("fortune"))

    @property
    def all_skills(self) -> tuple[str, ...]:
        """With any that it has forgotten."""
        given = RACES[self.race].skills + PROFESSIONS[self.profession].skills
        first = HEROES[self.ready].skills if self.ready else given + self.picks
        return tuple(dict.fromkeys(first + self.gained("skill")))

    @property
    def skills(self) -> tuple[str, ...]:
        forgotten = [one.what for one in self.injuries if one.kind is Hurt.AMNESIA]
        return tuple(name for name in self.all_skills if name not in forgotten)

    @property
    def spells(self) -> tuple[str, ...]:
        return (HEROES[self.ready].spells if self.ready else self.first_spells) + self.gained("spell")

    @property
    def lores(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(SPELLS[name].lore for name in self.spells))

    @property
    def items(self) -> tuple[str, ...]:
        return self.hands + self.body + self.pack

    @property
    def bans(self) -> tuple[Ban, ...]:
        maimed = any(one.kind is Hurt.ONE_ARMED for one in self.injuries)
        return PROFESSIONS[self.profession].bans + (Ban.TWO_HANDS,) * maimed

    @property
    def attributes(self) -> Attributes:
        lost = [
            name
            for one in self.injuries
            for name in ((one.what,) if one.kind is Hurt.DIMINISHED else LOSSES.get(one.kind, ()))
        ]
        figures = {name.value: max(1, self.grown(name) - lost.count(name)) for name in GROWING}
        figures |= {name.value: max(-10, -lost.count(name)) for name in _SIGNED}
        mana = min(MANA_PER_SPELL * len(self.spells), away.most_mana(self.skills, figures["intelligence"]))
        return Attributes(
            natural_armour=RACES[self.race].natural_armour, mana=mana + self.grown(Attribute.MANA), **figures
        )

    def gained(self, kind: str) -> tuple[str, ...]:
        return tuple(one.what for one in self.advances if one.kind == kind)

    def grown(self, attribute: Attribute) -> int:
        """Before injuries. For Mana, only what was bought."""
        span = RACES[self.race].attributes.get(attribute)
        first = span.least if span else 0
        if self.ready and attribute is not Attribute.MANA:
            first = getattr(HEROES[self.ready].attributes, attribute)
        return first + self.bought.count(attribute) + self.gained("attribute").count(attribute)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        for kind, name in self._unknown():
            raise ValueError(Reason.keyed(f"there is no {kind} called {name}", "unknown-name", name=name))
        spans = RACES[self.race].attributes
        for name in map(Attribute, self.bought + self.gained("attribute")):
            if name not in spans or self.grown(name) > spans[name].most:
                raise ValueError(
                    Reason.keyed(f"its {name} is beyond the limit of its race", "beyond-race", name=name)
                )
        if len(set(self.spells)) < len(self.spells):
            raise ValueError("it knows a spell twice")
        if self.ready:
            hero = HEROES[self.ready]
            chosen = self.bought or self.picks or self.first_spells
            if chosen or (self.race, self.profession) != (hero.race, hero.profession):
                raise ValueError("a ready hero begins as it is printed")
        return self

    def _unknown(self) -> Iterator[tuple[str, str]]:
        def injured(kind: Hurt) -> list[str]:
            return [one.what for one in self.injuries if one.kind is kind]

        goods = ChainMap[str, Any](WEAPONS, SHIELDS, ARMOURS, ITEMS)
        for kind, names, known in (
            ("race", [self.race], RACES),
            ("profession", [self.profession], PROFESSIONS),
            ("ready hero", filter(None, [self.ready]), HEROES),
            ("skill", [*self.picks, *self.gained("skill"), *filter(None, injured(Hurt.AMNESIA))], SKILLS),
            ("spell", self.first_spells + self.gained("spell"), SPELLS),
            ("attribute", self.gained("attribute"), (*GROWING, Attribute.MANA)),
            ("attribute", filter(None, injured(Hurt.DIMINISHED)), GROWING),
            ("companion", self.companions, COMPANIONS),
            ("faction", self.hatred, FACTIONS),
            ("item", map(design_of, self.items), goods),
        ):
            yield from ((kind, name) for name in names if name not in known)


def ready_sheet(name: str) -> HeroSheet:
    """A ready hero at the start of its career."""
    hero = HEROES[name]
    gear: dict[str, Any] = {"hands": hero.hands, "body": hero.body, "pack": hero.pack, "coins": hero.coins}
    return HeroSheet(ready=name, race=hero.race, profession=hero.profession, **gear)


def is_own(figure: str) -> bool:
    """Whether a figure's id is that of a hero made by a player."""
    return _OWN.fullmatch(figure) is not None


def is_hero(figure: str) -> bool:
    return figure in HEROES or is_own(figure)

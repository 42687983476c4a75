"""The profiles of companions, and of the forms that a figure may take. Loaded once."""

from importlib.resources import files
from typing import Literal, Self

from pydantic import model_validator

from engine.core.content import Component, read_content
from engine.dungeon.combat.components import Attributes, Coins
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.effects.vocabulary import Amount


class Form(Component):
    attributes: Attributes
    skills: tuple[str, ...] = ()
    hands: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _has_real_skills(self) -> Self:
        for name in set(self.skills) - SKILLS.keys():
            raise ValueError(f"there is no skill {name}")
        return self


class Companion(Form):
    group: Literal["mercenary", "animal", "giant"]
    """A giant counts as a mercenary, and is not for hire like one."""
    value: Amount
    price: Coins
    upkeep: Coins
    size: Literal[1, 2, 3, 4] = 2
    body: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    mount_only: bool = False
    """It counts towards no limit on the party, and never goes under a roof."""
    haggles: bool = True
    """Eloquence lowers its pay."""

    @property
    def items(self) -> tuple[str, ...]:
        return self.hands + self.body + self.pack


class Content(Component):
    companions: dict[str, Companion]
    forms: dict[str, Form]


CONTENT = read_content(files("engine.dungeon.companions") / "data", Content)
COMPANIONS, FORMS = CONTENT.companions, CONTENT.forms
MERCENARIES = tuple(name for name, one in COMPANIONS.items() if one.group == "mercenary")
ANIMALS = tuple(name for name, one in COMPANIONS.items() if one.group == "animal")

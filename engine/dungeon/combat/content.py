"""Weapons, shields, armour, skills, spells and heroes, loaded once."""

from importlib.resources import files

from engine.core.content import read_content
from engine.dungeon.combat.components import CombatContent
from engine.dungeon.stock import Stock

CONTENT = read_content(files("engine.dungeon.combat") / "data", CombatContent)
WEAPONS, SHIELDS, ARMOURS = Stock(CONTENT.weapons), Stock(CONTENT.shields), Stock(CONTENT.armours)
SKILLS, SPELLS, HEROES = CONTENT.skills, Stock(CONTENT.spells), Stock(CONTENT.heroes)
UNARMED = "unarmed"
SIZE_SKILLS = {1: "small", 3: "large", 4: "huge"}
LORES = Stock(
    {
        lore: tuple(name for name, spell in SPELLS.items() if spell.lore == lore)
        for lore in dict.fromkeys(spell.lore for spell in SPELLS.values())
    }
)
FAMILIES = {
    family: tuple(name for name, skill in SKILLS.items() if (skill.family or name) == family)
    for family in dict.fromkeys(skill.family or name for name, skill in SKILLS.items())
}
"""The rulebook's 143 skills, each with the ids of its forms."""

"""A pack's lores, spells and ready heroes."""

from typing import Annotated

from pydantic import Field

from engine.core.content import Component
from engine.core.packs import Reading
from engine.dungeon.careers.content import PROFESSIONS, RACES
from engine.dungeon.careers.creation import is_misworn
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.combat.components import Attributes, Hero, Spell
from engine.dungeon.combat.content import HEROES, LORES, SKILLS, SPELLS
from engine.dungeon.items.content import ITEMS
from engine.dungeon.packs import grammar
from engine.dungeon.packs.gear import arms, named, own

Figure = Annotated[int, Field(ge=1, le=8)]
_BORN = {name for table in (RACES, PROFESSIONS, HEROES) for one in table.values() for name in one.skills}
HERO_SKILLS = [name for name, skill in SKILLS.items() if skill.group != "natural" or name in _BORN]


class Lore(Component):
    """It is only a name."""


class Figures(Component):
    move: Figure
    melee: Figure
    strength: Figure
    shooting: Figure
    agility: Figure
    intelligence: Figure
    courage: Figure
    vitality: int


class Ready(Component):
    """Its size and natural armour are its race's, and its Mana follows from its spells."""

    race: str
    profession: str
    fortune: int | None = None
    attributes: Figures
    skills: Annotated[tuple[str, ...], Field(max_length=8)] = ()
    spells: Annotated[tuple[str, ...], Field(max_length=6)] = ()
    hands: Annotated[tuple[str, ...], Field(max_length=2)] = ()
    body: Annotated[tuple[str, ...], Field(max_length=4)] = ()
    pack: Annotated[tuple[str, ...], Field(max_length=8)] = ()
    coins: int = 0


def read_spells(pack: Reading) -> None:
    lores = pack.pieces(Lore, "lores")
    spells = grammar.pieces(pack, Spell, "spells", deeds="spell", ward="lasting")
    for name, spell in spells.items():
        aims = ("enemies", "all") if spell.hostile else ("allies",)
        pack.refer(pack.where(name, "whom"), spell.whom, aims)
        pack.need(spell.range or not spell.at_square, pack.where(name, "range"), "does-nothing")
        pack.need(not (spell.ward and spell.deeds), pack.where(name, "ward"), "ward")
        lore = pack.refer(pack.where(name, "lore"), spell.lore, lores, LORES)
        SPELLS[name] = spell.model_copy(update={"lore": lore})
    for lore in lores:
        LORES[lore] = tuple(name for name in spells if SPELLS[name].lore == lore)
        pack.need(LORES[lore], pack.where(lore), "no-spells")


def read(pack: Reading) -> None:
    for name, ready in pack.pieces(Ready, "heroes", limits=grammar.LIMITS).items():
        HEROES[name] = _hero(pack, name, ready)
        pack.need(not is_misworn(ready_sheet(name)), pack.where(name, "hands"), "misworn")


def _hero(pack: Reading, name: str, ready: Ready) -> Hero:
    race = pack.refer(pack.where(name, "race"), ready.race, RACES)
    profession = pack.refer(pack.where(name, "profession"), ready.profession, PROFESSIONS)
    goods = arms(pack, natural=False) + [one for one in own(pack, ITEMS) if not ITEMS[one].veiled]
    skills = named(pack, name, "skills", ready.skills, HERO_SKILLS)
    spells = named(pack, name, "spells", ready.spells, own(pack, SPELLS))
    pack.need(len(set(spells)) == len(spells), pack.where(name, "spells"), "twice")
    pack.need(PROFESSIONS[profession].lores or not spells, pack.where(name, "spells"), "no-magic")
    mana = min(2 * len(spells), 3 * ready.attributes.intelligence)
    return Hero(
        race=race,
        profession=profession,
        group=PROFESSIONS[profession].group,
        size=RACES[race].size,
        fortune=RACES[race].fortune if ready.fortune is None else ready.fortune,
        attributes=Attributes(**dict(ready.attributes), natural_armour=RACES[race].natural_armour, mana=mana),
        skills=tuple(dict.fromkeys((*RACES[race].skills, *PROFESSIONS[profession].skills, *skills))),
        spells=spells,
        hands=named(pack, name, "hands", ready.hands, goods),
        body=named(pack, name, "body", ready.body, goods),
        pack=named(pack, name, "pack", ready.pack, goods),
        coins=ready.coins,
    )

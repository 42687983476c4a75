"""Sound choices for each stage of making a hero. Each replaces what was chosen at that stage."""

from collections.abc import Sequence

from engine.dungeon.careers import creation, learning
from engine.dungeon.careers.content import PROFESSIONS, RACES
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.combat.content import SKILLS, SPELLS
from engine.dungeon.effects.kits import falls_short


def race(others: Sequence[HeroSheet] = ()) -> str:
    """The first of those that the other heroes have fewest of."""
    return min(RACES, key=[one.race for one in others].count)


def profession(born: str, others: Sequence[HeroSheet] = ()) -> str:
    """One usual for the race, of the kind that the other heroes most lack."""
    groups, callings = [one.group for one in others], [one.profession for one in others]
    usual = RACES[born].professions
    return min(usual, key=lambda name: (groups.count(PROFESSIONS[name].group), callings.count(name)))


def attributes(sheet: HeroSheet) -> HeroSheet:
    plain = creation.begin(sheet.race, sheet.profession)
    for name in (*PROFESSIONS[sheet.profession].priorities, *[*RACES[sheet.race].attributes] * 3):
        if creation.why_not_raise(plain, name) is None:
            plain = creation.raised(plain, name)
    return creation.recast(sheet.but(bought=plain.bought), sheet.race, sheet.profession)


def skills(sheet: HeroSheet, others: Sequence[HeroSheet] = ()) -> HeroSheet:
    sheet = sheet.but(picks=())
    wanted = (*PROFESSIONS[sheet.profession].favourites, *SKILLS)
    for name in sorted(wanted, key=lambda name: any(name in one.all_skills for one in others)):
        if creation.picks_left(sheet) > 0 and creation.why_not_pick(sheet, name) is None:
            skilled = sheet.but(picks=(*sheet.picks, name))
            if not (SKILLS[name].needs and name in _hampered(shopping(skilled))):
                sheet = skilled
    return creation.recast(sheet, sheet.race, sheet.profession)


def spells(sheet: HeroSheet, others: Sequence[HeroSheet] = ()) -> HeroSheet:
    sheet = sheet.but(first_spells=())
    for party in (others, ()):
        for name in (*PROFESSIONS[sheet.profession].spellbook, *SPELLS):
            if creation.spells_left(sheet) > 0 and learning.why_not_spell(sheet, name, party) is None:
                sheet = sheet.but(first_spells=(*sheet.first_spells, name))
    return sheet


def _hampered(sheet: HeroSheet) -> set[str]:
    """The skills whose least attributes it lacks, in what it wears."""
    figure = creation.model_of(sheet)
    return {name for name in figure.skills if falls_short(figure, name)}


def shopping(sheet: HeroSheet, *, mindful: bool = False) -> HeroSheet:
    """A `mindful` shopper leaves what would put one of its skills out of use."""
    sheet = sheet.but(hands=(), body=(), pack=(), companions=(), coins=creation.budget_of(sheet))
    for choices in PROFESSIONS[sheet.profession].shopping:
        outfits = (
            creation.with_item(sheet, one) for one in choices if creation.why_not_buy(sheet, one) is None
        )
        sheet = next((one for one in outfits if not mindful or _hampered(one) <= _hampered(sheet)), sheet)
    return sheet


def whole(born: str, calling: str, name: str, others: Sequence[HeroSheet] = ()) -> HeroSheet:
    sheet = attributes(creation.begin(born, calling).but(name=name))
    return shopping(skills(spells(sheet, others), others), mindful=True)

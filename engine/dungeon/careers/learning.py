"""What a hero may buy or learn, at its creation or with experience. Each `why_not` gives `None` if it may."""

from collections.abc import Sequence

from engine.core.decisions import Refusal
from engine.dungeon.careers.content import CONTENT, PROFESSIONS, RACES
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.combat.content import SKILLS, SPELLS
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.skills import away
from engine.dungeon.terms import LARGE

EXPERIENCE_STEP = 3
SKILLS_PER_INTELLIGENCE = 2
LITTLE_FORTUNE = 3


def step_cost(sheet: HeroSheet, attribute: Attribute, step: int | None = None) -> int:
    """In development points: of the next step, or of the one so many above the race's least."""
    span = RACES[sheet.race].attributes[attribute]
    step = sheet.grown(attribute) - span.least if step is None else step
    return max(1, span.cost - (step < PROFESSIONS[sheet.profession].eased.count(attribute)))


def why_not_grow(sheet: HeroSheet, attribute: Attribute) -> Refusal | None:
    span = RACES[sheet.race].attributes.get(attribute)
    if span is None or (attribute is Attribute.MANA and sheet.group != "spellcaster"):
        return Refusal("fixed-attribute", "creation")
    return Refusal("racial-limit", "creation") if sheet.grown(attribute) >= span.most else None


def why_not_skill(sheet: HeroSheet, name: str, party: Sequence[HeroSheet] = ()) -> Refusal | None:
    """`party` holds the other heroes."""
    skill, profession = SKILLS[name], PROFESSIONS[sheet.profession]
    if name in sheet.all_skills:
        return Refusal("already-known", "creation")
    if skill.group == "natural":
        return None if name in RACES[sheet.race].natures else Refusal("not-in-nature", "creation")
    unmagical = name in CONTENT.magical_skills and sheet.group != "spellcaster"
    if (
        skill.group not in profession.learning
        or name in profession.barred_skills + CONTENT.untaught_skills
        or unmagical
    ):
        return Refusal("not-for-profession", "creation")
    if sheet.alignment not in skill.alignments:
        return Refusal("wrong-alignment", "creation")
    if skill.needs and any(getattr(sheet.attributes, one) < least for one, least in skill.needs.items()):
        return Refusal("attribute-too-low", "creation")
    if not away.may_learn(sheet.all_skills, name, sheet.attributes, sheet.size, sheet.alignment):
        return Refusal("not-in-nature" if sheet.size > skill.largest else "one-of-a-kind", "creation")
    return Refusal("known-in-party", "creation") if any(name in one.all_skills for one in party) else None


def why_not_spell(sheet: HeroSheet, name: str, party: Sequence[HeroSheet] = ()) -> Refusal | None:
    lore, profession = SPELLS[name].lore, PROFESSIONS[sheet.profession]
    if name in sheet.spells:
        return Refusal("already-known", "creation")
    if lore not in profession.lores:
        return Refusal("not-for-profession", "creation")
    if lore in RACES[sheet.race].barred_lores:
        return Refusal("not-in-nature", "creation")
    if lore not in sheet.lores and len(sheet.lores) >= profession.most_lores:
        return Refusal("too-many-lores", "creation")
    return Refusal("known-in-party", "creation") if any(name in one.spells for one in party) else None


def skills_to_learn(sheet: HeroSheet, party: Sequence[HeroSheet] = ()) -> list[str]:
    """After its creation a hero learns no more than twice its Intelligence."""
    if len(sheet.gained("skill")) >= SKILLS_PER_INTELLIGENCE * sheet.attributes.intelligence:
        return []
    return [name for name in SKILLS if why_not_skill(sheet, name, party) is None]


def spells_to_learn(
    sheet: HeroSheet, party: Sequence[HeroSheet] = (), packs: tuple[str, ...] = ()
) -> list[str]:
    return [name for name in SPELLS.of(packs) if why_not_spell(sheet, name, party) is None]


def attributes_to_raise(sheet: HeroSheet) -> dict[Attribute, int]:
    """With the experience that each takes. Experience raises an attribute only once."""
    return {
        name: EXPERIENCE_STEP * step_cost(sheet, name)
        for name in RACES[sheet.race].attributes
        if name not in sheet.gained("attribute") and why_not_grow(sheet, name) is None
    }


def fortune_to_gain(sheet: HeroSheet) -> int:
    """ "Aumento de Fortuna": two points in all, or one for the large, invulnerable or unlucky."""
    most = 1 if sheet.size >= LARGE or sheet.invulnerable or sheet.first_fortune <= LITTLE_FORTUNE else 2
    return most - len(sheet.gained("fortune"))

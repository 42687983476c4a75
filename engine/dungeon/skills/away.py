"""What skills mean away from the dungeon. Each question takes a hero's skills, so a sheet can ask too."""

from collections.abc import Collection, Iterable

from engine.dungeon.combat.components import Attributes
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.effects.terms import Trait
from engine.dungeon.effects.vocabulary import Grant

SPELL_DISCOUNT, QUICK_SPELL_EXPERIENCE = 5, 2
_QUICK_WITS = 4
_RUSTIC = ("village", "castle")


def grants(skills: Iterable[str], trait: Trait) -> bool:
    return any(
        isinstance(one, Grant) and one.trait is trait for name in skills for one in SKILLS[name].effects
    )


def may_learn(skills: Collection[str], name: str, attributes: Attributes, size: int, alignment: str) -> bool:
    """What the skill itself demands. A profession's lists and the limit on skills are another matter."""
    skill = SKILLS[name]
    kin = any((SKILLS[one].family or one) == (skill.family or name) for one in skills)
    able = all(getattr(attributes, attribute) >= least for attribute, least in skill.needs.items())
    fresh = name not in skills and (skill.stacks or not kin)
    return fresh and able and size <= skill.largest and alignment in skill.alignments


def spell_cost(skills: Iterable[str], intelligence: int, coins: int, experience: int) -> tuple[int, int]:
    """ "Habilidad mental": the coins and the experience that learning a spell takes."""
    if intelligence >= _QUICK_WITS and grants(skills, Trait.QUICK_STUDY):
        return max(0, coins - SPELL_DISCOUNT), min(experience, QUICK_SPELL_EXPERIENCE)
    return coins, experience


def lodges_free(skills: Iterable[str], settlement: str) -> bool:
    """ "Supervivencia": at the inn of a village or a castle."""
    return settlement in _RUSTIC and grants(skills, Trait.LIVES_OFF_THE_LAND)


def is_battle_mage(skills: Iterable[str]) -> bool:
    """Whatever its profession, it may wear any light armour and wield any weapon that is not rare."""
    return grants(skills, Trait.BATTLE_MAGE)


def most_mana(skills: Iterable[str], intelligence: int) -> int:
    return intelligence * (1 if is_battle_mage(skills) else 3)

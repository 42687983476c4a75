"""How the adventurer answers what follows an adventure."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision
from engine.dungeon.careers import learning
from engine.dungeon.careers.asks import Career
from engine.dungeon.careers.content import PROFESSIONS
from engine.dungeon.careers.figures import sheet_of
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.scene import Scene

SAVE_FRIEND, LEAST_MISSED, IMPROVE, SAVE_EXPERIENCE = (
    "save-friend",
    "least-missed",
    "improve",
    "save-experience",
)
KINDS = frozenset(Career)
_SPARE = (Attribute.COURAGE, Attribute.SHOOTING, Attribute.INTELLIGENCE, Attribute.AGILITY, Attribute.MOVE)


def advise(view: Scene, decision: Decision) -> Advice:
    sheet = sheet_of(view, decision.actor)
    profession = PROFESSIONS[sheet.profession]
    if decision.kind == Career.CAPTIVE:
        return _first(decision, ["ransom", "rescue"], SAVE_FRIEND)
    if decision.kind == Career.DIMINISH:
        spare = sorted(_SPARE, key=profession.priorities.count)
        return _first(decision, [f"lower:{name}" for name in spare], LEAST_MISSED)
    if decision.kind == Career.LEARN:
        return _first(decision, [f"learn:{name}" for name in profession.favourites], IMPROVE)
    aim = _aim(sheet)
    if aim and decision.option(aim) is None:
        return Advice(DONE, SAVE_EXPERIENCE, ())
    return _first(decision, [aim, "study"], IMPROVE)


def _aim(sheet: HeroSheet) -> str:
    """Vitality, then the attribute that it lives by, which is worth saving for, and then Fortune."""
    costs = learning.attributes_to_raise(sheet)
    for name in (Attribute.VITALITY, PROFESSIONS[sheet.profession].priorities[0]):
        if name in costs and costs[name] <= 2 * learning.EXPERIENCE_STEP:
            return f"raise:{name}"
    return "fortune" if learning.fortune_to_gain(sheet) > 0 else ""


def _first(decision: Decision, wanted: list[str], why: str) -> Advice:
    return Advice(next((one for one in wanted if decision.option(one)), decision.options[0].id), why, ())

"""9.3: the score."""

import math
from fractions import Fraction
from functools import lru_cache

from engine.realm.chits import active_chits
from engine.realm.content import CONTENT, GAITS, ITEMS, values_of
from engine.realm.effects import effects_from
from engine.realm.figures import altered
from engine.realm.natives.tasks import may_abandon, tasks_of
from engine.realm.state import Individual, Score, ScoreLine, State
from engine.realm.terms import Action, Category, Curse, Weight
from engine.realm.variants.artifacts import spells_counted
from engine.realm.variants.stages import outfit

FACTORS = {
    Category.GREAT_TREASURES: 1,
    Category.SPELLS: 2,
    Category.FAME: 10,
    Category.NOTORIETY: 20,
    Category.GOLD: 30,
}
SHORTFALL_PENALTY = 3
DEAD_SCORE = Score(-100)


@lru_cache(maxsize=1024, typed=True)
def score_line(
    category: Category, points: int, recorded: Fraction | int, owned: int = 0, starting: int = 0
) -> ScoreLine:
    """9.3.2."""
    factor = FACTORS[category]
    surplus = Fraction(recorded) + owned - starting - points * factor
    score = surplus * SHORTFALL_PENALTY if surplus < 0 else surplus
    basic = math.floor(score / factor)
    return ScoreLine(
        category,
        points,
        factor,
        points * factor,
        float(recorded),
        owned,
        starting,
        float(score),
        basic,
        basic * points,
    )


def _unaided_strength(state: State, who: Individual, owned: list[str]) -> Weight:
    """9.3.1: his strongest Move chit in play, active horse or boots, with every spell ended (9.3.1b)."""
    active = [item for item in owned if state.items[item].active]
    faces = [values_of(chit) for chit in active_chits(who)]
    if effects := effects_from(active):
        faces = [altered(face, effects) for face in faces]
    if Curse.WITHER in who.curses + who.dormant_curses:
        faces = [face for face in faces if not face.effort]
    for item in active:
        faces += map(values_of, [item] if ITEMS[item].acts_as else GAITS.get(item, ()))
    return max((face.strength for face in faces if face.action is Action.MOVE), default=Weight.N)


def score_of(state: State, who: Individual) -> Score:
    """9.3.1. No pack horse or hireling helps, and an unfinished task costs its price again (7.2.4d)."""
    owned, curses = who.frozen + who.belongings, who.curses + who.dormant_curses
    strength = _unaided_strength(state, who, owned)
    discarded = [item for item in owned if ITEMS[item].weight > strength]
    tasks = [CONTENT.visitors[chit.face] for chit in tasks_of(state, who) if not may_abandon(state, chit)]
    notoriety = who.notoriety - sum(task.notoriety_cost for task in tasks)
    kept = [ITEMS[item] for item in owned if item not in discarded]
    fame = -1 if Curse.DISGUST in curses else who.fame - sum(task.fame_cost for task in tasks)
    gold = -1 if Curse.ASHES in curses else who.gold + who.frozen_gold
    earned: dict[Category, tuple[Fraction | int, int, int]] = {
        Category.GREAT_TREASURES: (0, sum(item.great for item in kept), 0),
        Category.SPELLS: (
            spells_counted(state, who, (item for item in owned if item not in discarded)),
            0,
            0,
        ),
        Category.FAME: (fame, sum(item.fame for item in kept), 0),
        Category.NOTORIETY: (notoriety, sum(item.notoriety for item in kept), 0),
        Category.GOLD: (gold, 0, outfit(who.id, who.first_stage).worth),
    }
    earned |= {category: (0, 0, 0) for category in Category if state.variant.refusal_of_goal(category)}
    lines = tuple(score_line(category, who.goals[category], *earned[category]) for category in Category)
    return Score(sum(line.basic + line.bonus for line in lines), lines, tuple(discarded))

"""9.3: the score."""

import math
from fractions import Fraction

from engine.realm.belongings import own_strength
from engine.realm.content import CONTENT, ITEMS
from engine.realm.natives.tasks import may_abandon, tasks_of
from engine.realm.state import Individual, Score, ScoreLine, State
from engine.realm.terms import Category, Curse

FACTORS = {
    Category.GREAT_TREASURES: 1,
    Category.SPELLS: 2,
    Category.FAME: 10,
    Category.NOTORIETY: 20,
    Category.GOLD: 30,
}
SHORTFALL_PENALTY = 3
DEAD_SCORE = Score(-100)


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


def score_of(state: State, who: Individual) -> Score:
    """9.3.1. No pack horse or hireling helps, and an unfinished task costs its price again (7.2.4d)."""
    strength = own_strength(state, who)
    discarded = [item for item in who.belongings if ITEMS[item].weight > strength]
    tasks = [CONTENT.visitors[chit.face] for chit in tasks_of(state, who) if not may_abandon(state, chit)]
    notoriety = who.notoriety - sum(task.notoriety_cost for task in tasks)
    kept = [ITEMS[item] for item in who.belongings if item not in discarded]
    fame = -1 if Curse.DISGUST in who.curses else who.fame - sum(task.fame_cost for task in tasks)
    gold = -1 if Curse.ASHES in who.curses else who.gold
    earned: dict[Category, tuple[Fraction | int, int, int]] = {
        Category.GREAT_TREASURES: (0, sum(item.great for item in kept), 0),
        Category.SPELLS: (len(who.spells_learned), 0, 0),
        Category.FAME: (fame, sum(item.fame for item in kept), 0),
        Category.NOTORIETY: (notoriety, sum(item.notoriety for item in kept), 0),
        Category.GOLD: (gold, 0, CONTENT.characters[who.id].stages[-1].worth),
    }
    lines = tuple(score_line(category, who.goals[category], *earned[category]) for category in Category)
    return Score(sum(line.basic + line.bonus for line in lines), lines, tuple(discarded))

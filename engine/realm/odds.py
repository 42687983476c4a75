"""Exact chances, from values that views hold."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import comb

from engine.realm.content import NATIVES, table_row
from engine.realm.effects import Effect, Roll
from engine.realm.terms import DiceTable, Purpose, Relationship

_TACTICS = [table_row("change_tactics", max(dice)).result for dice in product(range(1, 7), repeat=2)]
TURNS = _TACTICS.count("change_tactics") / len(_TACTICS)
"""8.4.6b: the chance that the counters in a lane change tactics."""


def dice_for(effects: Sequence[Effect], roll: Roll, roller: str = "") -> tuple[int, int]:
    """4.1.2: how many dice are rolled, and the modifier. An Archer aims with one die (8.4.9g)."""
    is_archer = roll.table is DiceTable.MISSILE and roller in NATIVES and NATIVES[roller].type == "archer"
    count = 1 if is_archer or any(effect.one_die(roll) for effect in effects) else 2
    return count, sum(effect.modifier(roll) for effect in effects)


def roll_total(dice: Sequence[int], modifier: int) -> int:
    """4.1.1, 4.1.2: the higher die, modified, between 1 and 6."""
    return min(6, max(1, max(dice) + modifier))


def raw_chances(
    effects: Sequence[Effect], roll: Roll, roller: str = "", red: int | None = None
) -> dict[int, float]:
    """10.D.3: the higher die, modified, with no limits."""
    count, modifier = dice_for(effects, roll, roller)
    faces = [(red,) if red else range(1, 7), *[range(1, 7)] * (count - 1)]
    ways = Counter(max(dice) + modifier for dice in product(*faces))
    return {total: ways[total] / ways.total() for total in sorted(ways)}


def total_chances(
    effects: Sequence[Effect], roll: Roll, roller: str = "", red: int | None = None
) -> dict[int, float]:
    """`red` is the face that the Magic Wand's owner picks for the first die."""
    count, modifier = dice_for(effects, roll, roller)
    faces = [(red,) if red else range(1, 7), *[range(1, 7)] * (count - 1)]
    ways = Counter(roll_total(dice, modifier) for dice in product(*faces))
    return {total: ways[total] / ways.total() for total in range(1, 7)}


def result_chances(effects: Sequence[Effect], roll: Roll) -> dict[str, float]:
    """The chance of each result of a table, in the table's order."""
    chances: dict[str, float] = {}
    for total, chance in total_chances(effects, roll).items():
        result = table_row(roll.table, total).result
        chances[result] = chances.get(result, 0) + chance
    return chances


def hide_chance(effects: Sequence[Effect], clearing: str) -> float:
    return result_chances(effects, Roll(DiceTable.HIDE, clearing))["hidden"]


def loot_chance(effects: Sequence[Effect], clearing: str, pile_size: int) -> float:
    """7.5.5c: the chance of taking something from a pile."""
    chances = total_chances(effects, Roll(DiceTable.LOOT, clearing))
    return sum(chance for total, chance in chances.items() if total <= pile_size)


def meeting_chances(
    effects: Sequence[Effect],
    clearing: str,
    purpose: Purpose,
    level: Relationship,
    on: DiceTable = DiceTable.MEETING,
) -> dict[tuple[str, int], float]:
    """7.6.5a: the chance of each final result and price multiplier, after any opportunity or trouble."""
    chances: dict[tuple[str, int], float] = {}
    for total, chance in total_chances(effects, Roll(DiceTable.MEETING, clearing, purpose=purpose)).items():
        row = table_row(on, total, level.name.lower())
        again = rolled_again_as(row.result, level)
        after = (
            {(row.result, row.amount): 1.0}
            if again is None
            else meeting_chances(effects, clearing, purpose, again, on)
        )
        for outcome, share in after.items():
            chances[outcome] = chances.get(outcome, 0) + chance * share
    return chances


def rolled_again_as(result: str, level: Relationship) -> Relationship | None:
    if result == "opportunity":
        return Relationship(level + 1)
    return Relationship.UNFRIENDLY if result == "trouble" else None


def attacker_chances(dice: Sequence[tuple[int, int]]) -> list[float]:
    """8.3.5a.2: for each count of dice and modifier, the chance of rolling highest. Ties roll again."""
    return list(_highest(tuple(dice)))


@cache
def _highest(dice: tuple[tuple[int, int], ...]) -> tuple[float, ...]:
    if len(set(dice)) == 1:
        return (1 / len(dice),) * len(dice)
    kinds = Counter(dice)
    wins, all_tie = dict.fromkeys(kinds, 0.0), 0.0

    def at_most(total: int, count: int, modifier: int) -> float:
        return (min(6, max(0, total - modifier)) / 6) ** count

    for tying in product(*(range(number + 1) for number in kinds.values())):
        tied, chance = tuple(kind for kind, ties in zip(kinds, tying, strict=True) for _ in range(ties)), 0.0
        for total in (
            range(min(plus for _, plus in kinds) + 1, max(plus for _, plus in kinds) + 7) if tied else ()
        ):
            share = 1.0
            for (kind, number), ties in zip(kinds.items(), tying, strict=True):
                below = at_most(total - 1, *kind)
                share *= (
                    comb(number, ties) * (at_most(total, *kind) - below) ** ties * below ** (number - ties)
                )
            chance += share
        if len(tied) == len(dice):
            all_tie = chance
        elif chance:
            for kind, share in zip(tied, _highest(tied), strict=True):
                wins[kind] += chance * share
    return tuple(wins[kind] / kinds[kind] / (1 - all_tie) for kind in dice)

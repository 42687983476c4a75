"""The chance of a result, before any modifier."""

from collections.abc import Collection
from itertools import product

from engine.realm.odds import roll_total


def percent(dice: int, results: Collection[int]) -> str:
    rolls = list(product(range(1, 7), repeat=dice))
    return f"{sum(roll_total(roll, 0) in results for roll in rolls) / len(rolls):.0%}"

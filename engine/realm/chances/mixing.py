"""10.E.7.4.1: chances for a tile whose face-down chits may come from any of several sets.

A set's chits call only from its own Setup Card, so each set is worked out alone, as the number of ways in
which a hand of each size could be drawn from its chits. Multiplying these spares trying every mixed hand.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import comb
from operator import mul

Ways = tuple[float, ...]
"""By the size of the hand."""
LARGEST_HAND = 8


def any_hand(chits: int) -> Ways:
    return tuple(comb(chits, size) for size in range(LARGEST_HAND + 1))


def _mixed(one: Ways, other: Ways) -> Ways:
    return tuple(sum(map(mul, one, other[size::-1])) for size in range(len(one)))


def mixed(ways: Iterable[Ways]) -> Ways:
    """The hands that are made of one from each."""
    return reduce(_mixed, ways)


def mean(weighted: Sequence[tuple[Ways, float]]) -> Ways:
    return tuple(sum(ways[size] * share for ways, share in weighted) for size in range(LARGEST_HAND + 1))


def chance_of(ways: Ways, chits: int, draws: Iterable[tuple[int, float]]) -> float:
    """That the hand is one of these, when so many of all the `chits` are drawn, each with its chance."""
    return sum(share * ways[count] / comb(chits, count) for count, share in draws if count <= chits)

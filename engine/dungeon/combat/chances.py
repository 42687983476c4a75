"""The arithmetic of the dice: exact chances, from plain numbers."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb

from engine.core.frozen import frozen

FACES = range(1, 7)
TARGET = 10
Pair = tuple[int, int]


@frozen
class Throw:
    """How one party rolls its 2D6."""

    bonus: int = 0
    spare: int = 0
    fumbles_to: int = 1
    """The highest double that is a fumble."""
    critical_from: int = 6
    rerolls_ones: bool = False
    retry: str = ""
    """What it rolls again after a miss: the `lowest` die, or the whole `failure`."""
    retries_fumbles: bool = False

    def fumbled(self, pair: Pair) -> bool:
        return pair[0] == pair[1] <= self.fumbles_to

    def criticals(self, pair: Pair) -> int:
        return (pair[0] >= self.critical_from) + (pair[1] >= self.critical_from)

    def rank(self, pair: Pair) -> int:
        """The total, but a fumble is below every total and a double 6 above."""
        if self.fumbled(pair):
            return -100
        return 100 if pair == (6, 6) else pair[0] + pair[1] + self.bonus


def keep(dice: tuple[int, ...]) -> Pair:
    """The best two of the dice, unless two of them show 1."""
    if len(dice) == 2:
        return dice[0], dice[1]
    if dice.count(1) > 1:
        return 1, 1
    best = sorted(dice)
    return best[-1], best[-2]


def prevails(mine: int, theirs: int, wins_ties: bool) -> bool:
    """Compares ranks. Whoever fumbles cannot win."""
    return mine > -100 and (mine > theirs or (mine == theirs and wins_ties))


@cache
def _pairs(spare: int, rerolls_ones: bool) -> tuple[tuple[Pair, float], ...]:
    found: dict[Pair, float] = defaultdict(float)
    for dice in product(FACES, repeat=2 + spare):
        low, high = sorted(keep(dice))
        if rerolls_ones and low == 1 and high != 1:
            for face in FACES:
                found[min(face, high), max(face, high)] += 6.0 ** -(3 + spare)
        else:
            found[low, high] += 6.0 ** -(2 + spare)
    return tuple(found.items())


def _retries(throw: Throw, pair: Pair) -> Iterator[tuple[Pair, float]]:
    if throw.fumbled(pair) and not throw.retries_fumbles:
        return
    if throw.retry == "lowest":
        yield from (((face, pair[1]), 1 / 6) for face in FACES)
    elif throw.retry:
        yield from _pairs(0, False)


@cache
def _against(throw: Throw, theirs: int, wins_ties: bool) -> tuple[float, float, float]:
    wins = [0.0, 0.0, 0.0]
    for pair, chance in _pairs(throw.spare, throw.rerolls_ones):
        if prevails(throw.rank(pair), theirs, wins_ties):
            wins[throw.criticals(pair)] += chance
            continue
        for again, then in _retries(throw, pair):
            if prevails(throw.rank(again), theirs, wins_ties):
                wins[throw.criticals(again)] += chance * then
    return wins[0], wins[1], wins[2]


def passes(throw: Throw, target: int = TARGET) -> tuple[float, float, float]:
    """The chances of passing a test with no critical, one and two."""
    return _against(throw, target, True)


@cache
def beats(throw: Throw, other: Throw, wins_ties: bool) -> tuple[float, float, float]:
    """The chances of winning an opposed roll with no critical, one and two."""
    wins = [0.0, 0.0, 0.0]
    for pair, chance in _pairs(other.spare, other.rerolls_ones):
        for criticals, then in enumerate(_against(throw, other.rank(pair), wins_ties)):
            wins[criticals] += chance * then
    return wins[0], wins[1], wins[2]


def wounding(armour: int) -> float:
    """The chance that a damage die wounds: a 1 never does, and above 6 it takes a 6 and another."""
    return 1 / 36 if armour > 6 else (7 - max(armour, 2)) / 6


@cache
def at_least(wounds: int, dice: int, each: float) -> float:
    return sum(comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(max(wounds, 0), dice + 1))


@cache
def toll(dice: int, armour: int, vitality: int) -> tuple[float, float]:
    """The Vitality that so many damage dice can be expected to take, and their chance of taking it all."""
    each = wounding(armour)
    return sum(at_least(n, dice, each) for n in range(1, vitality + 1)), at_least(vitality, dice, each)

"""Sampling by lots that never change, so that the same question always has the same answer."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar

_GOLDEN = (5**0.5 - 1) / 2
"""Its multiples spread more evenly than dice would."""
T = TypeVar("T")


def even_lots() -> Iterator[float]:
    return (number * _GOLDEN % 1 for number in count(1))


def sampled(weighted: Iterable[tuple[T, float]], share: float, lots: Iterator[float]) -> dict[T, float]:
    """Whatever weighs less than a `share` is gathered into whole shares, each kept by lot."""
    kept, light = {}, []
    for thing, weight in weighted:
        if weight >= share:
            kept[thing] = weight
        else:
            light.append((thing, weight))
    total = sum(weight for _, weight in light)
    if total:
        step = total / max(1, round(total / share))
        point = next(lots) * step
        for thing, weight in light:
            point -= weight
            while point < 0:
                kept[thing], point = kept.get(thing, 0) + step, point + step
    return kept


class Thinner:
    """10.D.3.4: with every hit rolled for, a crowded round has too many endings to go through."""

    def __init__(self) -> None:
        self.exact = True
        self._lots = even_lots()

    def to(self, most: int, chances: dict[T, float]) -> dict[T, float]:
        if len(chances) <= most:
            return chances
        self.exact = False
        return sampled(chances.items(), sum(chances.values()) / most, self._lots)

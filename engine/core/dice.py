"""The only source of chance."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A named stream of chance, built on the one `Random` method whose sequence Python keeps stable."""

    def __init__(self, stream: str) -> None:
        self._stream = stream
        self._random: random.Random | None = None
        self.used = False

    def fraction(self) -> float:
        # Seeding costs more than most steps, and most steps roll nothing.
        if self._random is None:
            self._random = random.Random(self._stream)
        self.used = True
        return self._random.random()

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit) if limit > 1 else 0

    def die(self, sides: int = 6) -> int:
        return 1 + self.below(sides)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def weighted(self, things: Sequence[T], weights: Sequence[float]) -> T:
        point = self.fraction() * sum(weights)
        if len(things) != len(weights):
            raise ValueError("each thing needs one weight")
        for index, weight in enumerate(weights):
            point -= weight
            if point < 0.0:
                return things[index]
        return things[-1]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        mixed = list(things)
        for last in range(len(mixed) - 1, 0, -1):
            other = self.below(last + 1)
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed

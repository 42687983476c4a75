"""Sums that are too long for one frame: they can be done a step at a time, or finished when needed."""

from collections.abc import Callable, Generator, Hashable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]
_KEPT = 44  # both sides of every tile, and a few more


class Stepwise(Generic[T]):
    """Decorates a generator that yields between its steps. Calling it gives the remembered result."""

    def __init__(self, work: Callable[..., Steps[T]]) -> None:
        self._work = work
        self._results: dict[Hashable, T] = {}

    def __call__(self, *args: Hashable) -> T:
        if args not in self._results:
            for _step in self.steps(*args):
                pass
        return self._results[args]

    def steps(self, *args: Hashable) -> Iterator[None]:
        if args not in self._results:
            self._results[args] = yield from self._work(*args)
            if len(self._results) > _KEPT:
                del self._results[next(iter(self._results))]

"""A journal at one moment, which costs the same to take however long the game has been."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import overload

from engine.core.events import Event


class Journal(Sequence[Event]):
    """Reads like a tuple. It shares the first `fixed` events of a list, which must never change."""

    __slots__ = ("_fixed", "_recent", "_shared")

    def __init__(self, events: list[Event], fixed: int) -> None:
        self._shared, self._fixed, self._recent = events, fixed, tuple(events[fixed:])

    def __len__(self) -> int:
        return self._fixed + len(self._recent)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, index: int | slice) -> Event | tuple[Event, ...]:
        fixed = self._fixed
        if not isinstance(index, slice):
            place = range(len(self))[index]
            return self._shared[place] if place < fixed else self._recent[place - fixed]
        start, stop, step = index.indices(len(self))
        if step != 1:
            return tuple(self)[index]
        return (
            *self._shared[start : min(stop, fixed)],
            *self._recent[max(0, start - fixed) : max(0, stop - fixed)],
        )

    def __iter__(self) -> Iterator[Event]:
        return chain(islice(self._shared, self._fixed), self._recent)

    def __reversed__(self) -> Iterator[Event]:
        return chain(reversed(self._recent), map(self._shared.__getitem__, reversed(range(self._fixed))))

    def __add__(self, other: Sequence[Event]) -> tuple[Event, ...]:
        return (*self, *other)

    def __radd__(self, other: tuple[Event, ...]) -> tuple[Event, ...]:
        return (*other, *self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Journal | tuple):
            return NotImplemented
        return self is other or (len(self) == len(other) and tuple(self) == tuple(other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))

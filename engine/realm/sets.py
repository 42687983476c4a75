"""10.E.7.2: telling apart the pieces of up to three sets.

A piece of the first set has its plain id. A copy's id carries its set's mark: `lost_keys~2`, `rhq~3`,
`wolf_a#1~2`, `crag~2.4`, and `amazon~2#1` for an action chit of `amazon~2`. Spells have no copies.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Self, TypeVar

MARK = "~"
MOST_SETS = 3
SETS = range(1, MOST_SETS + 1)
_NUMBERS = {str(number): number for number in SETS}

V = TypeVar("V")


def marked(name: str, number: int) -> str:
    """The id that a piece or place of the first set has in another."""
    if number == 1:
        return name
    piece, dot, rest = name.partition(".")
    return f"{piece}{MARK}{number}{dot}{rest}"


def original(name: str) -> str:
    """The id without its mark, to ask what a piece is rather than which."""
    if MARK not in name:
        return name
    before, _, after = name.partition(MARK)
    return before + after[1:]


def set_of(name: str) -> int:
    return _NUMBERS.get(name.partition(MARK)[2][:1], 1) if MARK in name else 1


def counterpart(name: str, piece: str) -> str:
    """Whatever is called `name` in the set that a piece belongs to: his Inn, this Chest's keys."""
    return marked(name, set_of(piece))


def in_sets(names: Iterable[str], realms: int = MOST_SETS) -> tuple[str, ...]:
    """These of the first set, then their copies."""
    first = tuple(names)
    return tuple(marked(name, number) for number in SETS[:realms] for name in first)


class Catalogue(dict[str, V]):
    """What is printed on the pieces of a set.

    Looking up an id, with `[]`, `get` or `in`, finds any set's piece. Going through the catalogue lists
    each piece once, as the first set's; `of` lists all those of a game.
    """

    def __init__(
        self,
        first: Mapping[str, V],
        copy: Callable[[V, int], V] = lambda value, number: value,
        name: Callable[[str, int], str] = marked,
    ) -> None:
        self._one = dict(first)
        self._games = {1: self._one}
        for number in SETS[1:]:
            copies = {name(piece, number): copy(value, number) for piece, value in self._one.items()}
            self._games[number] = self._games[number - 1] | copies
        super().__init__(self._games[MOST_SETS])
        # Bound straight to the first set's, which is much quicker than methods that pass the call on.
        vars(self).update(keys=self._one.keys, values=self._one.values, items=self._one.items)

    def of(self, realms: int = MOST_SETS) -> dict[str, V]:
        return self._games[realms]

    def __iter__(self) -> Iterator[str]:
        return iter(self._one)

    def __len__(self) -> int:
        return len(self._one)

    def __eq__(self, other: object) -> bool:
        return self._one == (other._one if isinstance(other, Catalogue) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Series(tuple[str, ...]):
    """Some ids of the first set. As with a `Catalogue`, `in` and `of` also know their copies."""

    _games: dict[int, tuple[str, ...]]
    _every: frozenset[str]

    def __new__(cls, names: Iterable[str]) -> Self:
        series = super().__new__(cls, names)
        series._games = {realms: in_sets(series, realms) for realms in SETS}
        series._every = frozenset(series._games[MOST_SETS])
        return series

    def of(self, realms: int = MOST_SETS) -> tuple[str, ...]:
        return self._games[realms]

    def __contains__(self, name: object) -> bool:
        return name in self._every

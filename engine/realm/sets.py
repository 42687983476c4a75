"""10.E.7.2: telling apart the pieces of up to three sets.

A piece of the first set has its plain id. A copy's id carries its set's mark: `lost_keys~2`, `rhq~3`,
`wolf_a#1~2`, `crag~2.4`, and `amazon~2#1` for an action chit of `amazon~2`. Spells have no copies.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Self, TypeVar

MARK = "~"
MOST_SETS = 3
SETS = range(1, MOST_SETS + 1)
_NUMBERS = {str(number): number for number in SETS}

V = TypeVar("V")
W = TypeVar("W")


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


def from_packs(names: Iterable[str], packs: Iterable[str]) -> list[str]:
    """Those of these packs, which are given by their digests, in the packs' order."""
    return [name for digest in packs for name in names if f"__{digest}" in name]


class Catalogue(dict[str, V]):
    """What is printed on the pieces of a set.

    Looking up an id, with `[]`, `get` or `in`, finds any set's piece. Going through the catalogue lists
    each piece once, as the first set's; `of` lists all those of a game. The pieces of content packs are
    found likewise, and listed only by `of`, for a game with those packs.
    """

    def __init__(
        self,
        first: Mapping[str, V],
        copy: Callable[[V, int], V] = lambda value, number: value,
        name: Callable[[str, int], str] = marked,
    ) -> None:
        self._one, self._copy, self._name = dict(first), copy, name
        self._learnt: dict[str, V] = {}
        self._followers: list[Callable[[Mapping[str, V]], object]] = []
        self._games: dict[Any, dict[str, V]] = {1: self._one}
        for number in SETS[1:]:
            copies = {name(piece, number): copy(value, number) for piece, value in self._one.items()}
            self._games[number] = self._games[number - 1] | copies
        super().__init__(self._games[MOST_SETS])
        # Bound straight to the first set's, which is much quicker than methods that pass the call on.
        vars(self).update(keys=self._one.keys, values=self._one.values, items=self._one.items)

    def of(self, realms: int = MOST_SETS, packs: tuple[str, ...] = ()) -> dict[str, V]:
        if not packs:
            return self._games[realms]
        if (realms, packs) not in self._games:
            added = self._with_copies(from_packs(self._learnt, packs), realms)
            self._games[realms, packs] = self._games[realms] | added
        return self._games[realms, packs]

    def learn(self, pieces: Mapping[str, V]) -> None:
        """Those of a pack."""
        self._learnt |= pieces
        added = self._with_copies(list(pieces), MOST_SETS)
        self.update(added)
        for follower in self._followers:
            follower(added)

    def _with_copies(self, pieces: list[str], realms: int) -> dict[str, V]:
        return {piece: self._learnt[piece] for piece in pieces} | {
            self._name(piece, number): self._copy(self._learnt[piece], number)
            for number in SETS[1:realms]
            for piece in pieces
        }

    def _follow(self, follower: Callable[[Mapping[str, V]], object]) -> None:
        follower(dict(dict.items(self)))
        self._followers.append(follower)

    def where(self, test: Callable[[V], object]) -> set[str]:
        """To ask with `in`. It holds the pieces of every set, and grows as packs are learnt."""
        found: set[str] = set()
        self._follow(lambda pieces: found.update(name for name, one in pieces.items() if test(one)))
        return found

    def each(self, make: Callable[[str, V], W]) -> dict[str, W]:
        """A value for each piece, likewise."""
        found: dict[str, W] = {}
        self._follow(lambda pieces: found.update({name: make(name, one) for name, one in pieces.items()}))
        return found

    def series(self, test: Callable[[str, V], object]) -> "Series":
        found = Series(name for name, one in self._one.items() if test(name, one))
        self._follow(
            lambda pieces: found.learn(
                [name for name, one in pieces.items() if name in self._learnt and test(name, one)]
            )
        )
        return found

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

    _games: dict[Any, tuple[str, ...]]
    _every: set[str]
    _learnt: tuple[str, ...] = ()

    def __new__(cls, names: Iterable[str]) -> Self:
        series = super().__new__(cls, names)
        series._games = {realms: in_sets(series, realms) for realms in SETS}
        series._every = set(series._games[MOST_SETS])
        return series

    def of(self, realms: int = MOST_SETS, packs: tuple[str, ...] = ()) -> tuple[str, ...]:
        if not packs:
            return self._games[realms]
        if (realms, packs) not in self._games:
            self._games[realms, packs] = self._games[realms] + in_sets(
                from_packs(self._learnt, packs), realms
            )
        return self._games[realms, packs]

    def learn(self, names: list[str]) -> None:
        self._learnt += tuple(names)
        self._every.update(in_sets(names))

    def __contains__(self, name: object) -> bool:
        return name in self._every

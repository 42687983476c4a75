"""7.13.3: what the chits of a tile call from one Setup Card, over all that the face-down ones may be."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from math import comb
from typing import NamedTuple

from engine.realm.board import clearing_id, number_of, tile_of
from engine.realm.chances import mixing
from engine.realm.content import CONTENT, MAP_CHITS
from engine.realm.day.prowling import answers_to, smoke_chit, summoning_order
from engine.realm.sets import SETS, Series, marked
from engine.realm.summoning import first_box

_CHITS = MAP_CHITS
NUMBERED = Series(name for name, chit in _CHITS.items() if chit.kind in ("site", "sound"))
_TILE_OF_LETTER = {tile.letter: name for name, tile in CONTENT.tiles.items()}
_RANKS = {name: rank for rank, name in enumerate(_CHITS.of())}
_NUMBERED_BY_SET = [frozenset(marked(name, number) for name in NUMBERED) for number in SETS]
_answers_to = cache(answers_to)
_Coming = tuple[tuple[tuple[str, ...], str], ...]
"""Groups of monsters, each with the chit or card that calls it."""


class Chits(NamedTuple):
    """What a tile holds, as far as the seat knows.

    It has one of the `warnings`, and so many of the `unseen` chits as `draws` gives, each with its chance.
    """

    known: tuple[str, ...]
    warnings: tuple[str, ...]
    unseen: tuple[str, ...]
    draws: tuple[tuple[int, float], ...]


@cache
def _rows_of(chit: str, tile: str) -> frozenset[int]:
    return frozenset(CONTENT.appearances[name].row for name in _answers_to(chit, tile))


def _hands(chits: Chits, matter: Sequence[str]) -> Iterator[tuple[tuple[str, ...], float]]:
    """Each set of the unseen chits that `matter` which the tile may hold, with its chance."""
    others = len(chits.unseen) - len(matter)
    for size in range(len(matter) + 1):
        chance = sum(
            share * comb(others, count - size) / comb(len(chits.unseen), count)
            for count, share in chits.draws
            if size <= count <= len(chits.unseen)
        )
        yield from ((hand, chance) for hand in combinations(matter, size) if chance)


@cache
def _mattering(clearing: str, rows: tuple[int, ...], set_number: int) -> frozenset[str]:
    """A chit of a lower number may empty the box first."""
    early = (chit for chit, values in _CHITS.items() if (values.clearing or 0) <= number_of(clearing))
    calling = (chit for chit in early if not _rows_of(chit, tile_of(clearing)).isdisjoint(rows))
    return frozenset(marked(chit, set_number) for chit in calling)


def its_like(clearing: str) -> str:
    """Chits call alike in all tiles of one letter, so one of them stands for the rest."""
    return clearing_id(_TILE_OF_LETTER[CONTENT.tiles[tile_of(clearing)].letter], number_of(clearing))


class Call(NamedTuple):
    """What decides who comes to a clearing from the Setup Card of one set, on one Monster Roll."""

    clearing: str
    rows: tuple[int, ...]
    chits: Chits
    quiet: frozenset[str]
    smoke: str | None
    waiting: frozenset[str]
    set_number: int

    @property
    def mattering(self) -> frozenset[str]:
        return _mattering(self.clearing, self.rows, self.set_number) - self.quiet

    def chits_that_matter(self) -> tuple[list[str], list[str]]:
        """The known ones, and the unseen."""
        matters = self.mattering.__contains__
        known, unseen = (list(filter(matters, one)) for one in (self.chits.known, self.chits.unseen))
        calls_here = any(_CHITS[chit].clearing == number_of(self.clearing) for chit in (*known, *unseen))
        return known, unseen if calls_here else []

    def answered(self, held: Iterable[str]) -> _Coming:
        tile, here, left, come = tile_of(self.clearing), number_of(self.clearing), set(self.waiting), []
        smoking = [(smoke_chit(self.smoke, tile), self.smoke)] if self.smoke else []
        calls = [(chit, chit) for chit in summoning_order(sorted(held, key=_RANKS.__getitem__))]
        for chit, caller in smoking + calls:
            monsters = first_box(_answers_to(chit, tile), self.rows, left.__contains__)
            left.difference_update(monsters)
            if monsters and _CHITS[chit].clearing in (None, here):
                come.append((monsters, caller))
        return tuple(come)


@lru_cache(maxsize=4096)
def summoned(call: Call) -> tuple[tuple[_Coming, float], ...]:
    """Each list of the groups that come, and their chits, with its chance."""
    known, unseen = call.chits_that_matter()
    mattering = call.mattering
    warnings = Counter((chit,) if chit in mattering else () for chit in call.chits.warnings) or Counter([()])
    found: dict[_Coming, float] = defaultdict(float)
    for (warning, ways), (hand, chance) in product(warnings.items(), _hands(call.chits, unseen)):
        found[call.answered((*known, *warning, *hand))] += chance * ways / warnings.total()
    return tuple(found.items())


@lru_cache(maxsize=1024)
def _idle_hands(call: Call, warning: tuple[str, ...]) -> mixing.Ways:
    """The hands of the set's unseen chits that bring nothing, beside this warning chit if there is one."""
    known, unseen = call.chits_that_matter()
    most = max(count for count, _ in call.chits.draws)
    idle = tuple(
        sum(not call.answered((*known, *warning, *hand)) for hand in combinations(unseen, size))
        if size <= most
        else 0
        for size in range(mixing.LARGEST_HAND + 1)
    )
    others = len(_NUMBERED_BY_SET[call.set_number - 1].intersection(call.chits.unseen)) - len(unseen)
    return mixing.mixed([idle, mixing.any_hand(others)])


def chance_of_calm(chits: Chits, cards: Sequence[Sequence[tuple[Call, float]]]) -> float:
    """That no set brings anything. Each has the rolls on which none prowl over, with their chances."""
    mattering = {chit for rolls in cards for call, _ in rolls for chit in call.mattering}
    warnings, total = Counter(chit if chit in mattering else "" for chit in chits.warnings or ("",)), 0.0
    for warning, ways in warnings.items():
        hands = (
            mixing.mean(
                [
                    (_idle_hands(call, (warning,) * (warning in call.mattering)), share)
                    for call, share in rolls
                ]
            )
            for rolls in cards
        )
        total += ways * mixing.chance_of(mixing.mixed(hands), len(chits.unseen), chits.draws)
    return total / warnings.total()

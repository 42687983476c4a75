"""7.13.2, 7.13.3: the exact chances that monsters come to a clearing when a turn ends there.

Face-down chits are averaged over all that they may be. Nobody else is taken to end a turn in the tile first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product
from math import comb
from typing import NamedTuple

from engine.realm.board import number_of, tile_of
from engine.realm.content import CONTENT, ITEMS, MEMBERS, MONSTERS
from engine.realm.day.prowling import answers_to, summoning_order
from engine.realm.effects import EFFECTS, Effect
from engine.realm.map_chits import DWELLING_OF
from engine.realm.setup.card import CHITS_IN_LOST_PLACE, LOST_PLACES
from engine.realm.summoning import first_box
from engine.realm.terms import DAYS_IN_WEEK
from engine.realm.views import DenizenView, IndividualView, View

ROWS = range(1, 7)
_CHITS = CONTENT.map_chits
_NUMBERED = tuple(name for name, chit in _CHITS.items() if chit.kind in ("site", "sound"))
_SMOKING = tuple(card for card, effect in EFFECTS.items() if effect.smokes)
_answers_to = cache(answers_to)


@dataclass(frozen=True, slots=True)
class Arrival:
    """With no `chit` they prowl over from the tile, unless several chits might call them."""

    monsters: tuple[str, ...]
    chance: float
    chit: str | None = None


@dataclass(frozen=True, slots=True)
class Arrivals:
    any: float
    groups: tuple[Arrival, ...]
    """The likeliest first. Several may come together."""


class _Chits(NamedTuple):
    """What a tile holds, as far as the seat knows.

    It has one of the `warnings`, and so many of the `unseen` chits as `draws` gives, each with its chance.
    """

    known: tuple[str, ...]
    warnings: tuple[str, ...]
    unseen: tuple[str, ...]
    draws: tuple[tuple[int, float], ...]


def is_wild(view: View, name: str) -> bool:
    """A monster that nobody has hired or controls."""
    return name in MONSTERS and not view.denizens[name].employer


def waits_on_card(denizen: DenizenView) -> bool:
    return not (denizen.place or denizen.dead or denizen.aloft or denizen.absorbed)


def monsters_in(view: View, clearing: str) -> list[str]:
    return [name for name in MONSTERS if view.denizens[name].place == clearing and is_wild(view, name)]


def smoke_in(view: View, clearing: str, who: IndividualView | None) -> str | None:
    """The Dragon Essence, if it lies face up there or he brings it: a Smoke chit in mountains and caves."""
    if CONTENT.tiles[tile_of(clearing)].letter not in "MC":
        return None
    cards = [item.id for item in who.belongings if item.active] if who else []
    for card in _SMOKING:
        if ITEMS[card].colour in view.colours.get(clearing, ()):
            piles = [clearing, *(chit.face for chit in view.visitors if chit.place == clearing)]
            piles += [
                group for group, natives in MEMBERS.items() if view.denizens[natives[0]].place == clearing
            ]
            cards += [item.id for pile in piles for item in view.piles.get(pile, ()) if item]
            here = (one for one in view.individuals.values() if one.place == clearing and not one.road)
            cards += [item.id for one in here for item in one.belongings if item.active]
    return next((card for card in _SMOKING if card in cards), None)


def _numbered_unseen(view: View, tile: str) -> int:
    """How many of a tile's face-down chits are not its warning."""
    chits = view.chits[tile]
    return max(0, chits.unknown - all(_CHITS[chit.id].kind != "warning" for chit in chits.known))


def _chits_of(view: View, tile: str) -> _Chits:
    """3.5.3-5."""
    seen = {chit.id for chits in view.chits.values() for chit in chits.known}
    seen |= {chit for chit, dwelling in DWELLING_OF.items() if dwelling in view.dwellings}
    values, here, count = CONTENT.tiles[tile], view.chits[tile], _numbered_unseen(view, tile)
    warnings = [name for name, chit in _CHITS.items() if chit.letter == values.letter and name not in seen]
    draws, lost = [(count, 1.0)], LOST_PLACES.get(values.land)
    if any(chit.id == lost for chit in here.known):
        inside = count + sum(chit.id in _NUMBERED for chit in here.known)
        draws = [(count + CHITS_IN_LOST_PLACE * (inside < CHITS_IN_LOST_PLACE - 1), 1.0)]
    elif lost and lost not in seen and count:
        tiles = sum(
            CONTENT.tiles[one].land == values.land and _numbered_unseen(view, one) > 0 for one in view.chits
        )
        draws = [(count, 1 - 1 / tiles), (count - 1 + CHITS_IN_LOST_PLACE, 1 / tiles)]
    return _Chits(
        tuple(chit.id for chit in here.known if not chit.spent),
        tuple(warnings) if here.unknown > count else (),
        tuple(name for name in _NUMBERED if name not in seen),
        tuple(draws),
    )


@cache
def _rows_of(chit: str, tile: str) -> frozenset[int]:
    return frozenset(CONTENT.appearances[name].row for name in _answers_to(chit, tile))


def _hands(chits: _Chits, matter: Sequence[str]) -> Iterator[tuple[tuple[str, ...], float]]:
    """Each set of the unseen chits that `matter` which the tile may hold, with its chance."""
    others = len(chits.unseen) - len(matter)
    for size in range(len(matter) + 1):
        chance = sum(
            share * comb(others, count - size) / comb(len(chits.unseen), count)
            for count, share in chits.draws
            if size <= count <= len(chits.unseen)
        )
        yield from ((hand, chance) for hand in combinations(matter, size) if chance)


@lru_cache(maxsize=4096)
def _summoned(
    clearing: str,
    rows: tuple[int, ...],
    chits: _Chits,
    quiet: frozenset[str],
    smoke: str | None,
    waiting: frozenset[str],
) -> tuple[tuple[tuple[tuple[tuple[str, ...], str], ...], float], ...]:
    """For one Monster Roll: each list of the groups that come, and their chits, with its chance."""
    tile, number = tile_of(clearing), number_of(clearing)

    def matters(chit: str) -> bool:
        """A chit of a lower number may empty the box first."""
        early = (_CHITS[chit].clearing or 0) <= number
        return early and chit not in quiet and not _rows_of(chit, tile).isdisjoint(rows)

    unseen, known = list(filter(matters, chits.unseen)), list(filter(matters, chits.known))
    if not any(_CHITS[chit].clearing == number for chit in (*known, *unseen)):
        unseen = []
    warnings = Counter((chit,) if matters(chit) else () for chit in chits.warnings) or Counter([()])
    smoking = [(f"smoke_{CONTENT.tiles[tile].letter.lower()}", smoke)] if smoke else []
    found: dict[tuple[tuple[tuple[str, ...], str], ...], float] = defaultdict(float)
    for (warning, ways), (hand, chance) in product(warnings.items(), _hands(chits, unseen)):
        held, left, come = {*known, *warning, *hand}, set(waiting), []
        calls = [(chit, chit) for chit in summoning_order(name for name in _CHITS if name in held)]
        for chit, caller in smoking + calls:
            monsters = first_box(_answers_to(chit, tile), rows, left.__contains__)
            left.difference_update(monsters)
            if monsters and _CHITS[chit].clearing in (None, number):
                come.append((monsters, caller))
        found[tuple(come)] += chance * ways / warnings.total()
    return tuple(found.items())


@cache
def monster_rolls(solitaire: bool) -> dict[tuple[int, ...], float]:
    """The rows that may prowl. Solitaire rolls two dice (10.E.1.7)."""
    rolls = list(product(ROWS, repeat=2 if solitaire else 1))
    return {rows: ways / len(rolls) for rows, ways in Counter(tuple(dict.fromkeys(r)) for r in rolls).items()}


def _prowlers(view: View, clearing: str) -> dict[int | None, tuple[str, ...]]:
    """By row. On the seventh day the Ghosts start from home, and all others are taken off the map (6.3.4)."""
    tile, found = tile_of(clearing), defaultdict[int | None, tuple[str, ...]](tuple)
    renewed = not view.prowling and view.day % DAYS_IN_WEEK == 0
    for name, monster in MONSTERS.items():
        denizen = view.denizens[name]
        place = view.dwellings.get("ghosts") if renewed and monster.row is None else denizen.place
        stays = denizen.blocked or denizen.employer or denizen.absorbed or (renewed and monster.row)
        if place and place != clearing and tile_of(place) == tile and not stays:
            found[monster.row] += (name,)
    return found


def arrivals(view: View, clearing: str, who: IndividualView | str | None = None) -> Arrivals:
    """For a turn of `who`: before Sunrise over the Monster Roll, and after it for the roll that was made."""
    who = view.individuals[who] if isinstance(who, str) else who
    effects = [effect for effect in who.effects if type(effect).quiets is not Effect.quiets] if who else []
    quiet = frozenset(name for name, chit in _CHITS.items() for effect in effects if effect.quiets(chit))
    renewed = not view.prowling and view.day % DAYS_IN_WEEK == 0
    waiting = frozenset(
        name
        for name in MONSTERS
        for one in [view.denizens[name]]
        if waits_on_card(one) or (renewed and not (one.employer or one.absorbed))
    )
    chits, smoke = _chits_of(view, tile_of(clearing)), smoke_in(view, clearing, who)
    prowlers, anything = _prowlers(view, clearing), 0.0
    chances, callers = defaultdict[tuple[str, ...], float](float), defaultdict[tuple[str, ...], set[str]](set)
    for rows, chance in ({view.prowling: 1.0} if view.prowling else monster_rolls(view.solitaire)).items():
        prowling = [monsters for row, monsters in prowlers.items() if row is None or row in rows]
        for monsters in prowling:
            chances[monsters] += chance
        for groups, share in _summoned(clearing, rows, chits, quiet, smoke, waiting):
            anything += chance * share * bool(groups or prowling)
            for monsters, chit in groups:
                chances[monsters] += chance * share
                callers[monsters].add(chit)
    found = (
        Arrival(monsters, chance, min(callers[monsters]) if len(callers[monsters]) == 1 else None)
        for monsters, chance in chances.items()
    )
    return Arrivals(round(anything, 12), tuple(sorted(found, key=lambda one: -one.chance)))

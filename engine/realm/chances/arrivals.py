"""7.13.2, 7.13.3: the exact chances that monsters come to a clearing when a turn ends there.

Face-down chits are averaged over all that they may be. Nobody else is taken to end a turn in the tile first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from engine.realm.board import tile_of
from engine.realm.chances.calling import NUMBERED, Call, Chits, chance_of_calm, its_like, summoned
from engine.realm.content import CONTENT, ITEMS, MAP_CHITS, MEMBERS, MONSTERS
from engine.realm.effects import EFFECTS, Effect
from engine.realm.map_chits import DWELLING_OF
from engine.realm.sets import SETS, counterpart, in_sets, marked, original, set_of
from engine.realm.setup.card import CHITS_IN_LOST_PLACE, LOST_PLACES
from engine.realm.terms import DAYS_IN_WEEK
from engine.realm.variants.combining import rows_for
from engine.realm.views import DenizenView, IndividualView, View

ROWS = range(1, 7)
_CHITS = MAP_CHITS
_MONSTERS_BY_SET = [tuple(marked(name, number) for name in MONSTERS) for number in SETS]
_SMOKING = tuple(card for card, effect in EFFECTS.items() if effect.smokes)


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


def is_wild(view: View, name: str) -> bool:
    """A monster that nobody has hired or controls."""
    return name in MONSTERS and not view.denizens[name].employer


def waits_on_card(denizen: DenizenView) -> bool:
    return not (denizen.place or denizen.dead or denizen.aloft or denizen.absorbed)


def monsters_in(view: View, clearing: str) -> list[str]:
    return [
        name
        for name in MONSTERS.of(view.realms)
        if view.denizens[name].place == clearing and is_wild(view, name)
    ]


def piles_at(view: View, clearing: str) -> list[str]:
    """What lies on the ground there, and the goods of its traders."""
    visitors = (chit.face for chit in view.visitors if chit.place == clearing)
    groups = MEMBERS.of(view.realms).items()
    traders = (group for group, natives in groups if view.denizens[natives[0]].place == clearing)
    return [clearing, *view.stores_in(clearing), *visitors, *traders]


def smoke_in(view: View, clearing: str, who: IndividualView | None) -> str | None:
    return next(iter(smokes_in(view, clearing, who)), None)


def smokes_in(view: View, clearing: str, who: IndividualView | None) -> list[str]:
    """Any Dragon Essence that lies face up there or that he brings: a Smoke chit in mountains and caves."""
    if CONTENT.tiles[tile_of(clearing)].letter not in "MC":
        return []
    cards = [item.id for item in who.belongings if item.active] if who else []
    for card in _SMOKING:
        if ITEMS[card].colour in view.colours.get(clearing, ()):
            piles = piles_at(view, clearing)
            cards += [item.id for pile in piles for item in view.piles.get(pile, ()) if item]
            here = (one for one in view.individuals.values() if one.place == clearing and not one.road)
            cards += [item.id for one in here for item in one.belongings if item.active]
    return [card for card in _SMOKING if card in cards]


def _numbered_unseen(view: View, tile: str) -> int:
    """How many of a tile's face-down chits are not its warning."""
    chits = view.chits[tile]
    return max(0, chits.unknown - all(_CHITS[chit.id].kind != "warning" for chit in chits.known))


def _chits_of(view: View, tile: str) -> Chits:
    """3.5.3-5."""
    seen = {chit.id for chits in view.chits.values() for chit in chits.known}
    seen |= {chit for chit, dwelling in DWELLING_OF.of(view.realms).items() if dwelling in view.dwellings}
    values, here, count = CONTENT.tiles[tile], view.chits[tile], _numbered_unseen(view, tile)
    warnings = [
        name
        for name, chit in _CHITS.of(view.realms).items()
        if chit.letter == values.letter and name not in seen
    ]
    draws, lost = [(count, 1.0)], LOST_PLACES.get(values.land)
    unfound = sum(one not in seen for one in in_sets([lost], view.realms)) if lost else 0
    if any(original(chit.id) == lost for chit in here.known):
        inside = count + sum(chit.id in NUMBERED for chit in here.known)
        draws = [(count + CHITS_IN_LOST_PLACE * (inside < CHITS_IN_LOST_PLACE - 1), 1.0)]
    elif unfound and count:
        tiles = sum(
            CONTENT.tiles[one].land == values.land
            and _numbered_unseen(view, one) > 0
            and all(original(chit.id) != lost for chit in there.known)
            for one, there in view.chits.items()
        )
        draws = [(count, 1 - unfound / tiles), (count - 1 + CHITS_IN_LOST_PLACE, unfound / tiles)]
    return Chits(
        tuple(chit.id for chit in here.known if not chit.spent),
        tuple(warnings) if here.unknown > count else (),
        tuple(name for name in NUMBERED.of(view.realms) if name not in seen),
        tuple(draws),
    )


_Prospect = tuple[Call, float, list[tuple[str, ...]]]


@cache
def monster_rolls(solitaire: bool) -> dict[tuple[int, ...], float]:
    """The rows that may prowl. Solitaire rolls two dice (10.E.1.7)."""
    rolls = list(product(ROWS, repeat=2 if solitaire else 1))
    return {rows: ways / len(rolls) for rows, ways in Counter(tuple(dict.fromkeys(r)) for r in rolls).items()}


def _prowlers(view: View, clearing: str, monsters: Iterable[str]) -> dict[int | None, tuple[str, ...]]:
    """By row. On the seventh day the Ghosts start from home, and all others are taken off the map (6.3.4)."""
    tile, found = tile_of(clearing), defaultdict[int | None, tuple[str, ...]](tuple)
    renewed = not view.prowling and view.day % DAYS_IN_WEEK == 0
    for name in monsters:
        denizen, row = view.denizens[name], MONSTERS[name].row
        place = view.dwellings.get(counterpart("ghosts", name)) if renewed and row is None else denizen.place
        stays = denizen.blocked or denizen.employer or denizen.absorbed or (renewed and row)
        if place and place != clearing and tile_of(place) == tile and not stays:
            found[row] += (name,)
    return found


def _calls(
    view: View, clearing: str, who: IndividualView | str | None, hidden: bool = False
) -> Iterator[_Prospect]:
    """Each set on each Monster Roll that there may be: with its chance, and the groups that prowl over."""
    who = view.individuals[who] if isinstance(who, str) else who
    effects = [effect for effect in who.effects if type(effect).quiets is not Effect.quiets] if who else []
    quiet = frozenset(name for effect in effects for name, chit in _CHITS.of().items() if effect.quiets(chit))
    renewed = not view.prowling and view.day % DAYS_IN_WEEK == 0
    chits, smokes = _chits_of(view, tile_of(clearing)), smokes_in(view, clearing, who)
    if hidden and view.variant.quiet_monsters:  # 10.B.1.1
        quiet, smokes = frozenset(_CHITS.of()), []
    for number, monsters in enumerate(_MONSTERS_BY_SET[: view.realms], 1):
        waiting = frozenset(
            name
            for name in monsters
            for one in [view.denizens[name]]
            if waits_on_card(one) or (renewed and not (one.employer or one.absorbed))
        )
        smoke = next((card for card in smokes if set_of(card) == number), None)
        prowlers, rolled = _prowlers(view, clearing, monsters), tuple(rows_for(view, monsters[0]))
        for rows, chance in ({rolled: 1.0} if rolled else monster_rolls(view.solitaire)).items():
            prowling = [group for row, group in prowlers.items() if row is None or row in rows]
            yield Call(its_like(clearing), rows, chits, quiet, smoke, waiting, number), chance, prowling


def _chance_of_any(view: View, calls: Sequence[_Prospect]) -> float:
    if view.realms == 1:
        return sum(
            chance * share * bool(groups or prowling)
            for call, chance, prowling in calls
            for groups, share in summoned(call)
        )
    chits, rolls = calls[0][0].chits, len(calls) // view.realms
    if view.variant.separate_rolls:  # 10.E.7.5
        cards = [calls[start : start + rolls] for start in range(0, len(calls), rolls)]
        still = [[(call, chance) for call, chance, prowling in card if not prowling] for card in cards]
        return 1 - chance_of_calm(chits, still)
    return 1 - sum(
        together[0][1] * chance_of_calm(chits, [[(call, 1.0)] for call, _, _ in together])
        for together in (calls[roll::rolls] for roll in range(rolls))
        if not any(prowling for _, _, prowling in together)
    )


def _groups(calls: Iterable[_Prospect]) -> tuple[Arrival, ...]:
    chances, callers = defaultdict[tuple[str, ...], float](float), defaultdict[tuple[str, ...], set[str]](set)
    for call, chance, prowling in calls:
        for monsters in prowling:
            chances[monsters] += chance
        for groups, share in summoned(call):
            for monsters, chit in groups:
                chances[monsters] += chance * share
                callers[monsters].add(chit)
    found = (
        Arrival(monsters, chance, min(callers[monsters]) if len(callers[monsters]) == 1 else None)
        for monsters, chance in chances.items()
    )
    return tuple(sorted(found, key=lambda one: -one.chance))


def arriving_groups(
    view: View, clearing: str, who: IndividualView | str | None = None
) -> tuple[Arrival, ...]:
    """The `groups` of `arrivals`, for whoever does not need the chance of any."""
    return _groups(_calls(view, clearing, who))


def arrivals(
    view: View, clearing: str, who: IndividualView | str | None = None, *, hidden: bool = False
) -> Arrivals:
    """For a turn of `who`: before Sunrise over the Monster Roll, and after it for the roll that was made."""
    calls = list(_calls(view, clearing, who, hidden))
    return Arrivals(abs(round(_chance_of_any(view, calls), 12)), _groups(calls))

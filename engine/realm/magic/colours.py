"""4.6.2, 4.6.4: where colour magic is."""

from collections.abc import Iterable
from functools import cache
from typing import get_args

from engine.realm.board import CLEARINGS, TERRAIN, clearing_id, tile_of
from engine.realm.components import Colour, MagicType
from engine.realm.content import CONTENT, DWELLINGS, ITEMS, TREASURES
from engine.realm.magic.bewitching import clearing_of_item, holder_of, pile_of
from engine.realm.map_chits import SITE_CARDS, SITE_CHITS
from engine.realm.state import Individual, State
from engine.realm.terms import FOREST, Period

COLOURS: tuple[Colour, ...] = get_args(Colour)
COLOUR_OF: dict[MagicType | None, Colour] = dict(zip(get_args(MagicType), COLOURS, strict=False))
"""4.6.4a-f: what a chit of each type is enchanted into."""
DAY_COLOURS: dict[int, tuple[Colour, ...]] = {
    7: ("white", "black"),
    14: ("grey",),
    21: ("purple",),
    28: ("gold",),
}
"""Of the basic game's month. `Calendar.colours_on` answers for any game."""
SOURCE_CARDS = TREASURES.series(lambda name, card: card.colour)
_HOLY: dict[str, Colour | None] = {name: one.magic for name, one in DWELLINGS.of().items() if one.magic}


def clearing_of_card(state: State, card: str) -> str | None:
    if card not in SITE_CARDS:
        return clearing_of_item(state, card)
    chit = SITE_CHITS.get(pile_of(state, card) or "")
    tile = state.map_chits[chit].holder if chit else None
    return clearing_id(tile, CONTENT.map_chits[chit].clearing or 0) if chit and tile else None


def cards_in(state: State, clearing: str) -> list[str]:
    """4.4.2b, 4.6.2b-c: the face-up cards that work on everyone in a clearing."""
    items, cards = state.items, []
    for card in SOURCE_CARDS.of(state.variant.realms, state.variant.packs):
        if items[card].face_up and clearing_of_card(state, card) == clearing:
            cards += [card]
    return cards


def cards_around(state: State, who: Individual) -> list[str]:
    """4.6.2b.2: out of a clearing, only those carried on the same road, or beside him in the air."""
    if not who.road:
        return cards_in(state, who.place)
    holders = {
        card: holder_of(state, card)
        for card in SOURCE_CARDS.of(state.variant.realms, state.variant.packs)
        if state.items[card].face_up
    }
    way = {who.place, who.road}
    return [card for card, one in holders.items() if one and {one.place, one.road} == way]


def day_colours(state: State) -> tuple[Colour, ...]:
    """4.6.2d: the supply stops at Midnight."""
    supplied = state.period is not Period.MIDNIGHT and state.variant.has_magic
    return state.calendar.colours_on(state.day, state.last_day) if supplied else ()


@cache
def enchanted_colours(tile: str) -> dict[str, tuple[Colour, ...]]:
    """By clearing, what its enchanted side supplies."""
    return {clearing_id(tile, c.number): c.magic for c in CONTENT.tiles[tile].enchanted.clearings}


def _of_land(state: State, clearings: Iterable[str]) -> list[Colour]:
    """4.6.2e."""
    turned = [place for place in clearings if place in TERRAIN and tile_of(place) in state.board.enchanted]
    return [colour for place in turned for colour in enchanted_colours(tile_of(place))[place]]


def _in_order(colours: Iterable[Colour | None]) -> tuple[Colour, ...]:
    return _sorted(frozenset(colours))


@cache
def _sorted(present: frozenset[Colour | None]) -> tuple[Colour, ...]:
    return tuple(colour for colour in COLOURS if colour in present)


def colours_in(state: State, clearing: str) -> tuple[Colour, ...]:
    today, local = day_colours(state), local_colours(state, clearing)
    return _in_order((*today, *local)) if today else local


def local_colours(state: State, clearing: str) -> tuple[Colour, ...]:
    found = [ITEMS[card].colour for card in cards] if (cards := cards_in(state, clearing)) else []
    if clearing in state.dwellings.values():
        found += [colour for name, colour in _HOLY.items() if state.dwellings.get(name) == clearing]
    if (enchanted := state.board.enchanted) and tile_of(clearing) in enchanted:
        found += _of_land(state, [clearing])
    return _in_order(found) if found and state.variant.has_magic else ()


def colours_around(state: State, who: Individual) -> tuple[Colour, ...]:
    """4.6.2e.2, 8.3.8e.2, 8.3.8f."""
    if not state.variant.has_magic:
        return ()
    if not who.road:
        return colours_in(state, who.place)
    near: tuple[str, ...] = (who.place, who.road)
    if who.aloft:
        near = CLEARINGS[who.aloft] + (CLEARINGS[tile_of(who.place)] if who.fled else ())
    elif who.road in (FOREST, who.place):
        near = CLEARINGS[tile_of(who.place)]
    return _in_order(
        [
            *day_colours(state),
            *_of_land(state, near),
            *(ITEMS[card].colour for card in cards_around(state, who)),
        ]
    )


def colours_for(state: State, target: str) -> tuple[Colour, ...]:
    """4.6.7h.3, 4.6.7h.7: those that reach a spell's target: a tile, an item or a figure."""
    if target in CLEARINGS:
        outside = [who for who in state.individuals.values() if who.road and tile_of(who.place) == target]
        supplies = [colours_in(state, clearing) for clearing in CLEARINGS[target]]
        supplies += [_in_order(ITEMS[card].colour for card in cards_around(state, who)) for who in outside]
        return _in_order(colour for supply in supplies for colour in supply)
    if who := holder_of(state, target) if target in ITEMS else state.individuals.get(target):
        return colours_around(state, who)
    clearing = clearing_of_item(state, target) if target in ITEMS else state.denizens[target].place
    return colours_in(state, clearing) if clearing else day_colours(state)


def serves(needed: str, colours: Iterable[Colour]) -> Colour | None:
    """The first of these colours that a spell can use."""
    for colour in colours:
        if needed in (colour, "any"):
            return colour
    return None

"""10.C.5: the tiles that turn over by themselves as the seventh day of a week begins."""

from collections.abc import Iterator

from engine.realm.board import CLEARINGS, TERRAIN, tile_of
from engine.realm.content import CONTENT, ITEMS
from engine.realm.events import TileTurned
from engine.realm.magic.bewitching import holder_of
from engine.realm.magic.colours import SOURCE_CARDS, clearing_of_card, day_colours, enchanted_colours
from engine.realm.magic.enchanting import strand_travellers, turn_over
from engine.realm.state import RealmTable, State
from engine.realm.terms import FOREST


def _reach(state: State, card: str) -> tuple[str, ...]:
    """The clearings whose colours reach a card: its own, or those at the ends of its road (4.6.2e.2)."""
    who = holder_of(state, card)
    if who is None or not who.road:
        return (clearing,) if (clearing := clearing_of_card(state, card)) else ()
    if who.aloft:
        return ()
    if who.road in (FOREST, who.place):
        return CLEARINGS[tile_of(who.place)]
    return tuple(end for end in (who.place, who.road) if end in TERRAIN)


def _causes(state: State) -> Iterator[str]:
    today = day_colours(state)
    for one in state.tiles:
        if any(colour in today for colours in enchanted_colours(one.tile).values() for colour in colours):
            yield one.tile
    holy = [((place,), CONTENT.dwellings[name].magic) for name, place in state.dwellings.items()]
    yield from (tile_of(place) for (place,), colour in holy if colour in today)
    shown = (card for card in SOURCE_CARDS.of(state.realms, state.variant.packs) if state.items[card].face_up)
    cards = [(_reach(state, card), ITEMS[card].colour) for card in shown]
    for reach, colour in cards:
        paired = len(reach) == 1 and [*cards, *holy].count((reach, colour)) > 1
        at_home = any(colour in enchanted_colours(tile_of(place))[place] for place in reach)
        if colour in today or paired or at_home:
            yield from map(tile_of, reach)


def turn_tiles(table: RealmTable) -> None:
    """10.C.5.5: each turns once, however many causes it has, and all turn together."""
    state = table.state
    if not (state.variant.automatic_enchanting and day_colours(state)):
        return
    tiles = list(dict.fromkeys(_causes(state)))
    for tile in tiles:
        table.emit(TileTurned(tile, turn_over(state, tile)))
    strand_travellers(table, tiles)

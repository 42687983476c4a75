"""Where a clearing's colour magic comes from, as far as the view shows."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.realm.board import clearing_id, number_of, tile_of
from engine.realm.chances.arrivals import piles_at
from engine.realm.components import Colour
from engine.realm.content import CONTENT, ITEMS
from engine.realm.map_chits import SITE_CARDS
from engine.realm.views import IndividualView, View


class Source(NamedTuple):
    """`giver` is an enchanted tile, a dwelling or an Enchanted card."""

    colour: Colour
    giver: str


def stands_in(who: IndividualView, clearing: str) -> bool:
    return who.place == clearing and not (who.road or who.aloft or who.in_forest)


def land_colours(view: View, clearing: str) -> tuple[Colour, ...]:
    """4.6.2e."""
    side = view.board.placements[tile_of(clearing)].side
    return next(one.magic for one in side.clearings if one.number == number_of(clearing))


def sites_in(view: View, clearing: str) -> list[str]:
    tile = tile_of(clearing)
    chits = (CONTENT.map_chits[chit.id] for chit in view.chits[tile].known)
    return [c.call for c in chits if c.kind == "site" and clearing_id(tile, c.clearing or 0) == clearing]


def _lying_in(view: View, clearing: str) -> Iterator[str]:
    """4.4.2b: the known things on the ground or among a trader's goods, and the site cards."""
    for pile in piles_at(view, clearing):
        yield from (item.id for item in view.piles.get(pile, ()) if item)
    for site in sites_in(view, clearing):
        yield from (item.id for item in view.piles.get(site, ()) if item and item.id in SITE_CARDS)


def sources_in(view: View, clearing: str) -> list[Source]:
    """4.6.2. The viewer may know a card that lies face down, and so gives nothing."""
    found = [Source(colour, tile_of(clearing)) for colour in land_colours(view, clearing)]
    for name, place in view.dwellings.items():
        if place == clearing and (colour := CONTENT.dwellings[name].magic):
            found.append(Source(colour, name))
    here = (who for who in view.individuals.values() if stands_in(who, clearing))
    for card in (item.id for who in here for item in who.belongings if item.active):
        if colour := ITEMS[card].colour:
            found.append(Source(colour, card))
    for card in _lying_in(view, clearing):
        if (colour := ITEMS[card].colour) and colour in view.colours.get(clearing, ()):
            found.append(Source(colour, card))
    return found

"""7.5.4: what a search could find in a clearing, as far as the viewer can tell."""

from engine.realm.board import tile_of
from engine.realm.content import CONTENT
from engine.realm.views import View
from game.realm.board.atlas import atlas_of
from game.realm.board.landmarks import sites_seen


def _discovered(view: View, who: str) -> tuple[str, ...]:
    return view.owned[who].discoveries if who in view.owned else ()


def sites_to_find(view: View, who: str, clearing: str) -> list[str]:
    here = (chit for chit, place in sites_seen(view, tile_of(clearing)).items() if place == clearing)
    sites = (CONTENT.map_chits[chit].call for chit in here)
    return [site for site in sites if site and site not in _discovered(view, who)]


def has_road_to_find(view: View, who: str, clearing: str, kind: str) -> bool:
    roads = atlas_of(view.tiles).board.roads[clearing]
    return any(road.kind == kind and road.discovery not in _discovered(view, who) for road in roads)


def is_an_open_book(view: View, clearing: str) -> bool:
    """Whether its tile's chits are all face up, and nobody can have left a cache."""
    there = view.chits[tile_of(clearing)]
    return not there.unknown and all(chit.public for chit in there.known) and not view.caches

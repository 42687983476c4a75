"""Where things are ("El mapa de campaña"). A place is a territory, a sea zone or a reach of river."""

from collections import deque
from functools import cache
from itertools import pairwise

from engine.dungeon.campaign.components import Terrain, Town
from engine.dungeon.campaign.content import ATLAS, REACHES, TERRITORIES

SHEET = (1600, 1000)
_ACROSS, _DOWN, _TOP = 188, 158, 105
_CELLS = {one.cell: name for name, one in TERRITORIES.items()}

ROADS = tuple(pair for road in ATLAS.roads for pair in pairwise(road))
BRIDGES = tuple(pair for river in ATLAS.rivers.values() for pair in river.bridges)
_ROADS, _BRIDGES = frozenset(map(frozenset, ROADS)), frozenset(map(frozenset, BRIDGES))
_DIVIDED = frozenset(frozenset(pair) for river in ATLAS.rivers.values() for pair in river.course)


def centre(place: str) -> tuple[int, int]:
    """On the sheet. A territory is all that lies nearer to its centre than to another's."""
    if place in REACHES:
        (ax, ay), (bx, by) = map(centre, REACHES[place].banks)
        return (ax + bx) // 2, (ay + by) // 2
    column, row = TERRITORIES[place].cell
    return _ACROSS * column + _ACROSS // 2 * (1 + row % 2), _TOP + _DOWN * row


@cache
def neighbours(territory: str) -> tuple[str, ...]:
    column, row = TERRITORIES[territory].cell
    west = column - 1 + row % 2
    cells = [(column - 1, row), (column + 1, row)]
    cells += [(across, down) for down in (row - 1, row + 1) for across in (west, west + 1)]
    return tuple(_CELLS[cell] for cell in cells if cell in _CELLS)


def terrain_of(place: str, winter: bool = False) -> Terrain:
    """In winter, the sea beside a glacier is glacier too."""
    if place in REACHES:
        return Terrain.RIVER
    terrain = TERRITORIES[place].terrain
    if (
        winter
        and terrain is Terrain.SEA
        and any(terrain_of(one) is Terrain.GLACIER for one in neighbours(place))
    ):
        return Terrain.GLACIER
    return terrain


def is_water(place: str, winter: bool = False) -> bool:
    return terrain_of(place, winter) in (Terrain.SEA, Terrain.RIVER)


def is_coastal(zone: str) -> bool:
    return not all(map(is_water, neighbours(zone)))


def wayside_at(place: str) -> tuple[str, ...]:
    return TERRITORIES[place].wayside if place in TERRITORIES else ()


def town_at(place: str) -> Town | None:
    return TERRITORIES[place].town if place in TERRITORIES else None


def has_road(a: str, b: str) -> bool:
    return frozenset((a, b)) in _ROADS


def has_bridge(a: str, b: str) -> bool:
    return frozenset((a, b)) in _BRIDGES


def is_divided(a: str, b: str) -> bool:
    """A river runs between them."""
    return frozenset((a, b)) in _DIVIDED


@cache
def waterways(place: str) -> tuple[str, ...]:
    """What a boat could reach from here, on land or water, were there no ice."""
    if place in REACHES:
        upstream = (name for name, reach in REACHES.items() if reach.downstream == place)
        return REACHES[place].downstream, *upstream, *REACHES[place].banks
    reaches = (name for name, reach in REACHES.items() if place in (reach.downstream, *reach.banks))
    return *(one for one in neighbours(place) if is_water(place) or is_water(one)), *reaches


def territories_of(place: str) -> tuple[str, ...]:
    """A reach lies in the territories of both its banks."""
    return REACHES[place].banks if place in REACHES else (place,)


@cache
def crow_flight(place: str) -> dict[str, int]:
    """The distance from each territory, over rivers and sea alike."""
    found = dict.fromkeys(territories_of(place), 0)
    queue = deque(found)
    while queue:
        for one in neighbours(here := queue.popleft()):
            if one not in found:
                found[one] = found[here] + 1
                queue.append(one)
    return found

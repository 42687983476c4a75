"""The map as a graph. A clearing's id is its tile's id, a dot and its number: `crag.4`."""

from collections import deque
from collections.abc import Container, Iterator
from functools import cache, cached_property, lru_cache
from typing import get_args

from engine.core.frozen import frozen
from engine.realm.components import Edge, RoadKind, TileSide
from engine.realm.content import CONTENT
from engine.realm.copying import marked_all
from engine.realm.sets import Catalogue, original, set_of
from engine.realm.terms import EDGE, Terrain

BORDERLAND = "borderland"
EDGES: tuple[Edge, ...] = get_args(Edge)
DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
"""Axial steps across each edge, clockwise from the top. A hex's centre is at (1.5q, (r + q/2)√3)."""


@frozen
class Placement:
    """A tile on the table, turned clockwise by so many sixths."""

    tile: str
    q: int
    r: int
    turn: int
    enchanted: bool = False

    @property
    def side(self) -> TileSide:
        tile = CONTENT.tiles[self.tile]
        return tile.enchanted if self.enchanted else tile.normal

    @property
    def exits(self) -> tuple[str | None, ...]:
        """The clearing that the road across each edge leads to, clockwise from the top of the table."""
        return _exits(self.tile, self.turn, self.enchanted)


@frozen
class Road:
    """A way out of a clearing. A hidden path or secret passage needs its `discovery`."""

    to: str
    kind: RoadKind = "open"
    discovery: str | None = None


def clearing_id(tile: str, number: int) -> str:
    return f"{tile}.{number}"


def tile_of(clearing: str) -> str:
    return clearing.partition(".")[0]


def number_of(clearing: str) -> int:
    return int(clearing.partition(".")[2])


TERRAIN: Catalogue[Terrain] = Catalogue(
    {
        clearing_id(name, clearing.number): clearing.terrain
        for name, tile in CONTENT.tiles.items()
        for clearing in tile.normal.clearings
    }
)
CLEARINGS: Catalogue[tuple[str, ...]] = Catalogue(
    {tile: tuple(clearing for clearing in TERRAIN if tile_of(clearing) == tile) for tile in CONTENT.tiles},
    marked_all,
)
CAVES = frozenset(clearing for clearing, terrain in TERRAIN.of().items() if terrain is Terrain.CAVE)


def is_cave(place: str) -> bool:
    return place in CAVES


def phases_to_enter(place: str, climb: int = 2) -> int:
    """7.3.1c.1. A season may make the `climb` longer (10.D.1.2.4)."""
    return climb if TERRAIN.get(place) is Terrain.MOUNTAIN else 1


@cache
def _exits(tile: str, turn: int, enchanted: bool) -> tuple[str | None, ...]:
    exits: list[str | None] = [None] * 6
    for roadway in Placement(tile, 0, 0, turn, enchanted).side.roadways:
        if roadway.edge:
            exits[(EDGES.index(roadway.edge) + turn) % 6] = clearing_id(tile, roadway.start)
    return tuple(exits)


@cache
def inner_roads(tile: str, enchanted: bool) -> dict[str, tuple[Road, ...]]:
    """The roads within a tile. Discoveries are named like `crag.2-3`, or `crag.2-3.enchanted`."""
    roads: dict[str, list[Road]] = {clearing: [] for clearing in CLEARINGS[tile]}
    for roadway in Placement(tile, 0, 0, 0, enchanted).side.roadways:
        if roadway.end:
            low, high = sorted((roadway.start, roadway.end))
            name = f"{tile}.{low}-{high}" + (".enchanted" if enchanted else "")
            discovery = name if roadway.kind in ("path", "passage") else None
            for start, end in ((low, high), (high, low)):
                roads[clearing_id(tile, start)].append(Road(clearing_id(tile, end), roadway.kind, discovery))
    return {clearing: tuple(ways) for clearing, ways in roads.items()}


_open_road = cache(Road)


class Board:
    def __init__(self, placements: tuple[Placement, ...]) -> None:
        self.placements = {placement.tile: placement for placement in placements}
        self.at = {(placement.q, placement.r): placement for placement in placements}
        self.enchanted = frozenset(placement.tile for placement in placements if placement.enchanted)
        self.roads: dict[str, tuple[Road, ...]] = {}
        exits = {spot: placement.exits for spot, placement in self.at.items()}
        for placement in placements:
            self.roads |= inner_roads(placement.tile, placement.enchanted)
            reached = set()
            for direction, clearing in enumerate(placement.exits):
                if clearing:
                    step_q, step_r = DIRECTIONS[direction]
                    beyond = exits.get((placement.q + step_q, placement.r + step_r))
                    to = beyond[direction - 3] if beyond else EDGE
                    if to and (clearing, to) not in reached:
                        reached.add((clearing, to))
                        self.roads[clearing] += (_open_road(to),)

    def beside(self, q: int, r: int, direction: int) -> Placement | None:
        step_q, step_r = DIRECTIONS[direction]
        return self.at.get((q + step_q, r + step_r))

    def neighbours(self, tile: str) -> list[str]:
        placement = self.placements[tile]
        around = (self.beside(placement.q, placement.r, direction) for direction in range(6))
        return [other.tile for other in around if other]

    def usable_roads(self, clearing: str, discoveries: Container[str]) -> Iterator[Road]:
        return (road for road in self.roads[clearing] if not road.discovery or road.discovery in discoveries)

    def road(self, start: str, end: str, discoveries: Container[str]) -> Road | None:
        return next((road for road in self.usable_roads(start, discoveries) if road.to == end), None)

    @cached_property
    def start(self) -> str | None:
        """10.E.7.4: the first Borderland that was laid."""
        return next((tile for tile in self.placements if original(tile) == BORDERLAND), None)

    @cached_property
    def realms(self) -> int:
        """How many sets a finished map is made of."""
        return max(map(set_of, self.placements), default=1)

    @cached_property
    def connected(self) -> frozenset[str]:
        """3.2.3b.5: the clearings with a route of any kind to the Borderland."""
        reached = set(CLEARINGS[self.start] if self.start else ())
        queue = deque(reached)
        while queue:
            for road in self.roads[queue.popleft()]:
                if road.to != EDGE and road.to not in reached:
                    reached.add(road.to)
                    queue.append(road.to)
        return frozenset(reached)


_boards = lru_cache(maxsize=64)(Board)
_latest: list[tuple[tuple[Placement, ...], Board]] = [((), Board(()))]


def board_of(placements: tuple[Placement, ...]) -> Board:
    """Hashing twenty tiles costs more than most uses of a board, so the latest is kept at hand."""
    if _latest[0][0] is not placements:
        _latest[0] = placements, _boards(placements)
    return _latest[0][1]

"""The map: where tiles fit, and where pawns can walk.

A tile lies on a spot, "X,Y", with x growing eastwards and y southwards. Of its nine squares only the centre
and the middle of each edge with a road can be entered: "X,Y,c", "X,Y,n", "X,Y,e", "X,Y,s" and "X,Y,w".
"""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import TypeAlias

from engine.core.decisions import Refusal
from engine.core.frozen import frozen
from engine.kingdom.content import TILES
from engine.kingdom.terms import Section, Shape, Site

SPOT = re.compile(r"(?:0|-?[1-9][0-9]?),(?:0|-?[1-9][0-9]?)")
HOME_SPOT = "0,0"
HOME = "0,0,c"
SIDES = "nesw"
OFFSETS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0), "c": (0, 0)}
FACING = dict(zip(SIDES, "swne", strict=True))
ROADS = {Shape.CROSS: "nesw", Shape.TEE: "new", Shape.STRAIGHT: "ns", Shape.BEND: "ne", Shape.END: "n"}
"""Before the tile is turned."""
TURNS = {Shape.CROSS: 1, Shape.TEE: 4, Shape.STRAIGHT: 2, Shape.BEND: 4, Shape.END: 4}
"""How many quarter turns differ. Only those are offered: any other is the same as `turn % TURNS[shape]`."""


@frozen
class Laid:
    tile: str
    turn: int = 0
    """Quarter turns clockwise."""

    @property
    def site(self) -> Site:
        return TILES[self.tile].site

    @property
    def roads(self) -> str:
        return roads_of(self.tile, self.turn)


Map: TypeAlias = Mapping[str, Laid]


@cache
def roads_of(tile: str, turn: int) -> str:
    """The sides that have a road."""
    return "".join(
        side for at, side in enumerate(SIDES) if SIDES[(at - turn) % 4] in ROADS[TILES[tile].shape]
    )


@cache
def xy(spot: str) -> tuple[int, int]:
    x, y = spot.split(",")
    return int(x), int(y)


def spot_of(square: str) -> str:
    return square[:-2]


def centre_of(spot: str) -> str:
    return f"{spot},c"


def is_centre(square: str) -> bool:
    return square[-1] == "c"


def square_xy(square: str) -> tuple[int, int]:
    """In squares from the centre of the Home Village."""
    (x, y), (dx, dy) = xy(spot_of(square)), OFFSETS[square[-1]]
    return 3 * x + dx, 3 * y + dy


@cache
def beside(spot: str) -> dict[str, str]:
    """The four neighbouring spots, by side."""
    x, y = xy(spot)
    return {side: f"{x + OFFSETS[side][0]},{y + OFFSETS[side][1]}" for side in SIDES}


def distance(spot: str, other: str) -> int:
    """In orthogonal steps across country."""
    (x, y), (other_x, other_y) = xy(spot), xy(other)
    return abs(x - other_x) + abs(y - other_y)


def open_ends(tiles: Map) -> dict[str, int]:
    """The empty spots that roads lead to, and how many lead to each."""
    ends: dict[str, int] = {}
    for spot, laid in tiles.items():
        around = beside(spot)
        for side in roads_of(laid.tile, laid.turn):
            if around[side] not in tiles:
                ends[around[side]] = ends.get(around[side], 0) + 1
    return ends


def placements(tiles: Map, tile: str, *, last: bool) -> list[tuple[str, int]]:
    """Laying tiles: each spot and turn where the edges match and a road leads home.

    Unless the tile is the `last`, some road must stay open for the next one.
    """
    ends, shape = open_ends(tiles), TILES[tile].shape
    total, found = sum(ends.values()), []
    for spot, joined in ends.items():
        if last or total + len(ROADS[shape]) > 2 * joined:
            found += [(spot, turn) for turn in _matching_turns(tile, _edges(tiles, spot))]
    return found


def refusal_to_lay(tiles: Map, tile: str, spot: str, turn: int | None, *, last: bool) -> Refusal | None:
    """Given no `turn`, why the tile fits there in none."""
    turns = range(4) if turn is None else [turn % TURNS[TILES[tile].shape]]
    if spot in tiles:
        return Refusal("spot-taken", Section.TILES)
    edges = _edges(tiles, spot)
    if not edges:
        return Refusal("not-adjacent", Section.TILES)
    if not any(each in turns for each in _matching_turns(tile, edges)):
        return Refusal("edges-mismatch", Section.TILES)
    if not any(has_road for _, has_road in edges):
        return Refusal("no-road-home", Section.TILES)
    if not any(at == spot and each in turns for at, each in placements(tiles, tile, last=last)):
        return Refusal("closes-the-map", Section.TILES)
    return None


def _edges(tiles: Map, spot: str) -> tuple[tuple[str, bool], ...]:
    """Each side that touches a tile, and whether a road arrives there."""
    return tuple(
        [(side, FACING[side] in tiles[other].roads) for side, other in beside(spot).items() if other in tiles]
    )


@cache
def _matching_turns(tile: str, edges: tuple[tuple[str, bool], ...]) -> tuple[int, ...]:
    return tuple(
        turn
        for turn in range(TURNS[TILES[tile].shape])
        if all((side in roads_of(tile, turn)) == has_road for side, has_road in edges)
    )


def next_squares(tiles: Map, square: str) -> list[str]:
    spot, side = square[:-2], square[-1]
    if side == "c":
        return [f"{spot},{road}" for road in tiles[spot].roads]
    other = beside(spot)[side]
    return [f"{spot},c", f"{other},{FACING[side]}"] if other in tiles else [f"{spot},c"]


def destinations(tiles: Map, start: str, lengths: Collection[int]) -> dict[str, tuple[str, ...]]:
    """Movement: where a move of exactly one of these lengths may end, each with a shortest path there.

    Any centre on the way will do as well. Failing both, the pawn goes as far as it can.
    """
    paths = list(_paths(tiles, start, max(lengths)))
    legal = [path for path in paths if len(path) - 1 in lengths or is_centre(path[-1])]
    found: dict[str, tuple[str, ...]] = {}
    for path in legal or [path for path in paths if len(path) == len(paths[-1])]:
        found.setdefault(path[-1], path[1:])
    return found


def _paths(tiles: Map, start: str, longest: int) -> Iterator[tuple[str, ...]]:
    """Every walk that enters no square twice, shortest first."""
    paths: list[tuple[str, ...]] = [(start,)]
    for _ in range(longest):
        paths = [(*path, to) for path in paths for to in next_squares(tiles, path[-1]) if to not in path]
        yield from paths

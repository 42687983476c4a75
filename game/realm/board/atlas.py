"""Where tiles, clearings and roads lie on the table, in board coordinates."""

import math
from functools import cache, lru_cache
from itertools import accumulate, pairwise, product

from art.realm import terrain
from art.realm.terrain import ClearingArt, RoadwayArt, TileArt
from art.realm.terrain.layout import layout
from engine.realm.board import Placement, board_of, clearing_id, number_of, tile_of
from engine.realm.content import CONTENT
from engine.realm.sets import original
from engine.realm.terms import EDGE, FOREST
from engine.realm.views import IndividualView
from game.realm import words
from game.ui import Point, Rect
from game.ui.geometry import between

Line = tuple[Point, ...]
ELBOW_ROOM = 84  # from the middle of a clearing to a piece that is plainly outside it


@cache
def tile_art(placement: Placement) -> TileArt:
    side = placement.side
    return TileArt(
        original(placement.tile),
        words.name(placement.tile),
        CONTENT.tiles[placement.tile].land,
        tuple(ClearingArt(c.number, c.terrain.value, c.x, c.y, c.magic) for c in side.clearings),
        tuple(RoadwayArt(w.start, w.end or w.edge or 0, w.kind, w.bridge, w.via) for w in side.roadways),
        placement.enchanted,
        placement.turn,
    )


@cache
def _open_ground(art: TileArt) -> Point:
    plan = layout(art)
    name = [(plan.name_at[0] + side * plan.name_reach * 0.7, plan.name_at[1] - 12) for side in (-1, 0, 1)]
    clearings = terrain.clearing_positions(art).values()

    def merit(point: Point) -> float:
        room = min(math.dist(point, clearing) for clearing in clearings)
        room = min(room, *(math.dist(point, letter) + 26 for letter in name))
        return min(room, ELBOW_ROOM) - math.hypot(*point) / 8

    steps = range(-140, 141, 14)
    return max(((x, y) for x in steps for y in steps), key=merit)


def footing(who: IndividualView) -> tuple[str, str | None]:
    """What `Atlas.standing` takes."""
    if who.aloft:
        between_tiles = who.fled and who.aloft != tile_of(who.place)
        return (tile_of(who.place), who.aloft) if between_tiles else (who.aloft, None)
    return who.place, FOREST if who.in_forest else who.road


def hex_centre(q: int, r: int) -> Point:
    return 1.5 * q * terrain.RADIUS, (2 * r + q) * terrain.APOTHEM


def on_tile(placement: Placement, point: Point) -> Point:
    x, y = hex_centre(placement.q, placement.r)
    return x + point[0], y + point[1]


def along(line: Line, share: float) -> Point:
    """The point so far along a line, from 0 to 1."""
    runs = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(line))]
    goal = runs[-1] * share
    for index, (before, after) in enumerate(pairwise(runs)):
        if before <= goal < after:
            return between(line[index], line[index + 1], (goal - before) / (after - before))
    return line[-1]


def arc(start: Point, end: Point, steps: int = 24) -> Line:
    """A flight's course, bowed to its left so that the way back does not cover it."""
    a, b = complex(*start), complex(*end)
    shares = (step / steps for step in range(steps + 1))
    points = (a + (b - a) * complex(t, -0.6 * t * (1 - t)) for t in shares)
    return tuple((z.real, z.imag) for z in points)


class Atlas:
    def __init__(self, tiles: tuple[Placement, ...]) -> None:
        self.board = board_of(tiles)
        self.clearings: dict[str, Point] = {
            clearing_id(placement.tile, number): on_tile(placement, point)
            for placement in tiles
            for number, point in terrain.clearing_positions(tile_art(placement)).items()
        }
        self.tiles: dict[str, Point] = {tile.tile: hex_centre(tile.q, tile.r) for tile in tiles}
        xs, ys = zip(*(self.tiles.values() or [(0.0, 0.0)]), strict=True)
        centres = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        self.bounds = centres.inset(-terrain.RADIUS - 50, -terrain.APOTHEM - 50)

    def spot(self, place: str) -> Point:
        """The middle of a clearing, or open ground near that of a tile."""
        if place in self.clearings:
            return self.clearings[place]
        tile = self.board.placements[place]
        return on_tile(tile, _open_ground(tile_art(tile)))

    def road(self, start: str, end: str) -> Line:
        """The painted course between clearings or to the map's edge, or else a line through the woods."""
        if start == EDGE:
            return self.road(end, start)[::-1]
        if not self._joins(start, end):
            goal = self._beside(start) if end == EDGE else self.clearings[end]
            return tuple(between(self.clearings[start], goal, step / 24) for step in range(25))
        if end != EDGE and tile_of(start) == tile_of(end):
            return self._painted(start, number_of(end))
        return self._way_out(start, end) + (() if end == EDGE else self._way_out(end, start)[::-1])

    def homestead(self, clearing: str) -> Point:
        """Where a dwelling in this clearing stands."""
        tile = self.board.placements[tile_of(clearing)]
        return on_tile(tile, terrain.dwelling_spot(tile_art(tile), number_of(clearing)))

    def beside_name(self, tile: str) -> list[Point]:
        """Spots about a tile's name for markers, the roomiest first."""
        placement = self.board.placements[tile]
        plan, clearings = layout(art := tile_art(placement)), terrain.clearing_positions(art).values()
        (x, y), reach = plan.name_at, plan.name_reach + 32
        spots = [(x + dx, y + dy) for dx, dy in ((reach, 0), (-reach, 0), *product((0, -54, 54), (-42, 42)))]

        def room(spot: Point) -> float:
            rim = 2 * (terrain.APOTHEM - math.hypot(*spot))
            return min(rim, *(math.dist(spot, taken) for taken in (*clearings, _open_ground(art))))

        return [on_tile(placement, spot) for spot in sorted(spots, key=room, reverse=True)]

    def standing(self, place: str, road: str | None) -> Point:
        """Where someone is who may be between two clearings or two tiles, over a tile, or in the forest."""
        if road is None:
            return self.spot(place)
        if road in self.tiles:
            return (
                between(self.tiles[place], self.tiles[road], 0.5) if place in self.tiles else self.spot(road)
            )
        if not self._joins(place, road):
            return self._beside(place)
        return along(self.road(place, road), 1 if road == EDGE else 0.5)

    def _joins(self, start: str, end: str) -> bool:
        return any(road.to == end for road in self.board.roads[start])

    def _beside(self, clearing: str) -> Point:
        here, open_ground = self.clearings[clearing], self.spot(tile_of(clearing))
        return between(here, open_ground, min(1.0, ELBOW_ROOM / math.dist(here, open_ground)))

    def _way_out(self, start: str, end: str) -> Line:
        placement = self.board.placements[tile_of(start)]
        for direction, clearing in enumerate(placement.exits):
            beyond = self.board.beside(placement.q, placement.r, direction)
            if clearing == start and (beyond.exits[(direction + 3) % 6] if beyond else EDGE) == end:
                return self._painted(start, terrain.EDGES[(direction - placement.turn) % 6])
        raise KeyError(f"no road leads from {start} to {end}")

    def _painted(self, start: str, end: int | str) -> Line:
        placement = self.board.placements[tile_of(start)]
        line = terrain.road_between(tile_art(placement), number_of(start), end)
        return tuple(on_tile(placement, point) for point in line)


@lru_cache(maxsize=8)
def atlas_of(tiles: tuple[Placement, ...]) -> Atlas:
    return Atlas(tiles)

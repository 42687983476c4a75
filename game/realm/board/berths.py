"""Where a clearing's stacks stand, so as to hide the least of the map. Lengths are those of usual pieces."""

import math
from collections.abc import Iterator
from functools import lru_cache

from art.realm import terrain
from art.realm.chits import MAP_CHIT_HEIGHT
from art.realm.terrain.geometry import CLEARING_RADIUS
from art.realm.terrain.layout import layout
from engine.realm.board import TERRAIN, tile_of
from game.realm.board.atlas import Atlas, on_tile, tile_art
from game.realm.board.landmarks import chit_clearings
from game.realm.board.lens import USUAL_ZOOM, Lens
from game.realm.board.tokens import TOKEN
from game.ui import Point, Rect

STACK_ROWS = 3
ACROSS, DOWN = TOKEN + 16, TOKEN + 28  # from one stack to the next
GAP = 6  # between a crowd and a stack
CLEARING_WEIGHT = 4  # a stack on another clearing misleads, where one on a name only hides it

Berths = tuple[int, tuple[Point, ...]]
"""Left (-1) or right (1) of the clearing, and each stack's offset from its middle."""


def berths(lens: Lens, place: str, crowd: Point, count: int) -> Berths:
    """For `count` stacks beside a `crowd` of that width and height."""
    if place not in TERRAIN or (count == 1 and not crowd[0]):
        return next(_choices(crowd, count))
    tile = tile_of(place)
    chits = chit_clearings(lens.view, tile) if tile in lens.surveyed else None
    return _best(lens.atlas, place, crowd, count, chits, place in lens.view.dwellings.values())


def _choices(crowd: Point, count: int) -> Iterator[Berths]:
    """The most natural first: level with the crowd, then at its corners, then below or above it."""
    rows = min(STACK_ROWS, count)
    beside, below = (crowd[0] + TOKEN) / 2 + GAP, (crowd[1] + rows * DOWN) / 2 - GAP
    starts = [(beside, below * share) for share in (0, 0.4, -0.4, 0.8, -0.8)]
    starts += [(beside * share, below * way) for way in (1, -1) for share in (0.5, 0)]
    cells = [divmod(index, rows) for index in range(count)]
    for x, y in starts if crowd[0] else [(0, 0)]:
        for side in (1, -1):
            yield side, tuple((side * (x + c * ACROSS), y + (r - (rows - 1) / 2) * DOWN) for c, r in cells)


@lru_cache(maxsize=256)
def _best(
    atlas: Atlas, clearing: str, crowd: Point, count: int, chits: tuple[int | None, ...] | None, housed: bool
) -> Berths:
    """`chits` is None until the tile has been surveyed, when only clearings are kept in sight."""
    x, y = atlas.clearings[clearing]

    def about(spot: Point, w: float, h: float) -> Rect:
        return Rect.around(((spot[0] - x) * USUAL_ZOOM, (spot[1] - y) * USUAL_ZOOM), w, h)

    sights = [
        (about(spot, 2 * CLEARING_RADIUS, 2 * CLEARING_RADIUS), CLEARING_WEIGHT)
        for name, spot in atlas.clearings.items()
        if name != clearing and math.dist(spot, (x, y)) < terrain.RADIUS
    ]
    if chits is not None:
        tile = atlas.board.placements[tile_of(clearing)]
        plan = layout(art := tile_art(tile))
        sights.append((about(on_tile(tile, plan.name_at), 2 * plan.name_reach * USUAL_ZOOM, 24), 1))
        spots = terrain.chit_spots(art, chits) if chits else ()
        sights += [(about(on_tile(tile, spot), 80, MAP_CHIT_HEIGHT), 2) for spot in spots]
        if housed:
            sights.append((about(atlas.homestead(clearing), 64, 52).moved(0, -16), 1))

    def hidden(choice: Berths) -> float:
        stacks = [Rect.around(at, TOKEN + 12) for at in choice[1]]
        return sum(weight * _shared(stack, sight) for stack in stacks for sight, weight in sights)

    return min(_choices(crowd, count), key=hidden)


def _shared(a: Rect, b: Rect) -> float:
    w, h = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return max(0, w) * max(0, h)

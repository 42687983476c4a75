"""All that the picture of a tile depends on, as tuples that survive a trip through JSON."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from art.paths import Point

End = int | str  # a clearing's number, or an edge: "N", "NE", "SE", "S", "SW" or "NW"


class ClearingArt(NamedTuple):
    """A clearing of the unrotated tile, whose left and right corners are at x = -1 and 1."""

    number: int
    kind: str  # "woods", "mountain" or "cave"
    x: float
    y: float
    magic: tuple[str, ...] = ()  # any of "grey", "gold" and "purple"; shown on an enchanted tile only


class RoadwayArt(NamedTuple):
    """A roadway of the unrotated tile, from a clearing to a clearing or an edge."""

    start: int
    end: End
    kind: str = "open"  # or "tunnel", "path" (hidden), "passage" (secret)
    bridge: bool = False  # whether it is the upper road where two cross
    via: tuple[Point, ...] = ()


class TileArt(NamedTuple):
    """One side of one tile, as it lies on the table."""

    id: str  # seeds the scenery
    label: str
    land: str  # "valley", "woods", "mountain" or "cave"
    clearings: tuple[ClearingArt, ...]
    roadways: tuple[RoadwayArt, ...]
    enchanted: bool = False
    rotation: int = 0  # sixths of a turn, clockwise
    dwelling: tuple[str, int] | None = None  # one to paint in: its id and its clearing
    season: str = ""  # it changes only the colours

    @property
    def seed(self) -> int:
        return zlib.crc32(self.id.encode())


def named(fields: Sequence[Any]) -> TileArt:
    """A TileArt from the bare nested tuples that it becomes on its way to the painting process."""
    art = TileArt(*fields)
    return art._replace(
        clearings=tuple(ClearingArt(*clearing) for clearing in art.clearings),
        roadways=tuple(RoadwayArt(*way) for way in art.roadways),
    )

"""Hex tiles: their description, their geometry and their painting.

Tile space has its origin at the tile's centre, y running down, and corners RADIUS to the left and right.
A tile is rotated first and painted afterwards, so trees stand upright and the light keeps its side.
"""

from art.realm.terrain.dwellings import DWELLING_RECT, DWELLINGS, dwelling
from art.realm.terrain.geometry import (
    APOTHEM,
    CLEARING_RADIUS,
    EDGES,
    HEX,
    RADIUS,
    clearing_positions,
    edge_midpoint,
    road_between,
    road_lines,
    turned_edge,
)
from art.realm.terrain.layout import chit_spots, dwelling_spot
from art.realm.terrain.painting import SHADOW_RECT, TILE_RECT, plain_tile, tile, tile_shadow
from art.realm.terrain.spec import ClearingArt, RoadwayArt, TileArt

__all__ = [
    "APOTHEM", "CLEARING_RADIUS", "DWELLINGS", "DWELLING_RECT", "EDGES", "HEX", "RADIUS", "SHADOW_RECT",
    "TILE_RECT", "ClearingArt", "RoadwayArt", "TileArt", "chit_spots", "clearing_positions", "dwelling",
    "dwelling_spot", "edge_midpoint", "plain_tile", "road_between", "road_lines", "tile", "tile_shadow",
    "turned_edge",
]  # fmt: skip

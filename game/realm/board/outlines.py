"""Whole tiles lit up, as places to fly to, to enchant or to bewitch."""

from art.palette import GLOW, INK
from art.paths import poly, ring
from art.pen import Pen
from art.realm import terrain
from game.realm.board.lens import Lens


def _outline(pen: Pen, filled: bool) -> None:
    rim, width = poly(ring(0, 0, [terrain.RADIUS - 9] * 6)), 7 if filled else 2.5
    if filled:
        pen.fill(rim, GLOW + "38")
    pen.line(rim, GLOW + "38", width + 11)
    pen.line(rim, INK + "a0", width + 2)
    pen.line(rim, GLOW, width)


def light_tile(lens: Lens, tile: str, filled: bool = False) -> None:
    at = lens.camera.to_screen(lens.atlas.tiles[tile])
    lens.ui.paint(_outline, filled, at=at, bounds=terrain.TILE_RECT, zoom=lens.camera.zoom)

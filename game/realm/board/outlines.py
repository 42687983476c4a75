"""Whole tiles lit up, as places to fly to, to enchant or to bewitch."""

from art.palette import GLOW, INK
from art.paths import poly, ring
from art.pen import Pen
from art.realm import terrain
from game.realm.board.lens import Lens

_BOUNDS = (-terrain.RADIUS, -terrain.APOTHEM, 2 * terrain.RADIUS, 2 * terrain.APOTHEM)


def _outline(pen: Pen, colour: str, filled: bool) -> None:
    rim = poly(ring(0, 0, [terrain.RADIUS - 14] * 6))
    if filled:
        pen.fill(rim, colour + "38")
    pen.line(rim, colour + "48", 22)
    pen.line(rim, INK, 10)
    pen.line(rim, colour, 7, dash=None if filled else [26, 14])


def light_tile(lens: Lens, tile: str, filled: bool = False, colour: str = GLOW) -> None:
    at = lens.camera.to_screen(lens.atlas.tiles[tile])
    lens.ui.paint(_outline, colour, filled, at=at, bounds=_BOUNDS, zoom=lens.camera.zoom)

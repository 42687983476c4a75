"""The games' covers, as on the lids of their boxes."""

from importlib import import_module

from art.palette import BRASS, CREAM, INK, lit
from art.paths import box
from art.pen import Pen
from art.pieces import cardboard

BOUNDS = (0, 0, 420, 300)


def cover(pen: Pen, game: str) -> None:
    """A game's own painter is imported only where the painting is done, and so not at launch."""
    import_module(f"art.{game}.cover").cover(pen)
    pen.burn(box(*BOUNDS), "#000000a0", 14)
    pen.line(box(*BOUNDS), INK, 2)


def lid(pen: Pen, w: float, h: float, colour: str) -> None:
    cardboard(pen, box(0, 0, w, h, 10), lit(colour, -0.55), 7, 6)
    pen.line(box(7, 7, w - 14, h - 14, 6), BRASS, 1.5)
    pen.line(box(10, 10, w - 20, h - 20, 4), CREAM + "30", 1)

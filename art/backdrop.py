"""The landscape behind the menus."""

from art.palette import linear
from art.paths import box
from art.pen import Pen

BOUNDS = (0, 0, 1920, 1080)
SKY = ("#171b38", "#4c3a62", "#b8786c", "#3c5060", "#0e1c1c")  # from top to bottom; also the stand-in


def landscape(pen: Pen) -> None:
    pen.fill(box(*BOUNDS), linear(0, 0, 0, 1080, SKY))

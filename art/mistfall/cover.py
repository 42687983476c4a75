"""The game on the first menu: three heroes under the northern lights."""

from art.covers import BOUNDS
from art.mistfall.heroes import medallion
from art.mistfall.winter import landscape
from art.pen import Pen
from art.staging import prop


def cover(pen: Pen) -> None:
    w, h = BOUNDS[2:]
    with pen.at(scale=0.5):
        landscape(pen, 2 * w, 2 * h, "wildlands")
    prop(pen, f"howling-wolf {w / 2} 96 150 haze", "#7ca4c4")
    for hero, x, y, r in (("huntress", 104, 216, 52), ("rimecaller", 316, 216, 52), ("warden", 210, 208, 66)):
        with pen.at(x, y):
            medallion(pen, r, hero)

"""The game on the first menu: three heroes under the moon, and the wolf that they hunt."""

from art.covers import BOUNDS
from art.mistfall.heroes import medallion
from art.mistfall.winter import landscape
from art.paths import disc
from art.pen import Pen
from art.staging import prop


def cover(pen: Pen) -> None:
    w, h = BOUNDS[2:]
    with pen.at(scale=0.5):
        landscape(pen, 2 * w, 2 * h, "wildlands")
    pen.fill(disc(w / 2, 84, 96), "#c8f0ff90", blur=30)
    pen.fill(disc(w / 2, 84, 70), "#f4fbff")
    prop(pen, f"howling-wolf {w / 2} 92 132 iron", "#7ca4c4")
    for hero, x, y, r in (("huntress", 104, 216, 52), ("rimecaller", 316, 216, 52), ("warden", 210, 208, 66)):
        with pen.at(x, y):
            medallion(pen, r, hero)

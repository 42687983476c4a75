"""The game on the first menu: three heroes on the road from the Home Village."""

from random import Random

from art.covers import BOUNDS
from art.kingdom.backdrops import vista
from art.kingdom.heroes import pawn
from art.kingdom.wilds import floating_isle
from art.pen import Pen


def cover(pen: Pen) -> None:
    vista(pen, *BOUNDS[2:], "home")
    with pen.at(232, 132, 1.15):
        floating_isle(pen, Random(1), "")
    pawn(pen, 150, 232, 104, "explorer", "green")
    pawn(pen, 282, 232, 104, "mage", "purple")
    pawn(pen, 216, 234, 122, "warrior", "gold")

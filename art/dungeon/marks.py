"""What the rules lay on a square, 100 across and centred on the origin."""

from random import Random

from art.dungeon.floors import SQUARE
from art.dungeon.furniture import MARKS
from art.dungeon.strokes import paint
from art.dungeon.terrain import rubble
from art.pen import Pen


def mark(pen: Pen, what: str) -> None:
    if what in ("difficult", "rubble"):
        with pen.at(scale=100 / SQUARE):
            rubble(pen, Random(2), "#9c8468")
    else:
        paint(pen, MARKS[what], "#c09030")

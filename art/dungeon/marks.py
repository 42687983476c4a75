"""What the rules lay on a square, 100 across and centred on the origin."""

from random import Random

from art.dungeon.floors import SQUARE
from art.dungeon.strokes import paint
from art.dungeon.terrain import rubble
from art.pen import Pen

MARKS = {
    "pit": """
        stone #5c5048 M-47 -44L-10 -48L46 -45L48 6L44 47L2 44L-46 47L-44 0Z
        water #201814 M-39 -36L-6 -41L39 -37L41 4L37 40L0 37L-39 40L-37 0Z
        flat #060408 R -27 -20 56 54 8
        flat1.5 #060408 M-39 -36L-25 -18M39 -37L27 -18
    """,
    "walkway": """
        cloth|5 #d0b478 M34 -50L34 50
        wood #a87c48 R -42 -46 84 20 2
        wood #98703c R -40 -22 82 20 2
        wood #a87c48 R -43 2 84 20 2
        wood #98703c R -41 26 83 20 2
    """,
    "trap": """
        flat #c0281c48 R -44 -44 88 88 8
        flat3 #ff6040 R -44 -44 88 88 8
        prop bear-trap 0 0 66 steel
    """,
    "exit": """
        haze #c8e0ff50 O 0 0 34
        flat2 #e8f0ff70 R -41 -41 82 82 6
        flat #e8f0ff80 M-24 22L-24 11L-12 11L-12 0L0 0L0 -11L12 -11L12 -22L24 -22L24 22Z
    """,
    "retrieve": """
        haze #ffd860b0 O 0 0 42
        stone #a8a090 M-16 -38L16 -38L38 -16L38 16L16 38L-16 38L-38 16L-38 -16Z
        cloth #702050 R -26 -24 52 50 12
        prop crown 0 -2 52 gold
        prop sparkle 24 -24 20 glow
    """,
    "rescue": """
        haze #ffd86080 O 0 0 46
        water #403424 R -40 -40 80 80 4
        cloth #708c98 M-24 36Q-26 2 0 0Q26 2 24 36Z
        hair #84502c O 0 -14 17 18
        cloth #e0b088 O 0 -9 13 15
        flat| #241408 O 5.5 -11 2.2
        metal|4.5 #9098a0 M12 -40L12 40M27 -40L27 40
        metal7 #787c88 R -40 -40 80 80 4
        prop padlock 0 32 26 gold
    """,
    "seal": """
        haze #ff5010d0 O 0 0 42
        flat2.5 #ffd080 O 0 0 43
        cloth #301410 M-4 -46L10 -22L32 -26L20 -2L42 16L14 18L4 46L-10 20L-36 26L-20 2L-40 -18L-14 -18Z
        glow #ff7018 M-3 -34L6 -15L20 -17L11 0L27 11L9 11L3 32L-6 12L-22 16L-11 1L-26 -12L-8 -11Z
        prop fire 0 -3 40 fire
    """,
}


def mark(pen: Pen, what: str) -> None:
    if what in ("difficult", "rubble"):
        with pen.at(scale=100 / SQUARE):
            rubble(pen, Random(2), "#9c8468")
    else:
        paint(pen, MARKS[what], "#c09030")

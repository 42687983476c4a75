"""The symbol that shows which set a piece belongs to, when several are combined."""

from art.palette import CREAM, INK
from art.paths import box, disc, poly
from art.pen import Pen

SET_COLOURS = {2: "#1f5fa8", 3: "#8e2a6b"}


def set_mark(pen: Pen, x: float, y: float, size: float, number: int) -> None:
    """A Roman numeral: the second set's on a disc, the third's on a shield. The first set has none."""
    if number not in SET_COLOURS:
        return
    with pen.at(x, y, size / 20):
        shield = [(-10, -9), (10, -9), (10, 5), (0, 12), (-10, 5)]
        ground = disc(0, 0, 10) if number == 2 else poly(shield)
        pen.line(ground, INK, 3.2)
        pen.fill(ground, SET_COLOURS[number])
        pen.line(ground, CREAM, 1.2)
        reach = number * 2.1
        for stroke in range(number):
            pen.fill(box((stroke - (number - 1) / 2) * 4.2 - 1.1, -5, 2.2, 10, 0), "#ffffff")
        for top in (-5.4, 4.2):
            pen.fill(box(-reach - 0.3, top, 2 * reach + 0.6, 1.2, 0), "#ffffff")

"""Dice that tumble and settle."""

import math
from collections.abc import Hashable, Sequence

from art.palette import CREAM
from art.pen import Pen
from art.pieces import die
from game.ui.controls import Ui
from game.ui.geometry import Point, Rect

ROLL_SECONDS = 0.7
_TUMBLES = 7


def _turned_die(pen: Pen, size: float, pips: int, colour: str, turn: int) -> None:
    with pen.at(turn=turn):
        die(pen, 0, 0, size, pips, colour)


def dice_roll(
    ui: Ui,
    key: Hashable,
    centre: Point,
    pips: Sequence[int],
    size: float = 52,
    colours: Sequence[str] = (),
    counted: int | None = None,
    still: bool = False,
) -> bool:
    """Rolls the dice when `key` is new, then marks the die at index `counted`. True once they lie still.

    A roll that is only being shown again is `still` from the start.
    """
    tween = ui.motion.once(("dice", key), 0 if still else ROLL_SECONDS)
    left = 1 - tween.t
    tumble = math.ceil(left * _TUMBLES) if not tween.done else 0
    for index, value in enumerate(pips):
        x = centre[0] + (index - (len(pips) - 1) / 2) * size * 1.3 - left * size * 1.5
        y = centre[1] - abs(math.sin(left * (7 + index * 2))) * left * size * 0.7
        if tween.done and index == counted:
            ui.glow(Rect.around((x, y + 1), size + 6), colour=CREAM)
        shown = (value - 1 + tumble * (1 + 4 * (index % 2))) % 6 + 1
        colour = colours[index] if index < len(colours) else CREAM
        ui.paint(_turned_die, size, shown, colour, tumble * 40 % 90, at=(x, y), size=size * 1.4)
    return tween.done

"""Dice that tumble only while their own event is on show."""

from collections.abc import Sequence

from art.palette import CREAM
from art.pieces import die
from engine import Event
from game.playback import Beat
from game.ui import Point, Ui, dice_roll

PITCH = 1.3


def spots(centre: Point, count: int, size: float) -> list[Point]:
    return [(centre[0] + (index - (count - 1) / 2) * size * PITCH, centre[1]) for index in range(count)]


def draw_dice(
    ui: Ui,
    centre: Point,
    pips: Sequence[int],
    size: float,
    beat: Beat | None,
    event: Event | None,
    colour: str = CREAM,
) -> bool:
    """True once they lie still."""
    if beat and beat.event is event and not beat.brief:
        return dice_roll(ui, beat.number, centre, pips, size, [colour] * len(pips))
    for value, at in zip(pips, spots(centre, len(pips), size), strict=True):
        ui.paint(die, 0, 0, size, value, colour, at=at, size=size)
    return True

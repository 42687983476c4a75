"""10.E.7: turning from one set's pieces to another's."""

from collections.abc import Callable, Sequence

from game.realm.words.sets import set_name
from game.ui import Rect, Ui

TAB_WIDTH = 84  # kept for those who import it; the tabs are now measured


def tabs_width(sets: Sequence[int]) -> float:
    return Ui.chips_width({number: set_name(number) for number in sets})


def set_tabs(
    ui: Ui,
    id: str,
    rect: Rect,
    sets: Sequence[int],
    shown: int,
    turn_to: Callable[[int], object],
    align: float = 1,
) -> None:
    width = min(rect.w, tabs_width(sets))
    place = Rect(rect.x + (rect.w - width) * align, rect.y, width, rect.h)
    ui.chips(id, place, {number: set_name(number) for number in sets}, shown, turn_to)

"""One switch as a row of a page: its name, its line, and the means to change it."""

from collections.abc import Callable
from typing import Any

from art.palette import FADED, INK
from game.catalog import Choice, Toggle
from game.realm.starting.switches import Count, Switch, in_weeks
from game.ui import Rect, Ui

GAP = 12
_USUAL_LENGTHS = (1, 2, 3, 4, 6, 8, 13, 52)
_STEPPER = 210


def height_of(ui: Ui, switch: Switch, width: float) -> float:
    if isinstance(switch, Toggle):
        return 30 + ui.measure(switch.note, width - 36, 17, "italic")[1] + GAP
    chips = ui.chips_height(switch.labels, width) if isinstance(switch, Choice) else 34
    return 34 + ui.measure(switch.note, width, 17, "italic")[1] + chips + GAP


def draw_switch(
    ui: Ui,
    id: str,
    rect: Rect,
    switch: Switch,
    value: Any,
    change: Callable[[Any], object],
    dim: bool = False,
) -> None:
    """A `dim` one needs some other rule, which it names if it is tried."""
    colour = FADED if dim else INK
    if isinstance(switch, Toggle):
        row, below = rect.cut_top(30)
        ui.toggle(id, row, switch.label, value, change, colour=colour)
        ui.paragraph(switch.note, below.cut_left(36)[1], 17, FADED, "italic")
        return
    ui.label(switch.label, rect.cut_top(28)[0], 19, colour, "bold")
    below = rect.moved(0, 34 + ui.paragraph(switch.note, rect.moved(0, 28), 17, FADED, "italic"))
    if isinstance(switch, Count):
        stepper, rest = below.cut_top(34)[0].cut_left(_STEPPER, 20)
        ui.stepper(id, stepper, value, 1, switch.most, change, text=in_weeks(value))
        fitting = _USUAL_LENGTHS[: int(rest.w // 54)]
        ui.chips(id, rest, {count: str(count) for count in fitting}, value, change)
    else:
        ui.chips(id, below, switch.labels, value, change)

"""A seat's place in the strip that shows every player, on leather."""

from collections.abc import Callable

from art.palette import CREAM, GLOW, INK
from art.widgets import PALE
from game.screens.players import COMPUTER_ICON
from game.ui import Rect, Ui

ROW = 46


def draw_seat(
    ui: Ui,
    cell: Rect,
    draw_emblem: Callable[[Rect], object],
    lines: tuple[str, str] | None,
    *,
    acting: bool,
    shown: bool,
    computer: bool,
) -> None:
    """The `lines` are the player's name and standing. The seat whose sheet is open is `shown`."""
    emblem, text = cell.cut_left(45, 2)
    if acting:
        ui.glow(cell.inset(2), filled=True)
        ui.wash(cell.inset(4), "#24160cc8", 6)  # or the glow would drown the words
    elif shown:
        ui.wash(cell.inset(1), "#ffffff1c", 8, PALE)
    draw_emblem(emblem)
    if computer:
        ui.icon(COMPUTER_ICON, (emblem.x + 9, emblem.y + 11), 19, CREAM, INK)
    if lines:
        top, bottom = text.inset(3, 4).rows(2)
        ui.label(lines[0], top, 17, GLOW if acting else CREAM, "bold")
        ui.label(lines[1], bottom, 15, CREAM if acting else PALE, "italic")

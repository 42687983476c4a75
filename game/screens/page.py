"""What the menus have in common: the landscape behind them, and a titled sheet of parchment."""

from collections.abc import Sequence

from art.backdrop import BOUNDS, SKY, landscape
from art.palette import FADED, INK, mix
from game.ui import Action, Button, Rect, Ui

_BANDS = 240


def backdrop(ui: Ui) -> None:
    """Covers the window, whatever its shape."""
    _x, _y, w, h = BOUNDS
    cover = max(ui.rect.w / w, ui.rect.h / h)
    if not ui.picture(landscape, bounds=BOUNDS, into=ui.rect.centred(w * cover, h * cover)):
        for index, band in enumerate(ui.rect.rows(_BANDS)):
            step, part = divmod(index * (len(SKY) - 1) / _BANDS, 1)
            ui.fill(band, mix(SKY[int(step)], SKY[int(step) + 1], part))


def sheet(
    ui: Ui, title: str, w: float, h: float, buttons: Sequence[Button] = (), on_close: Action | None = None
) -> Rect:
    """A modal page with its buttons along the foot. Returns the room left for its content.

    The title and the margins take 128 of the height, and buttons 70 more.
    """
    ui.modal(on_close, dim=0.45)
    rect = ui.rect.centred(w, min(h, ui.rect.h - 56))
    ui.panel(rect.inset(-14), leather=True)
    ui.parchment(rect, lift=3)
    head, body = rect.inset(44, 30).cut_top(40, 28)
    ui.label(title, head, 30, INK, "title", 0.5)
    ui.flourish((rect.cx, head.bottom + 9), min(420, w - 160), FADED)
    if buttons:
        foot, body = body.cut_bottom(50, 20)
        row = foot.centred(min(foot.w, 250 * len(buttons)), foot.h)
        for button, place in zip(buttons, row.columns(len(buttons), 18), strict=True):
            button.draw(ui, place)
    return body

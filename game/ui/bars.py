"""The two bars that every table has: where the game stands, and what to do now."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from art import widgets
from art.lettering import text_width
from art.palette import GLOW, GOLD, INK, RED
from art.widgets import PALE, WOOD
from game.ui.canvas import SMALLEST_TEXT
from game.ui.controls import Ui
from game.ui.geometry import Point, Rect
from game.ui.notes import PROMPT as PROMPT
from game.ui.regions import Action, Hint, Text, Tip

TOP_BAR_HEIGHT = 52
ICON_BUTTON_WIDTH = 46
_LEAST_MARGIN = 16  # above and below the ribbon's words, together
PROMPT_SPAN = "prompt:span"
"""The regions of the ribbon, and of the line along which it may grow."""


@dataclass(frozen=True, slots=True)
class Button:
    """A button for a bar or a dialog to place; the fields are those of `Ui.button`."""

    id: str
    label: str
    on_click: Action | None = None
    colour: str = WOOD
    key: int | None = None
    ctrl: bool = False
    disabled: Text | None = None
    tip: Hint = None
    on_hold: Callable[[bool], object] | None = None
    icon: str | None = None  # stands in for the label where a top bar is short of room

    @property
    def width(self) -> float:
        return max(96, round(text_width(self.label, "title", 15)) + 36) if self.label else ICON_BUTTON_WIDTH

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.button(
            self.id,
            rect,
            self.label,
            self.on_click,
            icon=None if self.label else self.icon,
            colour=self.colour,
            key=self.key,
            ctrl=self.ctrl,
            disabled=self.disabled,
            tip=self.tip,
            on_hold=self.on_hold,
        )


def row_width(buttons: Sequence[Button]) -> float:
    return sum(button.width + 10 for button in buttons) - 10 if buttons else 0


def button_row(ui: Ui, buttons: Sequence[Button], x: float, y: float, h: float = 34) -> None:
    for button in buttons:
        button.draw(ui, Rect(x, y, button.width, h))
        x += button.width + 10


def top_bar(
    ui: Ui,
    title: str,
    subtitle: str = "",
    steps: Sequence[str] = (),
    current: int | None = None,
    buttons: Sequence[Button] = (),
    icon: str = "moon-sun",
    step_tips: Sequence[Hint] = (),
) -> Rect:
    """Draws across the top of the window, so call it after the map. Returns the rest of the window."""
    bar, rest = ui.rect.cut_top(TOP_BAR_HEIGHT)
    left = ui.part("bar", (icon, title), partial(_draw_title, ui, bar, icon, title), patient=True)
    spare = bar.right - 22 - left - _names_width(steps) - 14 * len(steps) - 40
    subtitle_width = text_width(subtitle, "italic", 18) + 2
    if row_width(buttons) + subtitle_width > spare:
        buttons = [replace(button, label="") if button.icon else button for button in buttons]
    right = bar.right - 22 - row_width(buttons)
    button_row(ui, buttons, right, 9, 32)
    if row_width(buttons) + subtitle_width <= spare:
        left += ui.label(subtitle, Rect(left, 14, subtitle_width, 26), 18, PALE, "italic")
    else:
        left -= 20
    room = Rect(left + 28, 8, right - left - 44, 36)
    shown = room, tuple(steps), current, tuple(step_tips)
    ui.part("bar:steps", shown, partial(_draw_steps, ui, *shown), patient=True)
    return rest


def _draw_title(ui: Ui, bar: Rect, icon: str, title: str) -> float:
    """Returns where the bar is free again."""
    ui.leather(Rect(-20, -20, bar.w + 40, bar.h + 20), 0)
    ui.block(bar)
    ui.icon(icon, (38, 25), 32, GOLD)
    return 80 + ui.gilt(title, (66, 34))


def _names_width(steps: Sequence[str]) -> float:
    return sum(text_width(step, "title", 15) + 15 for step in steps)


def _draw_steps(
    ui: Ui, room: Rect, steps: Sequence[str], current: int | None, step_tips: Sequence[Hint]
) -> None:
    names = _names_width(steps)
    gap = max(12, min(33, (room.w - names) / max(1, len(steps))))
    x = (
        Rect.around(ui.rect.cut_top(TOP_BAR_HEIGHT)[0].centre, names + gap * (len(steps) - 1), 0)
        .kept_inside(room)
        .x
    )
    for index, step in enumerate(steps):
        now = index == current
        ui.paint(widgets.diamond, 0, 0, 7 if now else 4, GLOW if now else "#8d7a5a", now, at=(x, 26), size=14)
        width = 15 + ui.text(step, (x + 15, 32), 15, GLOW if now else "#b3a07e", "title")
        if index < len(step_tips):
            ui.region(f"step:{index}", Rect(x - 8, 8, width + 12, 36), tip=step_tips[index])
        x += width + gap


class _Ribbon(NamedTuple):
    rect: Rect
    words: Rect
    title: Point  # its width and height
    text_width: float
    text_size: float | None  # if it is under the title


def prompt_bar(
    ui: Ui,
    area: Rect,
    icon: str,
    title: str,
    text: Text = "",
    buttons: Sequence[Button] = (),
    room: float = 0,
) -> Rect:
    """A ribbon at the top of `area`, which wraps and grows rather than clip. Returns where it lies.

    Before it grows taller than `room`, if that is given, its text shrinks while legible.
    """
    shown = area, icon, title, text if isinstance(text, str) else tuple(text), tuple(buttons), room
    return ui.part("prompt", shown, partial(_draw_prompt, ui, *shown), patient=True)


def prompt_place(
    area: Rect, title: str, text: Text = "", buttons: Sequence[Button] = (), room: float = 0
) -> Rect:
    """Where `prompt_bar` would lie, for what must keep clear of it."""
    return _ribbon(area, title, text, buttons, room).rect


def _ribbon(area: Rect, title: str, text: Text, buttons: Sequence[Button], room: float) -> _Ribbon:
    extras = 68 + 28 + (row_width(buttons) + 16 if buttons else 0)
    width = max(240, area.w - 2 * 56 - extras)
    title_w, title_h = Ui.measure(title, width, 23, "title")
    text_w, size, margin = Ui.measure(text, size=21)[0], None, 24.0
    w, h = title_w + (18 + text_w if text else 0), title_h
    if text and w > width:
        for size in range(19, SMALLEST_TEXT - 1, -1):
            text_w, text_h = Ui.measure(text, width, size)
            w, h = max(title_w, text_w), title_h + text_h
            if not room or h + _LEAST_MARGIN <= room:
                break
        margin = min(margin, max(_LEAST_MARGIN, room - h)) if room else margin
    rect = Rect(area.cx - (w + extras) / 2, area.y + 16, w + extras, max(58, h + margin))
    return _Ribbon(rect, Rect(rect.x + 68, rect.cy - h / 2 + 1, width, h), (title_w, title_h), text_w, size)


def _draw_prompt(
    ui: Ui, area: Rect, icon: str, title: str, text: Text, buttons: Sequence[Button], room: float
) -> Rect:
    rect, words, (title_w, title_h), text_w, size = _ribbon(area, title, text, buttons, room)
    ui.region(PROMPT_SPAN, area._replace(h=0))
    ui.region(PROMPT, rect).says = Tip(title, text, icon)
    for side, x in ((-1, rect.x + 8), (1, rect.right - 8)):
        ui.paint(widgets.ribbon_tail, side, at=(x, rect.cy + 7), size=(110, 70))
    ui.panel(rect, frame=False)
    ui.icon(icon, (rect.x + 38, rect.cy), 32, RED)
    ui.paragraph(title, words._replace(w=title_w + 2), 23, RED, "title")
    if size:
        ui.paragraph(text, words.moved(0, title_h), size, INK)
    elif text:
        ui.paragraph(text, Rect(words.x + title_w + 18, words.y + 1, text_w + 2, 0), 21, INK)
    button_row(ui, buttons, rect.right - 22 - row_width(buttons), rect.cy - 18, 36)
    return rect

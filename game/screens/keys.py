"""The keys: those that work everywhere, and those of the screen beneath."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED, INK
from game.screens.page import sheet
from game.ui import Button, Rect, Ui
from game.ui.gestures import Hotkey
from game.words import _

if TYPE_CHECKING:
    from game.app import App

KEY = pygame.K_F2
ROW, CAP_WIDTH = 40, 150


def _everywhere() -> list[tuple[str, str]]:
    return [
        ("Tab", _("Go to the next thing; with Shift, the one before")),
        ("F6", _("Go to the next kind of thing")),
        (_("Arrows"), _("Go to what is near, or else pan the map")),
        (_("Space"), _("Pick up, and put down")),
        (_("Enter"), _("Press, or else press the main button")),
        ("Esc", _("Put back, close, or open the menu")),
        ("I", _("Show the full card")),
        ("+  −", _("Zoom the map")),
        (_("Page keys"), _("Scroll a list")),
        ("F1", _("Look it up in the rules")),
        ("F9", _("Mute")),
        ("F11", _("Full screen")),
    ]


def name_of(hotkey: Hotkey) -> str:
    names = {pygame.K_SPACE: _("Space"), pygame.K_RETURN: _("Enter"), pygame.K_ESCAPE: "Esc"}
    arrows = {pygame.K_LEFT: "←", pygame.K_RIGHT: "→", pygame.K_UP: "↑", pygame.K_DOWN: "↓"}
    name = (names | arrows).get(hotkey.key) or pygame.key.name(hotkey.key).title()
    return f"Ctrl+{name}" if hotkey.ctrl else name


def shortcuts(hotkeys: Iterable[Hotkey]) -> list[tuple[str, str]]:
    """Keys that do the same share a line."""
    keys: dict[str, list[str]] = {}
    for hotkey in hotkeys:
        if hotkey.label:
            name = name_of(hotkey)
            label = hotkey.label.removesuffix(".").removesuffix(f" ({name})")  # a tooltip names its key
            keys.setdefault(label, []).append(name)
    return [(" ".join(names), label) for label, names in keys.items()]


class Keys:
    def __init__(self, app: "App", hotkeys: Iterable[Hotkey]) -> None:
        self._app, self._here = app, shortcuts(hotkeys)

    def draw(self, ui: Ui) -> None:
        everywhere, close = _everywhere(), self._app.pop
        back = Button("back", _("Back"), close, key=pygame.K_RETURN)
        left, right = sheet(ui, _("Keys"), 1240, 240 + ROW * len(everywhere), [back], close).columns(2, 48)
        _draw_list(ui, "keys:everywhere", _("Everywhere"), everywhere, left)
        _draw_list(ui, "keys:here", _("On this screen"), self._here, right)


def _draw_list(ui: Ui, id: str, title: str, lines: list[tuple[str, str]], rect: Rect) -> None:
    head, rest = rect.cut_top(24, 12)
    ui.heading(title, head)
    with ui.scroll(id, rest, ROW * len(lines)) as area:
        for (key, meaning), row in zip(lines, area.rows(len(lines)), strict=True):
            cap, words = row.inset(0, 4).cut_left(CAP_WIDTH, 16)
            ui.wash(cap, "#ffffff50", edge=FADED)
            ui.label(key, cap.inset(6, 0), 18, INK, "bold", 0.5)
            ui.caption(meaning, words, 19)

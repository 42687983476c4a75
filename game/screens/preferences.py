"""The settings page."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED
from game.screens.page import sheet
from game.ui import Button, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

SCALES = (0.8, 0.9, 1.0, 1.1, 1.2)


@dataclass
class Preferences:
    app: "App"

    def draw(self, ui: Ui) -> None:
        settings, change = self.app.settings, self.app.change_settings
        back = Button("back", _("Back"), self.app.pop, key=pygame.K_RETURN)
        rest = sheet(ui, _("Settings"), 700, 690, [back], self.app.pop)

        head, rest = rest.cut_top(24, 10)
        ui.heading(_("Size of text and panels"), head)
        scales = {scale: f"{scale:.0%}" for scale in SCALES}
        used = ui.chips("scale", rest, scales, settings.ui_scale, lambda scale: change(ui_scale=scale))
        note, rest = rest.cut_top(used, 8)[1].cut_top(24, 22)
        ui.label(_("A small window limits this, so that everything still fits."), note, 17, FADED, "italic")

        head, rest = rest.cut_top(24, 10)
        ui.heading(_("Animation"), head)
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "off": _("Off")}
        used = ui.chips("animation", rest, speeds, settings.animation, lambda speed: change(animation=speed))
        note, rest = rest.cut_top(used, 8)[1].cut_top(24, 22)
        ui.label(_("How quickly dice roll and pieces travel."), note, 17, FADED, "italic")

        head, rest = rest.cut_top(24, 10)
        ui.heading(_("Hints"), head)
        row, rest = rest.cut_top(36, 24)
        reset, row = row.cut_right(210, 12)
        label = _("Explain things the first time")
        ui.toggle("hints", row, label, settings.hints, lambda on: change(hints=on))
        ui.button(
            "hints:reset",
            reset,
            _("Show them afresh"),
            lambda: change(hints=True, hints_seen=()),
            disabled=None if settings.hints_seen else _("Every hint is still to come."),
        )

        head, rest = rest.cut_top(24, 10)
        ui.heading(_("Window"), head)
        row, rest = rest.cut_top(34, 30)
        ui.toggle(
            "full-screen",
            row,
            _("Full screen (F11)"),
            settings.full_screen,
            lambda on: change(full_screen=on),
        )
        keys = _(
            "Without a mouse: Tab and the arrows move about, Space picks up and puts down, Enter presses "
            "and Esc cancels. The I key shows the full card."
        )
        ui.paragraph(keys, rest, 17, FADED, "italic")

"""The settings page."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED
from game.languages import system_language
from game.screens.page import sheet
from game.ui import Action, Button, Rect, Ui
from game.words import LANGUAGES, _, language

if TYPE_CHECKING:
    from game.app import App

SCALES = (0.8, 0.9, 1.0, 1.1, 1.2)
VOLUME_STEPS = 10


@dataclass
class Preferences:
    app: "App"
    reopen: Action | None = None  # puts back the page beneath, which a change of language takes away

    def draw(self, ui: Ui) -> None:
        back = Button("back", _("Back"), self.app.pop, key=pygame.K_RETURN)
        left, right = sheet(ui, _("Settings"), 1240, 650, [back], self.app.pop).columns(2, 56)
        for section in (self._language, self._sound, self._hints):
            left = section(ui, left)
        for section in (self._size, self._animation, self._window):
            right = section(ui, right)

    def _language(self, ui: Ui, rest: Rect) -> Rect:
        rest = _headed(ui, _("Language"), rest)
        following = not self.app.settings.language and language() == system_language()
        choices = {"system": _("Automatic"), **LANGUAGES}
        used = ui.chips("language", rest, choices, "system" if following else language(), self._speak)
        return _noted(ui, _("The Spanish and Italian translations are model-made."), rest.cut_top(used, 8)[1])

    def _speak(self, code: str) -> None:
        self.app.change_language("" if code == "system" else code)
        if self.reopen:
            self.reopen()
        self.app.push(self)
        self.app.ui.gestures.focus = f"language:{code}"

    def _sound(self, ui: Ui, rest: Rect) -> Rect:
        settings, rest = self.app.settings, _headed(ui, _("Sound"), rest)
        volumes = {"volume": _("Volume"), "effects_volume": _("Effects"), "ambience_volume": _("Ambience")}
        for key, label in volumes.items():
            row, rest = rest.cut_top(36, 8)
            control, row = row.cut_right(210, 12)
            ui.label(label, row, 20)
            step = round(getattr(settings, key) * VOLUME_STEPS)
            text = f"{step / VOLUME_STEPS:.0%}"
            ui.stepper(key, control, step, 0, VOLUME_STEPS, partial(self._set_volume, key), text=text)
        row, rest = rest.cut_top(34, 22)
        label = _("Mute (F9). No sound device was found.") if self.app.speaker.missing else _("Mute (F9)")
        ui.toggle("mute", row, label, settings.muted, lambda on: self.app.change_settings(muted=on))
        return rest

    def _set_volume(self, key: str, step: int) -> None:
        self.app.change_settings(**{key: step / VOLUME_STEPS})

    def _hints(self, ui: Ui, rest: Rect) -> Rect:
        settings, change = self.app.settings, self.app.change_settings
        row, rest = _headed(ui, _("Hints"), rest).cut_top(36, 22)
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
        return rest

    def _size(self, ui: Ui, rest: Rect) -> Rect:
        rest, change = _headed(ui, _("Size of text and panels"), rest), self.app.change_settings
        scales = {scale: f"{scale:.0%}" for scale in SCALES}
        used = ui.chips("scale", rest, scales, self.app.settings.ui_scale, lambda to: change(ui_scale=to))
        note = _("A small window limits this, so that everything still fits.")
        return _noted(ui, note, rest.cut_top(used, 8)[1])

    def _animation(self, ui: Ui, rest: Rect) -> Rect:
        rest, change = _headed(ui, _("Animation"), rest), self.app.change_settings
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "off": _("Off")}
        used = ui.chips(
            "animation", rest, speeds, self.app.settings.animation, lambda to: change(animation=to)
        )
        note = _("How quickly dice roll and pieces travel.")
        row, rest = _noted(ui, note, rest.cut_top(used, 8)[1]).moved(0, -14).cut_top(34, 22)
        label, reduced = _("Reduced motion"), self.app.settings.reduced_motion
        tip = _("Pieces, dice and the map change without moving. There is as long to read what happened.")
        ui.toggle("reduced-motion", row, label, reduced, lambda on: change(reduced_motion=on), tip=tip)
        return rest

    def _window(self, ui: Ui, rest: Rect) -> Rect:
        settings, change = self.app.settings, self.app.change_settings
        row, rest = _headed(ui, _("Window"), rest).cut_top(34, 22)
        label = _("Full screen (F11)")
        ui.toggle("full-screen", row, label, settings.full_screen, lambda on: change(full_screen=on))
        row, rest = rest.cut_top(36)
        button, row = row.cut_right(180, 12)
        ui.label(_("Every game can be played without a mouse."), row, 17, FADED, "italic")
        ui.button("keys", button, _("Keys (F2)"), self.app.toggle_keys)
        return rest


def _headed(ui: Ui, title: str, rest: Rect) -> Rect:
    head, rest = rest.cut_top(24, 10)
    ui.heading(title, head)
    return rest


def _noted(ui: Ui, note: str, rest: Rect) -> Rect:
    place, rest = rest.cut_top(24, 22)
    ui.label(note, place, 17, FADED, "italic")
    return rest

"""Which note floats above the screen, and when: the inspected card, a tooltip, and the toast."""

from typing import TYPE_CHECKING

import pygame

from game.ui.canvas import plain
from game.ui.geometry import Rect
from game.ui.notes import draw_note, draw_toast, resolve
from game.ui.regions import Text

if TYPE_CHECKING:
    from game.ui.stage import Stage

TIP_DELAY = 0.4


class Remarks:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self.toast: tuple[Text, bool, float] | None = None
        self._toasted_at = 0.0

    def say(self, text: Text, warning: bool) -> None:
        now = self._stage.now
        self.toast = text, warning, now + 2.5 + len(plain(text)) / 18
        self._toasted_at = now + TIP_DELAY / 2  # the frame after a drop finds what is under the pointer

    def forget(self) -> None:
        self.toast = None

    def takes(self, event: pygame.event.Event) -> bool:
        """Sees each event before the gestures do. True keeps it from them."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self.forget()
        return False

    def draw(self) -> None:
        ui = self._stage
        gestures = ui.gestures
        if note := resolve(gestures.inspected):
            ui.darken(ui.rect, 0.5)
            draw_note(ui, note, None)
        elif gestures.held:
            if gestures.over and (note := resolve(gestures.over.tip)):
                draw_note(
                    ui, note, Rect.around(gestures.hand, gestures.held.rect.w, gestures.held.rect.h + 40)
                )
        elif (region := gestures.hover) and (region.tip or region.disabled) and not gestures.pressed:
            wait = gestures.hover_since + TIP_DELAY - ui.now
            if wait > 0:
                ui.wake_in(wait)
            elif self.toast and gestures.hover_since <= self._toasted_at and ui.now < self.toast[2]:
                pass  # the message answers what was just done here, and the tooltip would lie under it
            elif note := resolve(
                region.disabled if region.solid and region.disabled else region.tip or region.disabled
            ):
                small = max(region.rect.w, region.rect.h) < 260 or gestures.by_keyboard
                draw_note(ui, note, region.rect if small else Rect.around(ui.pointer, 40))
        if self.toast and ui.now < self.toast[2]:
            draw_toast(ui, *self.toast[:2])
            ui.wake_in(self.toast[2] - ui.now)

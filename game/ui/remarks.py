"""Which note floats above the screen, and when: the inspected card, a tooltip, and the toast.

With a `guide`, each of them that has a page in the game's reference says so, and opens it.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

import pygame

from art.palette import RED, TEAL
from game.ui.canvas import plain
from game.ui.geometry import Rect
from game.ui.notes import (
    IN_SIGHT,
    KEPT_CLEAR,
    PROMPT,
    draw_note,
    draw_tab,
    draw_toast,
    plates_on_the_map,
    resolve,
)
from game.ui.regions import Hint, Note, Region, Text
from game.words import _

if TYPE_CHECKING:
    from game.ui.stage import Stage

TIP_DELAY = 0.4


class Guide(Protocol):
    def topic_of(self, region: str, words: Sequence[str]) -> str | None:
        """What a note is about. `words` are those that it shows, its title first; a toast has no region."""

    def look_up(self, topic: str | None) -> None:
        """None asks about whatever is going on."""


class Remarks:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self.toast: tuple[Text, bool, float] | None = None
        self.guide: Guide | None = None
        self.topic: str | None = None  # what F1 would open now
        self.links: list[tuple[Rect, str]] = []  # where a click would open a topic
        self._toasted_at = 0.0
        self._clicked = False  # and not moved since: whatever is now under the pointer was not asked about
        self._shown: Hint = None
        self._before_inspecting: dict[str, Region] = {}

    def say(self, text: Text, warning: bool) -> None:
        now = self._stage.now
        self.toast = text, warning, now + 2.5 + len(plain(text)) / 18
        self._toasted_at = now + TIP_DELAY / 2  # the frame after a drop finds what is under the pointer

    def forget(self) -> None:
        self.toast, self.topic, self.links = None, None, []

    def look_up(self, topic: str | None) -> None:
        if self.guide:
            self.guide.look_up(topic)

    def takes(self, event: pygame.event.Event) -> bool:
        """Sees each event before the gestures do. True keeps it from them."""
        gestures = self._stage.gestures
        if not gestures.inspected:
            self._before_inspecting = gestures.regions
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._clicked = not gestures.held
        elif event.type == pygame.MOUSEMOTION and self._clicked:
            self._clicked, self._stage.dirty = False, True
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F1 and self.guide:
            if event.key not in gestures.keys:
                gestures.keys.add(event.key)  # a key left down must not open and shut the book by turns
                self.look_up(self.topic)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            topic = next((topic for rect, topic in self.links if rect.contains(gestures.pointer)), None)
            if gestures.hover and gestures.hover.piece and not gestures.inspected:
                topic = None  # the player is reaching for a piece that the toast has covered
            self.forget()
            if topic and event.button == pygame.BUTTON_LEFT and not gestures.held:
                self.look_up(topic)
                return True
        return False

    def draw(self) -> None:
        ui = self._stage
        gestures = ui.gestures
        self.topic, self.links = None, []
        if note := resolve(gestures.inspected):
            self._draw_inspected(note)
        elif gestures.held:
            if gestures.over and (note := resolve(gestures.over.tip)):
                carried = Rect.around(gestures.hand, gestures.held.rect.w, gestures.held.rect.h + 40)
                draw_note(ui, note, carried, prompt=self._rect_of(PROMPT))
        elif (region := gestures.hover) and (region.tip or region.disabled) and not gestures.pressed:
            wait = gestures.hover_since + TIP_DELAY - ui.now
            if self._clicked and not gestures.by_keyboard:
                pass
            elif wait > 0:
                ui.wake_in(wait)
            elif self.toast and gestures.hover_since <= self._toasted_at and ui.now < self.toast[2]:
                pass  # the message answers what was just done here, and the tooltip would lie under it
            elif note := resolve(
                region.disabled if region.solid and region.disabled else region.tip or region.disabled
            ):
                self._draw_tooltip(note, region)
        if self.toast and ui.now < self.toast[2]:
            self._draw_toast(*self.toast[:2])
            ui.wake_in(self.toast[2] - ui.now)

    def _topic_of(self, region: str, words: Sequence[str]) -> str | None:
        return self.guide.topic_of(region, words) if self.guide else None

    def _draw_note(self, note: Note, beside: Rect | None) -> tuple[Rect, list[str]]:
        """A card draws itself, so its words are known only afterwards."""
        ui, start = self._stage, len(self._stage.texts)
        return draw_note(ui, note, beside, self._rect_of(IN_SIGHT), self._rect_of(PROMPT)), ui.texts[start:]

    def _rect_of(self, name: str) -> Rect | None:
        region = self._stage.gestures.regions.get(name)
        return region.rect if region else None

    def _draw_tooltip(self, note: Note, region: Region) -> None:
        ui = self._stage
        small = max(region.rect.w, region.rect.h) < 260 or ui.gestures.by_keyboard
        sheet, words = self._draw_note(note, region.rect if small else Rect.around(ui.pointer, 40))
        self.topic = self._topic_of(region.id, words)
        if self.topic:
            draw_tab(ui, _("F1: read more"), sheet)

    def _draw_inspected(self, note: Note) -> None:
        ui, hint = self._stage, self._stage.gestures.inspected
        if hint is not self._shown:
            self._shown = hint
            ui.ration.lift()  # or a busy machine would show the dimmed table with no card on it
        ui.darken(ui.rect, 0.5)
        sheet, words = self._draw_note(note, None)
        regions = reversed(self._before_inspecting.values())
        region = next((region for region in regions if (region.inspect or region.tip) is hint), None)
        self.topic = self._topic_of(region.id if region and not region.inspect else "", words)
        if region and region.inspect and not self.topic:  # its name is painted, but its tooltip has it too
            with ui.clip(Rect(0, 0, 0, 0)):
                words = self._draw_note(resolve(region.tip) or "", None)[1]
            self.topic = self._topic_of(region.id, words)
        if self.topic:
            self.links.append((draw_tab(ui, _("Read more (F1)"), sheet, 20, RED).inset(-6), self.topic))

    def _draw_toast(self, text: Text, warning: bool) -> None:
        ui = self._stage
        read = ui.gestures.regions.get(KEPT_CLEAR)
        plates = plates_on_the_map(ui.gestures.regions.values())
        sheet = draw_toast(ui, text, warning, read.rect if read else None, plates)
        if topic := self._topic_of("", [plain(text)]):
            label = _("Click to read the rule") if self.topic else _("Click or press F1 to read the rule")
            self.links += [(sheet, topic), (draw_tab(ui, label, sheet, 16, TEAL), topic)]
            self.topic = self.topic or topic

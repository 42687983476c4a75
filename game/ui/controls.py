"""Buttons, fields and the other controls. The caller keeps each value and is told when it should change."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

import pygame

from art import widgets
from art.lettering import text_width
from art.palette import BRASS, CREAM, FADED, GOLD, INK, PAPER, TEAL, lit, mix
from art.pen import Pen
from art.studio import Studio
from art.widgets import WOOD
from game.ui.canvas import least_width
from game.ui.editing import Editor
from game.ui.geometry import Rect
from game.ui.motion import Motion
from game.ui.parts import Parts
from game.ui.regions import Action, Hint, Text

Value = TypeVar("Value")
WHEEL_STEP = 64
BAR_WIDTH = 16
TWO_LINES = 38  # the least height of a button whose words may take two
CHIP_HEIGHT, CHIP_GAP = 34, 8


class Screen(Protocol):
    def draw(self, ui: "Ui") -> None: ...


@dataclass(slots=True)
class _Scroll:
    offset: float = 0
    content: float = 0
    room: float = 0

    def by(self, distance: float) -> None:
        self.offset = max(0, min(self.room, self.offset + distance))


def _plate(pen: Pen, w: float, h: float, colour: str, rimmed: bool) -> None:
    widgets.plate(pen, 0, 0, w, h, colour, rimmed)


def _gist(tip: Hint) -> str:
    return tip if isinstance(tip, str) else ""


def _chip_width(label: str) -> float:
    return max(46, text_width(label, "bold", 17) + 30)


def _chip_places(labels: Mapping[Value, str], rect: Rect) -> dict[Value, Rect]:
    places, x, y = {}, rect.x, rect.y
    for value, label in labels.items():
        w = min(rect.w, _chip_width(label))
        if x + w > rect.right and x > rect.x:
            x, y = rect.x, y + CHIP_HEIGHT + CHIP_GAP
        places[value] = Rect(x, y, w, CHIP_HEIGHT)
        x += w + CHIP_GAP
    return places


class Ui(Parts):
    """What a screen draws with: see `Canvas` for pictures and text, and `Stage` for regions and dragging."""

    def __init__(self, studio: Studio, motion: Motion) -> None:
        super().__init__(studio, motion)
        self._scrolls: dict[str, _Scroll] = {}
        self._editing: tuple[str, Editor] | None = None

    def panel(self, rect: Rect, leather: bool = False, frame: bool = True) -> None:
        """Parchment or leather that also blocks the pointer from what is beneath."""
        if leather:
            self.leather(rect)
        else:
            self.parchment(rect, frame)
        self.block(rect)

    def button(
        self,
        id: str,
        rect: Rect,
        label: str,
        on_click: Action | None = None,
        *,
        colour: str = WOOD,
        size: float | None = None,
        icon: str | None = None,
        caption: str = "",
        key: int | None = None,
        ctrl: bool = False,
        disabled: Text | None = None,
        tip: Hint = None,
        on_hold: Callable[[bool], object] | None = None,
    ) -> None:
        """`disabled` is the reason. RED marks a screen's main button; a `caption` needs a height of 56."""
        size = size or (15 if rect.h < 44 else 18 if rect.h < 64 else 21)
        face = rect
        if disabled:
            colour = mix(colour, "#3a342e", 0.75)
        elif self.hovers(id) and self._gestures.pressed == id:
            colour, face = lit(colour, -0.2), rect.moved(0, 1.5)
        elif self.hovers(id):
            colour = lit(colour, 0.14)
        self.paint_in(face, _plate, colour, not disabled)
        ink, words = "#a99c86" if disabled else CREAM, face.inset(min(10, rect.w / 8), 0)
        if caption:
            self.label(caption, words.moved(0, size * 0.45 + 5), 15, ink + "d0", "italic", 0.5)
            words = words.moved(0, -9)
        if icon:
            side = size * 1.35
            used = min(words.w, side + (10 + text_width(label, "title", size) + 1 if label else 0))
            mark, words = words.centred(used, words.h).cut_left(side, 10)
            self.icon(icon, mark.centre, side, ink if disabled else GOLD)
        if label:
            tall = not caption and rect.h >= TWO_LINES
            fits = text_width(label, "title", size) <= words.w or least_width(label, "title", tall) <= words.w
            lettering = "title" if fits else "bold"  # bold is narrower
            self.label(
                label, words if tall else words.centred(words.w, 0), size, ink, lettering, 0.5, "#00000050"
            )
        self.region(id, rect, on_click, tip=tip, disabled=disabled, solid=True).on_hold = on_hold
        if key is not None and on_click:
            self.hotkey(
                key, partial(self.refuse, disabled) if disabled else on_click, ctrl, label or _gist(tip)
            )

    def toggle(
        self,
        id: str,
        rect: Rect,
        label: str,
        value: bool,
        on_change: Callable[[bool], object],
        *,
        colour: str = INK,
        tip: Hint = None,
    ) -> None:
        if self.hovers(id):
            self.wash(rect.inset(-5, 0), BRASS + "38")
        self.paint(widgets.tick_box, 24, value, at=(rect.x, rect.cy - 12), bounds=(-4, -6, 36, 36))
        self.label(label, rect.cut_left(36)[1], 19, colour, "bold")
        self.region(id, rect, lambda: on_change(not value), tip=tip)

    def stepper(
        self,
        id: str,
        rect: Rect,
        value: int,
        low: int,
        high: int,
        on_change: Callable[[int], object],
        *,
        text: str | None = None,
        colour: str = INK,
    ) -> None:
        """A number between two buttons, whose ids end in `:less` and `:more`."""
        less, rest = rect.cut_left(rect.h)
        more, middle = rest.cut_right(rect.h)
        for name, place, sign, step in (("less", less, "−", -1), ("more", more, "+", 1)):
            allowed = low <= value + step <= high
            if allowed:
                self.button(f"{id}:{name}", place, "", partial(on_change, value + step))
            else:
                self.paint_in(place, _plate, WOOD, False, alpha=0.4)
            self.label(sign, place, 26, CREAM, "bold", 0.5)
        self.label(text or str(value), middle, 24, colour, "bold", 0.5)

    def chips(
        self,
        id: str,
        rect: Rect,
        labels: Mapping[Value, str],
        chosen: Value | None,
        on_change: Callable[[Value], object],
        *,
        tips: Mapping[Value, Hint] | None = None,
    ) -> float:
        """One choice among several, wrapped from the top; ids end in `:value`. Returns the height used."""
        for value, place in _chip_places(labels, rect).items():
            chip_id, on = f"{id}:{value}", value == chosen
            self.paint_in(place, widgets.chip, TEAL if on else CREAM if self.hovers(chip_id) else PAPER, on)
            self.label(labels[value], place.inset(10, 0), 17, CREAM if on else INK, "bold", 0.5)
            self.region(chip_id, place, partial(on_change, value), tip=tips.get(value) if tips else None)
        return self.chips_height(labels, rect.w)

    @staticmethod
    def chips_height(labels: Mapping[Value, str], width: float) -> float:
        return max((place.bottom for place in _chip_places(labels, Rect(0, 0, width, 0)).values()), default=0)

    @staticmethod
    def chips_width(labels: Mapping[Value, str]) -> float:
        """What they need in order to stay on one row."""
        return math.ceil(sum(_chip_width(label) + CHIP_GAP for label in labels.values()) - CHIP_GAP) + 1

    def focus(self, id: str) -> None:
        """Gives a text field the caret."""
        self.gestures.focus, self.gestures.by_keyboard = id, False

    def text_input(
        self,
        id: str,
        rect: Rect,
        value: str,
        on_change: Callable[[str], object],
        *,
        placeholder: str = "",
        limit: int = 40,
    ) -> None:
        active, inner = self.gestures.focus == id, rect.inset(10, 2)
        editor = Editor(value, len(value), limit, on_change)
        if active:
            if self._editing and self._editing[0] == id and self._editing[1].text == value:
                editor.caret = self._editing[1].caret
            self._editing = id, editor
        caret = text_width(value[: editor.caret], "body", 20)
        left = inner.x - (max(0, caret - inner.w + 2) if active else 0)
        self.paint_in(rect, widgets.well, active)
        with self.clip(inner.inset(-2, 0)):
            if not value:
                self.label(placeholder, inner, 19, FADED + "b0", "italic")
            self.text(value, (left, inner.cy + 6), 20)
            if active:
                self.fill(Rect(left + caret, inner.cy - 11, 1.6, 22), INK)

        def place_caret() -> None:
            x = self.pointer[0] - left
            editor.caret = min(
                range(len(value) + 1), key=lambda n: abs(text_width(value[:n], "body", 20) - x)
            )

        region = self.region(id, rect, place_caret)
        region.on_text, region.on_edit = editor.insert, editor.press

    @contextmanager
    def scroll(self, id: str, rect: Rect, height: float, follow_end: bool = False) -> Iterator[Rect]:
        """Yields where to draw content `height` tall; it is BAR_WIDTH narrower than `rect`.

        With `follow_end` the view jumps to the end whenever the content grows, as a journal's should.
        """
        state = self._scrolls.setdefault(id, _Scroll())
        state.room = max(0, height - rect.h)
        state.by(state.room if follow_end and height != state.content else 0)
        state.content = height
        self._add(id, rect).on_wheel = lambda notches: state.by(-notches * WHEEL_STEP)
        track, view = rect.cut_right(BAR_WIDTH)

        def reveal(wanted: Rect) -> None:
            state.by(min(0, wanted.y - 8 - rect.y) or max(0, wanted.bottom + 8 - rect.bottom))

        with self._revealing(rect.inset(-6, 0), reveal):
            yield Rect(view.x, view.y - self._watch.ask(self._scrolled, id), view.w, height)
        if state.room:
            self.hotkey(pygame.K_PAGEUP, lambda: state.by(-rect.h * 0.9))
            self.hotkey(pygame.K_PAGEDOWN, lambda: state.by(rect.h * 0.9))
            self._scroll_bar(f"{id}:bar", track, state)

    @contextmanager
    def scroll_if_taller(self, id: str, rect: Rect, height: float) -> Iterator[Rect]:
        """As `scroll`, with the bar beside `rect`. What fits is not clipped, and is given `rect` itself."""
        if height <= rect.h + 1:
            yield rect
        else:
            with self.scroll(id, rect._replace(w=rect.w + BAR_WIDTH), height) as area:
                yield area

    def _scrolled(self, id: str) -> float:
        return self._scrolls[id].offset

    def _scroll_bar(self, id: str, track: Rect, state: _Scroll) -> None:
        length = min(track.h - 1, max(32, round(track.h * track.h / state.content / 4) * 4))
        travel = track.h - length
        thumb = Rect(track.right - 9, track.y + travel * state.offset / state.room, 8, length)
        self.wash(Rect(thumb.x + 2, track.y, 4, track.h), FADED + "40", 2)
        self.wash(thumb, GOLD[1] if self.hovers(id) else BRASS, 4, FADED)
        bar = self._add(id, track)
        bar.on_pan = lambda _dx, dy: state.by(dy * state.room / travel)
        bar.on_dismiss = lambda: state.by((self.pointer[1] - thumb.cy) * state.room / travel)

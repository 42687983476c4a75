"""Stepping through a finished match: which chapter is shown, and the controls that change it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import pygame

from art.palette import BRASS, CREAM, GLOW, GOLD, INK, RED, linear
from art.paths import box, disc, poly
from art.pen import Pen
from art.widgets import PALE, WOOD
from engine import Event, Match, SaveError
from engine.core.hindsight import Chapter, Hindsight
from game.aftermath.pacing import work_on
from game.errors import explain
from game.session import Session
from game.ui import Rect, Ui
from game.words import _

DWELL = 2.5
"""Seconds for each chapter, when it plays by itself."""
KEPT = 8
"""Chapters that need not be read again."""
KNOB, NUMBER_ROOM = 34, 22


class Onlooker(Session):
    """A session for the table's own parts to read, which shows whatever it is given and asks nothing."""

    def __init__(self, match: Match) -> None:
        self._shown: tuple[Any, tuple[Event, ...]] = match.view(None), ()
        super().__init__(match, stay=True)

    @property
    def secretive(self) -> bool:
        return False

    def show(self, view: Any, events: tuple[Event, ...]) -> None:
        self._shown = view, events
        self._changed()

    def _sight(self) -> tuple[Any, tuple[Event, ...]]:
        return self._shown


def _glyph(pen: Pen, name: str, colour: str) -> None:
    side = -1 if name in ("first", "back") else 1
    if name == "pause":
        for x in (-8, 2):
            pen.fill(box(x, -9, 6, 18, 1), colour)
    elif name == "play":
        pen.fill(poly(((-7, -11), (11, 0), (-7, 11))), colour)
    else:
        pen.line(poly(((-5 * side, -8), (3 * side, 0), (-5 * side, 8)), False), colour, 3.5)
    if name in ("first", "last"):
        pen.fill(box(8 * side - 1.5, -9, 3, 18, 1), colour)


class Reel:
    """The last chapter read stays `shown` until the `wanted` one is ready, or proves to be damaged."""

    def __init__(self, hindsight: Hindsight, name_chapter: Callable[[int], str], chapter: int) -> None:
        self._hindsight, self._name_chapter = hindsight, name_chapter
        self.chapters = tuple(filter(None, hindsight.chapters)) or hindsight.chapters
        """Set-up is left out, as the first chapter opens with its outcome."""
        self.shown: Chapter | None = None
        self.trouble = ""
        self.playing = False
        self._kept: dict[int, Chapter] = {}
        self._due: float | None = None
        self._index = -1
        self._reading: Iterator[None] = iter(())
        self.go_to(chapter)

    @property
    def wanted(self) -> int:
        return self.chapters[self._index]

    def go_to(self, chapter: int) -> None:
        self._seek(self.chapters.index(chapter) if chapter in self.chapters else 0)

    def _seek(self, index: int, playing: bool = False) -> None:
        index, self.playing, self._due = max(0, min(len(self.chapters) - 1, index)), playing, None
        if index != self._index:
            self._index, self._reading = index, self._read(self.chapters[index])

    def _read(self, number: int) -> Iterator[None]:
        chapter, steps = self._kept.pop(number, None), self._hindsight.recall(number)
        try:
            while not (chapter := chapter or next(steps)):
                yield
        except SaveError as error:
            self.shown, self.trouble, self.playing = None, explain(error), False
            return
        self._kept = dict([*self._kept.items(), (number, chapter)][-KEPT:])
        self.shown, self.trouble = chapter, ""

    def _play_or_pause(self) -> None:
        again = not self.playing and self.wanted == self.chapters[-1]
        self._seek(0 if again else self._index, not self.playing)

    def advance(self, ui: Ui, held: bool = False) -> None:
        """Once a frame. While it is `held`, as by a page laid over it, it does not play on."""
        if not work_on(ui, self._reading) or not self.playing or held:
            self._due = None
            return
        if self.wanted == self.chapters[-1]:
            self.playing = False
        elif self._due is not None and ui.now >= self._due:
            self._seek(self._index + 1, playing=True)
            ui.dirty = True
        else:
            self._due = self._due or ui.now + DWELL
            ui.wake_in(self._due - ui.now)

    def draw(self, ui: Ui, rect: Rect, marks: Mapping[int, str]) -> None:
        """The buttons and the slider, on leather. `marks` has an icon for each notable chapter."""
        index, last = self._index, len(self.chapters) - 1
        at_start = _("This is the beginning.") if index == 0 else None
        at_end = _("This is the end.") if index == last else None
        playing = "pause" if self.playing else "play"
        buttons = (
            ("first", partial(self._seek, 0), pygame.K_HOME, at_start, _("To the beginning (Home).")),
            ("back", partial(self._seek, index - 1), pygame.K_LEFT, at_start, _("Back (left arrow).")),
            ("play", self._play_or_pause, pygame.K_SPACE, None, _("Play on, or pause (Space).")),
            ("next", partial(self._seek, index + 1), pygame.K_RIGHT, at_end, _("On (right arrow).")),
            ("last", partial(self._seek, last), pygame.K_END, at_end, _("To the end (End).")),
        )
        for name, action, key, disabled, tip in buttons:
            place, rect = rect.cut_left(66 if name == "play" else 48, 6)
            place = place.centred(place.w, 44)
            colour = RED if name == "play" else WOOD
            ui.button(f"replay:{name}", place, "", action, colour=colour, disabled=disabled, tip=tip)
            ui.hotkey(key, action, label=tip)
            glyph = playing if name == "play" else name
            ui.paint(_glyph, glyph, "#8d8270" if disabled else CREAM, at=place.centre, size=24)
        self._draw_slider(ui, rect.cut_left(12)[1], marks)

    def _draw_slider(self, ui: Ui, rect: Rect, marks: Mapping[int, str]) -> None:
        cells = rect.columns(len(self.chapters))
        groove = Rect(cells[0].cx - 4, rect.cy - 4, cells[-1].cx - cells[0].cx + 8, 8)

        def follow_pointer(*_moved: float) -> None:
            self._seek(int((ui.pointer[0] - rect.x) // cells[0].w))

        ui.wash(groove, "#00000090", 4, BRASS + "70")
        with ui.clip(rect._replace(w=cells[self._index].cx - rect.x)):
            ui.wash(groove, BRASS, 4)
        slider = ui.region("replay:slider", rect)
        slider.on_pan = slider.on_dismiss = follow_pointer
        every = next((step for step in (1, 2, 5, 10, 20, 50) if cells[0].w * step >= NUMBER_ROOM), 100)
        for chapter, cell in zip(self.chapters, cells, strict=True):
            region = f"replay:chapter:{chapter}"
            ui.wash(Rect.around(cell.centre, 4, 14), GLOW if ui.hover == region else PALE, 2)
            if chapter != self.wanted and chapter % every == 0:
                ui.text(str(chapter), (cell.cx, cell.cy + 25), 15, PALE, align=0.5)
            if chapter in marks:
                ui.icon(marks[chapter], (cell.cx, cell.cy - 18), 18, CREAM)
            ui.region(region, cell, tip=self._name_chapter(chapter))
        knob = Rect.around(cells[self._index].centre, KNOB)
        ui.paint(_knob, at=knob.centre, size=KNOB)
        ui.label(str(self.wanted), knob, 19, INK, "bold", 0.5)


def _knob(pen: Pen) -> None:
    shape = disc(0, 0, KNOB / 2)
    pen.shadow(shape)
    pen.fill(shape, linear(0, -KNOB / 2, 0, KNOB / 2, GOLD))
    pen.line(shape, INK, 1.5)

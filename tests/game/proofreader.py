"""Finds text that is cut short, clipped, overlapped, too small or untranslated, in whatever is drawn.

While it is `reading`, every line that a pen letters is noted with its sprite. A frame's layers then say where
each line lies in the window, and what lies under and over it.
"""

import gettext
import os
import re
from contextlib import ExitStack, contextmanager
from functools import cache
from traceback import walk_stack
from typing import NamedTuple
from unittest.mock import patch
from weakref import WeakKeyDictionary

import pygame

from art import lettering, pen, widgets
from game import words
from game.grammar import LOCALES
from game.ui.canvas import Canvas

SMALLEST = 11.5  # pixels; the design's 12, less rounding
TOUCH = 2  # pixels of overlap that are only kerning and descenders
DIRECTIVE = re.compile(r"<\w+(:[^<>]*)?>")
PLACEHOLDER = re.compile(r"\{\w*\}")
TOOLKIT = ("art/lettering", "art/pen", "game/ui/", "tests/game/proofreader")
OPAQUE = 215
PAST_THE_EDGE = 185  # a ground that only fades gently under a line has no edge there
SHORTEST_SENTENCE = 4  # letters; figures and initials sit on counters, whose size is the board's


class Line(NamedTuple):
    text: str
    box: pygame.Rect
    size: float


class Placed(NamedTuple):
    layer: int
    text: str
    box: pygame.Rect
    size: float
    on_board: bool


class Fault(NamedTuple):
    kind: str
    text: str
    box: tuple = ()
    source: str = ""


@cache
def _translations(language):
    files = (LOCALES / language).glob("LC_MESSAGES/*.mo")
    catalogues = (gettext.translation(file.stem, LOCALES, [language]) for file in files)
    return {text for catalogue in catalogues for key, text in catalogue._catalog.items() if key != text}


def is_translation(text):
    return text in _translations(words.language())


def _caller():
    """The screen's own line, rather than the toolkit's."""
    places = (f"{os.path.relpath(frame.f_code.co_filename)}:{line}" for frame, line in walk_stack(None))
    return next((one for one in places if not one.startswith(TOOLKIT)), "")


class Proofreader:
    def __init__(self):
        self._lines = WeakKeyDictionary()
        self._lettered = []
        self._noticed = []

    @contextmanager
    def reading(self):
        """Sprites painted before this have no lines, so give the toolkit a fresh cache."""
        text, gilt, sprite, fitting = pen.Pen.text, widgets.gilt_text, Canvas._sprite, lettering._fitting

        def note_text(brush, string, x, y, size=17, colour="#000000", face="body", *more, **named):
            width = text(brush, string, x, y, size, colour, face, *more, **named)
            given = dict(zip(("align", "halo", "track"), more, strict=False)) | named
            path, full = lettering.shape(string, face, size, given.get("track", 0))
            self._note(brush, string, path, x - width * given.get("align", 0), y, size, width / (full or 1))
            return width

        def note_gilt(brush, string, size):
            gilt(brush, string, size)
            self._note(brush, string, lettering.shape(string, "title", size)[0], 0, 0, size, 1)

        def note_sprite(canvas, *key):
            self._lettered = []
            made = sprite(canvas, *key)
            if self._lettered:
                self._lines[made] = self._lettered
            self._lettered = []
            return made

        def note_cut(string, *measures):
            count = fitting(string, *measures)
            if count < len(string):
                self._noticed.append(Fault("cut", string, source=_caller()))
            return count

        def note_missing(catalogue, message):
            wordy = any(map(str.isalpha, PLACEHOLDER.sub("", message)))
            if (
                catalogue._fallback is None
                and words.language() != "en"
                and wordy
                and not is_translation(message)
            ):
                self._noticed.append(Fault("untranslated", message))
            return catalogue._fallback.gettext(message) if catalogue._fallback else message

        def translate(catalogue, message):
            return catalogue._catalog.get(message) or note_missing(catalogue, message)

        with ExitStack() as patches:
            patches.enter_context(patch.object(pen.Pen, "text", note_text))
            patches.enter_context(patch.object(widgets, "gilt_text", note_gilt))
            patches.enter_context(patch.object(Canvas, "_sprite", note_sprite))
            patches.enter_context(patch.object(lettering, "_fitting", note_cut))
            patches.enter_context(patch.object(gettext.GNUTranslations, "gettext", translate))
            yield self

    def _note(self, brush, string, path, x, y, size, shrunk):
        ink, matrix = path.computeTightBounds(), brush.c.getTotalMatrix()
        if ink.isEmpty() or matrix.getSkewX():
            return
        ink.setLTRB(
            x + ink.left() * shrunk,
            y + ink.top() * shrunk,
            x + ink.right() * shrunk,
            y + ink.bottom() * shrunk,
        )
        ink = matrix.mapRect(ink).round()
        box = pygame.Rect(ink.left(), ink.top(), ink.width(), ink.height())
        self._lettered.append(Line(string.strip(), box, size * shrunk * abs(matrix.getScaleY())))

    def faults(self, ui):
        """Of the last frame, and whatever has been cut or left in English since this was last asked."""
        found, self._noticed = self._noticed, []
        found += [Fault("directive", text) for text in ui.texts if DIRECTIVE.search(text)]
        frame = _Frame(ui, self._lines)
        for line in frame.lines:
            if kind := frame.fault_of(line):
                found.append(Fault(kind, line.text, tuple(line.box)))
        return found + list(frame.overlaps())


class _Frame:
    def __init__(self, ui, lines):
        self.window, self.layers = ui._surface.get_rect(), ui._layers
        self.places = [pygame.Rect(layer[1]).clip(layer[2]) for layer in self.layers]
        boards = {tuple(ui.to_pixels(one.rect)) for one in ui.gestures.regions.values() if one.camera}
        self.fields = [ui.to_pixels(one.rect) for one in ui.gestures.regions.values() if one.on_text]
        dimmed = [
            at
            for at, layer in enumerate(self.layers)
            if type(layer[0]) is tuple and self.places[at] == self.window
        ]
        self.first = max(dimmed, default=0)
        self.lines = [
            Placed(at, line.text, line.box.move(place[:2]), line.size, clip in boards)
            for at, (content, place, clip, _blend, alpha) in enumerate(self.layers)
            if at >= self.first and alpha > 0.5 and isinstance(content, pygame.Surface)
            for line in lines.get(content, ())
            if line.box.move(place[:2]).colliderect(clip)
        ]

    def _is_solid(self, at, point, opaque=OPAQUE):
        content, place, _clip, blend, alpha = self.layers[at]
        if alpha < 0.9 or not self.places[at].collidepoint(point):
            return False
        if not isinstance(content, pygame.Surface):
            return not blend
        return not blend or content.get_at((point[0] - place[0], point[1] - place[1])).a >= opaque

    def _is_hidden(self, box, above, upto=None):
        """Under a card or a tooltip that lies on it, as the design intends."""
        points = (box.topleft, box.center, (box.right - 1, box.bottom - 1), (box.right - 1, box.top))
        over = [at for at in box.collidelistall(self.places) if above < at <= (upto or len(self.layers))]
        return any(all(self._is_solid(at, point) for point in points) for at in over)

    def fault_of(self, line):
        _content, place, clip, *_rest = self.layers[line.layer]
        inner, clip = line.box.inflate(-TOUCH, -TOUCH), pygame.Rect(clip)
        if line.on_board or self._is_hidden(line.box, line.layer):
            return None
        scrolled = clip != self.window and clip.left <= inner.left and inner.right <= clip.right
        scrolled |= any(field.contains(clip) for field in self.fields)  # sideways, with the caret
        if not pygame.Rect(place).contains(inner) or not (clip.contains(inner) or scrolled):
            return "clipped"
        if len(line.text) < SHORTEST_SENTENCE:
            return None
        if clip.contains(inner) and self._spills(line, inner):
            return "spills"
        return "small" if line.size < SMALLEST and not self._is_on_a_piece(line) else None

    def _is_on_a_piece(self, line):
        """A card or counter may be shown in miniature, as pointing at it gives its words at full size."""
        sprite, place = self.layers[line.layer][:2]  # it may be dimmed as a whole
        box = line.box.move(-place[0], -place[1]).clip(sprite.get_rect().inflate(-2, -2))
        return all(sprite.get_at(point).a >= OPAQUE for point in (box.topleft, box.bottomright))

    def _spills(self, line, box):
        """Over the edge of the button, card or panel that its middle is on."""
        under = [at for at in box.collidelistall(self.places) if at <= line.layer]
        around = [
            (box.centerx + dx, y)
            for dx in (-box.w // 4, 0, box.w // 4)
            for y in (box.top - TOUCH, box.centery)
        ]
        ground = next((at for at in reversed(under) if all(self._is_solid(at, one) for one in around)), None)
        if ground is None or self.places[ground].h < box.h:
            return False
        ends = box.midleft, (box.right - 1, box.centery), (box.centerx, box.bottom - 1)
        return not all(self._is_solid(ground, point, PAST_THE_EDGE) for point in ends)

    def overlaps(self):
        lines = [line for line in self.lines if not line.on_board]
        boxes = [line.box.clip(self.layers[line.layer][2]) for line in lines]
        for index, (lower, box) in enumerate(zip(lines, boxes, strict=True)):
            for other in box.collidelistall(boxes):
                upper, shared = lines[other], box.clip(boxes[other])
                touching = shared.w <= TOUCH or shared.h <= max(TOUCH, min(box.h, upper.box.h) / 4)
                if other <= index or touching or upper.text == lower.text:
                    continue
                if not self._is_hidden(shared, lower.layer):
                    yield Fault("overlap", f"{lower.text} / {upper.text}", tuple(shared))

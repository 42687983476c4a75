"""Text, panels and other furniture, drawn on the easel."""

import math
from collections.abc import Hashable

import pygame

from art import widgets
from art.lettering import LEADING, Span, elide, flow, line_width, rich_height, text_width
from art.palette import BRASS, FADED, GLOW, GREEN, INK
from art.pen import Pen
from art.studio import Studio
from game.ui.easel import DETAIL_LEVELS as DETAIL_LEVELS
from game.ui.easel import MARGIN as MARGIN
from game.ui.easel import Bounds as Bounds
from game.ui.easel import Easel
from game.ui.easel import Painted as Painted
from game.ui.easel import Painter as Painter
from game.ui.geometry import Point, Rect
from game.ui.regions import Text
from game.ui.sprites import multiply_tiled, nine_slice
from game.ui.watch import Watch

SMALLEST_TEXT = 15
ROOM_FOR_TWO = 30  # the least height in which a label may take two lines
_PANEL_MARGIN, _PANEL_CORNER, _GRAIN_TILE = 36, 44, 512
_SHORTEST_STRETCHED = 96
_MASTERS_KEPT = 12
_GLOW_MASTER = 120


def spans_of(text: Text) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else tuple(text)


def plain(text: Text) -> str:
    return "".join(span.text for span in spans_of(text)).replace("\N{NO-BREAK SPACE}", " ")


def _halves(text: str, face: str, size: float) -> tuple[str, ...]:
    """As even as its spaces allow. One word has none."""
    pairs = ((text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == " ")
    return min(pairs, key=lambda pair: max(text_width(one, face, size) for one in pair), default=())


def _two_lines(text: str, face: str, size: float, width: float) -> tuple[str, ...]:
    """None if it fits on one line, or would not fit even on two."""
    lines = _halves(text, face, size) if text_width(text, face, size) > width else ()
    return lines if all(text_width(line, face, size) <= width for line in lines) else ()


def least_width(text: str, face: str, two_lines: bool = False) -> float:
    """What a `label` needs in order not to be cut, or with `two_lines` a `caption`."""
    lines = (two_lines and _halves(text, face, SMALLEST_TEXT)) or (text,)
    return max(text_width(line, face, SMALLEST_TEXT) for line in lines)


def _master_length(length: float) -> float:
    """Panels are stretched from a few small masters, since painting a large one takes several frames."""
    return (
        round(length)
        if length <= _SHORTEST_STRETCHED
        else _SHORTEST_STRETCHED
        if length <= 120
        else 160
        if length <= 280
        else 360
    )


class Canvas(Easel):
    def __init__(self, studio: Studio, watch: Watch | None = None) -> None:
        super().__init__(studio, watch)
        self._masters: list[Hashable] = []  # of the panels last stretched

    def _begin(self, surface: pygame.Surface, scale: float) -> None:
        super()._begin(surface, scale)
        for master in self._masters:  # slow to paint again, and never themselves on the screen
            self.sprites.find(master)

    # ---- text
    def text(
        self,
        text: str,
        at: Point,
        size: float = 18,
        colour: str = INK,
        face: str = "body",
        align: float = 0,
        halo: str | None = None,
    ) -> float:
        """One line on the baseline `at`; faces are title, body, bold and italic. Returns its width."""
        width = text_width(text, face, size)
        self._line(Pen.text, (text, 0, 0, size, colour, face, 0, halo), at, width, size, align)
        self.texts.append(text)
        return width

    def gilt(self, text: str, at: Point, size: float = 24, align: float = 0) -> float:
        """A title in gold, for dark grounds."""
        width = text_width(text, "title", size)
        self._line(widgets.gilt_text, (text, size), at, width, size, align)
        self.texts.append(text)
        return width

    def _line(
        self, painter: Painter, args: tuple[Hashable, ...], at: Point, width: float, size: float, align: float
    ) -> None:
        bounds = (-size / 3, -size * 1.15, width + size, size * 1.65)
        self.paint(painter, *args, at=(at[0] - width * align, at[1]), bounds=bounds)

    def label(
        self,
        text: str,
        rect: Rect,
        size: float = 18,
        colour: str = INK,
        face: str = "body",
        align: float = 0,
        halo: str | None = None,
    ) -> float:
        """One line, centred vertically.

        If too long it shrinks while legible, then takes two lines if `rect` has the height, and only then
        ends in an ellipsis.
        """
        width = text_width(text, face, size)
        if width > rect.w:
            if rect.h >= ROOM_FOR_TWO and _two_lines(text, face, min(size, SMALLEST_TEXT), rect.w):
                return self.caption(text, rect, size, colour, face, align, halo)
            size = max(min(size, SMALLEST_TEXT), math.floor(size * rect.w / width))
            text = elide(text, rect.w, face, size)
        baseline = rect.cy + size * (0.35 if face == "title" else 0.3)
        return self.text(text, (rect.x + rect.w * align, baseline), size, colour, face, align, halo)

    def caption(
        self,
        text: str,
        rect: Rect,
        size: float = 18,
        colour: str = INK,
        face: str = "body",
        align: float = 0,
        halo: str | None = None,
    ) -> float:
        """As `label`, but it may take two close lines however low `rect` is. They need a height of 32."""
        small = min(size, SMALLEST_TEXT)
        if not (lines := _two_lines(text, face, small, rect.w)):
            return self.label(text, rect, size, colour, face, align, halo)
        self.texts.append(text)
        return max(
            self.label(line, rect.moved(0, side * small * 0.53), small, colour, face, align, halo)
            for side, line in zip((-1, 1), lines, strict=True)
        )

    def paragraph(
        self,
        text: Text,
        rect: Rect,
        size: float = 18,
        colour: str = INK,
        face: str = "body",
        align: float = 0,
    ) -> float:
        """Text wrapped to the rectangle's width, from its top down. Returns the height used."""
        spans, width = spans_of(text), math.floor(rect.w)
        height = rich_height(spans, width, size, face)
        args = (spans, 0, size * 0.9, width, size, colour, face, align)
        self.paint(Pen.rich, *args, at=rect.corner, bounds=(-4, -4, width + 8, height + 8))
        self.texts.append(plain(spans))
        return height

    @staticmethod
    def measure(text: Text, width: float = 100_000, size: float = 18, face: str = "body") -> Point:
        """The width and height that `paragraph` would use."""
        lines = flow(spans_of(text), math.floor(width), size, face)
        return math.ceil(max(map(line_width, lines))), len(lines) * size * LEADING

    # ---- furniture
    def _panel(self, painter: Painter, rect: Rect, *args: Hashable) -> None:
        area = rect.inset(-_PANEL_MARGIN)
        size = math.ceil(area.w * self.scale), math.ceil(area.h * self.scale)
        key, corner = (painter, size, args, self.scale), self.to_pixel(area.corner)
        panel = self.sprites.find(key) or self._stretch_panel(key, painter, rect, size, args)
        if panel is None:
            self.ration.owe(urgent=True)
            panel = self._painted_before.get((painter, *corner), (None, corner))[0]
        if panel:
            self._painted[painter, *corner] = panel, corner
            self.blit(panel, area.corner)

    def _stretch_panel(
        self, key: Hashable, painter: Painter, rect: Rect, size: tuple[int, int], args: tuple[Hashable, ...]
    ) -> pygame.Surface | None:
        """None if the frame's time runs out first."""
        w, h = _master_length(rect.w), _master_length(rect.h)
        bounds = Rect(0, 0, w, h).inset(-_PANEL_MARGIN)
        master = self._master(painter, (0, 0, w, h, *args, False), bounds)
        grain = master and self._master(widgets.grain, (), (0, 0, _GRAIN_TILE, _GRAIN_TILE))
        if not (master and grain) or self._out_of_time:
            return None
        fitted = (
            size[0] if rect.w > _SHORTEST_STRETCHED else master.get_width(),
            size[1] if rect.h > _SHORTEST_STRETCHED else master.get_height(),
        )
        with self.ration.spending():
            panel = nine_slice(master, fitted, round((_PANEL_MARGIN + _PANEL_CORNER) * self.scale))
            multiply_tiled(panel, grain)
            return self.sprites.get(key, lambda: panel)

    def _master(self, painter: Painter, args: tuple[Hashable, ...], bounds: Bounds) -> pygame.Surface | None:
        key = painter, args, bounds, self.scale
        self._masters = [key, *(other for other in self._masters if other != key)][:_MASTERS_KEPT]
        found = self.sprites.find(key)
        return found or (None if self._out_of_time else self._sprite(*key))

    def parchment(self, rect: Rect, frame: bool = True, lift: float = 7) -> None:
        self._panel(widgets.parchment, rect, frame, lift)

    def leather(self, rect: Rect, radius: float = 14) -> None:
        self._panel(widgets.leather, rect, radius)
        w, h = round(rect.w) - 28, round(rect.h) - 28
        for y in (rect.y + 7, rect.bottom - 7):
            self.paint(widgets.stitches, w, 0, at=(rect.x + 14, y), bounds=(-2, -2, w + 4, 4))
        for x in (rect.x + 7, rect.right - 7):
            self.paint(widgets.stitches, 0, h, at=(x, rect.y + 14), bounds=(-2, -2, 4, h + 4))

    def heading(self, text: str, rect: Rect, colour: str = FADED, note: str = "") -> None:
        """Small capitals, a rule and a note, on a line about 24 high. Use BRASS on leather."""
        w = round(rect.w)
        if note and widgets.heading_width(text, note, narrow=True) > w:
            note = elide(note, w - widgets.heading_width(text, narrow=True) - 12, "italic", 16)
        at = rect.x, rect.cy + 5
        self.paint(widgets.heading, text, 0, 0, w, colour, note, at=at, bounds=(-4, -20, w + 8, 28))
        self.texts += [text, note]

    def flourish(self, at: Point, width: float, colour: str = BRASS) -> None:
        self.paint(widgets.flourish, round(width), colour, at=at, size=(round(width), 0))

    def pill(self, text: str, at: Point, colour: str = GLOW, size: float = 16, align: float = 0.5) -> float:
        """A short word on a lozenge centred on `at` (or starting there, with align 0). Returns its width."""
        w, h = widgets.pill_size(text, size)
        self.paint(widgets.pill, 0, 0, text, colour, size, at=(at[0] + w * (0.5 - align), at[1]), size=(w, h))
        self.texts.append(text)
        return w

    def odds(self, label: str, chance: float, rect: Rect, colour: str = GREEN, figure: str = "") -> None:
        """A label, a percentage or other `figure`, and a bar, in a rectangle about 40 high."""
        used = self.text(figure or f"{chance:.0%}", (rect.right, rect.y + 20), 22, colour, "bold", 1)
        self.label(label, Rect(rect.x, rect.y + 3, rect.w - used - 8, 24), 18, INK, "bold")
        w = round(rect.w)
        self.paint(
            widgets.odds_bar, 0, 0, w, chance, colour, at=(rect.x, rect.y + 28), bounds=(-2, -2, w + 4, 14)
        )

    def socket(
        self, rect: Rect, round: bool = False, colour: str = "#00000060", edge: str = BRASS + "80"
    ) -> None:
        self.paint_in(rect, widgets.empty_place, round, colour, edge)

    def glow(self, rect: Rect, round: bool = False, colour: str = GLOW, filled: bool = False) -> None:
        if round or min(rect.w, rect.h) < 2 * _GLOW_MASTER:
            self.paint_in(rect, widgets.glow, round, colour, filled)
        else:
            self._stretch_glow(rect, colour, filled)

    def _stretch_glow(self, rect: Rect, colour: str, filled: bool) -> None:
        """Blurring a large one would take longer than a frame."""
        args, scale = (_GLOW_MASTER, _GLOW_MASTER, False, colour, filled), self.scale
        wider, taller = (round((round(side) - _GLOW_MASTER) * scale) for side in (rect.w, rect.h))

        def make() -> pygame.Surface:
            bounds = Rect(0, 0, _GLOW_MASTER, _GLOW_MASTER).inset(-MARGIN)
            master = self._sprite(widgets.glow, args, bounds, scale)
            size = master.get_width() + wider, master.get_height() + taller
            with self.ration.spending():
                return nine_slice(master, size, round((MARGIN + _PANEL_CORNER) * scale))

        x, y = ((round(side * scale) + math.floor(-MARGIN * scale)) / scale for side in rect.corner)
        self.blit(self.sprites.get((widgets.glow, args, wider, taller, scale), make), (x, y))

    def wash(self, rect: Rect, colour: str, radius: float = 6, edge: str | None = None) -> None:
        """A small rounded tint; the colour may be translucent."""
        self.paint_in(rect, widgets.wash, colour, radius, edge)

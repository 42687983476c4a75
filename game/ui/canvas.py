"""Drawing in logical coordinates. Everything is painted once per scale and blitted from then on."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from art import widgets
from art.lettering import LEADING, Span, elide, flow, line_width, rich_height, text_width
from art.palette import BRASS, FADED, GLOW, GREEN, INK
from art.pen import Pen
from art.studio import Mode, Studio, Subject
from game.ui.geometry import Point, Rect
from game.ui.layers import Area, Layer, changes, lay
from game.ui.ration import Ration
from game.ui.regions import Text
from game.ui.sprites import Sprites, blank, multiply_tiled, nine_slice, stretching
from game.ui.watch import Watch

Painter = Callable[..., object]
Bounds = tuple[float, float, float, float]
Painted = dict[tuple[Painter, int, int], tuple[pygame.Surface, tuple[int, int]]]

SMALLEST_TEXT = 15
MARGIN = 18  # room round a sprite for its shadow or glow
DETAIL_LEVELS = (0.5, 1.0, 1.5, 2.0, 3.0)
_PANEL_MARGIN, _PANEL_CORNER, _GRAIN_TILE = 36, 44, 512
_SHORTEST_STRETCHED = 96
_LIKENESS_SCALES = 16
_MASTERS_KEPT = 12
_BLENDED = pygame.BLEND_PREMULTIPLIED


def spans_of(text: Text) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else tuple(text)


def plain(text: Text) -> str:
    return "".join(span.text for span in spans_of(text)).replace("\N{NO-BREAK SPACE}", " ")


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


class Canvas:
    def __init__(self, studio: Studio, watch: Watch | None = None) -> None:
        self._studio = studio
        self._watch = watch or Watch()
        self.sprites = Sprites()
        self.ration = Ration(studio.mode is Mode.BACKGROUND)
        self.scale = 1.0
        self.rect = Rect(0, 0, 1, 1)  # the whole window
        self.visible = self.rect  # what the clip leaves of it
        self.texts: list[str] = []  # all the words of this frame, for tests
        self._origin = (0, 0)
        self._surface = blank((1, 1))
        self._clip: Area = (0, 0, 1, 1)
        self._layers: list[Layer] = []
        self._laid: list[Layer] | None = None  # what the surface holds, if that is known
        self._offscreen = False
        self._painted: Painted = {}
        self._painted_before: Painted = {}
        self._stretching: dict[Hashable, Iterator[None]] = {}
        self._stretching_before = self._stretching
        self._masters: list[Hashable] = []  # of the panels last stretched
        self._scales: list[float] = []  # at which things have lately been painted

    @property
    def studio(self) -> Studio:
        self._watch.spoil()  # its pictures come when they will
        return self._studio

    def _begin(self, surface: pygame.Surface, scale: float) -> None:
        w, h = surface.get_size()
        if surface is not self._surface or self._clip != (0, 0, w, h) or scale != self.scale:
            self.redraw_all()
            self.ration.lift()
        self.sprites.begin_frame((w, h), (layer[0] for layer in self._layers))
        self._surface, self._clip, self._layers = surface, (0, 0, w, h), []
        self._painted, self._painted_before = {}, self._painted
        self._stretching, self._stretching_before = {}, self._stretching
        self.scale, self.texts = scale, []
        self.rect = self.visible = Rect(0, 0, w / scale, h / scale)
        self.ration.begin_frame()
        for master in self._masters:  # slow to paint again, and never themselves on the screen
            self.sprites.find(master)

    def _end(self) -> None:
        whole = self._surface.get_rect()
        for patch in [whole] if self._laid is None else changes(self._laid, self._layers):
            lay(self._surface, self._layers, patch)
        self._laid = self._layers

    def redraw_all(self) -> None:
        """For when something else may have touched the window's pixels."""
        self._laid = None

    @property
    def size(self) -> Point:
        return self.rect.w, self.rect.h

    # ---- pixels
    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) - self._origin[0], round(point[1] * self.scale) - self._origin[1]

    def to_pixels(self, rect: Rect) -> pygame.Rect:
        (left, top), (right, bottom) = self.to_pixel(rect.corner), self.to_pixel((rect.right, rect.bottom))
        return pygame.Rect(left, top, right - left, bottom - top)

    def _area(self, rect: Rect) -> Area:
        x, y, w, h = self.to_pixels(rect)
        return x, y, w, h

    def blit(self, sprite: pygame.Surface, corner: Point, alpha: float = 1) -> None:
        """A premultiplied sprite that is already at the window's scale, and that will not be changed."""
        self._layers.append((sprite, self.to_pixel(corner) + sprite.get_size(), self._clip, _BLENDED, alpha))

    def cover(self, sprite: pygame.Surface, corner: Point) -> None:
        """The same, but quicker, for a sprite that has been made `opaque`."""
        self._layers.append((sprite, self.to_pixel(corner) + sprite.get_size(), self._clip, 0, 1))

    def fill(self, rect: Rect, colour: str) -> None:
        self._layers.append((colour, self._area(rect), self._clip, 0, 1))

    def darken(self, rect: Rect, amount: float = 0.6) -> None:
        level = round(255 * (1 - amount))
        self._layers.append(((level, level, level), self._area(rect), self._clip, pygame.BLEND_RGB_MULT, 1))

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        """Cuts off both what is drawn and what can be clicked."""
        saved = self.visible, self._clip
        self.visible = self.visible.clipped(rect)
        self._clip = self._area(self.visible)
        try:
            yield
        finally:
            self.visible, self._clip = saved

    @contextmanager
    def offscreen(self, rect: Rect) -> Iterator[pygame.Surface]:
        """What is drawn inside `rect` goes to a new transparent sprite instead of the window."""
        saved = self._layers, self._clip, self._origin, self.visible, self._offscreen
        sprite = blank((math.ceil(rect.w * self.scale), math.ceil(rect.h * self.scale)))
        self._origin = round(rect.x * self.scale), round(rect.y * self.scale)
        self._layers, self._clip, self.visible, self._offscreen = [], (0, 0, *sprite.get_size()), rect, True
        try:
            yield sprite
            lay(sprite, self._layers, sprite.get_rect())
        finally:
            self._layers, self._clip, self._origin, self.visible, self._offscreen = saved

    @contextmanager
    def faded(self, rect: Rect, alpha: float) -> Iterator[None]:
        """Draws a small group of things translucently. Register regions outside it."""
        area = rect.inset(-MARGIN)
        with self.offscreen(area) as sprite:
            yield
        self.blit(sprite, area.corner, alpha)

    # ---- painters
    @property
    def _out_of_time(self) -> bool:
        return self.ration.spent and not self._offscreen

    def _sprite(
        self, painter: Painter, args: tuple[Hashable, ...], bounds: Bounds, scale: float
    ) -> pygame.Surface:
        def make() -> pygame.Surface:
            x, y, w, h = bounds
            self._scales = [scale, *(other for other in self._scales if other != scale)][:_LIKENESS_SCALES]
            with self.ration.spending():
                pen = Pen(math.floor(x * scale) / scale, math.floor(y * scale) / scale, w, h, scale)
                painter(pen, *args)
                return pen.sprite()

        return self.sprites.get((painter, args, bounds, scale), make, dear=True)

    def paint(
        self,
        painter: Painter,
        *args: Hashable,
        at: Point = (0, 0),
        size: float | Point = 0,
        bounds: Bounds | None = None,
        zoom: float = 1,
        alpha: float = 1,
    ) -> None:
        """Draws `painter(pen, *args)` with the painter's origin on `at`.

        Give the `size` of a thing centred on that origin (room for its shadow is added), or exact `bounds`.
        The painter must be a module-level function, and each new set of arguments or `zoom` costs a painting.
        """
        if bounds is None:
            w, h = size if isinstance(size, tuple) else (size, size)
            bounds = -w / 2 - MARGIN, -h / 2 - MARGIN, w + 2 * MARGIN, h + 2 * MARGIN
        if zoom != 1:
            zoom = round(zoom * 32) / 32 or zoom
        # This runs hundreds of times a frame, so it spells out what Rect and `to_pixel` would do.
        x, y, w, h = bounds
        left, top, width, height = self.visible
        if not (-w * zoom < at[0] + x * zoom - left < width and -h * zoom < at[1] + y * zoom - top < height):
            return
        scale = self.scale * zoom
        px, py = round(at[0] * self.scale) - self._origin[0], round(at[1] * self.scale) - self._origin[1]
        corner = px + math.floor(x * scale), py + math.floor(y * scale)
        sprite = self.sprites.find((painter, args, bounds, scale))
        if sprite is None:
            spent = self._out_of_time
            if (spent or self.ration.likenesses_first) and (
                sprite := self._rescaled(painter, args, bounds, scale)
            ):
                self.ration.owe(urgent=False)
            elif not spent:
                sprite = self._sprite(painter, args, bounds, scale)
            else:  # what was here may stay a moment longer, so that a button does not blink
                self.ration.owe(urgent=True)
                sprite, corner = self._painted_before.get((painter, px, py), (None, corner))
                if sprite is None:
                    return
        self._painted[painter, px, py] = sprite, corner
        self._layers.append((sprite, corner + sprite.get_size(), self._clip, _BLENDED, alpha))

    def _rescaled(
        self, painter: Painter, args: tuple[Hashable, ...], bounds: Bounds, scale: float
    ) -> pygame.Surface | None:
        key = "likeness", painter, args, bounds, scale
        if likeness := self.sprites.find(key):
            return likeness
        for other in self._scales:
            if sprite := self.sprites.find((painter, args, bounds, other)):
                return self.sprites.get(key, partial(pygame.transform.smoothscale_by, sprite, scale / other))
        return None

    def paint_in(self, rect: Rect, painter: Painter, *args: Hashable, alpha: float = 1) -> None:
        """Draws `painter(pen, w, h, *args)` with its origin on the rectangle's corner."""
        w, h = round(rect.w), round(rect.h)
        bounds = -MARGIN, -MARGIN, w + 2 * MARGIN, h + 2 * MARGIN
        self.paint(painter, w, h, *args, at=rect[:2], bounds=bounds, alpha=alpha)

    def picture(
        self, painter: Painter, *args: Hashable, bounds: Bounds, into: Rect, detail: float | None = None
    ) -> bool:
        """Stretches a large picture from the studio over `into`. False until it is ready: draw a stand-in.

        See `Subject` for the arguments. `detail` fixes the pixels per unit, which otherwise follow the size.
        """
        if not self.visible.overlaps(into):
            return True
        needed = into.w / bounds[2] * self.scale
        detail = detail or next((d for d in DETAIL_LEVELS if d >= needed * 0.97), DETAIL_LEVELS[-1])
        subject = Subject(painter, args, bounds)
        master = self.studio.get(subject, detail)
        if master is None:
            return False
        size = math.ceil(into.w * self.scale), math.ceil(into.h * self.scale)
        if master.get_size() != size:
            source = master
            master = self.sprites.get(
                (subject, source.get_size(), size), lambda: pygame.transform.smoothscale(source, size)
            )
        self.blit(master, into.corner)
        return True

    def stretched(
        self, picture: pygame.Surface, size: tuple[int, int], solid: bool = False
    ) -> pygame.Surface:
        """A picture at another size, in pixels. One that is `solid` is for `cover`."""

        def make() -> pygame.Surface:
            with self.ration.spending():
                sprite = pygame.Surface(size, depth=32) if solid else blank(size)
                return pygame.transform.smoothscale(picture, size, sprite)

        return self.sprites.get((picture, size, solid), make)

    def stretched_soon(
        self, picture: pygame.Surface, size: tuple[int, int], solid: bool = False
    ) -> pygame.Surface | None:
        """The same, but made in the frames' spare time. Ask in each frame until it is there."""
        key = picture, size, solid
        if self.ration.lifted or self.sprites.find(key):
            return self.stretched(*key)
        steps = self._stretching.setdefault(key, self._stretching_before.get(key) or self._stretch(*key))
        self.ration.put_off(steps)
        return None

    def _stretch(self, picture: pygame.Surface, size: tuple[int, int], solid: bool) -> Iterator[None]:
        sprite = pygame.Surface(size, depth=32) if solid else blank(size)
        yield from stretching(picture, sprite)
        self.sprites.get((picture, size, solid), lambda: sprite)

    def icon(
        self, name: str, at: Point, size: float, colour: str | tuple[str, ...] = INK, edge: str | None = None
    ) -> None:
        self.paint(Pen.icon, name, 0, 0, size, colour, edge, at=at, size=size)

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
        bounds = (-size / 3, -size * 1.15, width + size * 0.7, size * 1.65)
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
        """One line, centred vertically. If too long it shrinks while legible, then ends in an ellipsis."""
        width = text_width(text, face, size)
        if width > rect.w:
            size = max(min(size, SMALLEST_TEXT), math.floor(size * rect.w / width))
            text = elide(text, rect.w, face, size)
        baseline = rect.cy + size * (0.35 if face == "title" else 0.3)
        return self.text(text, (rect.x + rect.w * align, baseline), size, colour, face, align, halo)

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
        if text_width(text, "title", 15, 1) + text_width(note, "italic", 16) + 12 > w:
            note = elide(note, w - text_width(text, "title", 15, 1) - 12, "italic", 16)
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
        self.paint_in(rect, widgets.glow, round, colour, filled)

    def wash(self, rect: Rect, colour: str, radius: float = 6, edge: str | None = None) -> None:
        """A small rounded tint; the colour may be translucent."""
        self.paint_in(rect, widgets.wash, colour, radius, edge)

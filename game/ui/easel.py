"""Drawing in logical coordinates. Everything is painted once per scale and blitted from then on."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from art.palette import INK
from art.pen import Pen
from art.studio import Mode, Studio, Subject
from game.ui.geometry import Point, Rect
from game.ui.layers import Area, Layer, changes, lay
from game.ui.ration import Ration
from game.ui.sprites import Sprites, blank, stretching
from game.ui.watch import Watch

Painter = Callable[..., object]
Bounds = tuple[float, float, float, float]
Painted = dict[tuple[Painter, int, int], tuple[pygame.Surface, tuple[int, int]]]

MARGIN = 18  # room round a sprite for its shadow or glow
DETAIL_LEVELS = (0.5, 1.0, 1.5, 2.0, 3.0)
_LIKENESS_SCALES = 16
_BLENDED = pygame.BLEND_PREMULTIPLIED


class Easel:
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
        self._studio.begin_frame()
        self.sprites.begin_frame((w, h), (layer[0] for layer in self._layers))
        self._surface, self._clip, self._layers = surface, (0, 0, w, h), []
        self._painted, self._painted_before = {}, self._painted
        self._stretching, self._stretching_before = {}, self._stretching
        self.scale, self.texts = scale, []
        self.rect = self.visible = Rect(0, 0, w / scale, h / scale)
        self.ration.begin_frame()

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
    def offscreen(self, rect: Rect, solid: bool = False) -> Iterator[pygame.Surface]:
        """What is drawn inside `rect` goes to a new sprite: transparent, or `solid` and so for `cover`."""
        saved = self._layers, self._clip, self._origin, self.visible, self._offscreen
        size = math.ceil(rect.w * self.scale), math.ceil(rect.h * self.scale)
        sprite = pygame.Surface(size, depth=32) if solid else blank(size)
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

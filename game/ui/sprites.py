"""Painted sprites, remembered within a memory budget, and the few things done to them afterwards."""

import mmap
import sys
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from operator import itemgetter

import pygame

from art.studio import weight

BUDGET = 26 * 2**20
"""For a window of up to 1920 x 1080; a larger one gets more in proportion."""
_BUDGETED_PIXELS = 1920 * 1080
_LARGE = 256 * 2**10  # bytes
_LAZY = 2**20
_MOST_DROPPED = 2**20  # at a time, since giving memory back takes a millisecond for each 2 MiB
_STRIP = 100_000  # pixels that are stretched in one step


@dataclass(slots=True)
class _Entry:
    sprite: pygame.Surface
    used_at: int


class _Shelf:
    """Sprites are found hundreds of times a frame, so they are put in order only when some must go."""

    def __init__(self) -> None:
        self.entries: dict[Hashable, _Entry] = {}
        self.used = 0
        self._queue: list[tuple[int, Hashable, _Entry]] = []  # the oldest last

    def trim(self, room: float, recent: int, shown: Callable[[], Container[object]]) -> None:
        """Keeps whatever has been used since `recent`."""
        room = max(room, self.used - _MOST_DROPPED)
        while self.used > room:
            if not self._queue:
                ages = ((entry.used_at, key, entry) for key, entry in self.entries.items())
                self._queue = sorted(ages, key=itemgetter(0), reverse=True)
            if self._queue[-1][0] >= recent:
                return
            used_at, key, entry = self._queue.pop()
            if entry.used_at != used_at:
                continue
            if entry.sprite in shown():  # a replayed part does not ask for its sprites
                entry.used_at = recent
            else:
                self.used -= weight(self.entries.pop(key).sprite)


class Sprites:
    """Forgets the least recently used sprites first, but none that this frame or the last has used.

    Large ones, which are mostly stretched copies and quick to make again, may fill only half the budget.
    """

    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = self._least_budget = budget
        self._small, self._large = _Shelf(), _Shelf()
        self._uses = 0
        self._frames = (sys.maxsize, 0)  # the count of uses when each of the last two began
        self._shown: Callable[[], Container[object]] = set

    @property
    def used(self) -> int:
        return self._small.used + self._large.used

    def begin_frame(self, window: tuple[int, int], shown: Iterable[object] = ()) -> None:
        """The sprites of the last frame are `shown`."""
        self.budget = round(self._least_budget * max(1, window[0] * window[1] / _BUDGETED_PIXELS))
        self._frames, self._shown = (self._frames[1], self._uses + 1), cache(lambda: set(shown))
        self._trim()

    def find(self, key: Hashable) -> pygame.Surface | None:
        if entry := self._small.entries.get(key) or self._large.entries.get(key):
            entry.used_at = self._uses = self._uses + 1
            return entry.sprite
        return None

    def get(self, key: Hashable, make: Callable[[], pygame.Surface], dear: bool = False) -> pygame.Surface:
        """One that is `dear` to make is kept with the small ones, whatever its size."""
        if (sprite := self.find(key)) is not None:
            return sprite
        sprite = make()
        shelf = self._small if dear or weight(sprite) < _LARGE else self._large
        self._uses += 1
        shelf.entries[key] = _Entry(sprite, self._uses)
        shelf.used += weight(sprite)
        self._trim()
        return sprite

    def _trim(self) -> None:
        recent = min(self._frames[0], self._uses)
        self._large.trim(self.budget / 2, recent, self._shown)
        self._small.trim(self.budget - min(self._large.used, self.budget / 2), recent, self._shown)


def blank(size: tuple[int, int]) -> pygame.Surface:
    """A large one takes its memory only as it is drawn on, since fresh memory costs a millisecond a MiB."""
    if (length := size[0] * size[1] * 4) < _LAZY:
        return pygame.Surface(size, pygame.SRCALPHA, 32)
    return pygame.image.frombuffer(memoryview(mmap.mmap(-1, length, access=mmap.ACCESS_COPY)), size, "BGRA")


def opaque(picture: pygame.Surface) -> pygame.Surface:
    """The picture without its alpha, in the window's own format, so that drawing it is a plain copy."""
    flat = pygame.Surface(picture.get_size(), depth=32)
    flat.blit(picture, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
    return flat


def faded(sprite: pygame.Surface, alpha: float) -> pygame.Surface:
    """Premultiplied pixels fade in all four channels."""
    copy, level = sprite.copy(), max(0, round(alpha * 255))
    copy.fill((level, level, level, level), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def silhouette(sprite: pygame.Surface, blur: float) -> pygame.Surface:
    """A soft shadow in the sprite's own shape."""
    w, h = sprite.get_size()
    small = pygame.transform.smoothscale(sprite, (max(1, round(w / blur)), max(1, round(h / blur))))
    small.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), (w, h))


def stretching(picture: pygame.Surface, into: pygame.Surface) -> Iterator[None]:
    """A smooth scaling in short steps: across in rows, and then down in columns."""
    (w, h), (new_w, new_h) = picture.get_size(), into.get_size()
    between = blank((new_w, h))
    for y in range(0, h, rows := _STRIP // new_w + 1):
        tall = min(rows, h - y)
        pygame.transform.smoothscale(
            picture.subsurface(0, y, w, tall), (new_w, tall), between.subsurface(0, y, new_w, tall)
        )
        yield
    for y in range(0, new_h, rows := 2 * _STRIP // new_w + 1):
        into.fill(0, (0, y, new_w, rows))  # or the first column would take all its memory at once
        yield
    for x in range(0, new_w, columns := _STRIP // new_h + 1):
        wide = min(columns, new_w - x)
        strip = pygame.transform.smoothscale(between.subsurface(x, 0, wide, h), (wide, new_h))
        into.blit(strip, (x, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
        yield


def nine_slice(master: pygame.Surface, size: tuple[int, int], corner: int) -> pygame.Surface:
    """The master at another size: its corners are kept, and all between them is stretched."""

    def cuts(old: int, new: int) -> list[tuple[int, int, int, int]]:
        if old == new:
            return [(0, old, 0, new)]
        return [
            (0, corner, 0, corner),
            (corner, old - 2 * corner, corner, new - 2 * corner),
            (old - corner, corner, new - corner, corner),
        ]

    out = blank(size)
    for x, w, new_x, new_w in cuts(master.get_width(), size[0]):
        for y, h, new_y, new_h in cuts(master.get_height(), size[1]):
            place = out.subsurface(new_x, new_y, new_w, new_h)
            pygame.transform.smoothscale(master.subsurface(x, y, w, h), (new_w, new_h), place)
    return out


def multiply_tiled(sprite: pygame.Surface, texture: pygame.Surface) -> None:
    for x in range(0, sprite.get_width(), texture.get_width()):
        for y in range(0, sprite.get_height(), texture.get_height()):
            sprite.blit(texture, (x, y), special_flags=pygame.BLEND_RGB_MULT)

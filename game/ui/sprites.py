"""Painted sprites, remembered within a memory budget, and the few things done to them afterwards."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from art.studio import weight

BUDGET = 30 * 2**20
"""For a window of up to 1920 x 1080; a larger one gets more in proportion."""
_BUDGETED_PIXELS = 1920 * 1080
_LARGE = 256 * 2**10  # bytes
_NOTHING = pygame.Surface((0, 0))
_Shelf = OrderedDict[Hashable, pygame.Surface]


class Sprites:
    """Forgets the least recently used sprites first, but none that this frame or the last has used.

    Large ones, which are mostly stretched copies and quick to make again, may fill only half the budget.
    """

    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = self._least_budget = budget
        self._small, self._large = _Shelf(), _Shelf()
        self._small_used = self._large_used = 0
        self._marks = (object(), object())  # keys that lie where the last two frames began

    @property
    def used(self) -> int:
        return self._small_used + self._large_used

    def begin_frame(self, window: tuple[int, int]) -> None:
        self.budget = round(self._least_budget * max(1, window[0] * window[1] / _BUDGETED_PIXELS))
        self._marks = self._marks[::-1]
        for shelf in (self._small, self._large):
            shelf[self._marks[0]] = _NOTHING
            shelf.move_to_end(self._marks[0])
        self._trim(None)

    def find(self, key: Hashable) -> pygame.Surface | None:
        for shelf in (self._small, self._large):
            if (sprite := shelf.get(key)) is not None:
                shelf.move_to_end(key)
                return sprite
        return None

    def get(self, key: Hashable, make: Callable[[], pygame.Surface], dear: bool = False) -> pygame.Surface:
        """One that is `dear` to make is kept with the small ones, whatever its size."""
        if (sprite := self.find(key)) is not None:
            return sprite
        sprite = make()
        if dear or weight(sprite) < _LARGE:
            self._small[key] = sprite
            self._small_used += weight(sprite)
        else:
            self._large[key] = sprite
            self._large_used += weight(sprite)
        self._trim(key)
        return sprite

    def _trim(self, newest: Hashable) -> None:
        kept = (*self._marks, newest)
        while self._large_used > self.budget / 2 and next(iter(self._large)) not in kept:
            self._large_used -= weight(self._large.popitem(last=False)[1])
        room = self.budget - min(self._large_used, self.budget / 2)
        while self._small_used > room and next(iter(self._small)) not in kept:
            self._small_used -= weight(self._small.popitem(last=False)[1])


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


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
            part = pygame.transform.smoothscale(master.subsurface(x, y, w, h), (new_w, new_h))
            out.blit(part, (new_x, new_y), special_flags=pygame.BLEND_PREMULTIPLIED)
    return out


def multiply_tiled(sprite: pygame.Surface, texture: pygame.Surface) -> None:
    for x in range(0, sprite.get_width(), texture.get_width()):
        for y in range(0, sprite.get_height(), texture.get_height()):
            sprite.blit(texture, (x, y), special_flags=pygame.BLEND_RGB_MULT)

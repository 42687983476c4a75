"""The whole board as one coarse picture, which is quick to stretch while the camera zooms."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from weakref import WeakValueDictionary

import pygame

from game.ui import Camera, Rect, Ui
from game.ui.sprites import blank

FLAT_DETAIL = 0.6  # pixels per unit, here and in the tiles' stand-ins
_SPARE_ROOM = 24  # round the viewport, for the picture's whole pixels at the closest zoom

Pieces = Mapping[Rect, pygame.Surface]
"""Pictures by their places on the board."""


class FlatBoard:
    def __init__(self) -> None:
        self._picture = blank((1, 1))
        self._bounds = Rect(0, 0, 1, 1)
        self._shadows: Sequence[Rect] = ()
        self._laid: dict[Rect, pygame.Surface] = {}
        self._edits = 0
        self._room: Hashable = None  # the sprite in which the part in sight is enlarged, all through a zoom
        self._on_show = WeakValueDictionary[Hashable, pygame.Surface]()  # kept only while the canvas shows it

    def shows(self, shadows: Pieces, tiles: Pieces) -> bool:
        return list(shadows) == self._shadows and self._laid == {**shadows, **tiles}

    def lay(self, bounds: Rect, shadows: Pieces, tiles: Pieces) -> Iterator[None]:
        """A picture at each step. It starts afresh if the board's outline has changed."""
        if list(shadows) != self._shadows or not self._laid.keys() <= {*shadows, *tiles}:
            self._picture = blank(_size(bounds))
            self._bounds, self._shadows, self._laid = bounds, list(shadows), {}
        for place, picture in {**shadows, **tiles}.items():
            if self._laid.get(place) is not picture:
                size = _size(place)
                scaled = (
                    picture if picture.get_size() == size else pygame.transform.smoothscale(picture, size)
                )
                corner = round((place.x - bounds.x) * FLAT_DETAIL), round((place.y - bounds.y) * FLAT_DETAIL)
                self._picture.blit(scaled, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
                self._laid[place] = picture
                self._edits += 1
                yield

    def keep_room(self, ui: Ui) -> None:
        """For another zoom, since taking so much memory again would slow its first frame."""
        ui.sprites.find(self._room)

    def draw(self, ui: Ui, camera: Camera) -> None:
        corner, view = camera.to_board(camera.viewport.corner), camera.viewport
        x, y = (corner[0] - self._bounds.x) * FLAT_DETAIL, (corner[1] - self._bounds.y) * FLAT_DETAIL
        k = FLAT_DETAIL / camera.zoom
        part = pygame.Rect(x - 1, y - 1, view.w * k + 3, view.h * k + 3).clip(self._picture.get_rect())
        if not (part.w and part.h):
            return
        size = round(part.w / k * ui.scale), round(part.h / k * ui.scale)
        key = tuple(part), size, self._edits
        if (scaled := self._on_show.get(key)) is None:
            room = ui.to_pixels(view.inset(-_SPARE_ROOM))
            room_size = max(room.w, size[0]), max(room.h, size[1])
            self._room = FlatBoard, room_size
            # The memory is reused, but this is a new sprite as far as the canvas can tell.
            scaled = ui.sprites.get(self._room, partial(blank, room_size)).subsurface((0, 0), size)
            self._on_show.clear()
            self._on_show[key] = pygame.transform.scale(self._picture.subsurface(part), size, scaled)
        ui.blit(scaled, (view.x + (part.x - x) / k, view.y + (part.y - y) / k))


def _size(rect: Rect) -> tuple[int, int]:
    return math.ceil(rect.w * FLAT_DETAIL), math.ceil(rect.h * FLAT_DETAIL)

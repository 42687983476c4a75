"""A frame as a list of what lies where, so that only the parts that differ from the last are redrawn."""

from collections.abc import Sequence
from itertools import compress, count, filterfalse
from operator import attrgetter, itemgetter, ne

import pygame

from game.ui.sprites import faded

Area = tuple[int, int, int, int]
Layer = tuple[pygame.Surface | str | tuple[int, int, int], Area, Area, int, float]
"""A sprite or a colour, its place, the clip, pygame's blend flag, and opacity. Sprites must not change."""

_PLACE = itemgetter(1)
_MOST_PATCHES = 30  # with more, it is quicker to redraw all that lies between them


def lay(surface: pygame.Surface, layers: Sequence[Layer], patch: pygame.Rect) -> None:
    """Draws the layers, back to front, but only inside the patch."""
    touching = [layers[index] for index in patch.collidelistall(list(map(_PLACE, layers)))]
    covers = [
        index
        for index, (_content, place, clip, blend, _alpha) in enumerate(touching)
        if not blend and patch.clip(place).clip(clip) == patch
    ]
    clipped_to = None
    for content, place, clip, blend, alpha in touching[max(covers, default=0) :]:
        if clip is not clipped_to:
            clipped_to, open_area = clip, patch.clip(clip)
            surface.set_clip(open_area)
        if not isinstance(content, pygame.Surface):
            surface.fill(content, open_area.clip(place), blend)
        else:
            surface.blit(content if alpha >= 1 else faded(content, alpha), place, None, blend)
    surface.set_clip(None)


def _alike(old: Sequence[Layer], new: Sequence[Layer]) -> int:
    """How many layers are the same, from the first on."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def changes(old: Sequence[Layer], new: Sequence[Layer]) -> list[pygame.Rect]:
    """Separate patches that cover every pixel in which two frames can differ."""
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    differing = set(old) ^ set(new)
    changed = list(differing)
    kept_old, kept_new = (list(filterfalse(differing.__contains__, layers)) for layers in (old, new))
    if len(kept_old) != len(kept_new):  # a layer is repeated in one of them
        changed += kept_old
    elif kept_old != kept_new:
        changed += (
            layer for pair in zip(kept_old, kept_new, strict=True) if pair[0] != pair[1] for layer in pair
        )
    areas = [area for layer in changed if (area := pygame.Rect(layer[1]).clip(layer[2]))]
    patches: list[pygame.Rect] = []
    for area in sorted(areas, key=attrgetter("w"), reverse=True):
        while (touched := area.collidelist(patches)) >= 0:
            area.union_ip(patches.pop(touched))
        patches.append(area)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches

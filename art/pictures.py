"""Pictures that players bring, known by a digest. Only this process holds them, not the studio's."""

from functools import lru_cache

import skia

from art.paths import Path
from art.pen import SMOOTH, Pen

KEPT_SIDE = 768
HELD: dict[str, bytes] = {}
"""Each picture's file."""


def size_of(body: bytes) -> tuple[int, int] | None:
    """From its header alone. None for what is not a picture."""
    try:
        size = skia.Codec.MakeFromData(skia.Data.MakeWithoutCopy(body)).dimensions()
    except RuntimeError:
        return None
    return size.width(), size.height()


def decode(body: bytes) -> skia.Image | None:
    """Upright, and no larger than a card can show. None if it is damaged."""
    image = skia.Image.MakeFromEncoded(skia.Data.MakeWithCopy(body))
    image = image and image.makeRasterImage()
    if image is None:
        return None
    zoom = min(1, KEPT_SIDE / max(image.width(), image.height()))
    surface = skia.Surface(max(1, round(image.width() * zoom)), max(1, round(image.height() * zoom)))
    surface.getCanvas().drawImageRect(image, skia.Rect(surface.width(), surface.height()), SMOOTH)
    return surface.makeImageSnapshot()


@lru_cache(maxsize=32)
def _decoded(digest: str) -> skia.Image | None:
    return decode(HELD[digest])


def fill(pen: Pen, digest: str, outline: Path) -> bool:
    """Covers the outline, and is cropped to it. False, with nothing drawn, if there is no such picture."""
    image = _decoded(digest) if digest in HELD else None
    if image is None:
        return False
    bounds = outline.computeTightBounds()
    zoom = max(bounds.width() / image.width(), bounds.height() / image.height())
    with pen.at(clip=outline), pen.at(bounds.centerX(), bounds.centerY(), zoom):
        pen.c.drawImage(image, -image.width() / 2, -image.height() / 2, SMOOTH)
    return True

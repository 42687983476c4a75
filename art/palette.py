"""Colours, gradients and textures. A colour is "#rrggbb" or "#rrggbbaa"."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
import skia
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]

INK, FADED, PAPER, CREAM = "#2a1c12", "#634a2e", "#eddcb4", "#f8efd6"
LEATHER, BRASS, GLOW = "#221b17", "#c9a35a", "#ffd75e"
RED, TEAL, GREEN, VIOLET, AMBER = "#a3302a", "#256a72", "#41692f", "#5f4190", "#a8641a"

# Materials, shaded from the lit top to the dark bottom.
GOLD = ("#fff3c4", "#e8c268", "#a87828")
BONE = ("#fffaf0", "#f0e0b8", "#c9ad78")
STEEL = ("#ffffff", "#c9d3d8", "#77858f")


def rgb(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@lru_cache(maxsize=1024)
def argb(colour: str) -> int:
    return int(skia.Color(*rgb(colour), int(colour[7:9] or "ff", 16)))


@lru_cache(maxsize=1024)
def mix(a: str, b: str, t: float) -> str:
    """The opaque colour a fraction `t` of the way from `a` to `b`."""
    return "#" + "".join(f"{round(x + (y - x) * t):02x}" for x, y in zip(rgb(a), rgb(b), strict=True))


def lit(colour: str, t: float) -> str:
    """Lighter for t > 0, darker for t < 0. Light is warm and shade is cool, never pure white or black."""
    return mix(colour, "#fff4c8", t) if t > 0 else mix(colour, "#141225", -t)


def legible_on(colour: str) -> str:
    """Ink on a pale ground, cream on a dark one."""
    red, green, blue = rgb(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else CREAM


def linear(
    x0: float, y0: float, x1: float, y1: float, colours: Sequence[str], stops: Sequence[float] | None = None
) -> skia.Shader:
    ends = [skia.Point(x0, y0), skia.Point(x1, y1)]
    return skia.GradientShader.MakeLinear(ends, [argb(c) for c in colours], stops and list(stops))


def radial(
    x: float, y: float, r: float, colours: Sequence[str], stops: Sequence[float] | None = None
) -> skia.Shader:
    return skia.GradientShader.MakeRadial(
        skia.Point(x, y), r, [argb(c) for c in colours], stops and list(stops)
    )


def noise(w: int, h: int, cell: float, seed: int, octaves: int = 4) -> Field:
    """Tileable fractal value noise between 0 and 1, as an (h, w) array."""
    rng = np.random.default_rng(seed)
    out: Field = np.zeros((h, w), np.float32)
    for octave in range(octaves):
        n, m = max(2, round(h / cell * 2**octave)), max(2, round(w / cell * 2**octave))
        grid = rng.random((n, m), np.float32)
        (fy, iy), (fx, ix) = _eased_cells(h, n), _eased_cells(w, m)
        rows = grid[:, ix] * (1 - fx) + grid[:, (ix + 1) % m] * fx
        out += (rows[iy] * (1 - fy[:, None]) + rows[(iy + 1) % n] * fy[:, None]) * 0.58**octave
    out -= out.min()
    out /= out.max()
    return out


def _eased_cells(pixels: int, cells: int) -> tuple[Field, NDArray[np.int64]]:
    """For each pixel, how far it is through its grid cell (eased), and which cell that is."""
    part, whole = np.modf(np.arange(pixels, dtype=np.float32) * cells / pixels)
    return part * part * (3 - 2 * part), whole.astype(np.int64)


def image(colour: Field) -> skia.Image:
    """An (h, w, 3) array as an opaque Skia image."""
    pixels = np.dstack([colour.clip(0, 255), np.full(colour.shape[:2], 255)]).astype(np.uint8)
    return skia.Image.fromarray(pixels, skia.kRGBA_8888_ColorType)


@cache
def paper_grain() -> skia.Shader:
    """A repeating near-white mottle, to multiply over a surface."""
    value = 255 - 30 * noise(512, 512, 128, 1, 6) ** 1.5 - 15 * noise(512, 512, 2, 2, 1)
    mottle = image(np.dstack([value + 8, value + 3, value - 6]))
    return mottle.makeShader(skia.TileMode.kRepeat, skia.TileMode.kRepeat)

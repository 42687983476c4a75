"""The pen that all art is painted with, and its bridge to pygame. Sizes are logical units."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TypeAlias

import numpy as np
import pygame
import skia
from numpy.typing import ArrayLike, NDArray

from art.lettering import LEADING, Span, flow, line_width, shape
from art.palette import INK, argb, linear, paper_grain
from art.paths import Path, moved, outside, poly, scaled
from art.pictograms import pictogram

Pigment: TypeAlias = str | skia.Shader
SMOOTH = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kLinear)


def _paint(colour: Pigment, blur: float = 0) -> skia.Paint:
    paint = skia.Paint()
    paint.setAntiAlias(True)
    if isinstance(colour, str):
        paint.setColor(argb(colour))
    else:
        paint.setShader(colour)
    if blur:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return paint


@cache
def _grain_paint() -> skia.Paint:
    """Made once, because giving a paint a picture shader copies the picture, which is slow."""
    return skia.Paint(AntiAlias=True, Shader=paper_grain(), BlendMode=skia.BlendMode.kMultiply)


class Pen:
    """Paints the rectangle (x, y, w, h), at `scale` pixels per unit."""

    def __init__(self, x: float, y: float, w: float, h: float, scale: float = 1) -> None:
        self.rect = x, y, w, h
        self.scale = scale
        # In Skia's own order of channels, in which it blends and blurs twice as fast.
        self.target = skia.Surface(max(1, math.ceil(w * scale)), max(1, math.ceil(h * scale)))
        self.c = self.target.getCanvas()
        self.c.scale(scale, scale)
        self.c.translate(-x, -y)

    @property
    def pixels(self) -> NDArray[np.uint8]:
        """A copy, in premultiplied BGRA."""
        width, height = self.target.width(), self.target.height()
        pixels = np.empty((height, width, 4), np.uint8)
        wanted = skia.ImageInfo.Make(width, height, skia.kBGRA_8888_ColorType, skia.kPremul_AlphaType)
        self.target.readPixels(wanted, pixels, width * 4)
        return pixels

    def sprite(self) -> pygame.Surface:
        """Premultiplied alpha: blit with pygame.BLEND_PREMULTIPLIED, or edges turn dark."""
        return pygame.image.frombuffer(self.pixels.data, (self.target.width(), self.target.height()), "BGRA")

    @contextmanager
    def at(
        self,
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        turn: float = 0,
        clip: Path | None = None,
        alpha: float | None = None,
    ) -> Iterator[None]:
        """Paint with the origin at (x, y), scaled, and turned clockwise by `turn` degrees."""
        if alpha is None:
            self.c.save()
        else:
            self.c.saveLayerAlpha(None, round(alpha * 255))
        self.c.translate(x, y)
        self.c.rotate(turn)
        self.c.scale(scale, scale)
        if clip is not None:
            self.c.clipPath(clip, True)
        try:
            yield
        finally:
            self.c.restore()

    def fill(self, path: Path, colour: Pigment, blur: float = 0) -> None:
        self.c.drawPath(path, _paint(colour, blur))

    def fill_downward(self, path: Path, colour: Pigment) -> None:
        """As `fill`, for a gradient from top to bottom: one column is painted, and stretched across."""
        area = path.getBounds()
        top = math.floor(area.top() * self.scale - 1) / self.scale
        column = Pen(0, top, 1 / self.scale, area.bottom() + 2 - top, self.scale)
        column.c.drawPaint(_paint(colour))
        rows = column.target.height() / self.scale
        with self.at(clip=path):
            place = skia.Rect.MakeXYWH(area.left() - 1, top, area.width() + 2, rows)
            self.c.drawImageRect(column.target.makeImageSnapshot(), place, skia.SamplingOptions())

    def line(
        self,
        path: Path,
        colour: Pigment,
        width: float = 1,
        blur: float = 0,
        dash: Sequence[float] | None = None,
    ) -> None:
        paint = _paint(colour, blur)
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
        if dash:
            paint.setPathEffect(skia.DashPathEffect.Make(list(dash), 0))
        self.c.drawPath(path, paint)

    def nib(self, points: ArrayLike, colour: Pigment, width: float) -> None:
        """A pen stroke that swells in the middle and tapers at both ends."""
        spine = np.asarray(points, float).tolist()  # for so few points, plain sums beat NumPy's
        last, left, right = len(spine) - 1, [], []
        for i, (x, y) in enumerate(spine):
            (x0, y0), (x1, y1) = spine[max(i - 1, 0)], spine[min(i + 1, last)]
            swell = math.sin(0.12 + (math.pi - 0.24) * i / last) * width / 2
            reach = swell / (math.hypot(x1 - x0, y1 - y0) + 1e-6)
            dx, dy = (y1 - y0) * reach, (x0 - x1) * reach
            left.append((x + dx, y + dy))
            right.append((x - dx, y - dy))
        self.fill(poly(left + right[::-1]), colour)

    def shadow(self, path: Path, lift: float = 3, colour: str = "#0c0806a0") -> None:
        self.fill(moved(path, lift * 0.45, lift), colour, blur=lift * 0.8 + 0.5)

    def burn(self, path: Path, colour: Pigment, width: float) -> None:
        """Darken the inside of an edge, as watercolour and old paper do."""
        with self.at(clip=path):
            self.line(path, colour, width, blur=width / 2)

    def bevel(
        self, path: Path, width: float = 1.5, light: str = "#fffbe6a0", dark: str = "#140a0080"
    ) -> None:
        with self.at(clip=path):
            for shift, colour in ((width, light), (-width, dark)):
                self.fill(outside(moved(path, shift * 0.7, shift)), colour)

    def grain(self, path: Path) -> None:
        self.c.drawPath(path, _grain_paint())

    def stamp(self, picture: skia.Image, x: float, y: float, w: float, h: float) -> None:
        self.c.drawImageRect(picture, skia.Rect.MakeXYWH(x, y, w, h), SMOOTH)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 17,
        colour: Pigment = INK,
        face: str = "body",
        align: float = 0,
        halo: str | None = None,
        track: float = 0,
        fit: float | None = None,
    ) -> float:
        """One line on baseline y, shrunk to the width `fit`; align 0 left, 0.5 centre, 1 right.

        Returns its width.
        """
        path, width = shape(text, face, size, track)
        if fit and width > fit:
            path, width = scaled(path, fit / width), fit
        path = moved(path, x - width * align, round(y))
        if halo:
            self.line(path, halo, size / 5.5)
        self.fill(path, colour)
        return width

    def rich(
        self,
        spans: Sequence[Span],
        x: float,
        y: float,
        width: float,
        size: float = 17,
        colour: str = INK,
        face: str = "body",
        align: float = 0,
    ) -> float:
        """Text wrapped between x and x + width, from baseline y. Returns the baseline of the next line."""
        for line in flow(spans, width, size, face):
            left = x + (width - line_width(line)) * align
            for run in line:
                if run.text.strip():
                    self.text(run.text, left + run.x, y, size, run.colour or colour, run.face)
            y += size * LEADING
        return y

    def icon(
        self,
        name: str,
        x: float,
        y: float,
        size: float,
        colour: str | Sequence[str] = INK,
        edge: str | None = None,
    ) -> None:
        """A pictogram centred on (x, y). Several colours shade it downwards; `edge` inks its outline."""
        path = moved(scaled(pictogram(name), size), x, y)
        if edge:
            self.shadow(path, 1 + size / 28)
            self.line(path, edge, 1.4 + size / 24)
        if isinstance(colour, str):
            self.fill(path, colour)
        else:
            self.fill(path, linear(x - size / 6, y - size / 2, x + size / 6, y + size / 2, colour))
        if edge and size > 44:
            self.bevel(path, size / 70, "#ffffffb0", "#3a1e0870")

"""Outlines to fill, stroke and clip with."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import skia

Path: TypeAlias = skia.Path
Point = tuple[float, float]


def box(x: float, y: float, w: float, h: float, r: float = 0) -> Path:
    return Path().addRoundRect(skia.Rect.MakeXYWH(x, y, w, h), r, r)


def disc(x: float, y: float, r: float, ry: float | None = None) -> Path:
    return Path().addOval(skia.Rect(x - r, y - (ry or r), x + r, y + (ry or r)))


def poly(points: Iterable[Iterable[float]], close: bool = True) -> Path:
    return Path().addPoly([skia.Point(float(x), float(y)) for x, y in points], close)


def ring(x: float, y: float, radii: Sequence[float], turn: float = 0.0) -> list[Point]:
    """Points round (x, y), one per radius, starting `turn` radians clockwise from east."""
    step = math.tau / len(radii)
    return [
        (x + r * math.cos(turn + i * step), y + r * math.sin(turn + i * step)) for i, r in enumerate(radii)
    ]


def union(paths: Iterable[Path]) -> Path:
    out = Path()
    for path in paths:
        out = skia.Op(out, path, skia.kUnion_PathOp)
    return out


def without(path: Path, hole: Path) -> Path:
    return skia.Op(path, hole, skia.kDifference_PathOp)


def moved(path: Path, dx: float, dy: float) -> Path:
    out = Path(path)
    out.offset(dx, dy)
    return out


def scaled(path: Path, sx: float, sy: float | None = None) -> Path:
    out = Path(path)
    out.transform(skia.Matrix.Scale(sx, sx if sy is None else sy))
    return out


def outside(path: Path) -> Path:
    out = Path(path)
    out.toggleInverseFillType()
    return out


def stroked(path: Path, width: float) -> Path:
    """The area that a round pen of this width covers along the path."""
    paint, out = skia.Paint(Style=skia.Paint.kStroke_Style, StrokeWidth=width), Path()
    paint.setStrokeCap(skia.Paint.kRound_Cap)
    paint.setStrokeJoin(skia.Paint.kRound_Join)
    paint.getFillPath(path, out, None, 8)
    return out


def rough(path: Path, step: float = 9, amount: float = 1.2, seed: int = 1) -> Path:
    """The same outline, drawn by hand."""
    effect = skia.PathEffect.MakeCompose(
        skia.CornerPathEffect.Make(step / 2), skia.DiscretePathEffect.Make(step, amount, seed)
    )
    out = Path()
    # A hairline stroke keeps an open path open; a fill would close it.
    skia.Paint(PathEffect=effect, Style=skia.Paint.kStroke_Style).getFillPath(path, out)
    return out


def svg(d: str) -> Path:
    """SVG path data: absolute M, L, Q, C and Z only, numbers separated by spaces."""
    path = Path()
    steps = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "Z": path.close}
    for op, args in re.findall(r"([MLQCZ])([^MLQCZ]*)", d):
        steps[op](*map(float, args.split()))
    return path

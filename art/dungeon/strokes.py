"""Things painted from lists of strokes, as in `art.likeness`, with timber, stone and `R x y w h [r]`."""

import re
from random import Random

from art.likeness.brushes import BRUSHES, cloth
from art.palette import INK, linear, lit
from art.paths import Path, box, disc, poly, rough, scaled, stroked, union
from art.pen import Pen
from art.pictograms import layer
from art.staging import prop


def wood(pen: Pen, path: Path, colour: str) -> None:
    """Planks that run along its length."""
    cloth(pen, path, colour)
    edge, rng = path.computeTightBounds(), Random(3)
    upright = edge.height() > edge.width()
    first, across = (edge.left(), edge.width()) if upright else (edge.top(), edge.height())
    count = max(1, round(across / 16))
    with pen.at(clip=path):
        for step in range(1, count * 4):
            at = first + across * step / (count * 4)
            ends = (
                [(at, edge.top()), (at, edge.bottom())]
                if upright
                else [(edge.left(), at), (edge.right(), at)]
            )
            if step % 4:
                pen.line(rough(poly(ends, False), 12, 1.4, rng.randrange(99)), lit(colour, -0.5) + "38", 0.8)
            else:
                pen.line(poly(ends, False), lit(colour, -0.75), 1.3)


def stone(pen: Pen, path: Path, colour: str) -> None:
    cloth(pen, path, colour)
    edge, rng = path.computeTightBounds(), Random(5)
    with pen.at(clip=path):
        for _ in range(round(edge.width() * edge.height() / 110)):
            x, y = rng.uniform(edge.left(), edge.right()), rng.uniform(edge.top(), edge.bottom())
            pen.fill(disc(x, y, rng.uniform(0.6, 2.6)), lit(colour, rng.choice([-0.5, 0.4])) + "48")


def water(pen: Pen, path: Path, colour: str) -> None:
    edge = path.computeTightBounds()
    shades = [lit(colour, -0.35), colour, lit(colour, 0.25)]
    pen.fill(path, linear(edge.left(), edge.top(), edge.right(), edge.bottom(), shades))
    pen.burn(path, "#000000a0", 7)
    pen.line(path, INK, 1.4)


def shadow(pen: Pen, path: Path, colour: str) -> None:
    pen.shadow(path, 7, colour)


def haze(pen: Pen, path: Path, colour: str) -> None:
    pen.fill(path, colour, blur=path.computeTightBounds().width() / 7)


_BRUSHES = BRUSHES | {brush.__name__: brush for brush in (wood, stone, water, shadow, haze)}


def _outline(manner: str, data: str) -> Path:
    if not data.startswith("R"):
        return layer(manner, data)
    path = box(*map(float, data[1:].split()))
    if width := manner.strip("|"):
        path = stroked(path, float(width))
    return union([path, scaled(path, -1, 1)]) if "|" in manner else path


def paint(pen: Pen, strokes: str, ground: str = "#604830") -> None:
    for stroke in filter(str.strip, strokes.splitlines()):
        mode, rest = stroke.split(maxsplit=1)
        if mode == "prop":
            prop(pen, rest, ground)
        else:
            brush, (colour, data) = re.split(r"[^a-z]", mode)[0], rest.split(maxsplit=1)
            _BRUSHES[brush](pen, _outline(mode.removeprefix(brush), data), colour)

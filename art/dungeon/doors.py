"""Doors from above, centred on their wall, which runs from left to right."""

from random import Random

from art.dungeon.floors import SQUARE, pebble, slab
from art.dungeon.strokes import paint
from art.palette import INK
from art.paths import box
from art.pen import Pen

_STONE = "#988c80"
_TIMBER = {"door": "#b87434", "reinforced": "#7c8490", "secret": "#8c8478"}


def _leaf(pen: Pen, kind: str, length: float) -> None:
    """From its hinge at the origin, to the right. It is drawn at twice the size, for a finer line."""
    w, colour = length * 2, _TIMBER[kind]
    strokes = f"{'stone' if kind == 'secret' else 'wood'} {colour} R 0 -13 {w} 26 3\n"
    if kind != "secret":
        bands = (0.1, 0.36, 0.62, 0.86) if kind == "reinforced" else (0.14, 0.76)
        strokes += "".join(f"metal #505058 R {w * at} -15 9 30 2\n" for at in bands)
        strokes += f"metal3.5 #e8c268 O {w * 0.54} 17 6\nmetal3.5 #e8c268 O {w * 0.54} -17 6"
    with pen.at(scale=0.5):
        paint(pen, strokes)


def _splinters(pen: Pen, rng: Random, half: float, kind: str) -> None:
    for _ in range(round(half / 5)):
        with pen.at(rng.uniform(8 - half, half - 8), rng.uniform(-16, 16), 0.5, rng.uniform(0, 180)):
            paint(pen, f"cloth {_TIMBER[kind]} M-18 -4L12 -5L20 0L10 1L16 5L-20 4L-14 0Z")


def door(pen: Pen, width: int, kind: str, state: str, upright: bool) -> None:
    """`width` is in squares. An upright one stands in a wall that runs down the screen."""
    half, rng = width * SQUARE / 2, Random(width)
    with pen.at(turn=90 * upright):
        pen.fill(box(4 - half, -12, 2 * half - 8, 24), "#2c221c")
        for step in range(2 * width):
            span = (2 * half - 12) / (2 * width)
            slab(pen, rng, box(7 - half + step * span, -11, span - 2, 22, 2), "#6c6054")
        if state == "broken" and kind in _TIMBER:
            _splinters(pen, rng, half, kind)
        elif kind in _TIMBER:
            for side in (-1, 1)[:width]:
                swing = 0 if state != "open" else 82 * side
                with pen.at(side * (half - 7), 0, turn=(180 if side > 0 else 0) + swing):
                    pen.c.scale(1, 0.65 if swing else 1)  # so as to leave the squares clear
                    _leaf(pen, kind, ((2 * half - 14) / width) * (0.7 if swing else 1))
        for side in (-1, 1):
            post = box(side * (half - 2) - 6, -13, 12, 26, 2.5)
            pen.shadow(post, 2.5)
            pen.line(post, INK, 3)
            slab(pen, rng, post, _STONE, 1.6)
            if kind == "secret":
                pebble(pen, rng, side * (half - 12), 14, 3, _STONE)

"""Trees, rocks, peaks, ponds and fields. The origin is where each one touches the ground."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from random import Random

import skia

from art.palette import INK, linear, lit, mix
from art.paths import Point, box, disc, moved, poly, ring, rough, svg, union
from art.pen import Pen

Prop = Callable[[Pen, Random, str], None]


def broadleaf(pen: Pen, rng: Random, leaf: str) -> None:
    pen.fill(disc(5, 0, 14, 5.5), "#14200f70", blur=2)
    pen.fill(svg("M-3.2 1Q-1 -4 -2 -12L2 -12Q1 -4 3.2 1Z"), "#4b3018")
    rim = ring(0, 0, [rng.uniform(7, 10) for _ in range(9)], rng.random())
    lobes = [(x, y * 0.9 - 18, rng.uniform(4.4, 6.4)) for x, y in rim]
    crown = union([disc(0, -18, 9)] + [disc(*lobe) for lobe in lobes])
    pen.line(crown, mix(INK, leaf, 0.1), 2.1)
    pen.fill(crown, lit(leaf, -0.42))
    with pen.at(clip=crown):
        for x, y, r in [*sorted(lobes, key=lambda lobe: -lobe[1]), (-1, -18, 6.5), (-3, -24, 5)]:
            sun = -(x * 0.6 + (y + 18)) / 44
            pen.fill(disc(x - 0.4, y - 0.8, r), lit(leaf, -0.3 + sun * 0.5))
            pen.fill(disc(x - 1.2, y - 2.2, r * 0.88), lit(leaf, sun))
        for _ in range(9):
            pen.fill(disc(rng.gauss(-4, 4), rng.gauss(-23, 3.5), 1.7, 1.1), lit(leaf, 0.5) + "c0")
    for _ in range(4):
        curl = moved(svg("M-2.4 0Q0 2.6 2.4 -0.6"), rng.uniform(-7, 8), rng.uniform(-20, -10))
        pen.line(curl, lit(leaf, -0.7) + "c0", 0.7)


def conifer(pen: Pen, rng: Random, leaf: str) -> None:
    pen.fill(disc(5, 0, 11, 4), "#14200f70", blur=2)
    pen.fill(box(-1.4, -6, 2.8, 7), "#4b3018")
    for i in range(4):
        w, y, droop = 11.5 - i * 2.4 + rng.uniform(-0.7, 0.7), -4 - i * 7, rng.uniform(-1, 1)
        tier = svg(
            f"M0 {y - 14}Q{w * 0.35} {y - 5} {w} {y + droop}L{w * 0.5} {y - 1}L{w * 0.36} {y + 2}L0 {y}"
            f"L{-w * 0.4} {y + 2}L{-w * 0.52} {y - 1}L{-w} {y - droop}Q{-w * 0.35} {y - 5} 0 {y - 14}Z"
        )
        shades = [lit(leaf, t) for t in (0.34 + i * 0.04, 0.08, -0.25, -0.42)]
        pen.line(tier, mix(INK, leaf, 0.1), 1.8)
        pen.fill(tier, linear(-w, 0, w, 0, shades, [0.1, 0.5, 0.54, 1]))


def boulder(pen: Pen, rng: Random, rock: str, r: float = 8) -> None:
    corners = ring(0, 0, [r * rng.uniform(0.85, 1.15) for _ in range(7)], rng.random())
    stone = poly((x, min(y * 0.85 - r * 0.35, r * 0.2)) for x, y in corners)
    pen.fill(disc(r * 0.4, r * 0.1, r * 1.1, r * 0.4), "#14120f60", blur=1.5)
    pen.fill(stone, lit(rock, -0.42))
    with pen.at(clip=stone):
        pen.fill(moved(stone, -r * 0.3, -r * 0.25), lit(rock, -0.1))
        pen.fill(moved(stone, -r * 0.35, -r * 0.7), lit(rock, 0.25))
    pen.line(stone, INK, 1)


@lru_cache(maxsize=160)
def _picture(prop: Prop, colour: str, variant: int, detail: int) -> skia.Image:
    pen = Pen(-24, -44, 48, 54, detail)
    prop(pen, Random(variant), colour)
    return pen.target.makeImageSnapshot().withDefaultMipmaps()


def plant(pen: Pen, prop: Prop, colour: str, variant: int, size: float) -> None:
    """Stamps a small prop, which is painted once and used hundreds of times."""
    picture = _picture(prop, colour, variant, 3 if pen.scale <= 2.5 else 5)
    pen.stamp(picture, -24 * size, -44 * size, 48 * size, 54 * size)


def _slope(rng: Random, top: Point, foot: Point, jag: float, steps: int = 8) -> list[Point]:
    """A sagging, zigzag descent."""
    run, drop = foot[0] - top[0], foot[1] - top[1]
    between = [
        (
            top[0] + run * (i / steps) ** 1.22 + rng.uniform(0.3, 1) * jag * (-1) ** i,
            top[1] + drop * (i + rng.uniform(-0.3, 0.3)) / steps,
        )
        for i in range(1, steps)
    ]
    return [top, *between, foot]


def peak(pen: Pen, rng: Random, w: float, h: float, rock: str, snow: bool) -> None:
    """A mountain `h` high that spreads `w` to each side."""
    top = (rng.uniform(-0.14, 0.14) * w, -h)
    left, right = _slope(rng, top, (-w, 0), w * 0.065), _slope(rng, top, (w, 0), w * 0.065)
    ridge = _slope(rng, top, (w * rng.uniform(-0.05, 0.3), h * 0.2), w * 0.13, 7)
    body = poly([*left[::-1], *right, (w * 0.5, h * 0.15), ridge[-1], (-w * 0.5, h * 0.15)])
    shade = poly([*ridge, (w * 1.2, h * 0.3), (w * 1.2, -h)])
    dusk = mix(lit(rock, -0.45), "#4a5484", 0.3)
    pen.fill(poly([(0, h * 0.16), (w * 1.35, h * 0.08), (w * 0.7, -h * 0.4)]), "#16142858", blur=5)
    sunlit = [lit(rock, 0.42), rock, mix(rock, "#7c7c48", 0.45), "#80804c00"]
    pen.fill(body, linear(0, -h, 0, h * 0.2, sunlit, [0, 0.45, 0.8, 1]))
    with pen.at(clip=body):
        pen.fill(shade, linear(0, -h, 0, h * 0.2, [dusk, dusk, dusk + "00"], [0, 0.68, 1]))
        # Spurs: shaded slivers on the lit face, lit ones on the dark face.
        for spine, side, tone in ((left, 1, dusk + "90"), (ridge, -1, dusk + "68"), (ridge, 1, rock + "60")):
            for x, y in spine[2:7:2]:
                foot = x + side * w * rng.uniform(0.1, 0.34), y + h * rng.uniform(0.25, 0.38)
                spur = _slope(rng, (x, y), foot, w * 0.04, 4)
                pen.fill(poly([*spur, (spur[2][0] + w * 0.13, spur[2][1])]), tone)
                pen.nib(spur, INK + "b0", 1.1)
        if snow:
            hem = [(w * (0.6 - i * 0.1), -h * (0.62 + (-1) ** i * rng.uniform(0.02, 0.1))) for i in range(13)]
            cap = poly([(-w, -h * 1.1), (w, -h * 1.1), *hem])
            pen.fill(cap, "#fffaec")
            with pen.at(clip=cap):
                pen.fill(shade, "#9fa8c8")
        for x, y in right[1:] + [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(right)]:
            pen.nib([(x, y), (x - w * 0.07, y + h * 0.06), (x - w * 0.12, y + h * 0.15)], INK + "70", 0.9)
    pen.nib(ridge[:-1], INK + "d0", 1.5)
    pen.nib(left[::-1] + right[1:], INK, 2.6)


def pond(pen: Pen, rng: Random) -> None:
    """About 100 by 56, centred on the origin."""
    shore = [(x * 1.45, y * 0.8) for x, y in ring(0, 0, [rng.uniform(21, 35) for _ in range(11)])]
    water = rough(poly(shore), 13, 1)
    pen.line(water, "#dccb8c", 9, blur=2)
    pen.fill(water, linear(0, -24, 0, 26, ["#3b7484", "#74b0ac"]))
    pen.burn(water, "#d8f0dcb0", 5)
    pen.line(water, INK, 1.5)
    for _ in range(6):
        ripple = moved(svg("M0 0Q2.5 2 5 0Q7.5 2 10 0"), rng.uniform(-24, 14), rng.uniform(-11, 10))
        pen.line(ripple, "#eaf8eeb0", 0.9)


def wheat(pen: Pen, rng: Random) -> None:
    """Two fields, about 90 by 44, centred on the origin."""
    with pen.at(turn=rng.uniform(-20, 20)):
        for x, w, colour in ((-40, 42, "#e6c25a"), (5, 32, "#b58a48")):
            plot = rough(poly([(x + 6, -20), (x + w + 6, -20), (x + w - 4, 20), (x - 4, 20)]), 8, 1)
            pen.fill(plot, colour)
            with pen.at(clip=plot):
                for k in range(x + 10, x + w + 6, 5):
                    pen.line(poly([(k, -20), (k - 10, 20)], False), lit(colour, -0.35), 1.2, dash=[3, 2.5])
            pen.line(plot, "#4a4420", 1.4)

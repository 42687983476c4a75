"""How each kind of room is paved and littered. A square is `SQUARE` across, and is painted at the origin."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from art.palette import linear, lit, mix
from art.paths import Path, box, disc, moved, poly, ring, rough
from art.pen import Pen

SQUARE = 64
Paver = Callable[[Pen, Random, str, bool], None]
"""Its last argument tells the two colours of a chequerboard apart."""
_SPLITS = (
    ((0, 0, 64, 64),),
    ((0, 0, 64, 64),),
    ((0, 0, 64, 30), (0, 30, 64, 34)),
    ((0, 0, 36, 64), (36, 0, 28, 64)),
    ((0, 0, 64, 36), (0, 36, 28, 28), (28, 36, 36, 28)),
    ((0, 0, 26, 32), (0, 32, 26, 32), (26, 0, 38, 64)),
)


def slab(pen: Pen, rng: Random, path: Path, colour: str, relief: float = 1.3) -> None:
    """One stone, a little unlike its neighbours."""
    edge = path.getBounds()
    own = lit(
        mix(colour, rng.choice(["#a07850", "#687888", "#808860"]), rng.uniform(0, 0.14)),
        rng.uniform(-0.1, 0.08),
    )
    pen.fill(moved(path, relief * 0.4, relief * 0.7), lit(own, -0.5))
    pen.fill(moved(path, -relief * 0.4, -relief * 0.6), lit(own, 0.3))
    pen.fill(
        path, linear(edge.left(), edge.top(), edge.right(), edge.bottom(), [lit(own, 0.06), lit(own, -0.08)])
    )


def crack(rng: Random, x: float, y: float, steps: int = 5) -> Path:
    points, heading = [(x, y)], rng.uniform(0, math.tau)
    for _ in range(steps):
        heading += rng.uniform(-0.8, 0.8)
        x, y = x + 6 * math.cos(heading), y + 6 * math.sin(heading)
        points.append((x, y))
    return poly(points, False)


def pebble(pen: Pen, rng: Random, x: float, y: float, r: float, colour: str) -> None:
    path = poly(ring(x, y, [r * rng.uniform(0.7, 1.1) for _ in range(6)], rng.random()))
    pen.fill(moved(path, r * 0.2, r * 0.35), "#100a0880")
    pen.fill(path, linear(x - r, y - r, x + r, y + r, [lit(colour, 0.4), lit(colour, -0.3)]))
    pen.line(path, lit(colour, -0.7), min(0.9, r / 5))


def _flags(pen: Pen, rng: Random, colour: str, _odd: bool) -> None:
    for x, y, w, h in rng.choice(_SPLITS):
        slab(pen, rng, rough(box(x + 1.2, y + 1.2, w - 2.4, h - 2.4, 3), 8, 0.8, rng.randrange(999)), colour)
    if rng.random() < 0.25:
        pen.line(crack(rng, rng.uniform(20, 44), rng.uniform(20, 44)), lit(colour, -0.6) + "b0", 0.8)


def _cobbles(pen: Pen, rng: Random, colour: str, odd: bool) -> None:
    colour = lit(colour, -0.1 * odd)
    pen.fill(box(2, 2, 60, 60), lit(colour, -0.35))  # so that only the squares' joints are black
    for row in range(3):
        cuts = [1, *((22, 43) if (row + odd) % 2 else (rng.uniform(26, 38),)), 63]
        for left, right in pairwise(cuts):
            stone = box(left + 0.8, 2 + row * 20.4, right - left - 1.6, 19, 5)
            slab(pen, rng, rough(stone, 7, 0.8, rng.randrange(999)), colour)


def _planks(pen: Pen, rng: Random, colour: str, odd: bool) -> None:
    with pen.at(32, 32, turn=90 * odd):
        for row in range(4):
            top = -31 + row * 15.6
            slab(pen, rng, box(-31, top, 62, 14.8, 1), colour, 0.8)
            for _ in range(3):
                y = top + rng.uniform(2, 13)
                grain = poly([(rng.uniform(-30, -8), y), (rng.uniform(8, 30), y)], False)
                pen.line(rough(grain, 9, 0.9, rng.randrange(99)), lit(colour, -0.5) + "58", 0.6)
            for x in (-27, 27):
                pen.fill(disc(x, top + 7.4, 0.9), "#241810b0")


def _boards(pen: Pen, rng: Random, colour: str, _odd: bool) -> None:
    _planks(pen, rng, colour, False)


def _marble(pen: Pen, rng: Random, colour: str, odd: bool) -> None:
    own, tile = lit(colour, -0.26 if odd else 0.06), box(1, 1, 62, 62, 1.5)
    slab(pen, rng, tile, own, 1)
    with pen.at(clip=tile):
        for _ in range(3):
            pen.line(crack(rng, rng.uniform(0, 64), rng.uniform(0, 64), 9), lit(own, 0.5) + "48", 0.9)
    pen.line(box(6, 6, 52, 52), lit(own, -0.4) + "50", 0.8)


def _inlay(pen: Pen, rng: Random, colour: str, odd: bool) -> None:
    _marble(pen, rng, colour, False)
    pen.fill(poly(ring(32, 32, [20, 7] * 4 if odd else [13] * 4)), "#38687858" if odd else "#b0803060")


def _earth(pen: Pen, rng: Random, colour: str, _odd: bool) -> None:
    pen.fill(box(0, 0, 64, 64), lit(colour, -0.3))
    slab(pen, rng, rough(box(2, 2, 60, 60, 12), 9, 2.2, rng.randrange(999)), colour, 1)
    for _ in range(5):
        patch = disc(rng.uniform(14, 50), rng.uniform(14, 50), rng.uniform(5, 13), rng.uniform(4, 9))
        pen.fill(rough(patch, 5, 2, rng.randrange(99)), lit(colour, rng.choice([-0.35, 0.25])) + "30")
    for _ in range(rng.randrange(4)):
        pebble(pen, rng, rng.uniform(6, 58), rng.uniform(6, 58), rng.uniform(1.2, 2.6), colour)


def _tuft(pen: Pen, rng: Random, colours: list[str], length: float) -> None:
    for _ in range(22):
        x, y, turn = rng.gauss(0, 7), rng.gauss(0, 7), rng.uniform(0, math.tau)
        stalk = poly([(x, y), (x + length * math.cos(turn), y + length * math.sin(turn))], False)
        pen.line(stalk, rng.choice(colours), 0.9)


def _turf(pen: Pen, rng: Random, colour: str, odd: bool) -> None:
    pen.fill(box(0, 0, 64, 64), lit(colour, -0.06 * odd))
    for _ in range(4):
        patch = disc(rng.uniform(14, 50), rng.uniform(14, 50), rng.uniform(6, 14), rng.uniform(5, 10))
        pen.fill(rough(patch, 5, 2, rng.randrange(99)), rng.choice(["#28481828", "#d8d07024"]))
    for _ in range(26):
        x, y = rng.uniform(3, 61), rng.uniform(6, 62)
        blade = poly([(x, y), (x + rng.uniform(-2, 2), y - rng.uniform(3, 6))], False)
        pen.line(blade, lit(colour, rng.choice([-0.35, 0.3])) + "a0", 0.9)


def crown(pen: Pen, rng: Random, x: float, y: float, r: float, colour: str) -> None:
    """Of a tree or a bush."""
    pen.fill(disc(x + r * 0.2, y + r * 0.3, r), "#08100880", blur=2)
    for share, light in ((1, -0.4), (0.8, -0.05), (0.5, 0.2)):
        off = r * (1 - share) * 0.4
        leaves = rough(disc(x - off, y - off, r * share), 3, r / 8, rng.randrange(99))
        pen.fill(leaves, lit(colour, light + rng.uniform(-0.06, 0.06)))


def _specks(pen: Pen, rng: Random, colours: list[str]) -> None:
    for _ in range(34):
        pen.fill(disc(rng.gauss(0, 8), rng.gauss(0, 5), rng.uniform(0.8, 3.4)), rng.choice(colours))


def litter(pen: Pen, rng: Random, what: str, colour: str) -> None:
    """Flat and faint, so that nobody takes it for a piece."""
    match what:
        case "straw":
            _tuft(pen, rng, ["#e0c068c0", "#b89040c0", "#f0dc98a0"], 10)
        case "grass":
            _tuft(pen, rng, ["#a8c060c0", "#486828c0", "#c8c878a0"], 7)
        case "blooms":
            for _ in range(7):
                pen.fill(disc(rng.gauss(0, 8), rng.gauss(0, 8), 1.6), rng.choice(["#f8f0d8", "#f0d050"]))
        case "moss":
            _specks(pen, rng, ["#587c3080", "#3c5c2880", "#84a04060"])
        case "stain":
            _specks(pen, rng, ["#50141440", "#30100c38"])
        case "soot":
            pen.fill(disc(0, 0, 16, 11), "#0c080870", blur=5)
        case "puddle":
            pool = rough(disc(0, 0, 17, 10), 7, 3, rng.randrange(99))
            pen.fill(pool, linear(-12, -8, 12, 8, ["#20404c80", "#90c4cc70"]))
            pen.line(pool, "#d0f0f040", 0.8)
        case "ember":
            seam = crack(rng, 0, 0)
            pen.line(seam, "#ff601890", 4, blur=2.5)
            pen.line(seam, "#ffc860", 0.9)
        case "paper":
            for x, y in ((0, 0), (7, 5)):
                pen.fill(box(x - 5, y - 7, 10, 14), "#e8dcb8b0")
                for line in (-4, -1, 2):
                    pen.line(poly([(x - 3, y + line), (x + 3, y + line)], False), "#40302070", 0.6)
        case "bones":
            pen.icon("skull", 0.6, 1, 11, "#10080860")
            pen.icon("crossed-bones", 9, 6, 11, "#d8ceb090")
            pen.icon("skull", 0, 0, 10, "#d8ceb0b0")
        case _:
            for _ in range(4):
                pebble(pen, rng, rng.gauss(0, 7), rng.gauss(0, 7), rng.uniform(1, 2.6), colour)


@dataclass(frozen=True)
class Theme:
    pave: Paver
    floor: str
    wall: str
    litter: tuple[str, ...]
    flame: str = "#ffb050"
    rug: str = ""
    webs: bool = False
    hewn: bool = False
    """Its walls are living rock."""
    foliage: str = ""
    """Trees of this colour stand for its walls and pillars."""
    daylight: bool = False


THEMES = {
    "passage": Theme(_flags, "#9c9284", "#78726e", ("grit", "moss", "grit", "stain")),
    "hall": Theme(_flags, "#bca078", "#8a7c6c", ("grit", "stain"), rug="#2c5468"),
    "barracks": Theme(_boards, "#94806c", "#80766c", ("straw", "stain", "straw")),
    "store": Theme(_cobbles, "#ac8464", "#80766c", ("straw", "grit"), webs=True),
    "crypt": Theme(_flags, "#8c9894", "#646e70", ("bones", "bones", "moss", "grit"), "#a8f0c8", webs=True),
    "shrine": Theme(_inlay, "#d0c4ac", "#968c80", ("grit",), "#ffd890"),
    "library": Theme(_planks, "#986440", "#7c7068", ("paper",), "#ffcc80", "#2c5c40", True),
    "cave": Theme(_earth, "#9c8464", "#6c6054", ("moss", "grit", "puddle", "bones"), hewn=True),
    "cistern": Theme(_cobbles, "#789490", "#5c7070", ("puddle", "moss", "moss"), "#ffd898"),
    "forge": Theme(_flags, "#786c6c", "#5c5050", ("ember", "soot", "ember"), "#ff8438"),
    "cells": Theme(_cobbles, "#8c8c90", "#68686e", ("straw", "stain", "bones", "puddle"), webs=True),
    "throne": Theme(_marble, "#b8ac9c", "#847870", ("stain",), rug="#8c2024"),
    "meadow": Theme(_turf, "#84a050", "#98948c", ("blooms", "grass"), hewn=True, daylight=True),
    "woods": Theme(_turf, "#607c40", "#5c4830", ("grass", "moss"), foliage="#38682c", daylight=True),
    "crags": Theme(_earth, "#b0a898", "#8c8884", ("grit", "grass", "grit"), hewn=True, daylight=True),
}

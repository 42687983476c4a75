"""What lies behind the table and the fights. Each fills (0, 0, w, h), and is too slow to paint in a frame."""

import math
from random import Random

from art.palette import GLOW, linear, lit, mix, radial
from art.paths import Path, box, disc, moved, poly, ring, rough, without
from art.pen import Pen
from art.props import boulder, conifer, peak

_STAGE = 1080  # scenes are composed this high, and as wide as the window's shape needs


def _scattered(rng: Random, width: int, step: int) -> list[int]:
    """Evenly spaced places across the stage, in random order so that neighbours overlap either way."""
    places = list(range(-40, width + step, step))
    rng.shuffle(places)
    return places


def motes(pen: Pen, rng: Random, width: int, top: float, colour: str) -> None:
    for _ in range(width // 32):
        x, y = rng.uniform(0, width), rng.uniform(top, _STAGE)
        pen.fill(disc(x, y, 5), colour + "a0", blur=5)
        pen.fill(disc(x, y, 1.4), lit(colour, 0.8))


def young_moon(pen: Pen, x: float, y: float, r: float) -> None:
    moon = disc(x, y, r)
    pen.fill(disc(x, y, r * 1.6), "#ffe9b858", blur=r * 0.95)
    pen.fill(without(moon, moved(moon, -r * 0.41, -r * 0.26)), "#fff1cc")


def mist(pen: Pen, width: int, foot: float, depth: float, colour: str) -> None:
    """Thickens over `depth` down to `foot`, and hides all below."""
    top = foot - depth
    veil = linear(0, top, 0, foot, [colour + "00", colour + "90", colour], [0, 0.5, 1])
    pen.fill(box(0, top, width, _STAGE + 2 - top), veil)


def treeline(pen: Pen, rng: Random, width: int, foot: float, size: float, haze: str) -> None:
    for x in _scattered(rng, width, round(size * 11)):
        with pen.at(x + rng.uniform(-12, 12), foot + rng.uniform(-16, 16), size * rng.uniform(0.75, 1.2)):
            conifer(pen, rng, "#33584c")
    mist(pen, width, foot, size * 46, haze)


def dusk(pen: Pen, w: float, h: float) -> None:
    """The map's own peaks and pines, enlarged and set back in mist under a young moon."""
    rng, width = Random(4), math.ceil(w / h * _STAGE)
    whole = box(0, 0, width, _STAGE + 2)
    with pen.at(scale=h / _STAGE):
        pen.fill(whole, linear(0, 0, 0, 560, ["#1d2140", "#5c4468", "#e0905c"]))
        for _ in range(width // 14):
            pen.fill(disc(rng.uniform(0, width), rng.uniform(0, 260), rng.uniform(0.5, 1.3)), "#fff4d8b0")
        for x in _scattered(rng, width, 170):
            with pen.at(x, 470, 3):
                peak(pen, rng, rng.uniform(55, 80), rng.uniform(62, 100), "#b08ca0", True)
        pen.fill(whole, linear(0, 100, 0, 480, ["#3a305860", "#b8786cb0", "#6c5a70"]))
        young_moon(pen, width - 150, 134, 38)
        ranks = (470, 550, 650, 770, 900, 1080)
        mists = ("#74607c", "#545870", "#3c5060", "#2a4448", "#1a302e", "#0e1c1c")
        for i, (y, haze) in enumerate(zip(ranks, mists, strict=True)):
            treeline(pen, rng, width, y, 2 + i * 0.6, haze)
        motes(pen, rng, width, 520, GLOW)


def _dripstone(pen: Pen, rng: Random, x: float, y: float, length: float, rock: str) -> None:
    """Hangs from (x, y), or stands on it if the length is negative."""
    girth = abs(length) * rng.uniform(0.13, 0.2) + 10
    taper = [(girth * (1 - t / 6) ** 1.7 + 2, length * t / 6) for t in range(7)]
    outline = poly([(x - dx, y + dy) for dx, dy in taper] + [(x + dx, y + dy) for dx, dy in taper[::-1]])
    spike = rough(outline, 26, 4, rng.randrange(999))
    shades = [lit(rock, 0.22), rock, lit(rock, -0.25), lit(rock, -0.35)]
    pen.fill(spike, linear(x - girth * 0.6, 0, x + girth * 0.6, 0, shades, [0, 0.48, 0.54, 1]))
    pen.line(spike, lit(rock, -0.6), 2)


def crystals(pen: Pen, rng: Random, x: float, y: float, colour: str) -> None:
    pen.fill(disc(x, y - 30, 60), colour + "70", blur=34)
    for lean in (-42, 38, -16, 12):
        tall = rng.uniform(70, 100) - abs(lean)
        shard = poly([(-6, 0), (-11, 18 - tall), (0, -tall), (11, 18 - tall), (6, 0)])
        with pen.at(x + lean / 3, y, 1, lean):
            pen.fill(shard, linear(-2, 0, 2, 0, [lit(colour, 0.55), lit(colour, -0.15)]))
            pen.line(shard, lit(colour, -0.7), 1.6)


def _vault(rng: Random, width: int, roof: float, floor: float, wall: float) -> Path:
    """The rock round an opening that leaves this much of the roof, the floor and each wall."""
    opening = box(wall, roof, width - 2 * wall, _STAGE - roof - floor, 300)
    return without(box(-20, -20, width + 40, _STAGE + 40), rough(opening, 70, 20, rng.randrange(999)))


def _facets(pen: Pen, rng: Random, width: int, rock: str, size: float) -> None:
    """Chips of light and shade all over the stage, to make a wall look hewn."""
    for _ in range(round(width * _STAGE / size**2 / 2.5)):
        corners = ring(0, 0, [size * rng.uniform(0.4, 1) for _ in range(5)], rng.random())
        with pen.at(rng.uniform(0, width), rng.uniform(0, _STAGE)):
            pen.fill(poly(corners), lit(rock, rng.choice([0.16, -0.5])) + "48")
            pen.nib(corners[:3], lit(rock, -0.7) + "90", 2.6)


def cavern(pen: Pen, w: float, h: float) -> None:
    """Vault behind vault of dripstone, with firelight in the depths and crystals near at hand."""
    rng, width = Random(9), math.ceil(w / h * _STAGE)
    whole = box(0, 0, width, _STAGE + 2)
    with pen.at(scale=h / _STAGE):
        pen.fill(whole, radial(width / 2, 600, width * 0.5, ["#f4b060", "#a05838", "#3c2838"]))
        for depth in range(4):
            rock, near = mix("#94603c", "#282234", (depth + 0.4) / 3.4), 3 - depth
            roof, floor, wall = 30 + near * 85, 90 + near * 75, near * width * 0.07 - 30
            vault = _vault(rng, width, roof, floor, wall)
            pen.fill(moved(vault, 0, 6), "#140c1880", blur=18)
            for x in _scattered(rng, width, 70 + depth * 22):
                reach = (70 + depth * 22) * (1 + 5 * (x / width - 0.5) ** 2)
                _dripstone(pen, rng, x + rng.uniform(-25, 25), roof - 30, reach * rng.uniform(0.7, 2), rock)
                if rng.random() < 0.6:
                    rise = reach * rng.uniform(0.6, 1.7)
                    _dripstone(pen, rng, x + rng.uniform(-25, 25), _STAGE - floor + 30, -rise, rock)
            pen.fill(vault, linear(0, 0, 0, _STAGE, [lit(rock, -0.4), rock, lit(rock, -0.45)]))
            with pen.at(clip=vault):
                _facets(pen, rng, width, rock, 46 + depth * 16)
            pen.bevel(vault, 4, "#ffc07840", "#ffb06028")
            for x in _scattered(rng, width, 190):
                with pen.at(
                    x + rng.uniform(-60, 60), _STAGE - floor + rng.uniform(20, 60), 1.6 + depth * 0.5
                ):
                    boulder(pen, rng, rock, rng.uniform(8, 16))
        for across, y, colour in ((0.05, 930, "#58c8d8"), (0.27, 1020, "#a878e8"), (0.94, 950, "#a878e8")):
            crystals(pen, rng, width * across, y, colour)
        motes(pen, rng, width, 120, "#ffa850")
        pen.grain(whole)

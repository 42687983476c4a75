"""A market stall: its planks, awning, shelves, counter and price tags."""

from random import Random

from art.lettering import text_width
from art.palette import BRASS, CREAM, GOLD, INK, linear, lit, radial
from art.paths import box, disc, poly, union
from art.pen import Pen

OAK = "#7a5230"
TAG_HEIGHT = 24
_PLANK, _STRIPE = 104, 76


def _board(pen: Pen, rng: Random, x: float, y: float, w: float, h: float, colour: str) -> None:
    """One piece of timber, with its grain along the longer side."""
    face = box(x, y, w, h, 2)
    end = (x + w, y) if h > w else (x, y + h)
    pen.fill(face, linear(x, y, *end, [lit(colour, 0.1), colour, lit(colour, -0.2)]))
    short, long = sorted((w, h))
    with pen.at(clip=face):
        for _ in range(round(short / 7 * max(1, long / 500))):
            side, start, run = rng.uniform(0, short), rng.uniform(-100, long), rng.uniform(120, 420)
            fibre = [(side + rng.uniform(-1.2, 1.2), start + run * step / 6) for step in range(7)]
            points = [(x + a, y + b) if h > w else (x + b, y + a) for a, b in fibre]
            pen.nib(points, rng.choice(["#1a0c0438", "#ffd9a018"]), rng.uniform(1, 2.6))
    pen.bevel(face, 1.5, "#ffe0b030", "#0a040090")


def wall(pen: Pen, w: float, h: float) -> None:
    """Upright planks in lamplight."""
    rng, whole = Random(7), box(0, 0, w, h)
    pen.fill(whole, "#120a06")
    for x in range(-30, round(w), _PLANK):
        _board(pen, rng, x + 1, -4, _PLANK - 2, h + 8, lit("#4e3420", rng.uniform(-0.14, 0.04)))
    pen.grain(whole)
    pen.fill(
        whole, radial(w * 0.45, h * 0.36, w * 0.7, ["#ffc8703c", "#1c0e0828", "#08040ad0"], [0, 0.45, 1])
    )


def awning(pen: Pen, w: float, h: float, colour: str) -> None:
    """Striped canvas with a scalloped hem that ends at `h`."""
    count = round(w / _STRIPE) | 1
    width = w / count
    fold, hem = h * 0.52, h - 20
    pen.fill(box(-20, 0, w + 40, h), "#000000a0", blur=7)
    for index in range(count):
        x, cloth = index * width, "#e6d5ac" if index % 2 else colour
        top = [w / 2 + (edge - w / 2) * 0.93 for edge in (x, x + width)]
        top = [0 if index == 0 else top[0], w if index == count - 1 else top[1]]
        roof = poly([(top[0], 0), (top[1] + 0.5, 0), (x + width + 0.5, fold), (x, fold)])
        pen.fill(roof, linear(0, 0, 0, fold, [lit(cloth, -0.5), lit(cloth, 0.12)]))
        flap = union([box(x, fold, width, hem - fold), disc(x + width / 2, hem, width / 2, 20)])
        pen.fill(flap, linear(0, fold, 0, h, [lit(cloth, -0.25), cloth, lit(cloth, -0.16)]))
        pen.line(flap, INK + "c0", 1.2)
    pen.line(poly([(0, fold), (w, fold)], False), INK, 5)
    pen.line(poly([(0, fold), (w, fold)], False), BRASS, 3, dash=[5, 4])


def shelf(pen: Pen, w: float, h: float) -> None:
    pen.fill(box(4, h, w - 8, 8), "#000000b0", blur=4)
    _board(pen, Random(3), 0, 0, w, h, OAK)
    pen.line(box(0, 0, w, h, 2), "#140a04", 1.2)


def counter(pen: Pen, w: float, h: float, colour: str) -> None:
    """A table top with a cloth on it."""
    pen.shadow(box(0, 0, w, h, 4), 6, "#000000d0")
    _board(pen, Random(5), 0, 0, w, h, OAK)
    pen.line(box(0, 0, w, h, 2), "#140a04", 1.5)
    cloth = box(10, 9, w - 20, h - 18, 5)
    pen.shadow(cloth, 2)
    pen.fill(cloth, radial(w * 0.4, h * 0.3, w * 0.7, [lit(colour, -0.38), lit(colour, -0.68)]))
    pen.line(box(16, 15, w - 32, h - 30, 3), BRASS + "b0", 1.3)
    pen.line(cloth, INK, 1)


def coin(pen: Pen, x: float, y: float, r: float) -> None:
    pen.fill(disc(x, y, r), linear(x - r, y - r, x + r, y + r, GOLD))
    pen.line(disc(x, y, r * 0.62), "#8a5c18", r / 8)
    pen.line(disc(x, y, r), "#4a300c", max(1, r / 9))


def tag_width(text: str) -> float:
    return text_width(text, "bold", 18) + 32


def price_tag(pen: Pen, text: str) -> None:
    """A coin and a number on a slip of card, centred on the origin."""
    w = tag_width(text)
    slip = box(-w / 2, -TAG_HEIGHT / 2, w, TAG_HEIGHT, 5)
    pen.shadow(slip, 2)
    pen.fill(slip, linear(0, -12, 0, 12, [CREAM, "#dcc79a"]))
    pen.line(slip, INK, 1)
    coin(pen, 13 - w / 2, 0, 7.5)
    pen.text(text, 25 - w / 2, 6, 18, INK, "bold")

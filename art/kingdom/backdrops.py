"""What lies behind the map, the fights and the shops. Each fills (0, 0, w, h), and is slow to paint."""

import math
from random import Random

from art.backdrops import cavern, mist, motes, young_moon
from art.kingdom.lands import Land, setting
from art.kingdom.wilds import twinkle
from art.palette import BRASS, GLOW, linear, lit, mix, radial
from art.paths import Path, box, disc, moved, poly, ring, svg
from art.pen import Pen
from art.props import peak

STAND_IN = "#1c2c44"
_STAGE = 1080
_DAY, _SUNSET = ("#3c78b8", "#94c4dc", "#fcecc0"), ("#2c2450", "#944c64", "#f8a858")
_SKIES = {
    "lair": ("#241424", "#742c2c", "#e88440"),
    "ruin": ("#101c2c", "#2c4c58", "#84ac9c"),
    "enchanted": ("#141038", "#54308c", "#e890c8"),
    "camp": _SUNSET,
    "home": _SUNSET,
}


def tabletop(pen: Pen, w: float, h: float) -> None:
    """A midnight-blue cloth, embroidered with stars."""
    whole, lattice, stars = box(0, 0, w, h), Path(), Path()
    pen.fill(whole, radial(w * 0.42, h * 0.46, math.hypot(w, h) * 0.6, ["#30507c", STAND_IN, "#0e1426"]))
    step = h / 7
    for column in range(math.ceil(w / step) + 1):
        for row in range(8):
            x, y = column * step, row * step
            lattice.addCircle(x, y, step * 0.707)
            stars.addPath(poly(ring(x, y, [step * 0.09, step * 0.022, step * 0.05, step * 0.022] * 4)))
    pen.line(lattice, BRASS + "24", h / 900, dash=[h / 200, h / 260])
    pen.fill(stars, BRASS + "48")
    pen.grain(whole)


def _sky(pen: Pen, rng: Random, width: int, sky: tuple[str, str, str]) -> None:
    pen.fill(box(0, 0, width, _STAGE), linear(0, 0, 0, 600, sky))
    if sky is not _DAY:
        for _ in range(width // 12):
            pen.fill(
                disc(rng.uniform(0, width), rng.triangular(0, 400, 0), rng.uniform(0.6, 1.7)), "#fff4d8b0"
            )
        young_moon(pen, width * 0.86, 170, 44)
    for _ in range(width // 130):
        cloud = disc(rng.uniform(0, width), rng.uniform(180, 460), rng.uniform(90, 220), rng.uniform(8, 20))
        pen.fill(cloud, lit(sky[2], 0.5) + "60", 9)


def _hill(pen: Pen, rng: Random, width: int, top: float, land: Land, size: float, gap: float = 0) -> None:
    """A rolling ridge with trees along it, but for a `gap` in the middle."""
    phase = rng.uniform(0, 6)

    def height(x: float) -> float:
        return top + 26 * math.sin(x / 260 + phase)

    ridge = poly(
        [*((x, height(x)) for x in range(-20, width + 40, 20)), (width + 20, _STAGE + 9), (-20, _STAGE + 9)]
    )
    pen.fill(ridge, linear(0, top - 26, 0, top + 300, land.wash[::-1]))
    pen.line(ridge, lit(land.wash[0], -0.5), size * 0.6)
    spots = [(rng.uniform(8, 50), rng.uniform(0, width)) for _ in range(round(width / size / 15))]
    for drop, x in sorted(spots):
        if abs(x / width - 0.5) >= gap:
            prop, colour = rng.choice(land.flora)
            with pen.at(x, height(x) + drop, size * rng.uniform(0.8, 1.2)):
                prop(pen, rng, colour)


def vista(
    pen: Pen, w: float, h: float, kind: str, colour: str = "", seed: int = 0, aside: float = 0.3
) -> None:
    """A place seen from its road, with its landmarks this share of the width to either side of the middle."""
    rng, width = Random(5), math.ceil(w / h * _STAGE)
    sky, (land, landmarks) = _SKIES.get(kind, _DAY), setting(kind, colour, seed)
    with pen.at(scale=h / _STAGE):
        _sky(pen, rng, width, sky)
        for x in rng.sample(range(0, width + 200, 200), width // 200 + 1):
            with pen.at(x, 560, 3):
                peak(pen, rng, rng.uniform(55, 80), rng.uniform(55, 100), mix(sky[1], "#c8c0d0", 0.5), True)
        haze = mix(sky[1], sky[2], 0.5)
        pen.fill(box(0, 0, width, _STAGE), linear(0, 200, 0, 580, [haze + "00", haze + "e0"]))
        _hill(pen, rng, width, 560, land, 1.7)
        pen.fill(box(0, 0, width, _STAGE), linear(0, 440, 0, 560, [haze + "00", haze + "80"]))
        _hill(pen, rng, width, 670, land, 2.8)
        middle = width / 2
        road = svg("M0 690Q130 780 -40 860Q-200 950 -260 1090L240 1090Q130 950 170 860Q200 760 40 690Z")
        pen.fill(moved(road, middle, 0), linear(0, 680, 0, 800, ["#d4b07400", "#d4b074"]))
        for side, landmark, size in zip((-1, 1), landmarks, (5, 3.8), strict=False):
            with pen.at(middle + side * aside * width, 830, size):
                landmark(pen, rng, colour)
        for across in (0.01, 0.09, 0.92, 0.995):
            prop, leaf = rng.choice(land.flora)
            with pen.at(across * width, 1100, rng.uniform(7, 10)):
                prop(pen, rng, leaf)
        if kind == "enchanted":
            for _ in range(50):
                twinkle(pen, rng.uniform(0, width), rng.uniform(200, _STAGE), rng.uniform(4, 13), "#e0b8ff")
        if sky is not _DAY:
            motes(pen, rng, width, 600, GLOW)
        pen.grain(box(0, 0, width, _STAGE))


def battlefield(pen: Pen, w: float, h: float, kind: str, colour: str = "", seed: int = 0) -> None:
    """A place of that kind, dimmed so that cards and dice stand out before it."""
    if kind == "cave":
        cavern(pen, w, h)
        return
    vista(pen, w, h, kind, colour, seed)
    with pen.at(scale=h / _STAGE, alpha=0.75):
        mist(pen, math.ceil(w / h * _STAGE), _STAGE, 420, "#141428")
    pen.fill(box(0, 0, w, h), radial(w / 2, h * 0.45, w * 0.62, ["#14142820", "#141428a0"], [0.4, 1]))

"""A village, a castle or a city in the late afternoon, with a plot for each service."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from art.backdrops import mist
from art.buildings import inked
from art.dungeon import houses as h
from art.dungeon.houses import ASHLAR, SHADE, THATCH, Style
from art.dungeon.premises import SLATE, TILE, premises
from art.palette import CREAM, GLOW, INK, RED, TEAL, linear, lit, radial
from art.paths import Path, Point, box, disc, poly, rough, stroked, svg, union
from art.pen import Pen
from art.props import boulder, broadleaf, conifer, peak, plant, wheat

STAGE = (0, 0, 1600, 876)
"""What must be in sight. The party's cards lie over its left edge."""
BOUNDS = (-160, -120, 1920, 1040)
PLOTS: dict[str, Point] = {
    "library": (520, 372), "magic_school": (752, 380), "shrine": (1196, 380), "fighting_school": (1436, 372),
    "healer": (492, 580), "inn": (730, 590), "market": (976, 556), "tavern": (1226, 590),
    "smith": (1464, 580), "home": (520, 788), "herbalist": (768, 796), "breeder": (1180, 796),
    "dock": (1440, 792),
}  # fmt: skip
SQUARE: Point = (974, 700)
"""Where the party stands on arriving."""
GROUNDS = {"village": "#7ca040", "castle": "#7c9450", "city": "#8c9460"}
_ROOFS = {"village": THATCH, "castle": SLATE, "city": TILE}
_LEFT, _RIGHT, _HORIZON, _BOTTOM = -160, 1760, 200, 920
_STREETS = (
    "M974 930C950 800 990 720 974 620C964 520 980 400 974 240",
    "M-160 640C200 580 400 630 700 634C900 640 1100 640 1300 630C1500 620 1600 600 1760 620",
    "M300 430C500 400 700 430 974 424C1200 430 1400 400 1620 420",
    "M380 850C560 820 760 850 974 836C1100 840 1240 840 1370 812",
)
_RIVER = "M1760 640C1640 690 1520 700 1452 760C1400 810 1380 860 1300 930L1760 930Z"
_Thing = tuple[float, float, float, Callable[[], object]]
"""Where it stands, its scale, and what paints it."""


def _distance(pen: Pen, rng: Random) -> None:
    sky = box(_LEFT, -120, 1920, 360)
    pen.fill(sky, linear(0, -120, 0, _HORIZON, ["#34588c", "#78a0c0", "#f8d8a0"], [0, 0.5, 1]))
    pen.fill(sky, radial(330, 120, 520, ["#fff4c8f0", "#ffd89050", "#ffd89000"], [0, 0.35, 1]))
    for _ in range(30):
        x, y = rng.uniform(_LEFT, _RIGHT), rng.uniform(-100, 90)
        pen.fill(disc(x, y, rng.uniform(50, 150), rng.uniform(5, 13)), "#fff0dc78", 7)
    for x in rng.sample(range(_LEFT, _RIGHT + 100, 110), 18):
        with pen.at(x, _HORIZON - 10, 1.5):
            peak(pen, rng, rng.uniform(56, 80), tall := rng.uniform(50, 104), "#a8a0b4", tall > 72)
    mist(pen, _RIGHT, _HORIZON, 60, "#f0d8b0")


def _cobbles(pen: Pen, rng: Random, paved: Path, colour: str) -> None:
    pen.fill(paved, lit(colour, -0.34))
    with pen.at(clip=paved):
        for row, y in enumerate(range(230, _BOTTOM, 8)):
            for x in range(_LEFT + row % 2 * 7, _RIGHT, 14):
                if paved.contains(x + 6, y + 4):
                    pen.fill(box(x, y + rng.random(), 12.6, 6.8, 3), lit(colour, rng.uniform(-0.16, 0.16)))


def _ground(pen: Pen, rng: Random, kind: str) -> Path:
    """Returns what is paved or under water."""
    grass, land = GROUNDS[kind], box(_LEFT, _HORIZON, 1920, _BOTTOM - _HORIZON)
    pen.fill(land, linear(0, _HORIZON, 0, _BOTTOM, [lit(grass, 0.25), grass, lit(grass, -0.15)]))
    for _ in range(130):
        x, y, tone = (
            rng.uniform(_LEFT, _RIGHT),
            rng.uniform(250, _BOTTOM),
            lit(grass, rng.uniform(-0.35, 0.4)),
        )
        pen.fill(disc(x, y, rng.uniform(30, 90), rng.uniform(10, 26)), tone + "70", 9)
    for _ in range(1100):
        x, y = rng.uniform(_LEFT, _RIGHT), rng.uniform(220, _BOTTOM)
        pen.line(
            poly([(x - 3, y - 4), (x, y), (x + 1, y - 6)], False), lit(grass, rng.choice([-0.4, 0.35])), 1
        )
        if rng.random() < 0.2:
            pen.fill(disc(x, y - 6, 1.7), rng.choice([CREAM, GLOW, "#e87888"]))
    width = {"village": 36, "castle": 48, "city": 70}[kind]
    ways = [stroked(svg(street), width) for street in _STREETS]
    paved = rough(union([*ways, disc(974, 640, 130 + width, 84 + width / 2)]), 16, 3)
    pen.line(paved, "#4a3c1c90", 8, blur=3)
    if kind == "village":
        pen.fill(paved, "#d4b478")
        with pen.at(clip=paved):
            for _ in range(2600):
                x, y = rng.uniform(_LEFT, _RIGHT), rng.uniform(230, _BOTTOM)
                pen.fill(
                    disc(x, y, rng.uniform(1, 7), rng.uniform(1, 2)), rng.choice(["#8a683860", "#f4e0b090"])
                )
    else:
        _cobbles(pen, rng, paved, "#b8b0a4" if kind == "castle" else "#ccb898")
    pen.burn(paved, "#4a341870", 7)
    river = rough(svg(_RIVER), 18, 3)
    pen.line(river, "#dccb8c", 18, blur=2)
    pen.fill(river, linear(1400, 700, 1640, 900, ["#6cb0b0", "#2c6484"]))
    pen.burn(river, "#e0f4e4b0", 7)
    pen.line(river, INK, 1.5)
    with pen.at(clip=river):
        for _ in range(70):
            with pen.at(rng.uniform(1320, _RIGHT), rng.uniform(660, _BOTTOM)):
                pen.line(svg("M0 0Q4 3 8 0Q12 3 16 0"), "#eaf8eea0", 1.1)
    return union([paved, river])


def _rampart(pen: Pen, rng: Random, colour: str, high: float, roof: str) -> None:
    wall = h.battlements(_LEFT, 262, 1920, high, 121)
    pen.fill(box(_LEFT, 255, 1920, 22), SHADE + "70", blur=6)
    h.stonework(pen, rng, wall, colour, 9)
    pen.fill(wall, linear(0, 262 - high, 0, 262, [SHADE + "00", SHADE + "58"]))
    for x in (60, 350, 634, 1316, 1580):
        with pen.at(x, 270):
            h.tower(pen, rng, 56, high + 26, roof, colour)


def _gate(pen: Pen, rng: Random, colour: str, high: float, roof: str, banner: str) -> None:
    h.stonework(pen, rng, h.battlements(-70, 0, 140, high, 11), colour)
    arch = h.opening(0, 0, 52, 62)
    pen.line(arch, lit(colour, 0.3), 9)
    inked(pen, arch, linear(0, -62, 0, 0, ["#140c10", "#5a3c28"]), 2)
    with pen.at(clip=arch):
        pen.line(
            svg("".join(f"M{x} -70L{x} -30" for x in range(-20, 21, 10)) + "M-26 -38L26 -38M-26 -50L26 -50"),
            "#8c8890",
            2,
        )
    for side in (-1, 1):
        with pen.at(side * 76, 6):
            h.tower(pen, rng, 54, high + 14, roof, colour)
            if not roof:
                h.pennant(pen, 0, -high - 28, banner)
        with pen.at(side * 39, 22 - high):
            inked(pen, svg("M-9 0L9 0L9 40L0 32L-9 40Z"), banner, 1.2)
            pen.icon("crown", 0, 14, 12, GLOW)


def _village(pen: Pen, rng: Random) -> None:
    for x in (420, 600, 800, 1150, 1340, 1520):
        with pen.at(x, 240, 1.5):
            wheat(pen, rng)
    for x in range(_LEFT, _RIGHT, 17):
        with pen.at(x + rng.uniform(-6, 6), _HORIZON + rng.uniform(0, 14)):
            plant(pen, conifer if x % 3 else broadleaf, "#4c7c48", x % 5, rng.uniform(1, 1.5))
    with pen.at(974, 300):
        h.tower(pen, rng, 66, 104, THATCH, "#e0d4b8")
        h.door(pen, 0)
        for turn in range(20, 380, 90):
            with pen.at(0, -112, turn=turn):
                inked(pen, box(2, -92, 21, 72), CREAM + "e8", 1.2)
                pen.line(svg("".join(f"M2 {y}L23 {y}" for y in range(-82, -20, 10))), h.BEAM, 0.9)
                inked(pen, box(-2, -96, 4, 96), h.OAK, 1.1)
        inked(pen, disc(0, -112, 6), h.BEAM)


def _castle(pen: Pen, rng: Random) -> None:
    _rampart(pen, rng, ASHLAR, 78, "")
    with pen.at(974, 262):
        for x, high in ((-150, 112), (150, 112), (-62, 150), (62, 150)):
            with pen.at(x, 0):
                h.tower(pen, rng, 46, high, SLATE)
        keep = h.battlements(-128, 0, 256, 132, 19)
        h.stonework(pen, rng, keep, lit(ASHLAR, -0.08))
        for x in range(-105, 106, 30):
            h.window(pen, x, -92, True, size=9)
    with pen.at(974, 330):
        _gate(pen, rng, lit(ASHLAR, 0.1), 96, "", RED)


def _city(pen: Pen, rng: Random) -> None:
    for y, size in ((186, 0.55), (214, 0.68)):
        for x in range(_LEFT, _RIGHT, round(104 * size)):
            with pen.at(x + rng.uniform(-8, 8), y + rng.uniform(-8, 8), size):
                if rng.random() < 0.18:
                    h.tower(pen, rng, 44, rng.uniform(90, 140), rng.choice([SLATE, "#3c7c78"]), "#e0d0b0")
                else:
                    _dwelling(pen, rng, "city")
        pen.fill(box(_LEFT, 60, 1920, 170), linear(0, 60, 0, 230, ["#f0d8b000", "#f0d8b050"]))
    _rampart(pen, rng, "#d8c098", 52, TILE)
    with pen.at(974, 316):
        _gate(pen, rng, "#e0c8a0", 100, TILE, TEAL)


def _dwelling(pen: Pen, rng: Random, kind: str) -> None:
    roof = rng.choice([TILE, TILE, "#98442c", SLATE]) if kind == "city" else _ROOFS[kind]
    wall = rng.choice([h.LIME, "#e8c8a8", "#d8d8c0"])
    high = rng.choice([44, 60, 66]) if kind == "city" else 38
    h.house(pen, rng, 76, high, Style(roof, ASHLAR if kind == "castle" else wall, kind == "castle"))


def _well(pen: Pen, rng: Random, kind: str) -> None:
    pen.fill(disc(8, 2, 36, 11), SHADE + "70", blur=4)
    h.stonework(pen, rng, svg("M-26 -16L-26 0Q0 14 26 0L26 -16Z"), ASHLAR, 6)
    inked(pen, disc(0, -16, 26, 9), lit(ASHLAR, 0.3))
    inked(pen, disc(0, -16, 20, 6), "#4c94a8", 1)
    if kind == "city":
        inked(pen, box(-3, -42, 6, 26, 2), CREAM, 1)
        pen.line(svg("M0 -42Q-14 -60 -17 -18M0 -42Q14 -60 17 -18M0 -42L0 -56"), "#dcf4ffd0", 2.2)
        return
    for x in (-22, 19):
        inked(pen, box(x, -46, 3.5, 32), h.OAK, 1)
    h.roofing(pen, rng, poly([(-30, -42), (30, -42), (22, -60), (-20, -60)]), _ROOFS[kind])


def _scenery(pen: Pen, rng: Random, kind: str, bare: Path, services: tuple[str, ...]) -> list[_Thing]:
    """Houses and trees where there is room, and people in the streets."""
    things: list[_Thing] = []
    taken = [(x, y - 40, 132.0) for name, (x, y) in PLOTS.items() if name in services] + [(974, 270, 140.0)]

    def is_free(x: float, y: float, reach: float) -> bool:
        clear = all(math.hypot(x - a, (y - b) * 1.15) > r + reach for a, b, r in taken)
        return clear and not any(bare.contains(x + dx, y) for dx in (-reach, 0, reach))

    spare = [spot for name, spot in PLOTS.items() if name not in (*services, "dock")]
    outskirts = [(x + y % 70, y) for y in (370, 560, 760, 880) for x in (-60, 90, 240)] + [
        (1640, 560),
        (1660, 370),
    ]
    for x, y in spare + outskirts[:: 1 if kind == "city" else 2]:
        things.append((x, y - 12, 0.92, partial(_dwelling, pen, rng, kind)))
        things.append((x - 8, y + 2, 1, partial(h.fence, pen, 26, 0, 76, 0)))
        taken.append((x + 10, y - 30, 62))
    for _ in range(800):
        x, y = rng.uniform(_LEFT, _RIGHT), rng.uniform(300, _BOTTOM)
        hides = any(abs(x - a) < 110 and 0 < y - b < 110 for a, b in PLOTS.values())
        if is_free(x, y, 8) and not hides:
            leaf = rng.choice(["#5c8c34", "#78a038", "#4c7c38", "#c8882c"])
            tree = partial(plant, pen, broadleaf if rng.random() < 0.75 else conifer, leaf, rng.randrange(5))
            things.append((x, y, 1, partial(tree, rng.uniform(1.4, 2.3))))
            taken.append((x, y, 22))
    for _ in range({"village": 130, "castle": 150, "city": 260}[kind]):
        x, y = rng.uniform(300, 1400), rng.uniform(400, 860)
        labelled = any(abs(x - a) < 92 and -150 < y - b < 62 for a, b in PLOTS.values())
        if bare.contains(x, y) and not labelled and math.dist((x, y), SQUARE) > 110:
            things.append((x, y, 1.1, partial(h.passer_by, pen, rng)))
    things += [
        (x, y, 1, partial(boulder, pen, rng, ASHLAR, 9)) for x, y in ((1560, 700), (1350, 872), (1610, 686))
    ]
    things += [(x, y, 1, partial(h.lamp, pen, 0, 0)) for x in (906, 1046) for y in (410, 810)]
    return things


def settlement(pen: Pen, kind: str, services: tuple[str, ...]) -> None:
    rng = Random(kind)
    _distance(pen, rng)
    bare = _ground(pen, rng, kind)
    {"village": _village, "castle": _castle, "city": _city}[kind](pen, rng)
    things = _scenery(pen, rng, kind, bare, services)
    things.append((974, 656, 1, partial(_well, pen, rng, kind)))
    things += [(*PLOTS[name], 1, partial(premises, pen, name, _ROOFS[kind])) for name in services]
    for x, y, size, paint in sorted(things, key=lambda thing: thing[1]):
        with pen.at(x, y, size):
            paint()
    whole = box(*BOUNDS)
    pen.grain(whole)
    pen.fill(whole, radial(900, 420, 1150, ["#ffd89018", "#20142800", "#20142888"], [0, 0.6, 1]))

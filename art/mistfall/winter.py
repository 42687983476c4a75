"""Snowbound country: the table's backdrop, and the picture of each location."""

from functools import lru_cache
from random import Random

import skia

from art.backdrops import young_moon
from art.buildings import fire, hall, masonry, smoke
from art.mistfall.looks import NIGHT, SNOW
from art.palette import INK, linear, lit, mix, radial
from art.paths import box, disc, poly, rough, svg
from art.pen import Pen
from art.props import peak
from art.staging import prop

STAND_IN = "#1c2840"
SIDE = 200
# From the top of the sky to the horizon.
_SKIES = {
    "wildlands": ("#122444", "#2c6078", "#a8d8cc"),
    "deadlands": ("#100c28", "#383468", "#8c98c0"),
    "borderlands": ("#1c2048", "#6c4c70", "#f0b084"),
}
# A number of trees, and a landmark in the props of art.staging. The horizon is at y = 10.
_SITES = {
    "haven": (5, ""),
    "black_pines": (22, "owl 0 8 44 bone"),
    "frozen_falls": (4, "stalactites 0 -4 112 ice; crystals -46 44 36 ice"),
    "windy_pass": (0, "whirlwind 34 -14 74 haze; cairn -22 24 66 stone"),
    "hot_springs": (7, "heat-haze 0 -4 72 haze; rock -52 38 30 stone; rock 50 42 24 stone"),
    "elk_moor": (3, "elk-head 0 6 84 wood; grass -52 46 28 shade; grass 54 42 24 shade"),
    "standing_stones": (3, "rock -54 24 40 stone; rock 54 26 38 stone; rune-stone 0 10 80 stone"),
    "gnawed_hollow": (8, "cave-mouth 0 4 118 stone; crossed-bones 44 48 30 bone"),
    "barrow_field": (0, "cairn -52 20 42 stone; cairn 54 16 34 stone; tombstone 0 20 64 stone"),
    "drowned_chapel": (0, "shrine 0 2 92 stone -8; dead-tree -62 14 54 shade"),
    "ashen_wood": (0, "dead-tree -52 8 70 shade; dead-tree 54 12 62 shade; dead-tree 0 6 100 iron"),
    "whispering_mere": (0, "ghost 0 -4 70 glow; grass -56 40 34 shade; grass 56 44 30 shade"),
    "old_battlefield": (
        0,
        "castle-flag 44 0 66 shade; broadsword -44 18 58 iron 135; cracked-helm 0 32 48 steel",
    ),
    "hollow_throne": (
        0,
        "statue -56 8 70 shade; statue 56 8 70 shade; altar 0 24 70 stone; crown 0 -22 40 gold",
    ),
    "pale_rift": (0, "fluffy-swirl 0 -10 120 glow; crystal-cluster 0 28 62 ice"),
    "watchtower": (7, "guarded-tower 0 0 100 stone"),
    "empty_village": (4, "cottage -46 16 54 wood; cottage 48 14 48 wood; cottage 0 28 66 wood"),
    "old_bridge": (6, "bridge 0 20 116 stone"),
    "kings_road": (8, "wooden-sign -42 20 58 wood; wagon 34 28 58 wood"),
    "silver_mine": (2, "cave-mouth -8 -2 100 stone; mine-wagon 34 34 52 steel"),
    "gallows_hill": (1, "dead-tree -10 0 104 iron; noose 26 6 38 wood; raven 58 34 30 shade"),
    "iron_keep": (2, "locked-fortress 0 2 112 iron"),
}
_WATERS = {
    "hot_springs": "#58b8b0",
    "whispering_mere": "#283c64",
    "drowned_chapel": "#283c64",
    "old_bridge": "#4878a0",
}
LOCATIONS = tuple(_SITES)


def fir(pen: Pen, x: float, y: float, size: float, haze: str, far: float) -> None:
    """Laden with snow, `size` high, and the more lost in the haze the further off it is."""
    green, white = mix("#16382f", haze, far), mix(SNOW, haze, far * 0.9 + 0.1)
    with pen.at(x, y, size / 40):
        pen.fill(box(-1.3, -6, 2.6, 7), mix("#2c2018", haze, far))
        for w, foot, top in ((13, -4, -22), (10, -14, -31), (6.5, -24, -41)):
            tier = svg(
                f"M{-w} {foot}Q{-w / 3} {foot - 7} 0 {top}Q{w / 3} {foot - 7} {w} {foot}Q0 {foot + 3} {-w} "
                f"{foot}Z"
            )
            pen.fill(tier, green)
            hem = f"L{w * 0.3} {foot - 7}L0 {foot - 3}L{-w * 0.3} {foot - 6}L{-w * 0.9} {foot - 1}"
            pen.fill(
                svg(f"M0 {top}Q{w / 4} {foot - 9} {w * 0.6} {foot - 4}{hem}Q{-w / 3} {foot - 7} 0 {top}Z"),
                white,
            )


def _sky(pen: Pen, rng: Random, x: float, y: float, w: float, h: float, land: str) -> None:
    pen.fill(box(x, y, w, h + 2), linear(0, y, 0, y + h, _SKIES[land], [0, 0.55, 1]))
    for _ in range(round(w * h / 1800) + 14):
        pen.fill(disc(x + rng.random() * w, y + rng.triangular(0, h, 0), rng.uniform(0.4, 1.2)), "#fff8e8a0")


def _drift(
    pen: Pen, rng: Random, x: float, y: float, w: float, depth: float, colour: str, swell: float
) -> None:
    a, b, c, d = (y + rng.uniform(-swell, swell) for _ in range(4))
    edge = f"M{x} {a}C{x + w / 3} {b - swell} {x + w * 2 / 3} {c + swell} {x + w} {d}"
    bank = svg(f"{edge}L{x + w} {y + depth}L{x} {y + depth}Z")
    pen.fill(bank, linear(0, y - swell, 0, y + depth, [colour, mix(colour, "#40588c", 0.55)]))
    pen.line(svg(edge), "#ffffff80", 1.2)


def snowfall(pen: Pen, rng: Random, x: float, y: float, w: float, h: float, flakes: int) -> None:
    for _ in range(flakes):
        r = rng.triangular(0.6, 2.6, 0.8)
        pen.fill(disc(x + rng.random() * w, y + rng.random() * h, r), "#ffffffb0", blur=r / 3)


def landscape(pen: Pen, w: float, h: float, land: str) -> None:
    """Dark enough for the pieces to stand out."""
    rng, haze, horizon = Random(land), _SKIES[land][2], h * 0.4
    _sky(pen, rng, 0, 0, w, horizon, land)
    for band, colour in enumerate(("#58f0b848", "#70c8ff38", "#c080ff28")):
        y = h * (0.07 + band * 0.04)
        curtain = svg(f"M0 {y + 60}C{w * 0.25} {y - 90} {w * 0.5} {y + 150} {w} {y - 30}")
        pen.line(curtain, colour, h / 16, blur=h / 36)
    young_moon(pen, w * 0.07, h * 0.09, h / 34)
    for foot, size, far in ((horizon, h / 520, 0.6), (horizon + h * 0.07, h / 400, 0.3)):
        rock = mix("#7888ac", haze, far)
        for x in rng.sample(range(0, round(w) + 80, round(size * 74)), round(w / size / 86)):
            with pen.at(x, foot, size):
                peak(pen, rng, rng.uniform(56, 80), rng.uniform(56, 104), rock, True)
        pen.fill(box(0, foot - h * 0.1, w, h), linear(0, foot - h * 0.1, 0, foot, [haze + "00", haze + "f8"]))
    for step in range(4):
        y, far = horizon + h * (0.1 + step * 0.13), 0.72 - step * 0.22
        _drift(pen, rng, 0, y, w, h, mix("#e4f0fc", haze, far * 0.45), h / 40)
        for _ in range(44 - step * 11):
            across, size = rng.random() * w, h * (0.06 + step * 0.05) * rng.uniform(0.7, 1.2)
            if land == "deadlands" and rng.random() < 0.7:
                prop(pen, f"dead-tree {across} {y + h * 0.04 - size / 2} {size} shade", haze)
            else:
                fir(pen, across, y + h * rng.uniform(0.03, 0.06), size, haze, far)
        for _ in range(7):
            pen.fill(disc(rng.random() * w, y + h * 0.05, w / 7, h / 50), haze + "70", blur=h / 45)
    snowfall(pen, rng, 0, 0, w, h, round(w * h / 4200))
    pen.fill(box(0, 0, w, h), linear(0, 0, 0, h, [NIGHT + "10", NIGHT + "50", NIGHT + "b0"]))


def _haven(pen: Pen) -> None:
    with pen.at(0, 30, 1.7):
        masonry(pen, 20, -4, 15, 40, battlements=True)
        hall(pen, -14, 2, 22, 17, "#e4ecf8")
        smoke(pen, -6, -36)
        fire(pen, 22, 13, 0.6)


@lru_cache(maxsize=14)
def _vista(location: str, land: str, detail: float) -> skia.Image:
    half = SIDE / 2
    pen, rng, haze = Pen(-half, -half, SIDE, SIDE, detail), Random(location), _SKIES[land][2]
    trees, landmark = _SITES[location]
    _sky(pen, rng, -half, -half, SIDE, half + 20, land)
    for x in rng.sample(range(-90, 100, 45), 4):
        with pen.at(x, 14, 0.7):
            peak(pen, rng, 58, rng.uniform(56, 104), mix("#8090b4", haze, 0.4), True)
    pen.fill(box(-half, -24, SIDE, 60), linear(0, -24, 0, 14, [haze + "00", haze + "f0"]))
    _drift(pen, rng, -half, 14, SIDE, half, mix(SNOW, haze, 0.35), 5)
    if water := _WATERS.get(location):
        pool = rough(disc(0, 40, 82, 20), 14, 2)
        pen.fill(pool, linear(0, 20, 0, 60, [lit(water, 0.35), water]))
        pen.line(pool, SNOW, 2.5)
    for y in sorted(rng.uniform(14, 52) for _ in range(trees)):
        fir(pen, rng.choice((-1, 1)) * rng.uniform(20 + y, 100), y, 18 + y, haze, 0.5 - y / 110)
    pen.fill(disc(6, 52, 50, 8), "#20305c50", blur=5)
    for words in filter(None, landmark.split(";")):
        prop(pen, words, "#5c6c9c")
    if not landmark:
        _haven(pen)
    snowfall(pen, rng, -half, -half, SIDE, SIDE, 26)
    return pen.target.makeImageSnapshot().withDefaultMipmaps()


def vista(pen: Pen, x: float, y: float, w: float, h: float, location: str, land: str) -> None:
    """Covers (x, y, w, h). The caller clips it."""
    side = max(w, h)
    picture = _vista(location, land, 1.2 if pen.scale < 1.3 else 2.4)
    pen.stamp(picture, x + (w - side) / 2, y + (h - side) / 2, side, side)


def fog(pen: Pen, w: float, h: float) -> None:
    """The back of a location tile."""
    rng = Random(5)
    pen.fill(box(0, 0, w, h), radial(w / 2, h / 2, w * 0.8, ["#7890b0", "#34446c"]))
    for _ in range(9):
        y, x = rng.random() * h, rng.random() * w
        pen.fill(disc(x, y, w * 0.36, h * 0.06), "#e4f0fc70", blur=w / 22)
    pen.icon("mist", w / 2, h / 2, w * 0.42, ("#ffffff", "#c4d8ec", "#8ca4c4"), INK)
    pen.line(poly([(8, 8), (w - 8, 8), (w - 8, h - 8), (8, h - 8)]), "#ffffff40", 1)

"""The landscape behind the menus: the map's own props, enlarged and set back in evening mist."""

from random import Random

import skia

from art.backdrops import mist, motes, treeline, young_moon
from art.palette import GLOW, linear, radial
from art.paths import box, disc, svg
from art.pen import Pen
from art.props import conifer, peak
from art.realm.terrain import dwelling

BOUNDS = (0, 0, 1920, 1080)
SKY = ("#151936", "#463760", "#b87468", "#34485a", "#0e1c1c")  # top to bottom, for a stand-in
_WIDTH, _HEIGHT = BOUNDS[2:]


def _sky(pen: Pen, rng: Random) -> None:
    whole = box(*BOUNDS)
    pen.fill(whole, linear(0, 0, 0, 640, ["#12162f", "#2e2b52", "#7a4c6a", "#f0a060"], [0, 0.35, 0.68, 1]))
    pen.fill(whole, radial(960, 640, 640, ["#ffe2a0e0", "#ffb87050", "#ffb87000"], [0, 0.4, 1]))
    for _ in range(260):
        x, y = rng.uniform(0, _WIDTH), rng.triangular(0, 430, 0)
        pen.fill(disc(x, y, rng.uniform(0.5, 1.5)), f"#fff4d8{rng.randrange(70, 220):02x}")
    for _ in range(26):
        x, y = rng.uniform(0, _WIDTH), rng.uniform(390, 540)
        pen.fill(
            disc(x, y, rng.uniform(90, 260), rng.uniform(4, 11)), rng.choice(["#ffc89050", "#54386050"]), 6
        )
    young_moon(pen, 1660, 150, 46)


def _mountains(pen: Pen, rng: Random) -> None:
    """Low in the middle, where the menu stands, and towering at the sides."""
    for foot, size, rock, haze in ((640, 2.2, "#c898a0", "#d8906c"), (720, 3.3, "#9a7c98", "#7c5c78")):
        with pen.at(alpha=1):  # a layer of its own, so that the mist clings to this range alone
            for x in rng.sample(range(-40, _WIDTH + 100, 125), 16):
                height = 0.3 + abs(x - _WIDTH / 2) / _WIDTH * 1.7
                with pen.at(x, foot, size):
                    peak(pen, rng, rng.uniform(58, 80), rng.uniform(80, 115) * height, rock, height > 0.6)
            _tint(pen, linear(0, foot - 380, 0, foot, ["#3a305850", haze + "90", haze + "f0"]))
        mist(pen, _WIDTH, foot, 90, haze)


def _tint(pen: Pen, shade: skia.Shader) -> None:
    """Colours what the current layer holds, and nothing round it."""
    pen.c.drawPaint(skia.Paint(Shader=shade, BlendMode=skia.BlendMode.kSrcATop))


def _hilltop(pen: Pen, rng: Random, x: float, y: float, building: str, size: float) -> None:
    with pen.at(x, y, alpha=1):
        hill = svg("M-340 190Q-220 120 -150 22Q-120 -12 0 -14Q130 -12 160 26Q220 130 340 190Z")
        pen.fill(hill, linear(-80, -14, 40, 170, ["#6c7c50", "#33504a"]))
        pen.grain(hill)
        pen.line(hill, "#1a1c20", 2)
        pen.line(svg("M0 0Q-10 26 34 44Q70 66 10 92Q-50 120 0 170"), "#c8a878", 11)
        dwelling(pen, building, 0, 0, size)
        for dx, dy in ((-150, 34), (150, 40), (-120, 62), (-190, 92), (128, 78), (190, 104), (-84, 104)):
            with pen.at(dx, dy, rng.uniform(2, 2.7)):
                conifer(pen, rng, "#33584c")
        _tint(pen, linear(0, -220, 0, 170, ["#3a305840", "#2c305070"]))
    pen.fill(disc(x, y - 34, 54), GLOW + "38", blur=34)


def landscape(pen: Pen) -> None:
    rng = Random(11)
    _sky(pen, rng)
    _mountains(pen, rng)
    treeline(pen, rng, _WIDTH, 730, 1.5, "#6a5878")
    treeline(pen, rng, _WIDTH, 790, 2.1, "#4c546c")
    _hilltop(pen, rng, 1560, 700, "guard_house", 3.1)
    treeline(pen, rng, _WIDTH, 900, 2.8, "#344a58")
    _hilltop(pen, rng, 370, 830, "inn", 2.9)
    treeline(pen, rng, _WIDTH, 1010, 3.3, "#20393c")
    treeline(pen, rng, _WIDTH, 1110, 4.2, "#0e1c1c")
    with pen.at(alpha=1):
        for x, size in ((10, 15), (130, 9), (1915, 16), (1780, 9.5)):
            with pen.at(x, 1130, size):
                conifer(pen, rng, "#33584c")
        _tint(pen, linear(0, 560, 0, _HEIGHT, ["#10182890", "#081012f0"]))
    motes(pen, rng, _WIDTH, 760, GLOW)
    pen.fill(box(*BOUNDS), radial(960, 500, 1200, ["#0a081400", "#0a081470"], [0.55, 1]))

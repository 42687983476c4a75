"""What is laid on the campaign's map, and the pictures on its cards. Tokens are centred on the origin."""

from random import Random

from art.dungeon.atlas.country import GROUND
from art.dungeon.atlas.planting import GROWTH
from art.palette import BONE, BRASS, CREAM, GLOW, GOLD, INK, RED, linear, lit, mix, radial
from art.paths import Point, box, disc, poly, ring, svg
from art.pen import Pen
from art.pieces import cardboard
from art.props import peak

_SKIES = {
    "volcanic": ("#2a1420", "#d8542c"),
    "swamp": ("#34484c", "#b8c090"),
    "desert": ("#4c84b0", "#f8d89c"),
    "glacier": ("#24345c", "#a8d0e0"),
    "night": ("#140c24", "#8c3040"),
}
_DAY = ("#3c6494", "#f0d8a4")


def standard(pen: Pen, icon: str, colour: str) -> None:
    """A banner on a pole that stands on the origin, 62 high."""
    pen.fill(disc(5, 0, 13, 4), "#0c080690", blur=2)
    for ink, width in ((INK, 4.5), (BRASS, 2.2)):
        pen.line(svg("M0 0L0 -58M-20 -53L20 -53"), ink, width)
    cloth = svg("M-18 -53L18 -53L18 -10L0 -17L-18 -10Z")
    pen.line(cloth, GLOW + "c0", 6, blur=4)
    cardboard(pen, cloth, colour, 2, 1)
    pen.icon(icon, 0, -35, 26, GOLD)
    pen.fill(disc(0, -60, 3.4), GLOW)


def danger(pen: Pen) -> None:
    pen.fill(disc(0, 0, 22), "#ff301890", blur=5)
    cardboard(pen, poly(ring(0, 0, [21, 16] * 10)), RED, 3, 2)
    pen.fill(disc(0, 0, 14), "#1c1014")
    pen.icon("skull", 0, 0, 21, BONE)


def bead(pen: Pen, colour: str) -> None:
    pen.fill(disc(0, 0, 5), INK)
    pen.fill(disc(0, 0, 3.6), colour)


def nameplate(pen: Pen, w: float, h: float, colour: str) -> None:
    plate = poly([(-7, 0), (w + 7, 0), (w + 2, h / 2), (w + 7, h), (-7, h), (-2, h / 2)])
    pen.shadow(plate, 2)
    pen.fill(plate, linear(0, 0, 0, h, [lit(colour, 0.1), lit(colour, -0.3)]))
    pen.line(plate, BRASS, 1)


def highlight(pen: Pen, outline: tuple[Point, ...], colour: str) -> None:
    shape = poly(outline)
    pen.fill(shape, colour + "24")
    pen.line(shape, INK + "a0", 6)
    pen.line(shape, colour, 3.2)


def vignette(pen: Pen, w: float, h: float, terrain: str, icon: str) -> None:
    """A framed landscape of a terrain, or of `night`, with an emblem before it."""
    frame, rng, horizon = box(0, 0, w, h, 6), Random(terrain + icon), h * 0.62
    land = terrain if terrain in GROUND else {"river": "sea", "night": "forest"}.get(terrain, "plain")
    high, low = _SKIES.get(terrain, _DAY)
    with pen.at(clip=frame):
        pen.fill(frame, linear(0, 0, 0, horizon, [high, low]))
        for x in () if terrain == "sea" else rng.sample(range(-10, int(w) + 60, 62), int(w + 70) // 62):
            with pen.at(x, horizon, 1.3):
                peak(pen, rng, rng.uniform(40, 54), rng.uniform(36, 74), mix(low, high, 0.35), False)
        pen.fill(frame, linear(0, 0, 0, horizon, [low + "00", low + "b0"]))
        ground = [mix(GROUND[land], low, 0.3), lit(GROUND[land], -0.25)]
        pen.fill(box(0, horizon, w, h), linear(0, horizon, 0, h, ground))
        growths = GROWTH[land]
        for step in range(int(w) // 9):
            depth = (step / (w // 9)) ** 2
            growth = rng.choices(growths, [one.number for one in growths])[0]
            with pen.at(rng.uniform(0, w), horizon + 6 + depth * (h - horizon), 0.9 + depth * 1.5):
                growth.prop(pen, rng, rng.choice(growth.colours))
        if terrain == "night":
            pen.fill(frame, "#180c2890")
        size = min(w, h) * 0.56
        pen.fill(frame, radial(w / 2, h * 0.46, size * 0.85, ["#140c08b0", "#140c0800"]))
        pen.icon(icon, w / 2, h * 0.46, size, BONE if terrain == "night" else (CREAM, *GOLD[1:]), INK)
    pen.grain(frame)
    pen.burn(frame, "#00000090", 10)
    pen.line(frame, BRASS, 2)

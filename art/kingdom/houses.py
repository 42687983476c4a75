"""What people have built. Each stands on the origin, within 60 to either side and 100 above.

The last argument is the colour of the people who live there, or "" while nobody knows it.
"""

from random import Random

from art.buildings import PLASTER, STONE, TIMBER, fire, inked, masonry, smoke, tent
from art.kingdom.colours import COLOURS, banner, emblem
from art.palette import CREAM, GLOW, GOLD, INK, RED, linear, lit, radial
from art.paths import Path, box, disc, moved, poly, scaled, svg
from art.pen import Pen

THATCH, MARBLE = "#d8a848", "#f4eee0"


def solid(pen: Pen, path: Path, colour: str, width: float = 1.3) -> None:
    """An inked shape, lit from the left."""
    bounds = path.computeTightBounds()
    shades = [lit(colour, 0.32), colour, lit(colour, -0.38)]
    inked(pen, path, linear(bounds.left(), 0, bounds.right(), 0, shades, [0.05, 0.5, 1]), width)


def footing(pen: Pen, reach: float) -> None:
    pen.fill(disc(reach * 0.22, 0, reach, reach * 0.24), "#14180f70", blur=3)


def timber(pen: Pen, d: str, width: float = 2, colour: str = "#b88c50") -> None:
    pen.line(svg(d), INK, width + 1.9)
    pen.line(svg(d), colour, width)


def _arch(x: float, y: float, w: float, h: float) -> Path:
    return moved(svg(f"M{-w} 0L{-w} {w - h}C{-w} {-h - w / 3} {w} {-h - w / 3} {w} {w - h}L{w} 0Z"), x, y)


def window(pen: Pen, x: float, y: float, w: float = 2.8) -> None:
    pen.fill(disc(x, y - w * 1.4, w * 2.2), GLOW + "60", blur=2)
    inked(pen, _arch(x, y, w, w * 2.8), GLOW, 1)
    pen.line(poly([(x, y), (x, y - w * 2.8)], False), INK, 0.7)


def _roof(pen: Pen, d: str, colour: str) -> None:
    """Shingled in scallops."""
    roof = svg(d)
    bounds = roof.computeTightBounds()
    pen.shadow(roof, 1.5, "#20100870")
    solid(pen, roof, colour, 1.5)
    scallops = "".join(
        f"M{x} {y}Q{x + 3} {y + 4.5} {x + 6} {y}"
        for row, y in enumerate(range(round(bounds.top()) + 5, round(bounds.bottom()), 5))
        for x in range(round(bounds.left()) - row % 2 * 3, round(bounds.right()), 6)
    )
    with pen.at(clip=roof):
        pen.line(svg(scallops), lit(colour, -0.65) + "70", 0.7)


# Each people builds its own way: the roof's outline and colour, and the wall's colour.
_STYLES = {
    "": ("M-26 -18Q-12 -30 -3 -52L4 -51Q12 -30 26 -18Q14 -15 0 -26Q-14 -15 -26 -18Z", THATCH, PLASTER),
    "white": (
        "M-25 -16Q-10 -32 0 -58Q10 -32 25 -16Q18 -12 13 -20Q6 -18 0 -28Q-6 -18 -13 -20Q-18 -12 -25 -16Z",
        "#f4faff",
        "#7c9cbc",
    ),
    "green": ("M-28 -20Q-26 -50 0 -50Q26 -50 28 -20Q0 -29 -28 -20Z", COLOURS["green"], "#e8d4a0"),
    "gold": ("M-19 -24C-30 -42 -6 -46 0 -60C6 -46 30 -42 19 -24Z", COLOURS["gold"], "#f4dcb0"),
    "grey": (
        "M-22 -23L-22 -42L-14 -42L-14 -36L-4 -36L-4 -42L4 -42L4 -36L14 -36L14 -42L22 -42L22 -23Z",
        COLOURS["grey"],
        "#aeb0b4",
    ),
    "purple": (
        "M-25 -21Q-8 -32 -4 -54Q0 -66 14 -62Q5 -60 6 -52Q10 -32 25 -21Q0 -27 -25 -21Z",
        COLOURS["purple"],
        "#e0d0e4",
    ),
}


def cottage(
    pen: Pen, x: float, y: float, size: float, colour: str, roofing: str = "", lean: float = 0
) -> None:
    outline, roof, wall = _STYLES[colour]
    with pen.at(x, y, size):
        footing(pen, 25)
        with pen.at(turn=lean):
            if colour in ("", "white"):
                masonry(pen, 10, -28, 7, 17)
                smoke(pen, 14, -50)
            solid(pen, svg("M-17 0Q-20 -14 -18 -27L0 -36L18 -27Q20 -14 17 0Q0 3 -17 0Z"), wall)
            if not colour:
                pen.line(svg("M-18 -5L18 -5M1 1L1 -26M-17 -5L-13 -18"), TIMBER, 1.3)
            inked(pen, _arch(-7, 1, 4.5, 15), "#7c4420", 1.1)
            pen.fill(disc(-4.8, -6, 0.8), GLOW)
            window(pen, 9.5, -7)
            _roof(pen, outline, roofing or roof)
            inked(pen, disc(0, -36 if colour != "grey" else -29, 3), GLOW, 1)


def hamlet(pen: Pen, rng: Random, colour: str) -> None:
    cottage(pen, 2, -22, 1.15, colour, lean=rng.uniform(-3, 3))
    cottage(pen, -32, 0, 0.95, colour, lean=-3)
    cottage(pen, 30, 3, 0.85, colour, lean=4)


def homestead(pen: Pen, rng: Random, colour: str) -> None:
    cottage(pen, -14, -6, 1.2, colour, lean=rng.uniform(-4, 4))
    timber(
        pen,
        "M8 2L48 -2" + "".join(f"M{x} {7 - x / 10}L{x} {-3 - x / 10}" for x in range(10, 50, 9)),
        1.5,
        CREAM,
    )
    if colour:
        banner(pen, 32, -8, 1.25, colour)
    else:
        well(pen, 32, -14)


def well(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        footing(pen, 13)
        timber(pen, "M-8 -8L-8 -24M8 -8L8 -24M0 -24L0 -15", 1.3)
        masonry(pen, -10, 0, 20, 10)
        inked(pen, disc(0, -10, 10, 3), "#3c6c84", 1.1)
        _roof(pen, "M-14 -21L0 -33L14 -21Z", "#b8542e")


def turret(pen: Pen, x: float, y: float, w: float, h: float, roof: str) -> None:
    with pen.at(x, y):
        masonry(pen, -w, 0, 2 * w, h)
        window(pen, 0, 15 - h, 2.4)
        top = -h - w * 2.7
        eave = w + 4
        with pen.at(0, -h):
            _roof(pen, f"M{-eave} 1Q-2 {-w} 0 {top + h}Q2 {-w} {eave} 1Q0 4 {-eave} 1Z", roof)
        inked(pen, svg(f"M0 {top}L0 {top - 9}Q6 {top - 9} 11 {top - 5}L0 {top - 3}Z"), GOLD[1], 0.9)


def great_hall(pen: Pen, _rng: Random, _colour: str) -> None:
    """The Home Village's, under the badges of all five peoples."""
    footing(pen, 56)
    turret(pen, 0, -16, 12, 42, "#c0402c")
    masonry(pen, -36, 0, 72, 34, battlements=True)
    for x in (-43, 43):
        turret(pen, x, 3, 10, 42, "#3c6ca8")
    inked(pen, _arch(0, 0, 9, 18), radial(0, 0, 18, [GLOW, "#a85c20"]))
    for i, people in enumerate(COLOURS):
        emblem(pen, i * 12.5 - 25, -25 + abs(i - 2) ** 2 * 1.6, 11, people)


def windmill(pen: Pen, _rng: Random, _colour: str) -> None:
    footing(pen, 28)
    solid(pen, svg("M-19 0L-12 -52L12 -52L19 0Q0 4 -19 0Z"), PLASTER)
    inked(pen, _arch(0, 1, 5, 16), "#7c4420", 1.1)
    _roof(pen, "M-16 -50Q-14 -70 0 -72Q14 -70 16 -50Q0 -47 -16 -50Z", "#c0402c")
    for turn in range(24, 360, 90):
        with pen.at(0, -52, 1, turn):
            inked(pen, box(0, -42, 11, 32), CREAM, 1)
            pen.line(svg("M0 -34L11 -34M0 -26L11 -26M0 -18L11 -18M5.5 -42L5.5 -10"), TIMBER, 0.7)
            timber(pen, "M0 0L0 -43", 1.2)
    inked(pen, disc(0, -52, 3), GOLD[1], 1)
    cottage(pen, 36, 6, 0.75, "", "#b8542e", 3)


def column(pen: Pen, x: float, y: float, h: float, stone: str = MARBLE) -> None:
    solid(pen, box(x - 4, y - h, 8, h), stone, 1)
    for top in (y - h - 1, y - 3):
        solid(pen, box(x - 5.5, top, 11, 3.5, 1), stone, 1)


def temple(pen: Pen, _rng: Random, colour: str) -> None:
    dome = COLOURS.get(colour, "#4ca0a0")
    footing(pen, 56)
    _roof(pen, "M-29 -52C-34 -80 -8 -82 0 -93C8 -82 34 -80 29 -52Z", dome)
    inked(pen, disc(0, -95, 3), GOLD[1], 1)
    inked(pen, box(-38, -44, 76, 36), "#6c6070")
    pen.fill(disc(0, -18, 15), GLOW + "a0", blur=6)
    inked(pen, _arch(0, -9, 7, 24), GLOW, 1)
    for step in range(3):
        solid(pen, box(-45 - step * 4, -10 + step * 4.5, 90 + step * 8, 4.5), "#ddd4c4", 1)
    for x in (-36, -17, 17, 36):
        column(pen, x, -10, 32)
    solid(pen, svg("M-47 -42L-47 -47L0 -68L47 -47L47 -42Z"), MARBLE)
    pen.line(svg("M-36 -47L0 -63L36 -47Z"), GOLD[2], 1)
    if colour:
        emblem(pen, 0, -54, 21, colour)
    else:
        pen.icon("sparkle", 0, -53, 12, GOLD[2])


def shrine(pen: Pen, _rng: Random, colour: str) -> None:
    for x, y in ((-30, -4), (30, -4)):
        with pen.at(x, y):
            footing(pen, 12)
            column(pen, 0, 0, 30)
            pen.fill(disc(0, -42, 12), "#ffb040a0", blur=6)
            inked(
                pen,
                svg("M0 -34Q-10 -38 -4 -48L-2 -44L2 -55Q12 -38 0 -34Z"),
                linear(0, -55, 0, -34, ["#e0481c", GLOW]),
                0.9,
            )
            solid(pen, svg("M-9 -37L9 -37Q6 -30 0 -30Q-6 -30 -9 -37Z"), GOLD[1], 1)
    if colour:
        banner(pen, 0, 0, 1.3, colour)
    else:
        footing(pen, 15)
        solid(pen, svg("M-9 0L-6 -58L0 -68L6 -58L9 0Z"), MARBLE)


def fountain(pen: Pen, _rng: Random, colour: str) -> None:
    water = lit(COLOURS[colour], 0.25) if colour else "#58c8e0"
    footing(pen, 52)
    pen.fill(disc(0, -44, 40), water + "80", blur=16)
    for y, reach, stem in ((-14, 48, 0), (-46, 25, 30), (-68, 12, 20)):
        if stem:
            solid(
                pen,
                svg(f"M-7 {y + stem}Q-1 {y + stem / 2} -5 {y}L5 {y}Q1 {y + stem / 2} 7 {y + stem}Z"),
                STONE,
                1.1,
            )
        foot, deep = (reach * 0.5, reach * 0.55) if stem else (reach, 28)
        solid(pen, svg(f"M{-reach} {y}C{-foot} {y + deep} {foot} {y + deep} {reach} {y}Z"), STONE)
        inked(pen, disc(0, y, reach, reach * 0.27), lit(STONE, 0.4))
        inked(
            pen,
            disc(0, y, reach * 0.87, reach * 0.2),
            radial(0, y, reach, ["#ffffff", water, lit(water, -0.4)]),
            0.9,
        )
    for side in (-1, 1):
        jets = scaled(svg("M0 -70C2 -102 19 -94 19 -48M23 -46Q35 -48 36 -15"), side, 1)
        pen.line(jets, water + "d0", 4)
        pen.line(jets, "#ffffff", 1.5, dash=[7, 3])
    if colour:
        emblem(pen, 0, 0, 20, colour)


def pavilion(pen: Pen, rng: Random, _colour: str) -> None:
    stripe = rng.choice([RED, "#2c6ca0", "#c8641c"])
    footing(pen, 48)
    for d in ("M-38 0L-34 -34L34 -34L38 0Q0 7 -38 0Z", "M-42 -30Q-12 -46 0 -76Q12 -46 42 -30Q0 -22 -42 -30Z"):
        cloth = svg(d)
        pen.shadow(cloth, 1.5, "#20100870")
        pen.fill(cloth, CREAM)
        with pen.at(clip=cloth):
            for x in range(-74, 70, 27):
                pen.fill(poly([(0, -84), (x, 10), (x + 13.5, 10)]), stripe)
        inked(pen, cloth, linear(-40, 0, 40, 0, ["#fff4c830", "#14122500", "#14122570"]), 1.4)
    inked(pen, svg("M-12 3Q-3 -8 0 -24Q3 -8 12 3Z"), radial(0, 2, 24, [GLOW, "#50240c"]), 1)
    inked(pen, svg("M0 -75L0 -91Q10 -92 19 -85Q9 -84 0 -81Z"), GOLD[1], 1)


def caravan(pen: Pen, _rng: Random, _colour: str) -> None:
    footing(pen, 38)
    timber(pen, "M-26 -14L-48 -6")
    solid(pen, svg("M-26 -13L-30 -42L30 -42L26 -13Z"), "#3c8c74")
    pen.line(svg("M-24 -17L-26 -38L26 -38L24 -17Z"), GOLD[1], 1)
    _roof(pen, "M-35 -40Q-30 -58 0 -58Q30 -58 35 -40Q0 -44 -35 -40Z", "#b8402c")
    for x in (-10, 10):
        window(pen, x, -25, 3.6)
    for x in (-16, 16):
        with pen.at(x, -9):
            timber(pen, "M-9 0L9 0M0 -9L0 9M-6 -6L6 6M6 -6L-6 6", 0.8)
            pen.line(disc(0, 0, 9.5), INK, 4)
            pen.line(disc(0, 0, 9.5), GOLD[1], 2)


def bivouac(pen: Pen, _rng: Random, _colour: str) -> None:
    tent(pen, -30, -6, 1.3, "#e8d8ac")
    fire(pen, 24, -2, 1.25)

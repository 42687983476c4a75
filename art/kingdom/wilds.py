"""Wild, ruined and enchanted landmarks. They stand and measure as those of art.kingdom.houses do."""

from random import Random

from art.backdrops import crystals
from art.buildings import fire, inked, masonry
from art.kingdom.colours import banner
from art.kingdom.houses import column, footing, solid, timber, turret, window
from art.palette import BONE, CREAM, GLOW, INK, linear, lit, radial
from art.paths import box, disc, moved, poly, ring, rough, svg, union
from art.pen import Pen
from art.props import boulder, peak, pond

ROCK, MOSS = "#b0a898", "#5c8c3c"


def twinkle(pen: Pen, x: float, y: float, r: float, colour: str = GLOW) -> None:
    pen.fill(disc(x, y, r), lit(colour, 0.5) + "c0", blur=r * 0.7)
    pen.fill(poly(ring(x, y, [r, r * 0.22] * 4)), "#ffffff")


def toadstool(pen: Pen, rng: Random, cap: str) -> None:
    pen.fill(disc(3, 0, 9, 3), "#14200f60", blur=1.5)
    with pen.at(turn=rng.uniform(-10, 10)):
        solid(pen, svg("M-4 0Q-2 -7 -3 -13L3 -13Q2 -7 4 0Q0 2 -4 0Z"), CREAM, 1.1)
        solid(pen, svg("M-12 -11Q-11 -25 0 -25Q11 -25 12 -11Q0 -8 -12 -11Z"), cap, 1.2)
        for x, y, r in ((-6, -15, 2), (0, -21, 1.8), (6, -15, 2.3)):
            pen.fill(disc(x, y, r), CREAM)


def dead_tree(pen: Pen, rng: Random, bark: str) -> None:
    pen.fill(disc(4, 0, 10, 3.5), "#14200f60", blur=2)
    with pen.at(turn=rng.uniform(-8, 8)):
        timber(
            pen,
            "M-1 -12Q-10 -14 -12 -24Q-12 -29 -8 -27M1 -18Q10 -20 11 -30L15 -33M0 -22Q-4 -30 0 -37",
            1.2,
            bark,
        )
        solid(pen, svg("M-6 1Q0 -6 -3 -14L-1 -26L2 -24L2 -14Q3 -5 7 1Z"), bark, 1)


def palm(pen: Pen, rng: Random, leaf: str) -> None:
    pen.fill(disc(5, 0, 11, 3.5), "#14200f50", blur=2)
    timber(pen, "M0 0Q4 -12 0 -26", 2.4, "#a87840")
    for turn in (-190, 10, -150, -30, -115, -65):
        with pen.at(0, -26, 1, turn + rng.uniform(-8, 8)):
            solid(pen, svg("M0 0Q8 -6 17 0Q8 4 0 0Z"), leaf, 0.8)


def _rocks(pen: Pen, rng: Random, *stones: tuple[float, float, float]) -> None:
    for x, y, r in stones:
        with pen.at(x, y):
            boulder(pen, rng, ROCK, r)


def _eyes(pen: Pen, x: float, y: float, colour: str = GLOW) -> None:
    eyes = moved(svg("M-8 -3L-2 0Q-7 3 -8 -3ZM8 -3L2 0Q7 3 8 -3Z"), x, y)
    pen.line(eyes, colour + "a0", 2, blur=2)
    pen.fill(eyes, colour)


def den(pen: Pen, rng: Random, _colour: str) -> None:
    footing(pen, 56)
    mound = rough(svg("M-55 0Q-48 -62 0 -64Q48 -62 55 0Q0 9 -55 0Z"), 9, 2)
    solid(pen, mound, "#8c6440", 1.6)
    with pen.at(clip=mound):
        solid(pen, rough(disc(0, -66, 60, 26), 5, 3.5), "#647434")
    inked(pen, svg("M-21 4Q-22 -38 0 -38Q22 -38 21 4Z"), radial(0, 6, 36, ["#a02c10", "#180c0c"]), 1.6)
    _eyes(pen, 0, -17)
    for side in (-1, 1):
        tusk = f"M{side * 24} 5Q{side * 42} -26 {side * 14} -50Q{side * 30} -24 {side * 16} 5Z"
        solid(pen, svg(tusk), BONE[1], 1.2)
    pen.icon("desert-skull", 0, -60, 34, BONE, INK)
    _rocks(pen, rng, (-46, 4, 9), (44, 5, 7))


def palisade(pen: Pen, rng: Random, _colour: str) -> None:
    footing(pen, 46)
    timber(pen, "M18 -10L18 -78")
    solid(pen, svg("M19 -77L48 -73L41 -66L49 -58L38 -56L42 -48L19 -52Z"), "#982820")
    pen.icon("skull", 30, -64, 14, CREAM)
    for x in range(-42, 44, 10):
        h = rng.uniform(32, 46)
        with pen.at(x, -abs(x) / 8, 1, x / 5 + rng.uniform(-3, 3)):
            solid(pen, svg(f"M-5 0L-5 {9 - h}L0 {-h}L5 {9 - h}L5 0Z"), "#8c6038", 1.1)
    timber(pen, "M-49 -20Q0 -8 44 -20", 1.4, "#d8bc80")


def leavings(pen: Pen, _rng: Random, _colour: str) -> None:
    fire(pen, -18, -6, 1.1)
    pen.icon("crossed-bones", 18, -4, 20, BONE, INK)
    pen.icon("skull", 34, -16, 17, BONE, INK)


def _ivy(pen: Pen, rng: Random, x: float, y: float, spread: float) -> None:
    for _ in range(22):
        leaf = disc(rng.gauss(x, spread * 0.4), rng.gauss(y, spread), 2.6, 2)
        inked(pen, leaf, lit(MOSS, rng.uniform(-0.3, 0.3)), 0.5)


def broken_keep(pen: Pen, rng: Random, _colour: str) -> None:
    footing(pen, 54)
    for d in (
        "M-8 0L-8 -46L8 -46L8 -38L22 -40L24 -28L38 -26L40 -14L52 -12L52 0Z",
        "M-42 2L-38 -88L-29 -88L-29 -80L-21 -80L-21 -90L-14 -76L-8 -72L-6 -60L0 -56L2 2Q-20 6 -42 2Z",
    ):
        wall = svg(d)
        solid(pen, wall, "#a8a8a4", 1.5)
        with pen.at(clip=wall):
            for y in range(-86, 4, 6):
                pen.line(svg(f"M{-50 + y % 4 * 2} {y}L56 {y}"), INK + "58", 0.8, dash=[7, 3])
    inked(pen, svg("M-28 3L-28 -14Q-20 -28 -12 -14L-12 3ZM14 0L14 -14Q20 -24 26 -14L26 0Z"), "#1c1824")
    pen.fill(disc(-22, -54, 10), "#78f0c090", blur=5)
    inked(pen, svg("M-26 -46L-26 -57Q-22 -65 -18 -57L-18 -46Z"), "#b0ffe0", 1.1)
    _ivy(pen, rng, -36, -24, 10)
    _ivy(pen, rng, 3, -20, 8)
    _rocks(pen, rng, (40, 7, 7), (52, 4, 5), (6, 8, 5))


def broken_arch(pen: Pen, rng: Random, _colour: str) -> None:
    footing(pen, 40)
    for x, h in ((-28, 48), (6, 48), (34, 22)):
        column(pen, x, 0, h, "#c4c0b4")
    solid(pen, svg("M-35 -49Q-32 -76 -8 -75L-3 -70L-8 -65Q-21 -66 -22 -49Z"), "#c4c0b4")
    _ivy(pen, rng, -28, -28, 9)
    _rocks(pen, rng, (-10, 4, 7), (20, 7, 5))


def graves(pen: Pen, rng: Random, _colour: str) -> None:
    for x, y in ((0, -12), (-28, -4), (27, -2)):
        with pen.at(x, y, 1, rng.uniform(-12, 12)):
            footing(pen, 11)
            solid(pen, svg("M-8 0L-8 -16C-8 -27 8 -27 8 -16L8 0Z"), "#a8acb0")
            pen.line(svg("M0 -19L0 -7M-4 -15L4 -15"), INK + "a0", 1.3)
    pen.fill(disc(0, -2, 44, 5), "#e0f4ec70", blur=4)


def cave_mouth(pen: Pen, rng: Random, _colour: str) -> None:
    for x, y, r in ((-14, -34, 38), (22, -22, 34), (-34, -8, 24), (36, -4, 22)):
        with pen.at(x, y):
            boulder(pen, rng, "#b89c80", r)
    mouth = rough(svg("M-27 4Q-30 -44 0 -46Q30 -44 27 4Q0 8 -27 4Z"), 8, 1.6)
    pen.line(mouth, "#8c7460", 8)
    inked(pen, mouth, radial(0, 8, 42, ["#3c8ca0", "#1c2440", "#100c18"]), 1.6)
    with pen.at(clip=mouth):
        for x, drop in ((-19, 20), (-9, 17), (1, 22), (11, 16), (20, 22)):
            solid(pen, poly([(x - 5, -48), (x + 5, -48), (x, drop - 46)]), "#c8b094", 0.9)
    _rocks(pen, rng, (-32, 7, 9), (31, 8, 7))


def geode(pen: Pen, rng: Random, _colour: str) -> None:
    _rocks(pen, rng, (-16, -14, 26), (22, -8, 18))
    for x, y, size, colour in ((-4, -2, 0.55, "#58c8d8"), (30, 4, 0.3, "#a878e8")):
        with pen.at(x, y, size):
            crystals(pen, rng, 0, 0, colour)
    _rocks(pen, rng, (-22, 5, 9), (8, 6, 6))


def summit(pen: Pen, rng: Random, _colour: str) -> None:
    for x, y, w, h in ((18, -18, 40, 62), (-6, -8, 54, 90)):
        with pen.at(x, y):
            peak(pen, rng, w, h, "#b8b4bc", True)


def foothills(pen: Pen, rng: Random, _colour: str) -> None:
    for x, y, w, h in ((-14, -10, 36, 50), (20, -4, 30, 36)):
        with pen.at(x, y):
            peak(pen, rng, w, h, "#b8b0a8", False)


def menhirs(pen: Pen, rng: Random, colour: str) -> None:
    for x, y, h in ((-16, -22, 34), (18, -24, 38), (-36, -4, 38), (36, -2, 34)):
        with pen.at(x, y, 1, rng.uniform(-7, 7)):
            footing(pen, 11)
            solid(pen, rough(poly([(-8, 0), (-7, 5 - h), (1, -h), (7, 4 - h), (9, 0)]), 7, 0.8), "#a4acb4")
            rune = moved(svg("M0 -7L0 7M0 -7L4 -3L0 1L4 6"), -1, -h / 2)
            pen.line(rune, "#58e0f0", 3, blur=2)
            pen.line(rune, "#e8ffff", 1.2)
    if colour:
        banner(pen, 0, 4, 1.2, colour)


def lily_pond(pen: Pen, rng: Random, _colour: str) -> None:
    with pen.at(0, -20, 0.9):
        pond(pen, rng)
    for x, y in ((-16, -24), (12, -14), (4, -28)):
        inked(pen, disc(x, y, 5, 2.8), "#6cac48", 0.7)
        pen.fill(poly(ring(x, y - 2, [3.4, 1.5] * 5)), "#ffd0e0")


def signpost(pen: Pen, rng: Random, _colour: str) -> None:
    footing(pen, 12)
    timber(pen, "M0 0L1 -44", 3)
    solid(pen, svg("M-12 -42L14 -44L21 -39L14 -34L-12 -33Z"), "#dcb474", 1.1)
    solid(pen, svg("M13 -29L-13 -30L-20 -25L-13 -20L13 -20Z"), "#dcb474", 1.1)
    pen.line(svg("M-7 -38L11 -39M-10 -25L8 -25"), INK + "a0", 1.2, dash=[3, 2.5])
    _rocks(pen, rng, (9, 3, 5))


def fairy_ring(pen: Pen, rng: Random, _colour: str) -> None:
    pen.fill(disc(0, -14, 30, 14), "#fff4b090", blur=8)
    for x, y, size, cap in ((6, -18, 2.3, "#d8483c"), (-26, -6, 1.5, "#e08c2c"), (30, 0, 1.1, "#d8483c")):
        with pen.at(x, y, size):
            toadstool(pen, rng, cap)


def crystal_spire(pen: Pen, rng: Random, _colour: str) -> None:
    footing(pen, 50)
    for x, y, size, colour in ((0, -6, 1.08, "#78d8f4"), (-34, 2, 0.42, "#b898f4"), (36, 4, 0.38, "#b898f4")):
        with pen.at(x, y, size):
            crystals(pen, rng, 0, 0, colour)
    _rocks(pen, rng, (-12, 4, 10), (14, 5, 9))


def elder_tree(pen: Pen, rng: Random, _colour: str) -> None:
    footing(pen, 50)
    solid(
        pen,
        svg("M-36 4Q-12 -6 -16 -34L-34 -58L0 -50L34 -58L16 -34Q12 -6 38 4L14 2L4 8L-12 2Z"),
        "#84542c",
        1.6,
    )
    pen.fill(disc(0, -10, 14), GLOW + "b0", blur=6)
    inked(pen, svg("M-7 2Q-9 -20 0 -26Q9 -20 7 2Z"), GLOW)
    lobes = [
        (0, -80, 19),
        (-24, -74, 17),
        (24, -74, 17),
        (-41, -56, 15),
        (41, -56, 15),
        (-15, -56, 16),
        (15, -56, 16),
    ]
    pen.line(rough(union(disc(*lobe) for lobe in lobes), 4, 1), INK, 3)
    for x, y, r in lobes:
        leaves = rough(disc(x, y, r), 4, 1.3)
        pen.fill(leaves, radial(x - 5, y - 8, r * 1.6, ["#fff0a0", "#f0b030", "#b05c1c"]))
        pen.line(leaves, "#70341080", 0.8)


def floating_isle(pen: Pen, _rng: Random, _colour: str) -> None:
    pen.fill(disc(0, 2, 36, 8), "#14122580", blur=4)
    pen.fill(disc(0, -12, 26, 14), "#d8b8ffb0", blur=8)
    solid(pen, rough(svg("M-44 -36L-30 -20L-18 -18L-2 -2L10 -16L26 -18L44 -36Z"), 7, 1.4), "#8c7c98", 1.5)
    solid(pen, rough(disc(0, -37, 46, 8), 6, 1), "#6cb868")
    with pen.at(0, -36, 0.72):
        masonry(pen, -26, 0, 52, 20, battlements=True)
        for x, h in ((0, 46), (-28, 30), (28, 30)):
            turret(pen, x, 2, 9, h, "#d060b0")
        window(pen, 0, 0, 4)
    for x, y in ((-44, -20), (42, -14)):
        pen.icon("cloud", x, y, 28, ("#ffffff", "#d8d0f0"))


def moon_gate(pen: Pen, rng: Random, _colour: str) -> None:
    footing(pen, 50)
    gate = disc(0, -46, 35)
    pen.fill(disc(0, -46, 48), "#68f0d8a0", blur=12)
    pen.fill(gate, radial(0, -46, 35, ["#ffffff", "#58dcc8", "#1c4c84"]))
    for turn in range(0, 360, 60):
        with pen.at(0, -46, 1, turn):
            pen.line(svg("M0 0Q16 -6 14 -28"), "#ffffff90", 1.5)
    for turn in range(0, 360, 30):
        with pen.at(0, -46, 1, turn):
            solid(pen, poly([(-8, -31), (-12, -45), (12, -45), (8, -31)]), "#a8b4c0", 1.2)
            pen.fill(poly(ring(0, -38, [3, 1.6] * 2)), "#d8fff4")
    for step in range(2):
        solid(pen, box(-28 - step * 8, -7 + step * 6, 56 + step * 16, 6), "#a8b4c0", 1.1)
    _rocks(pen, rng, (-46, 4, 8), (47, 3, 6))


def ember_peak(pen: Pen, _rng: Random, _colour: str) -> None:
    footing(pen, 56)
    pen.fill(disc(0, -70, 30), "#ff8030c0", blur=13)
    cone = rough(svg("M-56 2Q-24 -22 -16 -64L16 -64Q24 -22 56 2Q0 12 -56 2Z"), 9, 1.6)
    solid(pen, cone, "#6c545c", 1.6)
    lava = svg("M-6 -63Q-14 -44 -6 -34Q-22 -20 -20 2M8 -63Q6 -46 16 -36Q16 -16 32 0M-6 -34Q4 -20 0 5")
    for colour, width, blur in (("#ff501c", 6, 2), ("#ffd860", 2, 0)):
        pen.line(lava, colour, width, blur)
    inked(pen, disc(0, -64, 16, 4), linear(0, -68, 0, -60, [GLOW, "#f0601c"]))
    pen.icon("flying-dragon", 6, -84, 32, "#301420")


WONDERS = (crystal_spire, elder_tree, floating_isle, moon_gate, ember_peak)

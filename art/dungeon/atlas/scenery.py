"""What stands on the campaign's map. The origin is where each thing touches the ground."""

from random import Random

from art.buildings import hall, inked, masonry, smoke
from art.palette import CREAM, GLOW, INK, RED, linear, lit
from art.paths import box, disc, moved, poly, rough, svg
from art.pen import Pen
from art.props import conifer

THATCH, TILES, SLATE = "#c89a4a", "#b04a30", "#4c6484"


def _limbs(pen: Pen, d: str, colour: str, width: float) -> None:
    pen.line(svg(d), INK, width + 1.5)
    pen.line(svg(d), colour, width)


def snag(pen: Pen, rng: Random, bark: str) -> None:
    pen.fill(disc(4, 0, 9, 3), "#14200f60", blur=2)
    with pen.at(turn=rng.uniform(-10, 10)):
        _limbs(pen, "M-1 -11Q-10 -13 -11 -23M1 -16Q9 -18 10 -28L14 -30M0 -20Q-3 -28 0 -34", bark, 1.2)
        _limbs(pen, "M0 0Q-2 -10 0 -21", bark, 3)


def willow(pen: Pen, rng: Random, leaf: str) -> None:
    pen.fill(disc(4, 0, 13, 4.5), "#14200f70", blur=2)
    _limbs(pen, "M-4 1L0 -7L4 1M0 -7L0 -16", "#54402a", 2.2)
    crown = svg("M-14 -5Q-17 -29 0 -30Q17 -29 14 -5L10 -11L8 -6L4 -14L0 -10L-4 -14L-7 -6L-10 -11Z")
    inked(pen, crown, linear(-8, -30, 8, -4, [lit(leaf, 0.35), leaf, lit(leaf, -0.45)]), 1.1)
    for x in range(-10, 12, 4):
        pen.nib([(x * 0.4, -27), (x * 0.9, -21), (x * 1.1, rng.uniform(-15, -10))], lit(leaf, -0.5), 1)


def reeds(pen: Pen, rng: Random, leaf: str) -> None:
    for x in range(-6, 7, 2):
        tip = x * 1.6 + rng.uniform(-1, 1), -rng.uniform(8, 15)
        pen.nib([(x * 0.6, 0), (x * 0.9, tip[1] / 2), tip], lit(leaf, rng.uniform(-0.5, 0.2)), 1.5)
        if rng.random() < 0.4:
            pen.fill(disc(*tip, 1.1, 2.4), "#5a3418")


def tuft(pen: Pen, rng: Random, leaf: str) -> None:
    for x in (-3, 0, 3):
        pen.nib([(x * 0.5, 0), (x, -2.5), (x * 1.7, -rng.uniform(4, 7))], leaf, 1.2)
    for _ in range(rng.randrange(4)):
        pen.fill(disc(rng.uniform(-12, 12), rng.uniform(-4, 5), 1.1), rng.choice([CREAM, GLOW, "#e88878"]))


def palm(pen: Pen, rng: Random, leaf: str) -> None:
    pen.fill(disc(6, 0, 11, 3), "#40280f50", blur=2)
    _limbs(pen, "M0 0Q5 -12 1 -25", "#a87840", 2.2)
    for turn in (-195, 15, -155, -25, -115, -65):
        with pen.at(1, -25, 1, turn + rng.uniform(-8, 8)):
            inked(pen, svg("M0 0Q8 -6 16 1Q8 3 0 0Z"), lit(leaf, rng.uniform(-0.2, 0.2)), 0.8)


def snowy_fir(pen: Pen, rng: Random, leaf: str) -> None:
    conifer(pen, rng, leaf)
    for i in range(4):
        w, y = 8.5 - i * 1.7, -8 - i * 7
        pen.fill(svg(f"M{-w} {y + 2}Q-2 {y - 3} 0 {y - 9}Q2 {y - 4} {w * 0.6} {y}L0 {y - 1}Z"), "#f6faff")


def serac(pen: Pen, rng: Random, ice: str) -> None:
    pen.fill(disc(5, 1, 17, 4), "#34507860", blur=2)
    for x in (0, -9, 9):
        h, w = rng.uniform(18, 34) - abs(x) * 1.1, rng.uniform(5, 7.5)
        top = x + rng.uniform(-2, 2), -h
        pen.fill(poly([(x - w, 0), (x - w * 0.7, -h * 0.7), top, (x, 3)]), "#fafeff")
        pen.fill(poly([(x, 3), top, (x + w * 0.8, -h * 0.6), (x + w, 0)]), ice)
        edge = [(x - w, 0), (x - w * 0.7, -h * 0.7), top, (x + w * 0.8, -h * 0.6), (x + w, 0)]
        pen.line(poly(edge, False), "#2c4468", 0.9)


def dune(pen: Pen, rng: Random, sand: str) -> None:
    h, x = rng.uniform(10, 15), rng.uniform(-5, 5)
    pen.fill(
        svg(f"M-23 0Q-10 {-h * 0.6} {x} {-h}Q10 -4 23 0Z"), linear(0, -h, 0, 1, [lit(sand, 0.6), sand + "00"])
    )
    lee = svg(f"M{x} {-h}Q{x + 5} {-h / 2} {x - 2} -2Q{x - 5} 2 {x + 3} 5L23 0Q10 -5 {x} {-h}Z")
    pen.fill(lee, linear(0, -h, 10, 5, ["#a86838", "#b8784010"]))
    pen.line(svg(f"M-20 -1.5Q-10 {-h * 0.6} {x} {-h}Q10 -5 20 -1"), "#7a4c24c0", 0.6)


def knoll(pen: Pen, rng: Random, turf: str) -> None:
    h = rng.uniform(17, 25)
    brow = f"M-22 0Q-9 {-h} 1 {-h * 0.72}Q12 {-h * 0.66} 22 0"
    pen.fill(svg(brow + "Z"), linear(0, -h * 0.7, 0, 1, [lit(turf, 0.4), turf, turf + "00"], [0, 0.6, 1]))
    pen.line(svg(brow), lit(turf, -0.65) + "d0", 0.7)
    for x in (5, 9, 13):
        pen.nib([(x, -h * 0.62 + x * 0.4), (x + 2, -6), (x + 2, -2)], lit(turf, -0.45) + "a0", 0.9)


def pool(pen: Pen, rng: Random, water: str) -> None:
    shore = rough(disc(0, 0, rng.uniform(13, 20), rng.uniform(5, 8)), 5, 1.6, rng.randrange(99))
    inked(pen, shore, linear(0, -7, 0, 7, [lit(water, -0.4), lit(water, 0.2)]), 0.7)
    pen.line(svg("M-7 1L0 1M3 -2L8 -2"), "#e8f4dc90", 0.6)
    pen.fill(disc(rng.uniform(-8, 8), 2, 2.2, 1.1), "#9cc060")


def fissure(pen: Pen, rng: Random, colour: str) -> None:
    crack = rough(
        poly([(-20, rng.uniform(-6, 6)), (0, 0), (20, rng.uniform(-6, 6))], False), 4, 2.5, rng.randrange(99)
    )
    pen.line(crack, colour + "b0", 4, blur=2)
    pen.line(crack, lit(colour, 0.45), 0.9)


def wave(pen: Pen, rng: Random, foam: str) -> None:
    crest = svg("M-14 0Q-9 0 -6 -4Q-4 0 1 0Q5 0 8 -4Q10 0 15 0")
    pen.line(moved(crest, 0, 1.4), "#0c304860", 1.4)
    pen.line(crest, foam + rng.choice(["70", "a0"]), 1)


def volcano(pen: Pen, rng: Random) -> None:
    pen.fill(disc(16, 2, 56, 12), "#100a1080", blur=6)
    for i in range(7):
        pen.fill(disc(i * i * 1.1, -72 - i * 8, 8 + i * 2.2), f"#4a4048{190 - i * 22:02x}", blur=3)
    pen.fill(disc(0, -62, 22), "#ff7028c0", blur=10)
    cone = rough(svg("M-54 0Q-24 -20 -13 -58L13 -58Q24 -20 54 0Q0 14 -54 0Z"), 7, 1.6, rng.randrange(99))
    inked(pen, cone, linear(-34, 0, 34, 0, ["#9a7c70", "#6c545c", "#3c3040", "#2c2430"], [0, 0.45, 0.56, 1]))
    for x in (-34, -22, 20, 34):
        pen.nib([(x * 0.3, -52), (x * 0.55, -26), (x, -3)], INK + "90", 1.3)
    lava = rough(svg("M-4 -57Q-12 -40 -5 -30Q-18 -16 -15 5M7 -57Q6 -42 14 -32Q14 -14 27 3"), 5, 1.5)
    for colour, width, blur in (("#ff481c", 6, 2.5), ("#ffd860", 1.8, 0)):
        pen.line(lava, colour, width, blur)
    inked(pen, disc(0, -58, 13, 3.5), linear(0, -62, 0, -54, [GLOW, "#f0601c"]), 1)


def sea_serpent(pen: Pen) -> None:
    coils = "M-46 0Q-36 -24 -26 0M-14 0Q-2 -30 10 0M22 0Q34 -12 28 -24Q26 -36 40 -33"
    for x in (-46, -26, -14, 10, 22):
        pen.line(disc(x, 2, 8, 2.4), "#e8f8f4b0", 1)
    pen.line(moved(svg(coils), 0, -4), "#c85838", 5, dash=[1, 6])
    _limbs(pen, coils, "#58a078", 6.5)
    inked(pen, svg("M34 -39Q46 -41 53 -32L43 -31L50 -26Q38 -25 34 -31Z"), "#58a078", 1)
    pen.fill(disc(42, -35, 1.3), GLOW)


def _tower(pen: Pen, x: float, y: float, w: float, h: float, roof: str = "") -> None:
    masonry(pen, x - w / 2, y, w, h, not roof)
    pen.fill(box(x - 1.3, y - h + 6, 2.6, 6, 1.3), "#2a1c12")
    if roof:
        spire = poly([(x - w / 2 - 2.5, y - h + 1), (x, y - h - w * 1.3), (x + w / 2 + 2.5, y - h + 1)])
        inked(pen, spire, linear(x - w / 2, 0, x + w / 2, 0, [lit(roof, 0.35), lit(roof, -0.35)]))


def _pennant(pen: Pen, x: float, y: float, colour: str) -> None:
    pen.line(poly([(x, y), (x, y - 14)], False), INK, 1.2)
    inked(pen, moved(svg("M0 -14Q7 -16 15 -11Q7 -10 0 -7Z"), x, y), colour, 0.8)


def _gate(pen: Pen, y: float) -> None:
    inked(pen, moved(svg("M-6 0L-6 -8Q0 -17 6 -8L6 0Z"), 0, y), "#3a2414", 1)


def settlement(pen: Pen, kind: str, hostile: bool = False) -> None:
    """About 100 across. A hostile one has black roofs."""
    thatch, tiles, slate = ("#3c3440",) * 3 if hostile else (THATCH, TILES, SLATE)
    pen.fill(disc(3, -2, 54, 20), "#c8ac70b0", blur=6)
    if kind == "village":
        _tower(pen, 2, -16, 11, 26, slate)
        smoke(pen, -24, -40)
        for x, y, roof in ((-27, -8, thatch), (25, -6, tiles), (-3, 8, thatch)):
            hall(pen, x, y, 17, 14, roof)
        return
    if kind == "city":
        _tower(pen, 4, -20, 13, 42, slate)
        _pennant(pen, 4, -78, RED)
        _tower(pen, -20, -20, 10, 28, tiles)
        for x, y, roof in ((22, -20, tiles), (-30, -10, slate), (-4, -12, tiles), (26, -6, thatch)):
            hall(pen, x, y, 14, 14, roof)
    else:
        masonry(pen, -15, -10, 30, 42, True)
        _tower(pen, 15, -10, 13, 48, slate)
        _pennant(pen, -6, -54, "#2a2030" if hostile else RED)
    reach = 46 if kind == "city" else 32
    for left in (-reach, -reach / 3, reach / 3):
        masonry(pen, left, 8, reach * 2 / 3, 16, True)
    for x in (-reach, reach):
        _tower(pen, x, 10, 14, 28, tiles if kind == "city" else "")
    _gate(pen, 8)


def bridge(pen: Pen) -> None:
    """Seen from above, and crossed from left to right."""
    deck = box(-17, -7, 34, 14, 2)
    pen.shadow(deck, 2.5)
    inked(pen, deck, "#cfc4a8", 1)
    for y in (-7, 7):
        _limbs(pen, f"M-18 {y * 1.2}Q0 {y * 0.6} 18 {y * 1.2}", "#e8dfc8", 2.4)

"""The parts of a settlement, seen from the front and a little above. Each stands on the origin."""

from random import Random
from typing import NamedTuple

from art.buildings import inked
from art.palette import BRASS, CREAM, GLOW, GOLD, INK, linear, lit
from art.paths import Path, box, disc, poly, rough, svg
from art.pen import Pen

BEAM, OAK, ASHLAR, LIME = "#4a2e18", "#8a5e34", "#b9b2a2", "#f0e0b8"
THATCH = "#cfa044"
SHADE = "#1a142c"


class Style(NamedTuple):
    roof: str
    wall: str = LIME
    stone: bool = False
    """Throughout; otherwise it is timber-framed."""


def _stroke(pen: Pen, x0: float, y0: float, x1: float, y1: float, colour: str, width: float) -> None:
    pen.line(poly([(x0, y0), (x1, y1)], False), colour, width)


def stonework(pen: Pen, rng: Random, wall: Path, colour: str, course: float = 8) -> None:
    edge = wall.computeTightBounds()
    pen.fill(wall, lit(colour, -0.42))
    with pen.at(clip=wall):
        y = edge.bottom()
        while y > edge.top():
            x, y = edge.left() - rng.uniform(0, course * 2), y - course
            while x < edge.right():
                w = course * rng.uniform(1.3, 2.4)
                pen.fill(box(x, y, w - 0.9, course - 0.9, 1.6), lit(colour, rng.uniform(-0.16, 0.2)))
                x += w
    pen.line(wall, INK, 1.5)


def opening(x: float, y: float, w: float, h: float) -> Path:
    """An arch whose sill is centred on (x, y)."""
    left, right, spring, top = x - w / 2, x + w / 2, y - h + w / 2, y - h - w / 6
    return svg(f"M{left} {y}L{left} {spring}C{left} {top} {right} {top} {right} {spring}L{right} {y}Z")


def window(pen: Pen, x: float, y: float, arched: bool = False, light: str = GLOW, size: float = 11) -> None:
    pane = opening(x, y, size, size * 1.7) if arched else box(x - size / 2, y - size * 1.2, size, size * 1.2)
    pen.fill(disc(x, y - size * 0.6, size), light + "58", blur=4)
    pen.line(pane, BEAM, 3.4)
    pen.fill(pane, linear(x, y - size * 1.5, x, y, ["#fff6c8", light, lit(light, -0.2)]))
    _stroke(pen, x, y, x, y - size * (1.6 if arched else 1.2), BEAM, 1)
    _stroke(pen, x - size / 2, y - size * 0.65, x + size / 2, y - size * 0.65, BEAM, 1)


def door(pen: Pen, x: float, w: float = 17, h: float = 27, colour: str = "#6a3c1c") -> None:
    leaf = opening(x, 0, w, h)
    pen.line(leaf, INK, 6)
    pen.line(leaf, lit(ASHLAR, 0.2), 4)
    inked(pen, leaf, linear(x, -h, x, 0, [lit(colour, -0.4), colour]), 1)
    for across in (-0.2, 0.2):
        _stroke(pen, x + w * across, 0, x + w * across, 3 - h, INK + "90", 0.8)
    pen.fill(disc(x + w * 0.32, -h * 0.42, 1.3), GLOW)
    inked(pen, box(x - w * 0.7, -1, w * 1.4, 4, 1.5), ASHLAR, 1)


def roofing(pen: Pen, rng: Random, slope: Path, colour: str) -> None:
    edge = slope.computeTightBounds()
    left, top, right, bottom = edge.left(), edge.top(), edge.right(), edge.bottom()
    pen.shadow(slope, 3, SHADE + "90")
    pen.fill(slope, lit(colour, -0.3 if colour == THATCH else -0.55))
    with pen.at(clip=slope):
        for row in range(int((bottom - top) / 6.5) + 2):
            y, sun = bottom - row * 6.5, row * 1.9 / (bottom - top) - 0.12
            for x in range(int(left) - row % 2 * 4, int(right) + 4, 2 if colour == THATCH else 8):
                tone = lit(colour, sun + rng.uniform(-0.14, 0.14))
                if colour == THATCH:
                    _stroke(pen, x, y + rng.uniform(-2, 2), x + 3, y - 11, tone, 1.7)
                else:
                    pen.fill(box(x, y - 8, 7.6, 9.2, 3), lit(colour, -0.55))
                    pen.fill(box(x, y - 9, 7.2, 9, 3), tone)
        pen.fill(slope, linear(left, 0, right, 0, ["#fff0c020", SHADE + "00", SHADE + "38"]))
    pen.line(slope, INK, 1.7)


def _framing(pen: Pen, wall: Path, left: float, w: float, h: float) -> None:
    bays = max(2, round(w / 23))
    with pen.at(clip=wall):
        for bay in range(bays + 1):
            _stroke(pen, left + w * bay / bays, 0, left + w * bay / bays, -200, BEAM, 2.8)
        for y in (h, h * 0.55) if h > 52 else (h,):
            _stroke(pen, left, -y, left + w, -y, BEAM, 3.6)
        for x, lean in ((left, 1), (left + w, -1)):
            _stroke(pen, x, -h * 0.55, x + lean * w / bays, -h, BEAM, 2.2)


def _wall(pen: Pen, rng: Random, wall: Path, style: Style, left: float, w: float, h: float) -> None:
    if style.stone:
        stonework(pen, rng, wall, style.wall)
        return
    pen.fill(wall, linear(0, -h, 0, 0, [lit(style.wall, 0.2), lit(style.wall, -0.14)]))
    _framing(pen, wall, left, w, h)
    with pen.at(clip=wall):
        stonework(pen, rng, box(left, -11, w, 11), ASHLAR, 5.5)
    pen.line(wall, INK, 1.5)


def chimney(pen: Pen, rng: Random, x: float, y: float, h: float = 22, w: float = 12) -> None:
    stonework(pen, rng, box(x - w / 2, y - h, w, h), "#a8836a", 4.5)
    inked(pen, box(x - w / 2 - 2, y - h - 3, w + 4, 4, 1), ASHLAR, 1)
    for puff in range(6):
        pen.fill(disc(x + puff**2 * 0.9, y - h - 8 - puff * 7, 3.5 + puff * 1.5), "#f4f0e878", blur=2.5)


def house(
    pen: Pen, rng: Random, w: float, h: float, style: Style, gable: float = 0, hearth: bool = True
) -> None:
    """Its eaves face the viewer. A `gable` that wide stands out over the door."""
    left, right, dx, dy, rise = -w / 2, w / 2, 30, -17, 30 + w * 0.11
    peak = -h - rise + dy / 2
    pen.fill(poly([(left, 3), (right + 14, 9), (right + 66, -10), (right, -24)]), SHADE + "68", blur=5)
    side = poly([(right, 0), (right + dx, dy), (right + dx, dy - h), (right + dx / 2, peak), (right, -h)])
    _wall(pen, rng, side, style._replace(stone=True) if style.stone else style, right, dx, h)
    pen.fill(side, SHADE + "70")
    front = box(left, -h, w, h)
    _wall(pen, rng, front, style, left, w, h)
    count = max(3, round(w / 25)) | 1
    for index in range(count):
        x = left + w * (index + 0.5) / count
        for y in (14, h * 0.55 + 7) if h > 52 else (15,):
            if index != count // 2 or y > 20:
                window(pen, x, -y, style.stone, size=9.5)
    eaves = [
        (left - 7, 3 - h),
        (right + 3, 3 - h),
        (right + dx / 2 + 1, peak - 2),
        (left + dx / 2 - 4, peak - 2),
    ]
    roofing(pen, rng, rough(poly(eaves), 7, 1.2) if style.roof == THATCH else poly(eaves), style.roof)
    for colour, width in ((INK, 5.5), (lit(style.roof, -0.35), 3)):
        _stroke(pen, right + dx / 2, peak - 1, right + dx + 4, dy - h + 3, colour, width)
        _stroke(pen, left + dx / 2 - 4, peak - 2, right + dx / 2, peak - 2, colour, width)
    if hearth:
        chimney(pen, rng, right - 12, peak + 14)
    if gable:
        _gable(pen, rng, gable, h + 4, style)
    door(pen, 0)


def _gable(pen: Pen, rng: Random, w: float, h: float, style: Style) -> None:
    top = -h - w * 0.62
    slope = poly([(0, top - 2), (20, top - 9), (w / 2 + 17, -h - 12), (w / 2 + 5, 4 - h)])
    roofing(pen, rng, slope, style.roof)
    pen.fill(slope, SHADE + "48")
    face = poly([(-w / 2, 0), (-w / 2, -h), (0, top), (w / 2, -h), (w / 2, 0)])
    pen.shadow(face, 3, SHADE + "80")
    _wall(pen, rng, face, style, -w / 2, w, h)
    verge = poly([(-w / 2 - 5, 5 - h), (0, top - 1), (w / 2 + 5, 5 - h)], False)
    pen.line(verge, INK, 7)
    pen.line(verge, lit(style.roof, 0.05), 4.2)
    window(pen, 0, 2 - h - w * 0.08, True, size=9)
    if h > 56:
        window(pen, 0, -h * 0.55 - 4, style.stone)


def pennant(pen: Pen, x: float, y: float, colour: str) -> None:
    _stroke(pen, x, y, x, y - 24, INK, 1.6)
    with pen.at(x, y - 24):
        inked(pen, svg("M0 0Q8 -3 14 1Q20 4 28 2Q20 10 13 8Q7 7 0 11Z"), colour, 1)


def tower(
    pen: Pen, rng: Random, w: float, h: float, roof: str = "", wall: str = ASHLAR, light: str = GLOW
) -> None:
    """Round, with a spire; or, with no `roof`, battlements."""
    r = w / 2
    pen.fill(disc(r * 0.8, 0, r * 1.6, r * 0.42), SHADE + "68", blur=4)
    shaft = svg(f"M{-r} 0Q0 {r * 0.45} {r} 0L{r * 0.92} {-h}L{-r * 0.92} {-h}Z")
    rounding = linear(
        -r, 0, r, 0, [SHADE + "28", "#fff0c030", SHADE + "10", SHADE + "98"], [0, 0.25, 0.55, 1]
    )
    stonework(pen, rng, shaft, wall)
    pen.fill(shaft, rounding)
    for y in range(int(h) - 34, 24, -38):
        window(pen, -r * 0.1, -y, True, light, 8)
    if roof:
        tip, brim = -h - w * 1.15, r * 1.25
        spire = svg(
            f"M{-brim} {-h}Q0 {r * 0.55 - h} {brim} {-h}Q{r * 0.3} {-h - r} 0 {tip}"
            f"Q{-r * 0.3} {-h - r} {-brim} {-h}Z"
        )
        roofing(pen, rng, spire, roof)
        pen.fill(spire, rounding)
        inked(pen, disc(0, tip, 2.6), GLOW, 1)
    else:
        crown = battlements(-r * 1.14, 6 - h, r * 2.28, 22, 7)
        pen.shadow(crown, 3, SHADE + "90")
        stonework(pen, rng, crown, lit(wall, 0.12), 7)
        pen.fill(crown, rounding)


def battlements(x: float, y: float, w: float, h: float, teeth: int) -> Path:
    """An odd number of `teeth` and gaps, on a wall that stands from (x, y) to (x + w, y)."""
    top = [(x + w * (at + side) / teeth, y - h + 9 * (at % 2)) for at in range(teeth) for side in (0, 1)]
    return poly([(x, y), *top, (x + w, y)])


def sign(pen: Pen, x: float, y: float, icon: str, colour: str) -> None:
    """It hangs from a bracket on a post."""
    with pen.at(x, y):
        pen.fill(disc(5, 0, 9, 3), SHADE + "70", blur=2)
        for ink, width in ((INK, 5), (OAK, 3)):
            pen.line(svg("M0 0L0 -66M3 -62L-34 -62M0 -52L-9 -62"), ink, width)
        board = box(-36, -57, 30, 30, 5)
        pen.line(svg("M-30 -62L-30 -56M-12 -62L-12 -56"), INK, 1.2)
        pen.shadow(board, 2)
        inked(pen, board, linear(0, -57, 0, -27, [lit(colour, 0.15), lit(colour, -0.3)]), 1.6)
        pen.line(box(-34, -55, 26, 26, 3.5), BRASS, 1)
        pen.icon(icon, -21, -42, 20, GOLD)


def barrel(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.fill(disc(4, 0, 10, 3.5), SHADE + "70", blur=2)
        staves = svg("M-6 0Q-9.5 -9 -6 -18L6 -18Q9.5 -9 6 0Q0 3 -6 0Z")
        inked(pen, staves, linear(-8, 0, 8, 0, [lit(OAK, 0.3), OAK, lit(OAK, -0.45)]), 1.1)
        pen.line(svg("M-7.3 -4Q0 -1 7.3 -4M-7.3 -13Q0 -10 7.3 -13"), "#38343c", 1.4)
        inked(pen, disc(0, -18, 6, 2.4), lit(OAK, 0.35), 1)


def crate(pen: Pen, x: float, y: float, fruit: str = "") -> None:
    with pen.at(x, y):
        for at in range(5 if fruit else 0):
            inked(pen, disc(-6.4 + at * 3.2, -12 - at % 2 * 2, 2.6), fruit, 0.6)
        inked(pen, box(-9, -12, 18, 12), linear(0, -12, 0, 0, [lit(OAK, 0.35), OAK]), 1.1)
        pen.line(svg("M-9 -12L9 0M-9 0L9 -12"), BEAM, 1)


def fence(pen: Pen, x0: float, y0: float, x1: float, y1: float) -> None:
    posts = max(1, round(abs(x1 - x0) / 17))
    for ink, width in ((INK, 4), (lit(OAK, 0.25), 2.2)):
        for high in (6, 13):
            _stroke(pen, x0, y0 - high, x1, y1 - high, ink, width - 0.6)
        for post in range(posts + 1):
            x, y = x0 + (x1 - x0) * post / posts, y0 + (y1 - y0) * post / posts
            _stroke(pen, x, y, x, y - 17, ink, width)


def booth(pen: Pen, x: float, y: float, cloth: str, fruit: tuple[str, ...]) -> None:
    with pen.at(x, y):
        pen.fill(disc(10, 0, 44, 9), SHADE + "70", blur=4)
        pen.fill(box(-29, -44, 58, 40), SHADE + "b0")
        for ink, width in ((INK, 4.4), (OAK, 2.4)):
            pen.line(svg("M-30 0L-30 -44M30 0L30 -44"), ink, width)
        for at, colour in enumerate(fruit):
            crate(pen, -19 + at * 19, -6, colour)
        inked(pen, box(-32, -11, 64, 11, 1), lit(cloth, -0.25), 1.2)
        for stripe in range(7):
            a, b, colour = -35 + stripe * 10, -25 + stripe * 10, CREAM if stripe % 2 else cloth
            canvas = svg(f"M{a * 0.76 + 5} -66L{b * 0.76 + 5} -66L{b} -44Q{a + 5} -34 {a} -44Z")
            inked(pen, canvas, linear(0, -66, 0, -38, [lit(colour, 0.25), colour, lit(colour, -0.25)]), 0.9)


def passer_by(pen: Pen, rng: Random) -> None:
    cloth = rng.choice(["#a3302a", "#256a72", "#5f4190", "#a8641a", "#41692f", "#34508c", "#d8ccb0"])
    pen.fill(disc(3, 0, 8, 2.6), SHADE + "80", blur=1.5)
    pen.line(svg("M-2 0L-2 -6M2.4 0L2 -6"), INK, 2.2)
    robe = svg("M-6 -4Q-6 -18 0 -19Q6 -18 6 -4Q0 -2 -6 -4Z")
    inked(pen, robe, linear(-6, 0, 6, 0, [lit(cloth, 0.25), lit(cloth, -0.35)]), 1)
    pen.line(svg("M-5 -10L5 -10"), BEAM, 1.2)
    inked(pen, disc(0, -21.5, 3.6), rng.choice(["#f0c8a0", "#c89060", "#8a5a38"]), 0.9)
    inked(pen, svg("M-4.2 -22Q0 -30 4.2 -22Q0 -24 -4.2 -22Z"), rng.choice([BEAM, THATCH, cloth]), 0.7)


def lamp(pen: Pen, x: float, y: float) -> None:
    pen.fill(disc(x, y - 42, 15), GLOW + "80", blur=8)
    _stroke(pen, x, y, x, y - 38, "#241c20", 2.6)
    inked(
        pen,
        poly([(x - 3, y - 37), (x - 5, y - 47), (x, y - 51), (x + 5, y - 47), (x + 3, y - 37)]),
        GLOW,
        1.3,
    )

"""The scenes behind portraits and on cards. Each is centred on the origin and fills 328 by 300."""

from collections.abc import Callable
from random import Random

from art.palette import GLOW, linear, lit, radial
from art.paths import Path, box, disc, moved, outside, poly, ring, scaled, svg
from art.pen import Pen
from art.pieces import sunburst
from art.props import peak


def _rays(pen: Pen, colour: str) -> None:
    sunburst(pen, 0, 0, 260, lit(colour, 0.9) + "20")


def _web(pen: Pen, colour: str) -> None:
    silk = lit(colour, 0.9) + "60"
    for tip in ring(0, 0, [260] * 14, 0.2):
        pen.line(poly([(0, 0), tip], False), silk, 1.1)
    for r in range(36, 260, 27):
        knots, sags = ring(0, 0, [r] * 14, 0.2), ring(0, 0, [r * 0.88] * 14, -0.024)
        thread = Path().moveTo(*knots[-1])
        for sag, knot in zip(sags, knots, strict=True):
            thread.quadTo(*sag, *knot)
        pen.line(thread, silk, 1.1)


def _flames(pen: Pen, colour: str) -> None:
    rng, tongue = Random(2), svg("M-34 0Q-44 -40 -12 -66Q4 -80 0 -100Q30 -74 20 -46Q40 -26 34 0Z")
    for height, tint in ((2.3, lit(colour, 0.1) + "90"), (1.4, "#e0582cb0"), (0.7, "#ffb040d0")):
        for x in range(-180, 200, 40):
            flame = scaled(tongue, rng.choice([-0.9, 0.9]), height * rng.uniform(0.6, 1.1))
            pen.fill(moved(flame, x + rng.uniform(-10, 10), 155), tint, blur=1.5)
    for _ in range(36):
        pen.fill(disc(rng.uniform(-160, 160), rng.uniform(-140, 80), rng.uniform(0.8, 2.2)), GLOW + "c0")


def _moon(pen: Pen, colour: str) -> None:
    rng = Random(5)
    pen.fill(box(-170, -155, 340, 310), lit(colour, -0.6) + "a0")
    for _ in range(70):
        pen.fill(disc(rng.uniform(-164, 164), rng.uniform(-150, 110), rng.uniform(0.5, 1.4)), "#fff4d8c0")
    pen.fill(disc(0, -12, 118), "#fff1cc70", blur=16)
    pen.fill(disc(0, -12, 112), radial(-30, -50, 170, ["#fff8e0", "#d4ccb4"]))
    for x in range(-170, 190, 21):
        size = rng.uniform(40, 70) + abs(x) / 4
        pen.icon("pine-tree", x, 160 - size / 2.4, size, lit(colour, -0.75))


def _waves(pen: Pen, colour: str) -> None:
    _rays(pen, colour)
    for row in range(5):
        y, starts = 44 + row * 24, range(-220 + row % 2 * 24, 180, 48)
        crests = "".join(f"Q{x + 30} {y + 22} {x + 48} {y}" for x in starts)
        swell = svg(f"M-230 170L-230 {y}{crests}L230 170Z")
        pen.fill(swell, lit(colour, 0.1 - row * 0.14))
        pen.line(swell, lit(colour, 0.7) + "90", 1.5)


def _peaks(pen: Pen, colour: str) -> None:
    rng = Random(7)
    _rays(pen, colour)
    for x, y, h in ((-128, 120, 105), (126, 124, 115), (-30, 150, 70), (70, 170, 60), (-120, 180, 50)):
        with pen.at(x, y, 1.7):
            peak(pen, rng, 62, h, lit(colour, 0.3), h > 100)
    pen.fill(box(-170, -155, 340, 310), linear(0, -60, 0, 150, [colour + "30", lit(colour, -0.4) + "e0"]))


def _hills(pen: Pen, colour: str) -> None:
    _rays(pen, colour)
    far = "M-180 160L-180 90L-120 56L-78 98L-28 78L42 112L120 50L180 98L180 160Z"
    pen.fill(svg(far), lit(colour, -0.35) + "b0")
    pen.fill(svg("M-180 160L-180 116Q-90 92 0 124Q90 100 180 120L180 160Z"), lit(colour, -0.6))


def _stars(pen: Pen, colour: str) -> None:
    rng = Random(3)
    pen.fill(box(-180, -160, 360, 320), lit(colour, -0.55) + "a0")
    for _ in range(44):
        x, y = rng.uniform(-170, 170), rng.uniform(-150, 150)
        pen.icon("sparkle", x, y, rng.choice([6, 7, 9, 20]), "#fff4d8d0")


def _forest(pen: Pen, colour: str) -> None:
    rng = Random(4)
    for depth, shade in enumerate((0.05, -0.3, -0.62)):
        for side in (-1, 1):
            x, w = side * (62 + depth * 46 + rng.uniform(-8, 8)), 6 + depth * 4
            trunk = f"M{x - w * 2} 160Q{x} 90 {x - w} -160L{x + w} -160Q{x + w / 2} 90 {x + w * 2} 160Z"
            pen.fill(svg(trunk), lit(colour, shade))
            pen.nib([(x, -30), (x - side * 22, -74), (x - side * 60, -130)], lit(colour, shade), w * 1.3)
        for _ in range(60):
            x = rng.uniform(-180, 180)
            y = rng.choice([-1, -1, 1]) * (rng.uniform(125, 165) + depth * 10 - abs(x) / 4)
            with pen.at(x, y, 1, rng.uniform(0, 180)):
                pen.fill(svg("M-20 0Q0 -18 20 0Q0 18 -20 0Z"), lit(colour, shade + rng.uniform(-0.08, 0.08)))


def _cave(pen: Pen, colour: str) -> None:
    rng = Random(6)
    for reach, shade in ((132, -0.2), (160, -0.48), (188, -0.72)):
        mouth = poly(ring(0, 10, [reach + rng.uniform(-16, 16) for _ in range(26)]))
        pen.fill(outside(mouth), lit(colour, shade))
        pen.line(mouth, lit(colour, shade + 0.3), 2)


def _storm(pen: Pen, colour: str) -> None:
    rng = Random(8)
    for _ in range(70):
        x, y = rng.uniform(-170, 200), rng.uniform(-120, 150)
        pen.line(poly([(x, y), (x - 14, y + 34)], False), lit(colour, 0.8) + "60", 2)
    for y, shade in ((-112, -0.25), (-146, -0.6)):
        for x in range(-180, 200, 40):
            pen.fill(disc(x, y + rng.uniform(-14, 14), rng.uniform(30, 42)), lit(colour, shade), blur=3)


def _circle(pen: Pen, colour: str) -> None:
    rng, light = Random(9), lit(colour, 0.85) + "80"
    pen.fill(box(-180, -160, 360, 320), lit(colour, -0.5) + "70")
    for r in (112, 142):
        pen.line(disc(0, 0, r), light, 2.5)
    for turn in range(0, 360, 15):
        twigs = "".join(f"M0 {rng.randint(-134, -122)}L{x} {rng.randint(-136, -118)}" for x in (-7, 7))
        with pen.at(turn=turn):
            pen.line(svg("M0 -136L0 -118" + twigs), light, 2)


def _hall(pen: Pen, colour: str) -> None:
    for x in (-116, 0, 116):
        arch = moved(svg("M-46 110L-46 -60Q-44 -110 0 -136Q44 -110 46 -60L46 110Z"), x, 0)
        pen.line(arch, lit(colour, -0.55), 22)
        pen.line(arch, lit(colour, -0.1), 4)
    pen.fill(box(-180, 104, 360, 60), linear(0, 104, 0, 160, [lit(colour, -0.3), lit(colour, -0.7)]))


SCENES: dict[str, Callable[[Pen, str], None]] = {
    "rays": _rays,
    "web": _web,
    "flames": _flames,
    "moon": _moon,
    "waves": _waves,
    "peaks": _peaks,
    "hills": _hills,
    "stars": _stars,
    "forest": _forest,
    "cave": _cave,
    "storm": _storm,
    "circle": _circle,
    "hall": _hall,
}


def scene(pen: Pen, name: str, colour: str) -> None:
    """One of SCENES in shades of `colour`, brightest in the middle. The caller clips it."""
    pen.fill(disc(0, 0, 250), radial(0, 0, 230, [lit(colour, 0.65), lit(colour, 0.1), lit(colour, -0.7)]))
    SCENES[name](pen, colour)

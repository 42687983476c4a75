"""The building of each service. It stands on the origin, within 105 to either side and 165 above."""

from collections.abc import Callable
from random import Random

from art.buildings import fire, inked
from art.dungeon import houses as h
from art.dungeon.houses import ASHLAR, OAK, SHADE, Style
from art.palette import CREAM, GLOW, GREEN, INK, RED, STEEL, TEAL, VIOLET, linear, lit
from art.paths import box, disc, poly, svg
from art.pen import Pen
from art.props import broadleaf

SLATE, TILE, MOSS, MARBLE = "#56688c", "#b8502e", "#5c8048", "#e8e0cc"
SIGNS = {
    "inn": ("bed", "#34508c"),
    "healer": ("health", RED),
    "smith": ("anvil", "#4a4a54"),
    "market": ("coins", "#a8641a"),
    "herbalist": ("leaf", GREEN),
    "magic_school": ("crystal-ball", VIOLET),
    "fighting_school": ("crossed-swords", RED),
    "library": ("open-book", TEAL),
    "tavern": ("beer", "#7c3c1c"),
    "breeder": ("horseshoe", "#6a5424"),
    "shrine": ("candle", "#a87820"),
    "dock": ("anchor", "#2c6494"),
    "home": ("key", GREEN),
}
"""The pictogram and the colour of each."""


def _inn(pen: Pen, rng: Random, roof: str) -> None:
    with pen.at(-8, 0):
        h.house(pen, rng, 132, 70, Style(roof), 50)
    h.barrel(pen, 70, 8)
    h.lamp(pen, 28, 10)


def _healer(pen: Pen, rng: Random, _roof: str) -> None:
    h.house(pen, rng, 104, 46, Style(SLATE, "#faf4e4"), 42)
    for x in range(-50, 56, 7):
        if abs(x) > 16:
            inked(pen, disc(x, 2, 5), lit(GREEN, rng.uniform(0, 0.3)), 0.7)
            pen.fill(disc(x, 0, 2), rng.choice(["#ff8a9c", CREAM, GLOW]))


def _smith(pen: Pen, rng: Random, _roof: str) -> None:
    h.chimney(pen, rng, -44, -60, 62, 22)
    h.house(pen, rng, 112, 48, Style("#5c5460", "#9c948c", True), hearth=False)
    forge = h.opening(0, 0, 50, 38)
    pen.line(forge, ASHLAR, 6)
    inked(pen, forge, linear(0, -40, 0, 0, ["#241008", "#a83810", "#ffb040"]), 1.5)
    fire(pen, 0, -3, 0.9)
    pen.fill(disc(0, 10, 44, 11), "#ff9a3070", blur=8)
    inked(pen, box(35, 0, 16, 12, 2), OAK, 1.1)
    pen.icon("anvil", 43, -7, 28, STEEL[1:], INK)
    h.barrel(pen, 72, 6)


def _market(pen: Pen, _rng: Random, _roof: str) -> None:
    h.booth(pen, 2, -44, "#c8902c", ("#e8d8a0", "#8a4a90", "#e8d8a0"))
    h.booth(pen, -44, 0, RED, ("#d83c28", "#e8a830", "#78a838"))
    h.booth(pen, 46, 0, TEAL, ("#78a838", "#c8d0d8", "#e87830"))
    h.barrel(pen, 0, 6)


def _herbalist(pen: Pen, rng: Random, _roof: str) -> None:
    with pen.at(-54, -26, 3):
        broadleaf(pen, rng, "#7c9c3c")
    h.house(pen, rng, 82, 38, Style(MOSS, "#e4d0a0"))
    for x, colour in ((26, "#b070d0"), (38, "#e8c040"), (50, "#70c0c0"), (62, "#e86c78")):
        for _ in range(7):
            inked(pen, disc(x + rng.uniform(-4, 4), rng.uniform(-6, 2), 2.6), rng.choice([colour, MOSS]), 0.5)
        inked(pen, poly([(x - 5, 2), (x + 5, 2), (x + 3.5, 10), (x - 3.5, 10)]), TILE, 0.9)


def _magic_school(pen: Pen, rng: Random, _roof: str) -> None:
    pen.fill(disc(-22, -100, 52), "#b890ff48", blur=22)
    with pen.at(24, -6):
        h.house(pen, rng, 76, 42, Style("#6a4c9c", "#b8b0c4", True), hearth=False)
    with pen.at(-24, 0):
        h.tower(pen, rng, 54, 102, "#6a4c9c", "#b8b0c4", "#8ce0ff")
        h.door(pen, 0, colour=VIOLET)
    for _ in range(7):
        pen.icon("sparkle", rng.uniform(-70, 30), rng.uniform(-160, -100), rng.uniform(5, 11), "#fff0c0")


def _fighting_school(pen: Pen, rng: Random, _roof: str) -> None:
    pen.fill(disc(10, -4, 88, 22), "#d8bc80", blur=3)
    with pen.at(-8, -22):
        h.house(pen, rng, 108, 46, Style("#8c3028", ASHLAR, True), 44, hearth=False)
        h.pennant(pen, 0, -78, RED)
    pen.line(svg("M52 8L60 -22L68 8"), INK, 2.6)
    for radius, colour in ((14, CREAM), (10, RED), (6, CREAM), (3, RED)):
        inked(pen, disc(60, -16, radius), colour, 0.9)
    for x in (-46, -26):
        for ink, width in ((INK, 4.6), (OAK, 2.6)):
            pen.line(svg(f"M{x} 8L{x} -20M{x - 9} -14L{x + 9} -14"), ink, width)
        inked(pen, disc(x, -9, 5, 8), h.THATCH, 1)
        inked(pen, disc(x, -22, 4), STEEL[1], 1)


def _library(pen: Pen, rng: Random, _roof: str) -> None:
    dome = svg("M-26 -112C-26 -152 38 -152 38 -112L38 -96L-26 -96Z")
    inked(pen, dome, linear(-26, 0, 38, 0, ["#a0dcc4", "#4c9888", "#285458"]), 1.6)
    pen.line(svg("M6 -142Q-12 -134 -12 -100M6 -142Q22 -134 22 -100M6 -142L6 -152"), INK + "b0", 1.2)
    h.house(pen, rng, 118, 60, Style("#3c7c78", "#d8c8a4", True), 46, hearth=False)


def _tavern(pen: Pen, rng: Random, _roof: str) -> None:
    h.house(pen, rng, 112, 58, Style("#8a5230", "#e8c890"), 40)
    for x, y in ((66, 2), (80, -2), (73, -15), (-34, 10)):
        h.barrel(pen, x, y)
    for ink, width in ((INK, 5), (lit(OAK, 0.3), 3)):
        pen.line(svg("M24 1L50 1M28 1L28 11M46 1L46 11"), ink, width)


def _breeder(pen: Pen, rng: Random, _roof: str) -> None:
    pen.fill(disc(34, -4, 62, 19), "#d0b468", blur=3)
    with pen.at(-22, -22):
        h.house(pen, rng, 88, 42, Style(h.THATCH, "#b0583c"), hearth=False)
        h.door(pen, 0, 30, 32)
    inked(pen, svg("M-66 2Q-64 -26 -48 -28Q-32 -26 -30 2Z"), linear(-66, 0, -30, 0, ["#f0d070", "#a87c28"]))
    with pen.at(52, 2):
        for colour, width in ((INK, 5), ("#7c4824", 3)):
            pen.line(
                svg("M-15 -16L-17 0M-10 -16L-9 0M9 -16L8 0M13 -16L15 0M18 -26Q26 -22 24 -10"), colour, width
            )
        horse = svg("M-17 -16L-21 -31L-29 -28L-32 -33L-23 -42L-21 -46L-18 -41L-9 -29L13 -29Q22 -24 16 -14Z")
        inked(pen, horse, linear(0, -44, 0, -14, ["#c88c54", "#7c4824"]), 1.1)
        pen.line(svg("M-18 -41L-8 -29"), INK, 2.6)
    h.fence(pen, -10, 12, 76, 12)
    h.fence(pen, 76, 12, 98, -12)


def _shrine(pen: Pen, rng: Random, _roof: str) -> None:
    with pen.at(48, -14):
        h.tower(pen, rng, 38, 96, "#c89c38", MARBLE)
    with pen.at(-14, 0):
        h.house(pen, rng, 84, 54, Style(SLATE, MARBLE, True), 56, hearth=False)
        pen.fill(disc(0, -60, 20), GLOW + "70", blur=7)
        inked(pen, disc(0, -60, 14), linear(-12, -72, 12, -48, ["#8cc8ff", GLOW, "#e85c48"]), 2.2)
        pen.line(svg("M-14 -60L14 -60M0 -74L0 -46M-10 -70L10 -50M10 -70L-10 -50"), INK, 0.9)


def _dock(pen: Pen, rng: Random, roof: str) -> None:
    with pen.at(-36, -28):
        h.house(pen, rng, 72, 40, Style(roof, "#b09468"), hearth=False)
    with pen.at(62, -8):
        pen.fill(disc(0, 3, 50, 7), SHADE + "70", blur=3)
        pen.line(svg("M-44 -26L0 -112L46 -28M0 -10L0 -114"), INK, 1.2)
        inked(pen, box(-1.8, -114, 3.6, 104), OAK, 1)
        sail = svg("M-27 -100L27 -102Q40 -66 29 -36Q2 -44 -27 -34Q-16 -68 -27 -100Z")
        inked(pen, sail, linear(-27, 0, 36, 0, ["#c8b890", CREAM, "#e0d0a8"]))
        with pen.at(clip=sail):
            pen.line(svg("M-8 -102Q4 -68 -8 -34M12 -102Q24 -68 13 -34"), RED, 8)
        inked(
            pen,
            svg("M-48 -30Q0 -12 50 -32Q42 2 24 3L-26 3Q-44 0 -48 -30Z"),
            linear(0, -30, 0, 3, [OAK, h.BEAM]),
        )
        pen.line(svg("M-45 -20Q0 -4 46 -22M-39 -9Q0 3 40 -10"), INK + "a0", 0.9)
        h.pennant(pen, 0, -104, TEAL)
    for x in range(-70, 40, 9):
        inked(
            pen,
            poly([(x, 10), (x + 9, 10), (x + 17, -12), (x + 8, -12)]),
            lit(OAK, rng.uniform(0, 0.35)),
            0.9,
        )
    for x in (-20, 10, 38):
        inked(pen, box(x, 2, 5, 20, 2), h.BEAM, 1)
    h.crate(pen, -34, 2)
    h.barrel(pen, -12, 0)


def _home(pen: Pen, rng: Random, roof: str) -> None:
    h.house(pen, rng, 88, 42, Style(roof, "#f4e8c8"), 38)
    h.fence(pen, -58, 12, -16, 12)
    h.fence(pen, 16, 12, 74, 12)


_PAINTERS: dict[str, Callable[[Pen, Random, str], None]] = {
    "inn": _inn,
    "healer": _healer,
    "smith": _smith,
    "market": _market,
    "herbalist": _herbalist,
    "magic_school": _magic_school,
    "fighting_school": _fighting_school,
    "library": _library,
    "tavern": _tavern,
    "breeder": _breeder,
    "shrine": _shrine,
    "dock": _dock,
    "home": _home,
}


def premises(pen: Pen, service: str, roof: str = TILE) -> None:
    """The `roof` is what is usual in the settlement."""
    _PAINTERS[service](pen, Random(service), roof)
    h.sign(pen, -96 if service == "market" else -74, 10, *SIGNS[service])

"""What magic leaves on the table: changed shapes, companions, badges, markers. Each is centred on (x, y)."""

from art.palette import BONE, CREAM, GOLD, INK, STEEL, linear, lit, radial
from art.paths import Path, box, disc, poly, ring, svg
from art.pen import Pen
from art.pieces import cardboard, hero
from art.realm.counters import wreath
from art.realm.gems import gem
from art.realm.looks import ICE, MATERIALS, Look
from art.staging import illustration

AURA = "#c89cff"
BADGES: dict[str, tuple[Look, Path]] = {
    "spell": (Look("sparkle", "#6c3cb0", GOLD), poly(ring(0, 0, [15, 12] * 8))),
    "cursed": (Look("skull", "#30401c", MATERIALS["venom"]), svg("M-14 -13L14 -13L13 5L0 16L-13 5Z")),
    "flying": (Look("feathered-wing", "#3474b0", ICE), disc(0, 0, 14)),
    "pacified": (Look("dove", "#3c7c54", BONE), box(-13, -13, 26, 26, 7)),
    "controlled": (Look("queen-crown", "#9c2c54", GOLD), poly(ring(0, 0, [15] * 6))),
    "nullified": (Look("interdiction", "#54545c", STEEL), poly(ring(0, 0, [14.5] * 8, 0.39))),
    "inert": (Look("hourglass", "#7c6848", BONE), poly(ring(0, 0, [15, 12] * 8))),
    "asleep": (Look("flower", "#28386c", BONE), poly(ring(0, 0, [16] * 4))),
    "forest": (Look("pine-tree", "#2c5428", BONE), svg("M0 -16L15 -2L12 13L-12 13L-15 -2Z")),
}


def badge(pen: Pen, x: float, y: float, size: float, kind: str, count: int = 1) -> None:
    """One of BADGES, `size` across, to lay on a counter's corner. A count above one replaces the sign."""
    look, outline = BADGES[kind]
    with pen.at(x, y, size / 30):
        pen.shadow(outline, 1.5)
        pen.line(outline, INK, 4.4)
        pen.line(outline, CREAM, 2.8)
        pen.fill(outline, radial(-4, -6, 22, [lit(look.colour, 0.25), lit(look.colour, -0.4)]))
        if count > 1:
            pen.icon(look.icon, -11, -10, 15, look.metal, INK)
            pen.text(str(count), 1, 8, 23, CREAM, "bold", 0.5, INK, fit=22)
        else:
            pen.icon(look.icon, 0, 0, 20, look.metal)


def _swirl(pen: Pen) -> None:
    pen.line(disc(0, 0, 31), AURA + "d0", 6, blur=3)
    for turn in range(0, 360, 45):
        with pen.at(turn=turn):
            wisp = svg("M-14 -24Q0 -38 18 -31Q4 -31 0 -26Q-6 -27 -14 -24Z")
            pen.line(wisp, "#2c1450", 1.6)
            pen.fill(wisp, AURA)


def puff(pen: Pen) -> None:
    """Smoke about 100 across, in which a shape changes."""
    for reach, r, colour in ((30, 21, "#4c2c84"), (27, 19, AURA), (14, 18, "#f4e8ff")):
        for spot in ring(0, 0, [reach] * 7, reach):
            pen.fill(disc(*spot, r), colour, blur=2)


def cloud(pen: Pen, width: float) -> None:
    """What flyers rest on, with its shadow on the land far below."""
    pen.fill(box(22 - width / 2, 44, width, 20, 10), "#00000070", blur=6)
    count = round(width / 13)
    billows = [box(-width / 2 - 12, -2, width + 24, 18, 9)]
    for i in range(count):
        across = i / (count - 1) * 2 - 1
        billows.append(disc(across * width / 2, 1 - 9 * (1 - across**2) - i % 2 * 3, 16 - 5 * across**2))
    for billow in billows:
        pen.line(billow, "#28486c", 3.5)
    for billow in billows:
        pen.fill(billow, linear(0, -14, 0, 16, ["#ffffff", "#c4dcf0"]))


def true_self(pen: Pen, x: float, y: float, size: float, who: Look) -> None:
    """A small medallion in a swirl, which says who is inside a changed shape."""
    with pen.at(x, y, size / 64):
        hero(pen, 0, 0, 30, who.icon, who.colour, 2)
        _swirl(pen)


def transformed_token(pen: Pen, x: float, y: float, size: float, form: Look, who: Look, hidden: bool) -> None:
    """A medallion of the form that someone has taken, with his own emblem at its foot."""
    true_self(pen, x, y, size * 64 / 60, form)
    if hidden:
        wreath(pen, x, y, size)
    hero(pen, x - size * 0.34, y + size * 0.34, size * 0.22, who.icon, who.colour, 1)


def companion_token(pen: Pen, x: float, y: float, size: float, look: Look, owner: Look, solid: bool) -> None:
    """A drop-shaped token that bears its owner's emblem. One that is not `solid` has a broken rim."""
    drop = svg("M0 -34Q28 -18 28 4C28 38 -28 38 -28 4Q-28 -18 0 -34Z")
    with pen.at(x, y, size / 60):
        if not solid:
            pen.line(drop, ICE[1], 6, blur=4)
        with pen.at(alpha=1 if solid else 0.85):
            cardboard(pen, drop, look.colour, 3)
        pen.fill(disc(0, 2, 16), lit(look.colour, 0.6) + "a0", blur=7)
        pen.line(drop, CREAM, 2.4, dash=None if solid else [5, 5])
        pen.icon(look.icon, 0, 1, 36, look.metal, INK)
        hero(pen, -21, 21, 12, owner.icon, owner.colour, 1)


def spell_marker(pen: Pen, x: float, y: float, size: float, look: Look, magic: str, on_tile: bool) -> None:
    """A spell's picture, `size` across: in a hexagon if it lies on a tile, in a ring if on a clearing."""
    rim, window = (poly(ring(0, 0, [r + 3] * 6)) if on_tile else disc(0, 0, r) for r in (30, 25.5))
    with pen.at(x, y, size / 62):
        pen.line(rim, AURA, 7, blur=4)
        cardboard(pen, rim, "#d8c0f4", 3)
        with pen.at(clip=window), pen.at(scale=0.62):
            illustration(pen, look)
        pen.line(window, INK, 1.4)
        gem(pen, 21, 21, 21, magic)

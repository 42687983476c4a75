"""Tokens and counters, each centred on (x, y) and `size` across."""

import math

from art.kingdom.colours import COLOURS, EMBLEMS, emblem
from art.kingdom.heroes import medallion, pawn
from art.kingdom.looks import KINDS
from art.palette import BONE, BRASS, GLOW, GOLD, GREEN, INK, RED, legible_on, linear, lit, radial
from art.paths import Path, disc, poly, ring, rough, svg
from art.pen import Pen
from art.pieces import cardboard, halo, sunburst
from art.staging import Look, illustration
from art.stall import coin

__all__ = [
    "coin",
    "colour_ring",
    "emblem",
    "heart",
    "medallion",
    "pawn",
    "place_back",
    "place_token",
    "spirit",
]

_HEART = svg("M0 13C-22 -2 -12 -20 0 -8C12 -20 22 -2 0 13Z")
_WISP = svg("M2 -15Q0 -7 5 -1Q6 -6 10 -8C13 6 9 14 0 14C-9 14 -14 5 -10 -6Q-8 -2 -5 -1Q-7 -10 2 -15Z")


def place_back(pen: Pen, x: float, y: float, size: float, kind: str) -> None:
    """A wax seal, unbroken: it tells the kind of place and no more."""
    colour = KINDS[kind].colour
    with pen.at(x, y, size / 60):
        cardboard(pen, rough(poly(ring(0, 0, [31, 28] * 11)), 6, 0.4), lit(colour, -0.15))
        pen.fill(disc(0, 0, 22.5), radial(4, 5, 28, [lit(colour, -0.2), lit(colour, -0.6)]))
        pen.line(disc(0, 0, 22.5), linear(-20, -20, 20, 20, GOLD), 1.6)
        pen.icon(KINDS[kind].icon, 0, 0, 29, GOLD, INK)
        pen.fill(disc(20, 20, 9.5), BONE[1])
        pen.line(disc(20, 20, 9.5), INK, 1.2)
        pen.text("?", 20, 26, 18, INK, "bold", 0.5)


def place_token(pen: Pen, x: float, y: float, size: float, look: Look, colour: str = "") -> None:
    """Face up. A place that favours one of the peoples wears their badge."""
    window = disc(0, 0, 26)
    with pen.at(x, y, size / 60):
        cardboard(pen, disc(0, 0, 30), BONE[1])
        with pen.at(clip=window), pen.at(scale=0.62):
            illustration(pen, look)
        pen.burn(window, "#00000070", 3)
        pen.line(window, INK, 1.2)
        if colour:
            emblem(pen, 20, 20, 24, colour)


def people_token(pen: Pen, x: float, y: float, size: float, kind: str, colour: str) -> None:
    """The face of a village, temple or fountain."""
    dye = COLOURS[colour]
    with pen.at(x, y, size / 60):
        cardboard(pen, disc(0, 0, 30), BRASS)
        pen.fill(disc(0, 0, 26), radial(-5, -7, 38, [lit(dye, 0.3), dye, lit(dye, -0.4)]))
        with pen.at(clip=disc(0, 0, 26)):
            sunburst(pen, 0, 0, 30, "#ffffff28", 12)
        pen.line(disc(0, 0, 26), INK, 1.2)
        pen.icon(EMBLEMS[colour], 0, -1, 35, legible_on(dye))
        pen.fill(disc(20, 20, 12), KINDS[kind].colour)
        pen.line(disc(20, 20, 12), INK, 1.2)
        pen.icon(KINDS[kind].icon, 20, 20, 16, BONE[0])


def _jewel(pen: Pen, outline: Path, colour: str, active: bool) -> None:
    """A spent one is a hollow in the sheet."""
    if not active:
        pen.fill(outline, "#50402c50")
        pen.line(outline, "#8c7858", 1.3, dash=[3, 2.6])
        return
    pen.shadow(outline, 1.5)
    pen.fill(outline, radial(-4, -4, 20, [lit(colour, 0.45), colour, lit(colour, -0.5)]))
    pen.bevel(outline, 1.3)
    pen.line(outline, INK, 1.3)


def heart(pen: Pen, x: float, y: float, size: float, active: bool = True) -> None:
    with pen.at(x, y, size / 28):
        _jewel(pen, _HEART, "#dc3438", active)
        if active:
            pen.line(svg("M-9.5 -4Q-9 -8.5 -5 -8"), "#ffffffd0", 1.8)


def spirit(pen: Pen, x: float, y: float, size: float, double: bool = False, active: bool = True) -> None:
    """A double counter is two flames in a gold ring."""
    with pen.at(x, y, size / 30):
        if double and active:
            _jewel(pen, disc(0, 0, 15), GOLD[1], True)
        for dx in (-5, 5) if double else (0,):
            with pen.at(dx, -0.5, 0.72 if double else 1):
                _jewel(pen, _WISP, "#8c48e0" if double else "#2c98e0", active)
                if active:
                    pen.fill(svg("M0 10Q-6 7 0 -1Q6 7 0 10Z"), "#f0fcff")


def colour_ring(pen: Pen, x: float, y: float, r: float, own: str = "") -> None:
    """Solid lines join neutral peoples, and broken ones opposed. `own` picks out one people's lines."""
    spots = dict(zip(COLOURS, ring(x, y, [r * 0.76] * 5, -math.pi / 2), strict=True))
    order = list(COLOURS)
    for i, people in enumerate(order):
        for step, ink, dash in ((1, GREEN, None), (2, RED, [r / 22, r / 14])):
            other = order[(i + step) % 5]
            faded = "38" if own and own not in (people, other) else ""
            pen.line(poly([spots[people], spots[other]], False), ink + faded, r / 32, dash=dash)
    for people, spot in spots.items():
        if people == own:
            halo(pen, disc(*spot, r * 0.24), GLOW)
        emblem(pen, *spot, r * 0.46, people)

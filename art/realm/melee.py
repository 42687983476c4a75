"""The furniture of a melee sheet, and the marks made on it."""

from art.palette import AMBER, CREAM, GOLD, INK, RED, TEAL, linear
from art.paths import box, disc, poly, ring
from art.pen import Pen
from art.pieces import cardboard

LANE_COLOURS = {"thrust": RED, "swing": TEAL, "smash": AMBER}


def lane_ground(pen: Pen, w: float, h: float, colour: str) -> None:
    pen.fill(box(0, 0, w, h), linear(0, 0, 0, h, [colour + "34", colour + "12", colour + "34"]))
    for x, inwards in ((0, 12), (w, -12)):
        pen.fill(
            box(min(x, x + inwards), 0, 12, h), linear(x, 0, x + inwards, 0, [colour + "38", colour + "00"])
        )
        pen.line(poly([(x, 0), (x, h)], False), colour + "a0", 1.4)


def lane_ribbon(pen: Pen, w: float, h: float, colour: str) -> None:
    cardboard(pen, poly([(0, 0), (w, 0), (w - 12, h / 2), (w, h), (0, h), (12, h / 2)]), colour, 2, 1.5)


def arrow(pen: Pen, length: float, turn: float, colour: str) -> None:
    """Centred on the origin, pointing right before it is turned."""
    tip = length / 2
    upper = [(-tip, -2), (tip - 11, -2), (tip - 13, -8)]
    with pen.at(turn=turn):
        pen.fill(poly([*upper, (tip, 0), *((x, -y) for x, y in reversed(upper))]), colour)


def harm_disc(pen: Pen, size: float, letter: str, colour: str) -> None:
    cardboard(pen, disc(0, 0, size / 2), colour, 2)
    pen.text(letter, 0, size * 0.19, size * 0.56, CREAM, "bold", 0.5)


def attention_chit(pen: Pen, size: float) -> None:
    cardboard(pen, disc(0, 0, size / 2), RED, 3)
    pen.line(disc(0, 0, size / 2 - 3), GOLD[1], 1.2)
    pen.icon("targeted", 0, 0, size * 0.7, GOLD, INK)


def impact(pen: Pen, size: float, colour: str) -> None:
    """The flash where a blow lands."""
    spikes = [size * share for share in (0.5, 0.2, 0.36, 0.18, 0.44, 0.22)] * 4
    pen.fill(disc(0, 0, size * 0.3), colour + "b0", blur=size / 10)
    pen.fill(poly(ring(0, 0, spikes)), colour)
    pen.line(poly(ring(0, 0, spikes)), INK, 1.4)
    pen.fill(poly(ring(0, 0, [spike * 0.6 for spike in spikes], 0.1)), "#fff3c4")


def pennant(pen: Pen, size: float, icon: str, colour: str) -> None:
    """An employer's emblem, pinned to his hireling."""
    half = size / 2
    flag = poly([(-half, -half), (half, -half), (half, half * 0.7), (0, half * 1.3), (-half, half * 0.7)])
    cardboard(pen, flag, colour, 2)
    pen.line(flag, GOLD[0], 1.6)
    pen.icon(icon, 0, 0, size * 0.8, CREAM, INK)


def badge(pen: Pen, size: float, icon: str, colour: str) -> None:
    cardboard(pen, disc(0, 0, size / 2), colour, 2)
    pen.line(disc(0, 0, size / 2 - 1), CREAM, 1.4)
    pen.icon(icon, 0, 0, size * 0.7, CREAM)

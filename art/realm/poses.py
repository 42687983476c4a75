"""Fencing-manual figures and signs for the three attacks and the three maneuvers."""

from typing import NamedTuple

from art.paths import Point, disc, svg
from art.pen import Pen


class _Pose(NamedTuple):
    head: Point
    torso: str
    limbs: str
    blade: str
    motion: str


POSES = {
    "thrust": _Pose(
        (-12, -26),
        "M-16 -13L-22 8",
        "M-22 8L-2 14L0 36M-22 8L-33 24L-48 34M-15 -13L0 -9L14 -9M-17 -13L-31 -14L-37 -25",
        "M14 -9L54 -9M19 -15L19 -3",
        "M28 -18L50 -18M32 0L48 0",
    ),
    "swing": _Pose(
        (-6, -27),
        "M-6 -13L-5 8",
        "M-5 8L11 18L14 37M-5 8L-17 22L-27 36M-6 -13L6 -5L17 -10M-7 -13L-20 -7L-27 -14",
        "M17 -10L49 -30M18 -18L24 -7",
        "M54 -22Q58 2 26 12M47 -17Q48 -2 30 4",
    ),
    "smash": _Pose(
        (-4, -13),
        "M-6 0L-10 18",
        "M-10 18L7 25L8 43M-10 18L-19 31L-31 42M-5 0L10 -10L7 -27",
        "M7 -27L-27 -46M6 -35L0 -24",
        "M4 -47Q40 -40 42 8M18 -35Q32 -26 34 -6",
    ),
    "charge": _Pose(
        (20, -26),
        "M11 -15L-2 6",
        "M-2 6L18 12L14 33M-2 6L-14 21L-33 24M11 -14L20 -2L33 -8M9 -15L-6 -18L-15 -8",
        "",
        "M-44 -16L-26 -16M-46 -4L-24 -4M-42 8L-24 8",
    ),
    "dodge": _Pose(
        (-24, -25),
        "M-16 -14L0 6",
        "M0 6L-10 20L-8 37M0 6L16 20L28 36M-15 -14L0 -20L8 -31M-17 -12L-28 -2L-40 -5",
        "",
        "M38 -22Q36 -4 20 2M30 -27Q28 -12 16 -8",
    ),
    "duck": _Pose(
        (20, -1),
        "M7 3L-14 14",
        "M-14 14L6 20L-2 36L8 36M-14 14L-14 33L-32 36M6 4L16 18L22 35",
        "",
        "M-36 -18Q0 -32 38 -20M-24 -29Q0 -38 26 -31",
    ),
}
# Each lane's arrow: its shaft, its tip and the way it points.
_ARROWS = (("M-17 0L12 0", (12, 0), 0), ("M-17 7Q-4 -14 12 1", (12, 1), 45), ("M0 -14L0 7", (0, 7), 90))


def pose(pen: Pen, x: float, y: float, scale: float, name: str, colour: str) -> None:
    """One of POSES, centred on (x, y): 116 by 100 at scale 1. The colour must be opaque."""
    figure = POSES[name]
    with pen.at(x, y, scale):
        pen.fill(disc(*figure.head, 7.5), colour)
        for stroke, width in (
            (figure.torso, 13),
            (figure.limbs, 7),
            (figure.blade, 3.4),
            (figure.motion, 1.5),
        ):
            pen.line(svg(stroke), colour, width)


def lane_sign(pen: Pen, x: float, y: float, scale: float, name: str, colour: str) -> None:
    """The arrow that pairs an attack with a maneuver, centred on (x, y): 40 by 32 at scale 1."""
    shaft, tip, turn = _ARROWS[list(POSES).index(name) % 3]
    with pen.at(x, y, scale):
        pen.line(svg(shaft), colour, 3.6)
        with pen.at(*tip, 0.9, turn):
            pen.fill(svg("M8 0L-8 -8L-4 0L-8 8Z"), colour)

"""The five peoples' colours. Each has an emblem too, so that none is told by its hue alone."""

from art.palette import BRASS, INK, legible_on, linear, lit, radial
from art.paths import disc, svg
from art.pen import Pen

# In the order of the ring: neighbours are neutral, and the rest opposed.
COLOURS = {"white": "#e4ecf2", "green": "#3f9444", "gold": "#eab02c", "grey": "#69717d", "purple": "#8446b8"}
INKS = {"white": "#34688c", "green": "#2c6c2c", "gold": "#8c5c08", "grey": "#4c525c", "purple": "#6c34a0"}
EMBLEMS = {"white": "snowflake", "green": "leaf", "gold": "sun", "grey": "anvil", "purple": "crescent"}


def sign(pen: Pen, x: float, y: float, size: float, colour: str) -> None:
    """The bare emblem, to go on a ground of its own colour."""
    pen.icon(EMBLEMS[colour], x, y, size, legible_on(COLOURS[colour]))


def emblem(pen: Pen, x: float, y: float, size: float, colour: str) -> None:
    """A round badge, `size` across."""
    paint, badge = COLOURS[colour], disc(0, 0, 14)
    with pen.at(x, y, size / 30):
        pen.line(badge, INK, 3.4)
        pen.fill(badge, radial(-4, -5, 22, [lit(paint, 0.3), paint, lit(paint, -0.3)]))
        pen.line(badge, BRASS, 1.5)
        sign(pen, 0, 0, 19, colour)


def banner(pen: Pen, x: float, y: float, size: float, colour: str) -> None:
    """Stands on (x, y), and is 62 high at size 1."""
    cloth, paint = svg("M-12 -55L12 -55L12 -20L0 -27L-12 -20Z"), COLOURS[colour]
    with pen.at(x, y, size):
        pen.fill(disc(3, 0, 7, 2.5), "#14200f70", blur=1.5)
        for ink, width in ((INK, 3.6), ("#b88c50", 1.8)):
            pen.line(svg("M0 0L0 -61M-14 -55L14 -55"), ink, width)
        pen.fill(cloth, linear(-12, 0, 12, 0, [lit(paint, 0.2), paint, lit(paint, -0.2)]))
        pen.line(cloth, INK, 1.2)
        sign(pen, 0, -41, 18, colour)

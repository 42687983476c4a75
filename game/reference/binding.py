"""The open book itself: its cover, its leaves and its ribbon."""

from art.palette import BRASS, RED, linear, lit
from art.paths import box, poly
from art.pen import Pen
from game.ui import Rect, Ui

_COVER, _LEAVES, _GUTTER = 26, 3, 54


def _gutter(pen: Pen, h: float) -> None:
    shades = ["#4a2c1000", "#4a2c1030", "#24140ab0", "#4a2c1030", "#4a2c1000"]
    pen.fill(
        box(-_GUTTER, 0, 2 * _GUTTER, h), linear(-_GUTTER, 0, _GUTTER, 0, shades, [0, 0.36, 0.5, 0.64, 1])
    )


def _ribbon(pen: Pen) -> None:
    silk = poly([(-11, 0), (11, 0), (11, 150), (0, 136), (-11, 150)])
    pen.shadow(silk, 3)
    pen.fill(silk, linear(-11, 0, 11, 0, [lit(RED, -0.35), lit(RED, 0.1), lit(RED, -0.2)]))
    pen.line(silk, BRASS, 1)


def draw_binding(ui: Ui, rect: Rect, left_width: float) -> tuple[Rect, Rect]:
    """Returns the two pages."""
    ui.panel(rect, leather=True)
    spread = rect.inset(_COVER + 6, _COVER - 6)
    for leaf in range(_LEAVES, 0, -1):
        for x in (spread.x - 4 * leaf, spread.right + 4 * leaf - 8):
            edge = Rect(x, spread.y + 2 * leaf, 8, spread.h - 4 * leaf)
            ui.fill(edge, "#6b5232")
            ui.fill(edge.inset(1.3), lit("#dcc79a", -0.07 * leaf))
    ui.parchment(spread, frame=False, lift=2)
    left, right = spread.cut_left(left_width)
    height = round(spread.h)
    ui.paint(_gutter, height, at=right.corner, bounds=(-_GUTTER, 0, 2 * _GUTTER, height))
    ui.paint(_ribbon, at=(right.x + 6, rect.y + 8), bounds=(-22, -4, 44, 168))
    return left, right

"""The game on the first menu: three heroes before a torch-lit arch, and what waits beyond it."""

from random import Random

from art.covers import BOUNDS
from art.dungeon.figures import bust
from art.dungeon.floors import slab
from art.dungeon.strokes import paint
from art.palette import INK, linear, radial
from art.paths import box, rough, svg
from art.pen import Pen

_ARCH = "M122 300L122 110C122 -4 298 -4 298 110L298 300Z"


def _masonry(pen: Pen, rng: Random) -> None:
    pen.fill(box(*BOUNDS), "#181214")
    for row in range(12):
        for column in range(10):
            block = box(column * 48 - row % 2 * 24 + 1, row * 26 + 1, 45, 23, 3)
            slab(pen, rng, rough(block, 8, 0.9, rng.randrange(99)), "#5c5254", 1.8)


def _arch(pen: Pen, rng: Random) -> None:
    way = svg(_ARCH)
    pen.fill(way, radial(210, 130, 150, ["#f07828", "#801c14", "#14080c"]))
    with pen.at(clip=way):
        with pen.at(210, 100):
            bust(pen, "furnace_fiend", 0.72)
        pen.fill(way, linear(0, 30, 0, 230, ["#14080c50", "#14080c10", "#14080cf0"]))
    pen.burn(way, "#000000d0", 16)
    places = [(210, 112, turn) for turn in range(-90, 91, 15)]
    places += [(210, y, turn) for y in range(138, 300, 26) for turn in (-90, 90)]
    for x, y, turn in places:
        with pen.at(x, y, turn=turn):
            stone = svg("M-14 -110L14 -110L11 -86L-11 -86Z")
            pen.line(stone, INK, 3)
            slab(pen, rng, stone, "#94847c", 1.8)


def cover(pen: Pen) -> None:
    rng = Random(4)
    _masonry(pen, rng)
    _arch(pen, rng)
    pen.fill(box(*BOUNDS), radial(210, 130, 280, ["#0c081000", "#0c081020", "#0c0810d0"]))
    for x in (52, 368):
        pen.fill(box(*BOUNDS), radial(x, 70, 130, ["#ffb050a0", "#ff903030", "#ff903000"]))
        with pen.at(x, 84, 0.6):
            paint(
                pen,
                "cloth10 #5c3c24 M0 0L0 66\nmetal #484048 M-17 -8L17 -8L9 12L-9 12Z\nprop fire 0 -34 60 fire",
            )
    for kind, x, y, zoom in (
        ("sylwen", 92, 208, 0.56),
        ("ysolde", 336, 208, 0.56),
        ("brannoch", 214, 226, 0.6),
    ):
        with pen.at(x, y + 14):
            bust(pen, kind, zoom * 1.1)

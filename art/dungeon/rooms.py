"""A room or a corridor from above, walled and lit by torches. Its origin is its first square's corner."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import skia

from art.dungeon import terrain
from art.dungeon.floors import SQUARE, THEMES, Theme, crown, litter, pebble, slab
from art.dungeon.terrain import SIDES, Cell, Cells, area, centre
from art.palette import BRASS, INK, argb, lit, mix, radial
from art.paths import Path, box, disc, moved, poly, ring, rough, stroked, svg
from art.pen import Pen

WALL = 15
MARGIN = 12
_AMBIENT, _TORCH_REACH, _TORCH_SPACING = "#6c6884", 3.3 * SQUARE, 3.6 * SQUARE
Edge = tuple[Cell, Cell]
"""A square, and the direction of its wall."""
Torch = tuple[float, float, int]


@dataclass(frozen=True)
class RoomArt:
    rows: tuple[str, ...]
    theme: str = "passage"
    seed: int = 0
    lit: bool = True
    doorways: tuple[Cell, ...] = ()
    """Squares to keep clear of torches."""

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        width, depth = max(map(len, self.rows)) * SQUARE, len(self.rows) * SQUARE
        return -MARGIN, -MARGIN, width + 2 * MARGIN, depth + 2 * MARGIN


def _edges(cells: Cells) -> list[Edge]:
    return [((x, y), (dx, dy)) for x, y in cells for dx, dy in SIDES if (x + dx, y + dy) not in cells]


def _middle(edge: Edge) -> tuple[float, float]:
    (x, y), (dx, dy) = centre(edge[0]), edge[1]
    return x + dx * SQUARE / 2, y + dy * SQUARE / 2


def _torches(rng: Random, cells: Cells, art: RoomArt) -> list[Torch]:
    """Between two squares of a straight wall, where no figure hides them."""
    edges, found = _edges(cells), list[Torch]()
    clear = [edge for edge in edges if edge[0] not in art.doorways and cells[edge[0]] != "#"]
    for (x, y), (dx, dy) in rng.sample(clear, len(clear)):
        if ((x - dy, y + dx), (dx, dy)) in clear:
            mx, my = _middle(((x, y), (dx, dy)))
            at = mx - dy * SQUARE / 2, my + dx * SQUARE / 2
            if all((at[0] - a) ** 2 + (at[1] - b) ** 2 > _TORCH_SPACING**2 for a, b, _turn in found):
                found.append((*at, SIDES[dx, dy]))
    return found or [(*_middle(edge), SIDES[edge[1]]) for edge in clear[:1]]


def _rug(pen: Pen, cells: Cells, colour: str) -> None:
    """In the middle of the room, if the floor there is plain."""
    width, depth = (1 + max(axis) for axis in zip(*cells, strict=True))
    left, top = (
        max(1, (side - 2) // 2 if side == min(width, depth) else side // 4) for side in (width, depth)
    )
    under = [(x, y) for x in range(left, width - left) for y in range(top, depth - top)]
    if len(under) < 4 or any(cells.get(cell) != "." for cell in under):
        return
    x, y = left * SQUARE - 12, top * SQUARE - 12
    w, h = width * SQUARE - 2 * x, depth * SQUARE - 2 * y
    cloth = rough(box(x, y, w, h), 18, 1)
    pen.shadow(cloth, 1.5)
    pen.line(box(x, y, w, h), "#d8c088", 6, dash=(0.1, 7))
    pen.fill(cloth, lit(colour, -0.25))
    pen.fill(box(x + 14, y + 14, w - 28, h - 28), colour)
    pen.line(box(x + 7, y + 7, w - 14, h - 14), BRASS + "c0", 4, dash=(1, 8))
    for cell in under:
        cx, cy = centre(cell)
        pen.line(box(cx - 32, cy - 32, SQUARE, SQUARE), BRASS + "80", 1.2)
        pen.line(poly(ring(cx, cy, [22, 11] * 4)), BRASS + "58", 1.4)
        pen.fill(poly(ring(cx, cy, [6] * 4)), BRASS + "58")


def _floor(pen: Pen, rng: Random, cells: Cells, theme: Theme) -> None:
    pen.fill(area(cells), lit(theme.floor, -0.72))
    for x, y in cells:
        with pen.at(x * SQUARE, y * SQUARE):
            theme.pave(pen, rng, theme.floor, (x + y) % 2 == 1)
    for x, y in cells:
        pen.line(box(x * SQUARE, y * SQUARE, SQUARE, SQUARE), "#180f0c70", 1.8)
        for _ in range(7):
            speck = disc((x + rng.random()) * SQUARE, (y + rng.random()) * SQUARE, rng.uniform(0.4, 1.2))
            pen.fill(speck, rng.choice(["#180f0c40", "#fff4d830"]))
    walled = {cell for cell, _side in _edges(cells)}
    for x, y in cells:
        if rng.random() < (0.42 if (x, y) in walled else 0.12):
            with pen.at((x + rng.random()) * SQUARE, (y + rng.random()) * SQUARE, turn=rng.uniform(0, 360)):
                litter(pen, rng, rng.choice(theme.litter), theme.floor)
    if theme.rug:
        _rug(pen, cells, theme.rug)


def _features(pen: Pen, rng: Random, cells: Cells, theme: Theme) -> None:
    def having(glyphs: str) -> list[Cell]:
        return [cell for cell, glyph in cells.items() if glyph in glyphs]

    if pool := having("~"):
        terrain.water(pen, rng, pool)
    if gap := having("vo"):
        terrain.chasm(pen, rng, gap, theme)
    for cell in having(terrain.STAIRS + "H"):
        terrain.stairs(pen, rng, cell, cells, theme.floor)
    terrain.platforms(pen, cells)
    for cell in having(","):
        with pen.at(*centre(cell)):
            terrain.rubble(pen, rng, theme.floor)
    for cell in having("#"):
        with pen.at(*centre(cell)):
            if theme.foliage:
                crown(pen, rng, 0, 0, 30, theme.foliage)
            else:
                terrain.pillar(pen, rng, theme)


def _webs(pen: Pen, rng: Random, cells: Cells) -> None:
    web = svg(
        "M0 0L40 5M0 0L30 19M0 0L19 30M0 0L5 40M34 4Q25 9 25 16Q17 17 16 25Q9 25 4 34"
        "M22 3Q16 6 16 10Q11 11 10 16Q6 16 3 22"
    )
    edges = _edges(cells)
    for cell, (dx, dy) in edges:
        if (cell, (dy, -dx)) in edges and rng.random() < 0.6:
            with pen.at(*centre(cell), turn=SIDES[dx, dy]):
                pen.line(moved(web, -27, -27), "#f0f0e880", 0.7)


def _walls(pen: Pen, rng: Random, cells: Cells, theme: Theme) -> None:
    band, edges = stroked(area(cells), WALL + 2), _edges(cells)
    pen.fill(band, lit(theme.floor, -0.6) if theme.daylight else "#120c0c")
    for edge in edges:
        with pen.at(*_middle(edge), turn=SIDES[edge[1]]):
            if theme.foliage:
                for along in (-22, 0, 22):
                    crown(pen, rng, along, rng.uniform(-1, 1), rng.uniform(10.5, 13), theme.foliage)
                continue
            if theme.hewn:
                for along in (-26, -13, 0, 13, 26):
                    pebble(pen, rng, along, rng.uniform(-1, 1), rng.uniform(8, 10.5), theme.wall)
                continue
            cuts = [-32, rng.uniform(-15, -7), rng.uniform(7, 15), 32]
            for left, right in pairwise(cuts):
                block = box(left + 1, 1 - WALL / 2, right - left - 2, WALL - 2, 2)
                slab(pen, rng, rough(block, 6, 0.6, rng.randrange(99)), theme.wall, 1.6)
    for cell, (dx, dy) in () if theme.hewn or theme.foliage else edges:
        if ((cell[0] - dy, cell[1] + dx), (dx, dy)) not in edges:
            x, y = _middle((cell, (dx, dy)))
            post = box(x - dy * SQUARE / 2 - 10, y + dx * SQUARE / 2 - 10, 20, 20, 3)
            pen.line(post, INK, 3)
            slab(pen, rng, post, lit(theme.wall, 0.12), 1.8)


def _light(pen: Pen, shape: Path, torches: list[Torch], theme: Theme) -> None:
    """Multiplies all that is painted by a map of the light that falls on it."""
    edge = shape.getBounds()
    pen.c.saveLayer(None, skia.Paint(BlendMode=skia.BlendMode.kModulate))
    pen.c.drawColor(argb(_AMBIENT))
    reach = max(edge.width(), edge.height()) * 0.6
    pen.c.drawPaint(
        skia.Paint(Shader=radial(edge.centerX(), edge.centerY(), reach, ["#e8dcd0b0", "#e8dcd000"]))
    )
    warm = mix(theme.flame, "#ffffff", 0.3)
    for x, y, _turn in torches:
        glow = radial(x, y, _TORCH_REACH, [warm, warm + "90", warm + "00"], [0, 0.4, 1])
        pen.c.drawPaint(skia.Paint(Shader=glow, BlendMode=skia.BlendMode.kScreen))
    pen.c.restore()


def torch(pen: Pen, flame: str) -> None:
    """On a wall at the origin, leaning into the room below. With no colour, it is out."""
    pen.line(svg("M-6 5L6 5M0 5L0 13"), "#181214", 4)
    pen.fill(disc(0, 14, 5.5), "#181214")
    pen.line(disc(0, 14, 4.6), "#8c8078", 1)
    if flame:
        pen.fill(disc(0, 15, 10), flame + "c0", blur=5)
        pen.fill(poly(ring(0, 15, [8, 4, 6, 3.5, 9, 4, 6, 3.5, 7, 4], 0.4)), mix(flame, "#ff5010", 0.25))
        pen.fill(disc(0, 14.5, 3.6), "#fffce0", blur=0.8)


def room(pen: Pen, art: RoomArt) -> None:
    cells = {(x, y): glyph for y, row in enumerate(art.rows) for x, glyph in enumerate(row) if glyph != " "}
    theme, shape = THEMES.get(art.theme, THEMES["passage"]), area(cells)
    rng, torches = Random(art.seed), _torches(Random(art.seed), cells, art)
    with pen.at(clip=shape):
        _floor(pen, rng, cells, theme)
        _features(pen, rng, cells, theme)
        pen.grain(shape)
        pen.fill(terrain.beyond(moved(shape, 9, 13)), "#08060c98", blur=7)
        pen.line(shape, "#08060c80", 26, blur=5)
        if theme.webs:
            _webs(pen, rng, cells)
    _walls(pen, rng, cells, theme)
    if theme.daylight:
        if not art.lit:
            _light(pen, shape, [], theme)
        return
    _light(pen, shape, torches if art.lit else [], theme)
    for x, y, turn in torches:
        if art.lit:
            pool = radial(
                x, y, 110, [theme.flame + "78", theme.flame + "24", theme.flame + "00"], [0, 0.45, 1]
            )
            pen.fill(shape, pool)
        with pen.at(x, y, turn=turn):
            torch(pen, theme.flame if art.lit else "")

"""The generator's first half: rectangles, each dug out from one before it, and the doorways between."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from engine.core.dice import Dice
from engine.dungeon.adventures.recipe import Recipe
from engine.dungeon.terms import Square

Kind: TypeAlias = Literal["corridor", "narrow", "room", "large", "main"]
SIZES: dict[Kind, tuple[tuple[int, int], ...]] = {
    "corridor": ((6, 2),),
    "narrow": ((6, 1),),
    "room": ((4, 4), (6, 4), (6, 4), (6, 6)),
    "large": ((8, 6), (8, 8), (10, 6)),
    "main": ((8, 6), (8, 8), (10, 8)),
}
"""The rulebook's tiles, and pairs of them."""
SPINE: tuple[Kind, ...] = ("corridor", "room", "corridor", "large", "corridor", "main")
"""The way from the start to the main room. All else branches from it."""
SITES_COMPARED = 3
SINGLES_PER_DOUBLE = 4


@dataclass(slots=True)
class Cell:
    kind: Kind
    x: int
    y: int
    width: int
    depth: int

    @property
    def is_corridor(self) -> bool:
        return self.kind in ("corridor", "narrow")

    @property
    def squares(self) -> list[Square]:
        return [(self.x + x, self.y + y) for y in range(self.depth) for x in range(self.width)]

    def overlaps(self, other: "Cell") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.depth and other.y < self.y + self.depth


@dataclass(slots=True)
class Gap:
    a: Square
    b: Square
    kind: Literal["door", "arch", "secret"]
    double: bool


@dataclass(slots=True)
class Diggings:
    cells: list[Cell] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    joined: set[tuple[int, int]] = field(default_factory=set)


def dig(recipe: Recipe, dice: Dice) -> Diggings:
    """The first cell is the start. A dungeon that digs itself into a corner is begun again."""
    while True:
        made = Diggings([Cell("corridor", 0, 0, 6, 2)])
        on_course = all(_extend(made, [index], kind, dice) for index, kind in enumerate(SPINE[1:]))
        if on_course and _branch(made, recipe, dice):
            _hide_doors(made, dice)
            return made


def _branch(made: Diggings, recipe: Recipe, dice: Dice) -> bool:
    """Each further corridor leads to a room, so none is a dead end. A sixth of them are narrow."""
    corridors, rooms = recipe.corridors - SPINE.count("corridor"), recipe.rooms - SPINE.count("room")
    for number in range(corridors):
        kind: Kind = "narrow" if number < recipe.corridors // 6 else "corridor"
        hosts = [index for index, cell in enumerate(made.cells) if index and cell.kind != "main"]
        if not _extend(made, hosts, kind, dice):
            return False
        if number < rooms and not _extend(made, [len(made.cells) - 1], "room", dice):
            return False
    return True


def _extend(made: Diggings, hosts: list[int], kind: Kind, dice: Dice) -> bool:
    """Of a few sites that fit, dig the one that keeps the dungeon most compact."""
    sites: list[tuple[int, Cell, list[tuple[Square, Square]]]] = []
    for _ in range(40):
        host = dice.pick(hosts)
        cell = _site(made.cells[host], kind, dice, first=host == 0)
        edges = shared_edges(made.cells[host], cell)
        needed = 1 if "narrow" in (kind, made.cells[host].kind) else 2
        if len(edges) >= needed and not any(cell.overlaps(other) for other in made.cells):
            sites.append((host, cell, edges))
        if len(sites) == SITES_COMPARED:
            break
    if not sites:
        return False
    host, cell, edges = min(sites, key=lambda site: _sprawl([*made.cells, site[1]]))
    made.gaps.append(_gap(made, made.cells[host], cell, edges, dice))
    made.joined.add((host, len(made.cells)))
    made.cells.append(cell)
    return True


def _site(host: Cell, kind: Kind, dice: Dice, *, first: bool) -> Cell:
    """A corridor runs away from its host, and what a corridor leads to lies at one of its ends."""
    width, depth = dice.pick(SIZES[kind])
    corridor = kind in ("corridor", "narrow")
    sideways = (host.width > host.depth) != corridor if host.is_corridor else dice.below(2) == 0
    if (not sideways) if corridor else dice.below(2):
        width, depth = depth, width
    after = first or dice.below(2) == 0
    if sideways:
        x, y = host.x + (host.width if after else -width), _slide(host.y, host.depth, depth, dice)
    else:
        x, y = _slide(host.x, host.width, width, dice), host.y + (host.depth if after else -depth)
    return Cell(kind, x, y, width, depth)


def _slide(start: int, length: int, other: int, dice: Dice) -> int:
    """Where a side begins, so that the shorter of two lies wholly along the longer."""
    slack = length - other
    return start + min(slack, 0) + dice.below(abs(slack) + 1)


def shared_edges(a: Cell, b: Cell) -> list[tuple[Square, Square]]:
    """From left to right or from top to bottom."""
    for first, second in ((a, b), (b, a)):
        if first.x + first.width == second.x:
            rows = range(max(a.y, b.y), min(a.y + a.depth, b.y + b.depth))
            return [((second.x - 1, y), (second.x, y)) for y in rows]
        if first.y + first.depth == second.y:
            columns = range(max(a.x, b.x), min(a.x + a.width, b.x + b.width))
            return [((x, second.y - 1), (x, second.y)) for x in columns]
    return []


def _gap(made: Diggings, host: Cell, cell: Cell, edges: list[tuple[Square, Square]], dice: Dice) -> Gap:
    wide = len(edges) > 1
    if cell.is_corridor and (host.is_corridor or dice.below(3)):
        return Gap(*edges[0], "arch", wide)
    doors = [gap.double for gap in made.gaps if gap.kind == "door"]
    due = doors.count(False) >= SINGLES_PER_DOUBLE * (doors.count(True) + 1)
    double = wide and (due or cell.kind in ("large", "main"))
    return Gap(*(edges[0] if double else dice.pick(edges)), "door", double)


def _hide_doors(made: Diggings, dice: Dice) -> None:
    """Secret doors are short cuts between sections that happen to touch."""
    walls = [
        edges
        for second, b in enumerate(made.cells)
        for first, a in enumerate(made.cells[:second])
        if first and (first, second) not in made.joined and (edges := shared_edges(a, b))
    ]
    made.gaps += [Gap(*dice.pick(edges), "secret", False) for edges in dice.shuffled(walls)[:2]]


def _sprawl(cells: list[Cell]) -> int:
    """The width of a wide screen that would show them all."""
    width = max(cell.x + cell.width for cell in cells) - min(cell.x for cell in cells)
    depth = max(cell.y + cell.depth for cell in cells) - min(cell.y for cell in cells)
    return max(2 * width, 3 * depth)

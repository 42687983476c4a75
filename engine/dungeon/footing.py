"""Where a figure can stand, and what each step costs it, other figures aside ("Movimiento y terreno")."""

from typing import NamedTuple

from engine.dungeon.advanced import bonds
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Trait, When
from engine.dungeon.figures import Figure
from engine.dungeon.grid import Grid
from engine.dungeon.scene import Scene
from engine.dungeon.terms import HUGE, LARGE, Ground, Square

GAPS = (Ground.CHASM, Ground.PIT)
_ROUGH = (Ground.DIFFICULT, Ground.WALKWAY)
_RUNNING: frozenset[When] = frozenset({When.RUNNING})


class Gait(NamedTuple):
    """All about a figure that the cost of a step depends on."""

    size: int
    sure_footed: bool = False
    swims: bool = False
    laden: bool = False
    """It holds something, which slows it on a ladder."""
    running: bool = False
    mounted: bool = False
    flies: bool = False


def gait_of(scene: Scene, figure: Figure) -> Gait:
    running = figure.act.running
    if mount := bonds.mount_of(scene, figure):
        gait = gait_of(scene, mount)
        return gait._replace(swims=gait.swims or figure.act.swimming, running=running, mounted=True)
    sure = asking.has(scene, figure, Trait.IGNORES_DIFFICULT_GROUND, _RUNNING if running else frozenset())
    swims = figure.act.swimming or asking.has(scene, figure, Trait.AQUATIC)
    flies = figure.status.flying
    return Gait(figure.size, sure or flies, swims, bool(figure.hands), running, flies=flies)


def strides(grid: Grid, gait: Gait) -> "Strides":
    found: Strides | None = grid.memo.get(gait)
    if found is None:
        found = grid.memo[gait] = Strides(grid, gait)
    return found


class Strides(dict[Square, dict[Square, int]]):
    """From each square, the cost of each step that is possible."""

    def __init__(self, grid: Grid, gait: Gait) -> None:
        self._grid, self._gait = grid, gait

    def __missing__(self, start: Square) -> dict[Square, int]:
        grid = self._grid
        if self._gait.flies:
            return self.setdefault(start, dict.fromkeys(grid.links(start), 1))
        ends = () if _halts(grid, self._gait.size, start) else grid.steps(start)
        found = self[start] = {end: cost for end in ends if (cost := self._cost(start, end))}
        return found

    def _cost(self, start: Square, end: Square) -> int:
        grid, gait = self._grid, self._gait
        ground = grid.ground[end]
        if (
            not has_room(grid, gait.size, end)
            or _halts(grid, gait.size, end)
            or (ground is Ground.WATER and not gait.swims)
        ):
            return 0
        ladder = Ground.LADDER in (ground, grid.ground[start])
        if not ladder and abs(grid.floors[end] - grid.floors[start]) > 1:
            return 0
        if gait.running and (ladder or (gait.size >= LARGE and not block_at(grid, gait.size, end))):
            return 0
        if gait.mounted and (ladder or (gait.running and ground in _ROUGH)):
            return 0
        if gait.size == HUGE and ground is Ground.WALKWAY:
            return 0
        here, there = self._clutter(start), self._clutter(end)
        corners = ((start[0], end[1]), (end[0], start[1]))
        if any(self._clutter(corner) > max(here, there) for corner in corners):
            return 0
        if ladder:
            return 1 + (gait.laden and ground is Ground.LADDER)
        climbs = grid.floors[end] + there > grid.floors[start] + here
        return 1 + climbs + (ground in _ROUGH and not gait.sure_footed)

    def _clutter(self, square: Square) -> int:
        standing = self._grid.furniture.get(square)
        return standing.height if standing and not (self._gait.size == HUGE and standing.height <= 2) else 0


def spans(grid: Grid, size: int, square: Square) -> bool:
    """ "Tamaño enorme": it strides over a gap that is narrower than its base, which is to say one square."""
    if size != HUGE or grid.ground[square] not in GAPS:
        return False
    x, y = square
    banks = (((x - 1, y), (x + 1, y)), ((x, y - 1), (x, y + 1)))
    return any(all(at in grid.links(square) and grid.ground[at] not in GAPS for at in pair) for pair in banks)


def _halts(grid: Grid, size: int, square: Square) -> bool:
    return grid.ground[square] in GAPS and not spans(grid, size, square)


def has_room(grid: Grid, size: int, square: Square) -> bool:
    """Nothing there is impassable, or as tall as the figure."""
    standing = grid.furniture.get(square)
    return not grid.impassable(square) and (standing is None or standing.height < size)


def block_at(
    grid: Grid, size: int, square: Square, taken: frozenset[Square] = frozenset()
) -> tuple[Square, ...]:
    """Three more squares that make a clear, level block of four with this one, if there are any."""
    x, y = square

    def clear(one: Square) -> bool:
        bare = one not in grid.furniture or (size == HUGE and grid.furniture[one].height <= 2)
        return (
            bare
            and one not in taken
            and grid.ground[one] not in GAPS
            and grid.floors[one] == grid.floors[square]
        )

    for east, south in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
        others = ((x + east, y), (x, y + south), (x + east, y + south))
        if others[2] in grid.links(square) and clear(square) and all(map(clear, others)):
            return others
    return ()


def bulk_at(scene: Scene, figure: Figure, square: Square) -> tuple[Square, ...]:
    """The other squares that a figure would fill, standing there."""
    if figure.size < LARGE:
        return ()
    own = bonds.sharers(scene, figure)
    taken = frozenset(one for other in scene.standing() if other.id not in own for one in other.squares)
    return block_at(scene.board.grid, figure.size, square, taken)


def is_free(scene: Scene, figure: Figure, square: Square) -> bool:
    """It has room there, though perhaps no floor."""
    other = scene.figure_at(square)
    return has_room(scene.board.grid, figure.size, square) and (
        other is None or other.id in bonds.sharers(scene, figure)
    )


def can_stand(scene: Scene, figure: Figure, square: Square) -> bool:
    return is_free(scene, figure, square) and scene.board.grid.ground[square] not in GAPS


def can_alight(scene: Scene, figure: Figure, square: Square) -> bool:
    """ "Volar": a flyer crosses gaps, water and furniture, but ends its move where it could stand.

    Nor does a huge figure stop on a gap that it strides over.
    """
    grid = scene.board.grid
    if not bonds.legs_of(scene, figure).status.flying:
        return grid.ground[square] not in GAPS
    return has_room(grid, figure.size, square) and grid.ground[square] not in (*GAPS, Ground.WATER)


def is_drop(scene: Scene, figure: Figure, square: Square) -> bool:
    """Whether it would fall, if forced there from where it stands."""
    grid = scene.board.grid
    if square not in grid.ground or grid.ground[square] in GAPS:
        return square in grid.ground
    eased = {grid.ground[square], grid.ground[figure.square]} & {Ground.STAIRS, Ground.LADDER}
    return grid.floors[figure.square] - grid.floors[square] > bool(eased)


def on_difficult(scene: Scene, figure: Figure) -> bool:
    ground = scene.board.grid.ground.get(figure.square)
    rough = not figure.status.flying and (
        ground in _ROUGH or (ground is Ground.LADDER and bool(figure.hands))
    )
    return figure.squeezed or (rough and not asking.has(scene, figure, Trait.IGNORES_DIFFICULT_GROUND))


def in_water(scene: Scene, figure: Figure) -> bool:
    return scene.board.grid.ground.get(figure.square) is Ground.WATER


def in_pit(scene: Scene, figure: Figure) -> bool:
    return scene.board.grid.ground.get(figure.square) is Ground.PIT

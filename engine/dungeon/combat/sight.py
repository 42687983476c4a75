"""Line of sight and cover ("Línea de Visión y cobertura")."""

from engine.core.frozen import frozen
from engine.dungeon.advanced import bonds
from engine.dungeon.combat.lines import behind, line
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Condition, Trait
from engine.dungeon.figures import Figure
from engine.dungeon.grid import Grid
from engine.dungeon.scene import Scene
from engine.dungeon.terms import DIRECTIONS, HUGE, MEDIUM, PIT_DEPTH, Cover, Ground, Square, span

FLYING_HEIGHT = 4
COVER_PENALTY = {Cover.NONE: 0, Cover.LIGHT: -1, Cover.HEAVY: -2}
_WALL = 99, Cover.HEAVY

_Thing = tuple[int, Cover]
"""The height of something's top, and the cover that it gives."""


@frozen
class Sight:
    """`start` and `end` are the squares between which the line is drawn."""

    seen: bool
    cover: Cover = Cover.NONE
    start: Square = (0, 0)
    end: Square = (0, 0)


def level_of(scene: Scene, figure: Figure) -> int:
    """The height of what it stands on."""
    grid = scene.board.grid
    if figure.size == HUGE:
        return grid.floors[figure.square]
    sunk = grid.ground[figure.square] is Ground.PIT and not figure.status.flying
    return grid.surface(figure.square) - PIT_DEPTH * sunk


def swims(scene: Scene, figure: Figure) -> bool:
    return scene.board.grid.ground[figure.square] is Ground.WATER and not figure.status.flying


def share_a_pit(scene: Scene, a: Figure, b: Figure) -> bool:
    """ "Caídas": enemies who have both fallen in cannot fight."""
    return a.side is not b.side and level_of(scene, a) < 0 and level_of(scene, b) < 0


def at_back(figure: Figure, square: Square) -> bool:
    """Whether a square lies behind a figure, as it faces now."""
    facing = DIRECTIONS[figure.facing]
    return all(behind(facing, square[0] - x, square[1] - y) for x, y in figure.squares)


def sight(scene: Scene, looker: Figure, target: Figure, *, turning: bool = True) -> Sight:
    """The best line from one figure to another. Unless it is `turning`, the looker sees nothing behind it."""
    unseen = not turning and all(at_back(looker, square) for square in target.squares)
    if unseen or share_a_pit(scene, looker, target):
        return Sight(False, Cover.NONE, looker.square, target.square)
    found = _best(scene, looker, target.squares, level_of(scene, target), _top(scene, target), target.id)
    cover = found.cover
    if found.seen and cover is Cover.NONE and swims(scene, target) and not swims(scene, looker):
        cover = Cover.LIGHT
    if found.seen and cover is Cover.NONE and looker.side is not target.side and _is_escorted(scene, target):
        cover = Cover.LIGHT
    if found.seen and level_of(scene, looker) < 0 <= level_of(scene, target):
        cover = Cover.HEAVY
    if cover is Cover.LIGHT and asking.has(scene, target, Trait.HIDES):
        cover = Cover.HEAVY
    return found if cover is found.cover else Sight(True, cover, found.start, found.end)


def ward_of(scene: Scene, escort: Figure) -> Figure | None:
    """ "Escolta": one of the artificial Dark Player's keeps by the dearest ally in its section."""
    if escort.commanded or not asking.has(scene, escort, Trait.ESCORTS):
        return None
    section = scene.board.section_at(escort.square)
    near = [one for one in scene.allies_of(escort) if scene.board.section_at(one.square) is section]
    wards = (one for one in near if not asking.has(scene, one, Trait.ESCORTS))
    return max(wards, key=lambda one: one.value, default=None)


def _is_escorted(scene: Scene, figure: Figure) -> bool:
    return not figure.commanded and any(
        (ward := ward_of(scene, one)) and ward.id == figure.id and scene.distance(one, figure) == 1
        for one in scene.figures.values()
        if one.skills and one.here and one.side is figure.side and span(one.square, figure.square) <= 3
    )


def sight_of_square(scene: Scene, looker: Figure, square: Square) -> Sight:
    level = scene.board.grid.surface(square)
    return _best(scene, looker, (square,), level, level + 1, "")


def sees_enemy(scene: Scene, figure: Figure) -> bool:
    return any(sight(scene, figure, enemy).seen for enemy in scene.enemies_of(figure))


def trajectory(start: Square, end: Square) -> list[Square]:
    return [(start[0] + x, start[1] + y) for x, y in line(end[0] - start[0], end[1] - start[1])]


def _top(scene: Scene, figure: Figure) -> int:
    return level_of(scene, figure) + (
        FLYING_HEIGHT if figure.status.flying else bonds.height_of(scene, figure)
    )


def _best(scene: Scene, looker: Figure, ends: tuple[Square, ...], level: int, top: int, name: str) -> Sight:
    grid, best = scene.board.grid, None
    stands = level_of(scene, looker)
    over = max(top, _top(scene, looker))
    for start in looker.squares:
        for end in ends:
            traced = _trace(grid, start, end)
            if traced is None or ((level < 0) != (stands < 0) and span(start, end) > 1):
                continue
            cover = _cover(traced, ends, min(stands, level), level, max(over, 1))
            if cover is None or _screened(scene, traced[0], over, (looker.id, name)):
                continue
            if cover is Cover.NONE:
                return Sight(True, cover, start, end)
            if best is None or COVER_PENALTY[cover] > COVER_PENALTY[best.cover]:
                best = Sight(True, cover, start, end)
    return best or Sight(False, Cover.NONE, looker.square, ends[0])


_Trace = tuple[frozenset[Square], tuple[tuple[Square, _Thing], ...], tuple[tuple[_Thing, _Thing], ...]]
"""The squares between the ends; what stands in them; and what stands either side of each corner."""


def _cover(traced: _Trace, ends: tuple[Square, ...], lowest: int, level: int, over: int) -> Cover | None:
    """None if something as high as `over` is in the way."""
    covers = [Cover.NONE]
    for square, (top, cover) in traced[1]:
        if top >= over:
            return None
        if top > max(level, 0) and any(span(square, end) == 1 for end in ends):
            covers.append(cover)
    for left, right in traced[2]:
        if min(left[0], right[0]) >= over:
            return None
        covers += [cover for top, cover in (left, right) if top > max(level, lowest, 0)]
    return min(covers, key=COVER_PENALTY.__getitem__)


def _screened(scene: Scene, between: frozenset[Square], over: int, parties: tuple[str, str]) -> bool:
    for other in scene.figures.values():
        if other.square not in between and (not other.bulk or between.isdisjoint(other.bulk)):
            continue
        if (
            not other.here
            or other.status.flying
            or any(one in parties for one in bonds.sharers(scene, other))
        ):
            continue
        height = (
            max(other.size, MEDIUM)
            if asking.has(scene, other, Trait.SWARM)
            else bonds.height_of(scene, other)
        )
        if level_of(scene, other) + height >= over and Condition.PRONE not in asking.conditions(scene, other):
            return True
    return False


def _trace(grid: Grid, start: Square, end: Square) -> _Trace | None:
    """The grid remembers it. A cache of our own would keep every old grid alive, with all its distances."""
    known: dict[tuple[Square, Square], _Trace | None] = grid.memo.setdefault(_trace, {})
    if (start, end) not in known:
        known[start, end] = _follow(grid, start, end)
    return known[start, end]


def _follow(grid: Grid, start: Square, end: Square) -> _Trace | None:
    """None if a wall or rock is in the way."""
    squares, corners = trajectory(start, end), []
    for a, b in zip((start, *squares), squares, strict=False):
        if grid.ground.get(b, Ground.ROCK) is Ground.ROCK:
            return None
        if a[0] == b[0] or a[1] == b[1]:
            if grid.wall_between(a, b):
                return None
            continue
        left, right = (
            _WALL if grid.wall_between(a, side) or grid.wall_between(side, b) else _thing(grid, side)
            for side in ((a[0], b[1]), (b[0], a[1]))
        )
        if left == right == _WALL:
            return None
        if left[0] or right[0]:
            corners.append((left, right))
    things = [(square, thing) for square in squares[:-1] if (thing := _thing(grid, square))[0]]
    return frozenset(squares[:-1]), tuple(things), tuple(corners)


def _thing(grid: Grid, square: Square) -> _Thing:
    if grid.ground[square] is Ground.ROCK:
        return _WALL
    if standing := grid.furniture.get(square):
        return grid.surface(square), standing.cover
    return grid.floors[square], Cover.NONE if grid.ground[square] is Ground.STAIRS else Cover.HEAVY

"""Who is beside whom, and who holds whom ("Zona de Influencia y trabamientos")."""

from engine.dungeon.advanced import bonds, reach
from engine.dungeon.advanced.switches import switches
from engine.dungeon.combat.sight import level_of, share_a_pit, swims
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Condition, Trait
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.terms import HUGE, LARGE, Square


def standing_at(figure: Figure, square: Square) -> Figure:
    """A stand-in, for asking what would be true there. It shares the figure's status."""
    twin = Figure(**{name: getattr(figure, name) for name in Figure.__slots__})
    east, south = square[0] - figure.square[0], square[1] - figure.square[1]
    twin.square, twin.bulk = square, tuple([(x + east, y + south) for x, y in figure.bulk])
    return twin


def adjacent(scene: Scene, a: Figure, b: Figure) -> bool:
    """ "Personajes adyacentes y alturas": not through a wall, across a banister or two heights apart."""
    near = 1 + bool(a.bulk) + bool(b.bulk)
    if abs(a.square[0] - b.square[0]) > near or abs(a.square[1] - b.square[1]) > near:
        return False
    if scene.advanced.bonds and a.id != b.id and b.id in bonds.sharers(scene, a):
        return True
    if share_a_pit(scene, a, b):
        return False
    rise = level_of(scene, a) - level_of(scene, b)
    towering = (b if rise > 0 else a).size == HUGE
    if abs(rise) > 1 and not towering:
        return False
    grid = scene.board.grid
    return any(
        grid.touching(here, there) and (towering or not grid.across_stairs(here, there))
        for here in a.squares
        for there in b.squares
    )


def beside(scene: Scene, figure: Figure) -> list[Figure]:
    """The adjacent enemies, whether or not they hold it."""
    x, y = figure.square
    return [
        other
        for other in scene.figures.values()
        if other.side is not figure.side
        and -3 <= other.square[0] - x <= 3
        and -3 <= other.square[1] - y <= 3
        and other.here
        and adjacent(scene, figure, other)
    ]


def holders(scene: Scene, figure: Figure, square: Square | None = None) -> list[Figure]:
    """The enemies whose zones hold a figure where it is, or would on another square."""
    if square is not None and square != figure.square:
        figure = standing_at(figure, square)
        figure.bulk = ()
    near = beside(scene, figure)
    if switches(scene).long_weapons:
        near += [enemy for enemy in scene.enemies_of(figure) if is_kept_off(scene, figure, enemy)]
    size = figure.size
    if scene.advanced.bonds:
        size = bonds.heft_of(scene, figure)
        if bonds.is_perched(scene, figure) or bonds.rider_of(scene, figure):
            near = [one for one in near if one.size >= LARGE and not bonds.held_by(scene, figure, "cling")]
    if not near or figure.status.flying or asking.has(scene, figure, Trait.IGNORES_ZONES):
        return []
    able = [
        enemy
        for enemy in near
        if enemy.size >= size - 1
        and enemy.id not in figure.status.turn.slipped
        and exerts(scene, enemy)
        and swims(scene, enemy) == swims(scene, figure)
        and not _occupied(scene, enemy, figure)
    ]
    if sum(enemy.size < size for enemy in able) < 2:
        return [enemy for enemy in able if enemy.size >= size]
    return able


def is_kept_off(scene: Scene, figure: Figure, enemy: Figure) -> bool:
    """By the point of a long weapon, under the advanced rule."""
    return reach.keeps_off(scene, enemy, figure) and exerts(scene, enemy) and not beside(scene, enemy)


def exerts(scene: Scene, figure: Figure) -> bool:
    if bonds.is_perched(scene, figure):
        return False
    found = asking.conditions(scene, figure)
    return not (figure.status.flying or Condition.PRONE in found or Condition.IMMOBILE in found)


def _occupied(scene: Scene, enemy: Figure, figure: Figure) -> bool:
    """By one of the figure's allies that is its match in size, or by two that are one size smaller."""
    own = bonds.sharers(scene, figure)
    sizes = [
        one.size for one in beside(scene, enemy) if one.id not in own and not bonds.is_perched(scene, one)
    ]
    return any(size >= enemy.size for size in sizes) or sizes.count(enemy.size - 1) > 1

"""The zone of two squares before a long weapon ("Reglas avanzadas: Armas largas"). Pure."""

from engine.dungeon.advanced import bonds
from engine.dungeon.advanced.switches import switches
from engine.dungeon.combat import arms
from engine.dungeon.combat.sight import at_back, level_of, sight, swims, trajectory
from engine.dungeon.figures import Figure
from engine.dungeon.footing import can_stand
from engine.dungeon.scene import Scene
from engine.dungeon.terms import Cover, Square, span

REACH = 2


def governs(scene: Scene, figure: Figure) -> bool:
    """The artificial Dark Player's creatures keep the basic rule."""
    return switches(scene).long_weapons and figure.commanded


def wields(scene: Scene, figure: Figure) -> bool:
    return governs(scene, figure) and any(arms.profile(one).long for one in arms.melee_weapons(scene, figure))


def is_clear(scene: Scene, wielder: Figure, other: Figure) -> bool:
    """A long weapon passes no figure and no heavy cover, and reaches no more than one height up or down."""
    if abs(level_of(scene, wielder) - level_of(scene, other)) > 1:
        return False
    furniture, own = (
        scene.board.grid.furniture,
        (*bonds.sharers(scene, wielder), *bonds.sharers(scene, other)),
    )
    for square in _between(wielder, other):
        if (standing := scene.figure_at(square)) and standing.id not in own:
            return False
        if square in furniture and furniture[square].cover is Cover.HEAVY:
            return False
    return True


def keeps_off(scene: Scene, wielder: Figure, other: Figure) -> bool:
    """Whether the other is in the far part of its zone. That is lost to any adjacent enemy, which the
    caller looks for."""
    if span(*_nearest(wielder, other)) != REACH or not wields(scene, wielder) or swims(scene, wielder):
        return False
    if all(at_back(wielder, square) for square in other.squares) or not is_clear(scene, wielder, other):
        return False
    seen = sight(scene, wielder, other)
    furnished = any(square in scene.board.grid.furniture for square in _between(wielder, other))
    return seen.seen and seen.cover is Cover.NONE and not furnished


def way_in(scene: Scene, figure: Figure, wielder: Figure) -> Square | None:
    """The square to which one who beats the long weapon steps up."""
    start, end = _nearest(figure, wielder)
    grid = scene.board.grid
    open_to_it = (
        square
        for square in grid.steps(start)
        if grid.touching(square, end)
        and can_stand(scene, figure, square)
        and abs(grid.floors[square] - grid.floors[start]) <= 1
    )
    return min(
        open_to_it,
        key=lambda one: sum((a - b) ** 2 + (a - c) ** 2 for a, b, c in zip(one, start, end, strict=True)),
        default=None,
    )


def _nearest(a: Figure, b: Figure) -> tuple[Square, Square]:
    return min(((here, there) for here in a.squares for there in b.squares), key=lambda pair: span(*pair))


def _between(a: Figure, b: Figure) -> list[Square]:
    return trajectory(*_nearest(a, b))[:-1]

"""Pushes, and stepping into the square that is left ("Empujar", "Ganar la posición")."""

from engine.core.decisions import Option, Rule
from engine.dungeon import footing
from engine.dungeon.advanced import bonds
from engine.dungeon.asking import KEEP, ask
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.lines import heading
from engine.dungeon.combat.sight import level_of
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DIRECTIONS, Square, place_of, square_of


def backwards(actor: Figure, target: Figure) -> list[Square]:
    """The three squares behind the target as the actor sees it, the straightest first."""
    (ax, ay), (tx, ty) = _centre(actor), _centre(target)
    way = heading(tx - ax, ty - ay)
    index = DIRECTIONS.index(way) if way != (0, 0) else actor.facing
    x, y = target.square
    return [(x + east, y + south) for east, south in (DIRECTIONS[(index + turn) % 8] for turn in (0, -1, 1))]


def is_open(scene: Scene, figure: Figure, square: Square) -> bool:
    """Nothing but other figures would stop it from being moved to a neighbouring square."""
    grid = scene.board.grid
    return square in grid.links(figure.square) and grid.surface(square) <= max(
        level_of(scene, figure), -1
    ) + (square not in grid.furniture)


def is_free(scene: Scene, figure: Figure, square: Square) -> bool:
    other = scene.figure_at(square)
    return is_open(scene, figure, square) and (other is None or other.id in bonds.sharers(scene, figure))


def landings(scene: Scene, actor: Figure, target: Figure) -> list[Square]:
    """Where it may be pushed: over an edge only if there is nowhere else."""
    if bonds.heft_of(scene, target) > bonds.heft_of(scene, actor) or bonds.held_by(scene, target, "cling"):
        return []
    free = [square for square in backwards(actor, target) if is_free(scene, target, square)]
    firm = [square for square in free if not footing.is_drop(scene, target, square)]
    return firm if firm or target.status.flying else free


def is_pinned(scene: Scene, actor: Figure, target: Figure) -> bool:
    """It would be pushed, but for an obstacle."""
    blocked = target.size <= actor.size and not is_open(scene, target, backwards(actor, target)[0])
    return blocked and not landings(scene, actor, target)


def push(table: DungeonTable, actor: Figure, target: Figure, *, routine: bool = False) -> Rule[bool]:
    """A creature always pushes, as straight as it can."""
    squares = landings(table.state, actor, target)
    if squares and actor.commanded:
        options = [
            Option(
                f"push:{place}", target.id, place, (("drop", footing.is_drop(table.state, target, square)),)
            )
            for square in squares
            for place in [place_of(square)]
        ]
        chosen = yield from ask(actor, Fight.PUSH, [*options, KEEP], routine=KEEP.id if routine else None)
        squares = [square_of(chosen.place)] if chosen.place else []
    if squares:
        yield from force(table, target, squares[0], "push")
    return bool(squares)


def follow(table: DungeonTable, figure: Figure, square: Square, *, routine: bool = False) -> Rule[None]:
    """A free step, which a creature always takes."""
    state = table.state
    if not figure.here or not is_free(state, figure, square) or footing.is_drop(state, figure, square):
        return
    if state.board.trap_at(square):
        return
    if figure.commanded:
        step = Option(f"follow:{place_of(square)}", figure.id, place_of(square))
        if (yield from ask(figure, Fight.FOLLOW, [step, KEEP], routine=KEEP.id if routine else None)) == KEEP:
            return
    yield from force(table, figure, square, "follow")


def force(table: DungeonTable, figure: Figure, square: Square, how: str) -> Rule[None]:
    # Falls and traps are written in deeds, some of which push.
    from engine.dungeon import moving

    yield from moving.force(table, figure, square, how)


def _centre(figure: Figure) -> Square:
    """In eighths of a square, so that it is whole for a large figure too."""
    squares = figure.squares
    return 8 * sum(x for x, _ in squares) // len(squares), 8 * sum(y for _, y in squares) // len(squares)

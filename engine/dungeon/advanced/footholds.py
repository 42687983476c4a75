"""Where a figure comes down, off a mount, an enemy or a wall."""

from engine.dungeon.figures import Figure
from engine.dungeon.footing import GAPS, has_room
from engine.dungeon.scene import Scene
from engine.dungeon.terms import Square


def is_vacant(scene: Scene, figure: Figure, square: Square) -> bool:
    grid = scene.board.grid
    firm = has_room(grid, figure.size, square) and grid.ground[square] not in GAPS
    return firm and scene.figure_at(square) is None and scene.board.trap_at(square) is None


def beside(scene: Scene, figure: Figure, other: Figure) -> list[Square]:
    """The empty squares next to the other, and about level with it."""
    grid = scene.board.grid
    near = dict.fromkeys(square for own in other.squares for square in grid.steps(own))
    level = (square for square in near if abs(grid.floors[square] - grid.floors[other.square]) <= 1)
    return [square for square in level if is_vacant(scene, figure, square)]


def nearest(scene: Scene, figure: Figure, other: Figure) -> list[Square]:
    """As `beside`, or failing that the closest empty square, if need be behind a shut door."""
    if found := beside(scene, figure, other):
        return found
    grid = scene.board.grid
    squares = (*grid.distances(other.square), *grid.ground)
    return [next(square for square in squares if is_vacant(scene, figure, square))]

"""Setting a figure on a square, and turning it."""

from engine.dungeon.advanced import bonds
from engine.dungeon.events import Moved, Turned
from engine.dungeon.figures import Figure
from engine.dungeon.footing import bulk_at
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Square


def put(table: DungeonTable, figure: Figure, square: Square, how: str) -> None:
    """Nothing comes of arriving: for that, see `moving.force`."""
    figure.square, figure.bulk = square, bulk_at(table.state, figure, square)
    bring_along(table.state, figure)
    table.emit(Moved(figure.id, (square,), figure.facing, how, figure.bulk, figure.act.spent))


def face(table: DungeonTable, figure: Figure, facing: int) -> None:
    if figure.facing != facing:
        figure.facing = facing
        bring_along(table.state, figure)
        table.emit(Turned(figure.id, facing))


def bring_along(scene: Scene, figure: Figure) -> None:
    """A rider and its mount move and turn as one, and whoever clings to a figure goes where it goes."""
    if not scene.advanced.bonds or not figure.here or bonds.held_by(scene, figure, "cling"):
        return
    for other in filter(None, map(scene.figures.get, bonds.sharers(scene, figure)[1:])):
        if other.here and other.square != figure.square:
            other.square, other.bulk = figure.square, bulk_at(scene, other, figure.square)
    if partner := bonds.mount_of(scene, figure) or bonds.rider_of(scene, figure):
        partner.facing = figure.facing
        partner.spend(spent=max(partner.act.spent, figure.act.spent))

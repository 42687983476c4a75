"""Setting a figure on a square, and turning it."""

from engine.dungeon.events import Moved, Turned
from engine.dungeon.figures import Figure
from engine.dungeon.footing import bulk_at
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Square


def put(table: DungeonTable, figure: Figure, square: Square, how: str) -> None:
    """Nothing comes of arriving: for that, see `moving.force`."""
    figure.square, figure.bulk = square, bulk_at(table.state, figure, square)
    table.emit(Moved(figure.id, (square,), figure.facing, how, figure.bulk, figure.act.spent))


def face(table: DungeonTable, figure: Figure, facing: int) -> None:
    if figure.facing != facing:
        figure.facing = facing
        table.emit(Turned(figure.id, facing))

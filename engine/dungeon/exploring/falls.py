"""Falls ("Caídas")."""

from engine.core.decisions import Rule
from engine.dungeon import fortune, roster
from engine.dungeon.effects.deeds import do
from engine.dungeon.effects.terms import Attribute, Condition
from engine.dungeon.effects.vocabulary import Harm, Inflict
from engine.dungeon.events import Fell
from engine.dungeon.figures import Figure
from engine.dungeon.footing import can_stand, is_drop
from engine.dungeon.placing import put
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import PIT_DEPTH, Ground, Square


def land(table: DungeonTable, figure: Figure, square: Square, how: str, *, falling: bool) -> Rule[None]:
    """Set it on a square, which may have no floor. If it is `falling`, a lower floor hurts too."""
    grid = table.state.board.grid
    ground, height = grid.ground[square], grid.floors[figure.square] - grid.floors[square]
    if ground is Ground.CHASM:
        yield from _plunge(table, figure)
        return
    dropped = falling and is_drop(table.state, figure, square)
    put(table, figure, square, how)
    if ground is Ground.PIT:
        yield from fall(table, figure, PIT_DEPTH)
    elif dropped and ground is not Ground.WATER:
        yield from fall(table, figure, height)


def fall(table: DungeonTable, figure: Figure, height: int) -> Rule[None]:
    """A die against natural Armour for each point of height. It is stunned, and its activation ends."""
    table.emit(Fell(figure.id, height))
    if table.state.active == figure.id:
        figure.spend(over=True)
    harm = Harm(dice=height, against=Attribute.NATURAL_ARMOUR)
    yield from do(table, (harm, Inflict(condition=Condition.STUNNED)), None, figure, "rule:fall")


def _plunge(table: DungeonTable, figure: Figure) -> Rule[None]:
    """Nobody survives a chasm but by Fortune, which leaves it clinging to the edge."""
    state = table.state
    table.emit(Fell(figure.id, 0))
    if not can_stand(state, figure, figure.square):
        nearby = state.board.grid.distances(figure.square)
        put(table, figure, next(one for one in nearby if can_stand(state, figure, one)), "fall")
    if state.active == figure.id:
        figure.spend(over=True)
    if not (yield from fortune.defy_fate(table, figure)):
        yield from roster.knock_out(table, figure)

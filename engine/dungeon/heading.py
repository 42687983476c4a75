"""Where there is still something to do, as far as anyone can see."""

from engine.dungeon.adventures import missions
from engine.dungeon.state import State
from engine.dungeon.terms import DoorState, Square
from engine.dungeon.views import View


def headings(state: State | View) -> tuple[Square, ...]:
    """The enemy in a combat; otherwise the mission, the unexplored doors or, failing those, the way out."""
    if state.fought:
        return tuple(creature.square for creature in state.creatures)
    board = state.board
    doors = [door for door in board.doors if door.state is DoorState.UNEXPLORED]
    thresholds = [square for door in doors for square in door.squares if square in board.grid.ground]
    return tuple(
        missions.goals(state) or thresholds or [one.square for one in state.creatures] or board.exits
    )

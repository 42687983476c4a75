"""The end of a quest."""

from typing import NoReturn

from engine.core.game import Result
from engine.mistfall.events import GameEnded
from engine.mistfall.state import MistTable, Position, State
from engine.mistfall.terms import END_OF_TIME, Ending
from engine.mistfall.views import Score

VICTORY_POINTS, ENCOUNTER_POINTS, TIME_POINTS, FALLEN_POINTS = 50, 5, 2, -10


class QuestOver(Exception):
    """Unwinds whatever procedures were under way when the game ended. It is no error."""


def close(table: MistTable, ending: Ending) -> None:
    state = table.state
    state.agenda.clear()
    state.ending, state.matters, state.attackers, state.active = ending, (), (), None
    table.emit(GameEnded(ending))


def end_at_once(table: MistTable, ending: Ending) -> NoReturn:
    close(table, ending)
    raise QuestOver


def score_of(position: Position) -> Score:
    """The rules know only victory and defeat. Points are ours, to rank games of one quest."""
    won = position.ending is Ending.VICTORY
    parts = (
        VICTORY_POINTS * won,
        ENCOUNTER_POINTS * position.cleared,
        TIME_POINTS * (END_OF_TIME - position.time) * won,
        FALLEN_POINTS * sum(hero.fallen for hero in position.heroes) * won,
    )
    return Score(*parts, sum(parts))


def result_of(state: State) -> Result:
    seats = tuple(range(state.players))
    return Result((score_of(state).points,) * state.players, seats if state.ending is Ending.VICTORY else ())

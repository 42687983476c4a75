"""What must hold of any state, checked on loading and in random play."""

from engine.realm.faults.agenda import agenda_faults
from engine.realm.faults.battle import battle_faults
from engine.realm.faults.magic import magic_faults
from engine.realm.faults.people import people_faults
from engine.realm.faults.pieces import piece_faults
from engine.realm.faults.values import value_faults
from engine.realm.options import Options
from engine.realm.state import State

_CHECKS = (value_faults, piece_faults, people_faults, magic_faults, battle_faults)


def faults_in(state: State) -> list[str]:
    """Later checks rely on earlier ones, so only the first kind of fault found is listed."""
    return next(filter(None, (list(check(state)) for check in _CHECKS)), [])


def misfits_in(state: State, players: int, options: Options) -> list[str]:
    """A saved state lies between two steps, so more must hold of it than in the middle of one."""
    agreed = (players, options.weeks, options.solitaire, options.quick, options.variant)
    if (len(state.seats), state.weeks, state.solitaire, state.quick, state.variant) != agreed:
        return ["the position does not match the players or the options"]
    return faults_in(state) or list(agenda_faults(state))

"""What must hold of any state, checked on loading and in random play."""

from engine.core.options import MISMATCH
from engine.realm.faults.agenda import agenda_faults
from engine.realm.faults.battle import battle_faults
from engine.realm.faults.magic import magic_faults
from engine.realm.faults.people import people_faults
from engine.realm.faults.pieces import piece_faults
from engine.realm.faults.values import value_faults
from engine.realm.options import Options
from engine.realm.state import State
from engine.realm.variants.seasons import ANY_SEASON
from engine.realm.variants.several import first_seats, player_of

_CHECKS = (value_faults, piece_faults, people_faults, magic_faults, battle_faults)


def faults_in(state: State) -> list[str]:
    """Later checks rely on earlier ones, so only the first kind of fault found is listed."""
    return next(filter(None, (list(check(state)) for check in _CHECKS)), [])


def _keeps_time(state: State, options: Options) -> bool:
    """The game may have been extended, and its season left to chance."""
    calendar, agreed = state.calendar, options.calendar
    return (
        state.weeks == options.weeks + state.weeks_added
        and (calendar.first_week, calendar.changing) == (agreed.first_week, agreed.changing)
        and (options.season == ANY_SEASON or calendar.first_season == agreed.first_season)
    )


def misfits_in(state: State, players: int, options: Options) -> list[str]:
    """A saved state lies between two steps, so more must hold of it than in the middle of one."""
    agreed = (players, options.solitaire, options.quick, options.variant)
    founders = sum(not seat.joined for seat in state.seats)
    if (founders, state.solitaire, state.quick, state.variant) != agreed or not _keeps_time(state, options):
        return [MISMATCH]
    if [player_of(state, seat) for seat in range(len(state.seats))] != first_seats(
        options.characters_each, len(state.seats)
    ):
        return ["the seats are not shared out as agreed"]
    return faults_in(state) or list(agenda_faults(state))

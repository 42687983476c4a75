"""10.A.3: alerting and peering without landing."""

from collections.abc import Sequence

from engine.realm.board import CLEARINGS, Board, is_cave
from engine.realm.state import Individual, Phase, State
from engine.realm.terms import Activity

DONE_IN_THE_AIR = (Activity.ALERT, Activity.PEER)


def keeps_him_up(state: State, activity: Activity) -> bool:
    """Whether a flier need not land for an activity."""
    return activity is Activity.FLY or (state.variant.flying_activities and activity in DONE_IN_THE_AIR)


def in_view_from(board: Board, tile: str) -> list[str]:
    """The woods and mountain clearings of a tile and its neighbours."""
    tiles = (tile, *board.neighbours(tile))
    return [clearing for one in tiles for clearing in CLEARINGS[one] if not is_cave(clearing)]


def looks_down(state: State, who: Individual, phase: Phase) -> bool:
    """Whether this is a Peer that he can do by being where he is in the air."""
    if not (state.variant.flying_activities and who.aloft and phase.activity is Activity.PEER):
        return False
    return not who.fled and phase.at in in_view_from(state.board, who.aloft)


def airborne(phases: Sequence[Phase], *, lands_first: bool = False) -> list[int]:
    """The Alert and Peer phases of a plan that come during a flight.

    He `lands_first` if he flew out of a fight, so that his first Fly phase begins no flight.
    """
    found, flying = [], False
    for index, phase in enumerate(phases):
        if flying and phase.activity in DONE_IN_THE_AIR:
            found.append(index)
        else:
            flying = phase.activity is Activity.FLY and not (lands_first and index == 0)
    return found

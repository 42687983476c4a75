"""10.E.1.6: the road by which a solitaire player's characters come into the Realm."""

from engine.realm.board import Placement
from engine.realm.state import State


def follow_entry_roads(state: State, before: Placement) -> None:
    """A tile has turned over, so a road from the edge may now lead to another of its clearings."""
    board = state.board
    after = board.placements[before.tile]

    def end_of_road_to(clearing: str) -> str:
        ways = [way for way, end in enumerate(before.exits) if end == clearing]
        ends = [after.exits[way] for way in ways if not board.beside(after.q, after.r, way)]
        return clearing if clearing in ends else next(filter(None, ends), clearing)

    for seat in state.seats:
        seat.entry = seat.entry and end_of_road_to(seat.entry)
    for who in state.characters:
        if who.entering:
            who.place = end_of_road_to(who.place)
            who.home = who.home and who.place

"""10.E.4: several characters for one player. Each has a seat, and a player's seats are side by side."""

from collections.abc import Sequence

from engine.realm.state import State


def first_seats(counts: Sequence[int], seats: int) -> list[int]:
    """For each seat, the first of its player's. Those that the `counts` do not reach are played singly."""
    found: list[int] = []
    for count in counts:
        found += [len(found)] * count
    return found + list(range(len(found), seats))


def player_of(state: State, seat: int) -> int:
    """A player is known by his first seat."""
    first = state.seats[seat].played_with
    return seat if first is None else first


def players(state: State) -> list[int]:
    return [number for number, seat in enumerate(state.seats) if seat.played_with is None]


def seats_with(state: State, seat: int) -> list[int]:
    player = player_of(state, seat)
    return [other for other in range(len(state.seats)) if player_of(state, other) == player]


def next_player(state: State, seat: int) -> int:
    return next((player for player in players(state) if player > seat), 0)


def additional_points(state: State, seat: int) -> int:
    """10.E.4.3: one for his second character, two for his third, and so on."""
    return seat - player_of(state, seat)


def one_at_a_time(state: State, order: Sequence[int]) -> list[int]:
    """10.E.4.2: everyone picks a first character before anyone picks a second."""
    rank = {seat: index for index, seat in enumerate(order)}
    return sorted(order, key=lambda seat: (additional_points(state, seat), rank[player_of(state, seat)]))

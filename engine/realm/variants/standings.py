"""Who has won, by 9.3.2 or by the rule of 10.E that takes its place. Every answer is by seat."""

from fractions import Fraction

from engine.realm.scoring import DEAD_SCORE
from engine.realm.state import State
from engine.realm.variants.several import seats_with


def own_total(state: State, seat: int) -> int | None:
    """Its score, or the chits that it has won (10.E.6.10). `None` if it has no character to be scored."""
    player = state.seats[seat]
    if not (player.score and player.score.lines):
        return None
    return player.chits_won if state.variant.has_no_goals else player.score.total


def totals(state: State) -> list[Fraction]:
    """10.E.4.6-7: each player's average. A dead character adds nothing, provided that another lives."""
    found = []
    for seat in range(len(state.seats)):
        own = [own_total(state, other) for other in seats_with(state, seat)]
        living = [total for total in own if total is not None]
        found.append(Fraction(sum(living), len(own)) if living else Fraction(DEAD_SCORE.total))
    return found


def _declared(state: State) -> tuple[int, ...]:
    """10.E.3.1, 10.E.6.3: the players who win by ending the game, whatever the scores."""
    if not (state.variant.ender_wins or state.variant.extended_development):
        return ()
    return tuple(sorted({seat for ender in state.enders for seat in seats_with(state, ender)}))


def highest(state: State) -> tuple[int, ...]:
    scores = totals(state)
    return _declared(state) or tuple(seat for seat, total in enumerate(scores) if total == max(scores))


def _has_made_it(state: State, seat: int) -> bool:
    total = own_total(state, seat)
    return seat in state.enders or (total is not None and total >= int(state.variant.has_no_goals))


def winners(state: State) -> tuple[int, ...]:
    """A total of zero wins. In solitaire every character must make it (10.E.1.4.2)."""
    if state.solitaire and not all(_has_made_it(state, seat) for seat in range(len(state.seats))):
        return ()
    if declared := _declared(state):
        return declared
    scores = totals(state)
    if state.variant.has_no_goals:
        return highest(state) if max(scores) > 0 else ()
    return tuple(seat for seat, total in enumerate(scores) if total >= 0)

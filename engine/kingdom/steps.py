"""The steps that the agenda can name."""

from collections.abc import Callable

from engine.core.decisions import Rule
from engine.kingdom import setup, turns
from engine.kingdom.state import Hero, KingdomTable

STEPS: dict[str, Callable[[KingdomTable], Rule[None] | None]] = {
    "deal": setup.deal,
    "round": turns.begin_round,
    "lay": turns.lay,
    "travel": turns.travel,
    "visit": turns.visit,
    "end_turn": turns.end_turn,
}
SEAT_STEPS: dict[str, Callable[[KingdomTable, Hero], Rule[None] | None]] = {
    "colour": setup.choose_colour,
    "archetype": setup.choose_archetype,
    "draft": setup.draft,
    "turn": turns.begin_turn,
    "restart": setup.restart,
}
"""Their one argument is a seat."""

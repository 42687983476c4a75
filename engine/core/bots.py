"""The computer player that every game has."""

from collections.abc import Callable
from typing import Any

from engine.core.decisions import Decision
from engine.core.dice import Dice


class RandomBot:
    """Picks among the options by chance, weighted by the game so that play gets somewhere."""

    needs_view = False

    def __init__(self, seed: int, favours: Callable[[Decision], list[float]]) -> None:
        self._dice = Dice(f"random:{seed}")
        self._favours = favours

    def choose(self, view: Any, decision: Decision) -> str:
        return self._dice.weighted(decision.options, self._favours(decision)).id

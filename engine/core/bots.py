"""The computer player that every game has."""

from collections.abc import Callable
from typing import Any

from engine.core.decisions import Decision, Option
from engine.core.dice import Dice


class RandomBot:
    """Picks among the options by chance, weighted by the game so that play gets somewhere."""

    needs_view = False

    def __init__(self, seed: int, favour: Callable[[Decision, Option], float]) -> None:
        self._dice = Dice(f"random:{seed}")
        self._favour = favour

    def choose(self, view: Any, decision: Decision) -> str:
        weights = [self._favour(decision, option) for option in decision.options]
        return self._dice.weighted(decision.options, weights).id

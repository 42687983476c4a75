"""The computer player that every game has, and the shape of those that can say why."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engine.core.decisions import Decision, Detail, Option
from engine.core.dice import Dice


class RandomBot:
    """Picks among the options by chance, weighted by the game so that play gets somewhere."""

    needs_view = False

    def __init__(self, seed: int, favours: Callable[[Decision], list[float]]) -> None:
        self._dice = Dice(f"random:{seed}")
        self._favours = favours

    def choose(self, view: Any, decision: Decision) -> str:
        return self._dice.weighted(decision.options, self._favours(decision)).id


@dataclass(frozen=True, slots=True)
class Advice:
    """An option's id, and the reason for it as a message key with its `values`.

    Where one intention takes several choices, such as a day's plan, `then` has the ids of the rest,
    short of the one that commits it.
    """

    option: str
    reason: str
    values: tuple[tuple[str, Detail], ...] = ()
    then: tuple[str, ...] = ()


def advice(option: Option | str, why: StrEnum, **values: Detail) -> Advice:
    return Advice(option if isinstance(option, str) else option.id, why.value, tuple(values.items()))


def percent(chance: float) -> int:
    """A chance as a value of an advice."""
    return round(100 * chance)


class Adviser(ABC):
    """A computer player that needs no memory of the game, and so can take over a seat or advise a person."""

    needs_view = True

    @abstractmethod
    def advise(self, view: Any, decision: Decision) -> Advice: ...

    def choose(self, view: Any, decision: Decision) -> str:
        return self.advise(view, decision).option

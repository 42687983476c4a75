"""The steps that the agenda can name."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from engine.core.decisions import Rule

Procedure: TypeAlias = Callable[..., Rule[None] | None]
P = TypeVar("P", bound=Procedure)

STEPS: dict[str, Procedure] = {}


def step(name: str) -> Callable[[P], P]:
    """Register a procedure that takes the table and a step's arguments."""

    def register(procedure: P) -> P:
        STEPS[name] = procedure
        return procedure

    return register

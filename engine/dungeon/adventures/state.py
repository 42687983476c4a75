"""How far the mission has come."""

from dataclasses import dataclass

from engine.core.frozen import frozen
from engine.dungeon.effects.terms import Attribute


@frozen
class Objective:
    square: tuple[int, int]
    done: bool = False
    """It is freed, closed or being carried."""


@dataclass(slots=True)
class Quest:
    objectives: tuple[Objective, ...] = ()
    bearer: str | None = None
    complete: bool = False


@frozen
class QuestView:
    kind: str
    done: int
    needed: int
    complete: bool
    objectives: tuple[Objective, ...]
    """Those that have been seen."""
    test: Attribute | None
    bearer: str | None
    goals: tuple[tuple[int, int], ...]
    """The squares, of those seen, by which the heroes must now leave."""
    turn_limit: int | None
    leader: str | None
    """The kind of creature that leads the enemy."""

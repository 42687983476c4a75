"""How far the mission has come. All of it is public."""

from engine.core.frozen import frozen
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.terms import Square


@frozen
class Objective:
    square: Square
    done: bool = False
    """It is freed, closed or being carried."""


@frozen
class Quest:
    kind: str = ""
    """As in a sheet's `Mission`. With none, there is nothing to accomplish."""
    needed: int = 0
    """The objectives, seen or not."""
    objectives: tuple[Objective, ...] = ()
    """Those that have been seen."""
    test: Attribute | None = None
    bearer: str | None = None
    turn_limit: int | None = None
    leader: str | None = None
    """The kind of creature that leads the enemy."""
    leader_met: bool = False
    entrance: tuple[Square, ...] = ()

    @property
    def done(self) -> int:
        return sum(one.done for one in self.objectives)

    def copy(self) -> "Quest":
        return self

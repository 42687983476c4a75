"""What the rules ask of the Dark Player. Its rules may yield decisions, for it may be a person."""

from collections.abc import Callable
from typing import Protocol

from engine.core.decisions import Rule
from engine.dungeon.figures import Figure
from engine.dungeon.pieces import Fixture, Obstacle, Section
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Occasion, Square

DARK_TURN = "dark-turn"
"""The step that plays its turn."""
DARK_PREPARES = "dark-prepares"
"""The step in which a person gets ready for the adventure."""


class DarkPlayer(Protocol):
    @property
    def set_up(self) -> Callable[[DungeonTable], Rule[None] | None]:
        """Choose the dungeon as `state.plan`, and prepare the Reserve and the decks."""

    @property
    def obstacle(
        self,
    ) -> Callable[[DungeonTable, Figure, Occasion, Square, str | None], Rule[Obstacle | None]]:
        """Its chance to play one, on a square or on a door or fixture."""

    @property
    def preset_trap(self) -> Callable[[DungeonTable, Figure, Square], Obstacle | None]: ...

    @property
    def section_revealed(self) -> Callable[[DungeonTable, Figure, Section, bool], Rule[list[str]]]:
        """Given whether the door was broken. Returns the creatures placed."""

    @property
    def wake(self) -> Callable[[DungeonTable, Figure, Fixture], Rule[list[str]]]:
        """Wandering creatures, at half their cost."""

    @property
    def gain_reserve(self) -> Callable[[DungeonTable, int, str], None]: ...

    @property
    def threatened(self) -> Callable[[DungeonTable, tuple[Square, ...], int, bool], None]:
        """A hero aims at these squares, with this radius, in melee or not."""

    @property
    def figure_fell(self) -> Callable[[DungeonTable, Figure], Rule[None]]: ...


def dark_player(table: DungeonTable) -> DarkPlayer:
    """It plays by the rules that call on it, so it is imported late."""
    from engine.dungeon.dark import hooks
    from engine.dungeon.human import hooks as by_a_person

    if table.state.dark.human:
        return by_a_person
    return hooks

"""The whole position, secrets included."""

from dataclasses import dataclass, field
from typing import TypeAlias

from engine.core.game import BaseState, Table
from engine.dungeon.adventures.sheet import Reward
from engine.dungeon.adventures.state import Quest
from engine.dungeon.dark.state import Dark
from engine.dungeon.options import Options
from engine.dungeon.pieces import Plan
from engine.dungeon.scene import Scene
from engine.dungeon.terms import Square


@dataclass(kw_only=True)
class State(Scene, BaseState):
    seats: int = 1
    options: Options = field(default_factory=Options)
    plan: Plan = field(default_factory=Plan)
    dark: Dark = field(default_factory=Dark)
    quest: Quest = field(default_factory=Quest)
    serial: int = 0
    """The last number given to an item or a creature."""
    tested: tuple[str, ...] = ()
    """The doors and chests that have had their obstacle."""
    sprung: tuple[Square, ...] = ()
    """The squares that have had theirs."""
    drawn: tuple[str, ...] = ()
    """The designs of the cards that have left the decks of items and treasures."""
    reward: Reward = field(default_factory=Reward)
    """Of the adventure in play. Only careers and campaigns pay it."""
    rooms_entered: tuple[str, ...] = ()
    """Those that have had their die for a captive's cell."""
    seeking_cell: bool = False
    """An attempt that an earlier release began has no cell on its board, and rolls for it afterwards."""

    def numbered(self, design: str) -> str:
        self.serial += 1
        return f"{design}#{self.serial}"

    @property
    def packs(self) -> tuple[str, ...]:
        return self.options.digests


DungeonTable: TypeAlias = Table[State]

"""What a match remembers, which is also what a save holds."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from engine.core.events import Entry
from engine.core.frozen import frozen


@frozen
class Move:
    """A choice or a command, with a digest of the events that followed it."""

    id: str
    automatic: bool = False
    command: bool = False
    digest: str = ""


@frozen
class Checkpoint:
    """The state as JSON between two steps, after so many moves and journal entries."""

    state: bytes
    moves: int
    entries: int
    chapter: int


@dataclass(slots=True)
class Record:
    """A whole match.

    `checkpoints` starts with the oldest that undo can need, and `chapters` has one for each day or
    round. The first `settled` moves can no longer be undone. Those moves, the journal entries before
    the first checkpoint, and the chapters that start no later than it, never change again.
    """

    game: str
    players: int
    seed: int
    options: dict[str, Any]
    moves: list[Move] = field(default_factory=list)
    settled: int = 0
    journal: list[Entry] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    chapters: list[Checkpoint] = field(default_factory=list)

    def chapters_up_to(self, chapter: int) -> int:
        """How many of `chapters` are no later than this one."""
        return bisect_right(self.chapters, chapter, key=attrgetter("chapter"))


@frozen
class Bookmark:
    """A moment of a match. It copies only what may still change, so it costs the same in any game."""

    record: Record
    checkpoint: Checkpoint
    recent: tuple[Move, ...]
    settled: int

    def cut(self) -> Record:
        """A record of its own that ends at this moment, for a match to resume from."""
        whole, start = self.record, self.checkpoint
        return replace(
            whole,
            moves=[*whole.moves[: start.moves], *self.recent],
            settled=self.settled,
            journal=whole.journal[: start.entries],
            checkpoints=[start],
            chapters=[kept for kept in whole.chapters if kept.chapter <= start.chapter],
        )

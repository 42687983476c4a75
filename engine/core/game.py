"""What a game provides to the core, and what its rules are handed in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from pydantic import BaseModel, TypeAdapter

from engine.core.decisions import DONE, Decision, Refusal, Rule
from engine.core.dice import Dice
from engine.core.events import Entry, Event
from engine.core.frozen import frozen


@frozen
class Step:
    """A short stretch of play. Saves hold its name, so a name is never reused for something else."""

    name: str
    args: tuple[str, ...] = ()


@dataclass(slots=True, kw_only=True)
class BaseState:
    agenda: list[Step] = field(default_factory=list)
    steps_taken: int = 0


@frozen
class Result:
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Bot(Protocol):
    needs_view: bool

    def choose(self, view: Any, decision: Decision) -> str: ...


S = TypeVar("S", bound=BaseState)


class Table(Generic[S]):
    """The state, the dice of the current step, and the journal."""

    def __init__(self, state: S, seed: int, journal: list[Entry], dice: Callable[[str], Dice]) -> None:
        self.state = state
        self._seed = seed
        self._journal = journal
        self._new_dice = dice
        self._dice: Dice | None = None
        self._revealed = False

    @property
    def dice(self) -> Dice:
        if self._dice is None:
            self._dice = self._new_dice(f"{self._seed}:{self.state.steps_taken}")
        return self._dice

    def stream(self, name: str) -> Dice:
        """Dice that depend on the seed and `name` alone, not on how play has gone."""
        self._revealed = True
        return self._new_dice(f"{self._seed}:{name}")

    def emit(self, event: Event, *audience: int) -> None:
        """Record an event for the given seats, or for everyone."""
        self._journal.append(Entry(event, audience or None))
        self._revealed |= event.reveals

    def reveal(self) -> None:
        """Close undo, for an outcome that depended on a secret."""
        self._revealed = True

    def then(self, *steps: Step) -> None:
        """Play these steps next, in order, before the rest of the agenda."""
        self.state.agenda.extend(reversed(steps))

    def next_step(self) -> Step:
        self._revealed = self.take_revealed()
        self._dice = None
        self.state.steps_taken += 1
        return self.state.agenda.pop()

    def take_revealed(self) -> bool:
        """Whether anything was rolled or revealed since this was last asked."""
        revealed, self._revealed = self._revealed, False
        if self._dice is not None and self._dice.used:
            revealed, self._dice.used = True, False
        return revealed


class Game(ABC, Generic[S]):
    id: str
    seats: range
    state_type: type[S]
    options_type: type[BaseModel]
    events: Mapping[str, type[Event]]
    bots: Mapping[str, Callable[[int], Bot]] = {}

    @cached_property
    def state_adapter(self) -> TypeAdapter[S]:
        return TypeAdapter(self.state_type)

    def is_large(self, state: S) -> bool:
        """Whether its checkpoints would add up to so much that fields at their defaults are best left out."""
        return False

    @abstractmethod
    def start(self, players: int, options: Any) -> S:
        """The state before set-up. Raises `OptionError` if the options do not suit the players."""

    @abstractmethod
    def run(self, table: Table[S], step: Step) -> Rule[None] | None:
        """Play a step, or return the rule that plays it."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> Any: ...

    @abstractmethod
    def result(self, state: S) -> Result:
        """The outcome, once the agenda is empty."""

    @abstractmethod
    def why_not(self, state: S, decision: Decision, piece: str, place: str | None) -> Refusal | None:
        """Why no option puts `piece` on `place`, unless `place` is another way to name one that does."""

    @abstractmethod
    def faults(self, state: S) -> list[str]:
        """What is impossible about a state, such as a piece lost or doubled."""

    @abstractmethod
    def chapter(self, state: S) -> int:
        """The day or round. A match keeps one checkpoint from the start of each."""

    @abstractmethod
    def commands(self, state: S) -> tuple[str, ...]:
        """What the players may agree to now, whoever is being asked."""

    @abstractmethod
    def obey(self, table: Table[S], command: str) -> bool:
        """Carry out a command, and say whether it ends the step in progress."""

    def players(self, state: S, at_first: int) -> int:
        """How many seats there are now, in a game that players may join."""
        return at_first

    def player_of(self, state: S, seat: int) -> int:
        """The first seat of whoever plays this one, in a game where a player may have several."""
        return seat

    def misfits(self, state: S, players: int, options: Any) -> list[str]:
        """How a loaded state disagrees with the players and options that its save names."""
        return []

    def journal_faults(self, state: S, events: Iterable[Event]) -> list[str]:
        """What is impossible about a loaded journal, such as an unknown id."""
        return []

    def favours(self, decision: Decision) -> list[float]:
        """How much random play likes each option. Runs of choices must tend to end."""
        return [
            len(decision.options) if one.id in (DONE, decision.default) else 1 for one in decision.options
        ]

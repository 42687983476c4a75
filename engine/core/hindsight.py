"""Looking back at a finished match, in which nothing is secret any more."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic

from engine.core.errors import IllegalChoice, SaveError
from engine.core.events import Event
from engine.core.game import S
from engine.core.match import Match
from engine.core.record import Record
from engine.core.saves import checkpoint_faults


class Fate(StrEnum):
    LIVES = "lives"
    DIED = "died"
    LEFT = "left"


@dataclass(frozen=True, slots=True)
class Progress:
    """How a seat's character stood at the end of a chapter, by each measure. The dead have no measures."""

    character: str
    values: Mapping[str, float]
    goals: Mapping[str, float]
    fate: Fate = Fate.LIVES


@dataclass(frozen=True, slots=True)
class Chapter:
    """A day or round with every secret shown: a view from each end of it, and all that happened between.

    The `opening` is from when everyone had made their secret plans. If the rules have since changed so that
    those cannot be made again, it is from before the plans, and `planned` is False.
    """

    number: int
    opening: Any
    closing: Any
    events: tuple[Event, ...]
    planned: bool


class Retrospect(ABC, Generic[S]):
    """What a game provides for looking back. Each state is a copy, which it may change."""

    @abstractmethod
    def opens_chapter(self, event: Event) -> bool:
        """Whether this event announces a day or round."""

    def is_planning(self, state: S) -> bool:
        """Whether the chapter's secret plans are still being made, in a game that has any."""
        return False

    @abstractmethod
    def opening(self, state: S) -> Any:
        """The view with every secret shown."""

    @abstractmethod
    def closing(self, state: S, chapter: int, events: Sequence[Event]) -> Any:
        """The same, as `chapter` ended. The state is the last of the match, or the first of the next one."""

    @abstractmethod
    def progress(self, state: S, events: Sequence[Event]) -> Mapping[int, Progress]:
        """By seat, for those that had a character in the chapter. The state is as for `closing`."""


class Hindsight:
    """Never changes the match. Whatever reads a chapter raises SaveError if a save has falsified it."""

    def __init__(self, match: Match, retrospect: Retrospect[Any]) -> None:
        if match.decision is not None:
            raise IllegalChoice("game-not-over")
        if not match.record.chapters:
            raise SaveError("history-missing")
        self._rules, self._record, self._retrospect = match.rules, match.record, retrospect
        self._last_state = match.rules.state_adapter.dump_json(match.state)
        self.chapters = tuple(kept.chapter for kept in match.record.chapters)
        """Their numbers, in order. Set-up is chapter 0."""
        self._checked: set[int] = set()

    def events(self, chapter: int) -> tuple[Event, ...]:
        """Private ones included."""
        index = self._index(chapter)
        entries = self._record.journal[self._first_entry(index) : self._first_entry(index + 1)]
        return tuple(entry.event for entry in entries)

    def progress(self, chapter: int) -> Mapping[int, Progress]:
        state, events = self._state(self._index(chapter) + 1), self.events(chapter)
        with _trusting(chapter):
            return self._retrospect.progress(state, events)

    def chapter(self, chapter: int) -> Chapter:
        return next(filter(None, self.recall(chapter)))

    def recall(self, chapter: int) -> Iterator[Chapter | None]:
        """`chapter` in short steps, for a window that must not freeze. The last step yields it."""
        index, events = self._index(chapter), self.events(chapter)
        first = self._state(index)
        yield None
        last = self._state(index + 1)
        yield None
        with _trusting(chapter):
            closing = self._retrospect.closing(last, chapter, events)
        planned = None
        for planned in self._plan_again(index, first):  # noqa: B007 - only the last is wanted
            yield None
        with _trusting(chapter):
            state = self._rules.state_adapter.validate_json(planned or self._record.chapters[index].state)
            opening = self._retrospect.opening(state)
        yield Chapter(chapter, opening, closing, events, planned is not None)

    def _plan_again(self, index: int, state: Any) -> Iterator[bytes | None]:
        """The state before each move of the planning; then None, if the rules no longer allow that move."""
        record, rules, start = self._record, self._rules, self._record.chapters[index]
        end = record.chapters[index + 1].moves if index + 1 < len(record.chapters) else len(record.moves)
        yield start.state
        with _trusting(start.chapter):
            blank = Record(record.game, record.players, record.seed, record.options)
            match = Match(rules, blank, state, checkpoints=False)
        for move in record.moves[start.moves : end]:
            if match.chapter != start.chapter or not self._retrospect.is_planning(match.state):
                return
            yield rules.state_adapter.dump_json(match.state)
            if move.command:
                return
            if not (match.decision and match.decision.option(move.id)):
                yield None
                return
            with _trusting(start.chapter):
                match.choose(move.id)

    def _index(self, chapter: int) -> int:
        if chapter not in self.chapters:
            raise IllegalChoice("no-such-chapter", chapter=chapter)
        return self.chapters.index(chapter)

    def _first_entry(self, index: int) -> int:
        """A chapter's checkpoint is taken just after the step that announces it."""
        chapters, journal = self._record.chapters, self._record.journal
        if index in (0, len(chapters)):
            return index and len(journal)
        earlier = range(chapters[index - 1].entries, chapters[index].entries)
        announced = (at for at in reversed(earlier) if self._retrospect.opens_chapter(journal[at].event))
        return next(announced, earlier.stop)

    def _state(self, index: int) -> Any:
        """A copy from the start of a chapter; after the last chapter comes the end of the match."""
        if index == len(self.chapters):
            return self._rules.state_adapter.validate_json(self._last_state)
        checkpoint = self._record.chapters[index]
        if index not in self._checked:
            with _trusting(checkpoint.chapter):
                faults = checkpoint_faults(checkpoint, self._record, self._rules)
            if faults:
                raise SaveError("history-contradictory", chapter=checkpoint.chapter, fault=faults[0])
            self._checked.add(index)
        return self._rules.state_adapter.validate_json(checkpoint.state)


@contextmanager
def _trusting(chapter: int) -> Iterator[None]:
    """Rules may fail in any way on a state that they did not make; the save is then at fault."""
    try:
        yield
    except Exception as error:
        raise SaveError("history-damaged", chapter=chapter) from error

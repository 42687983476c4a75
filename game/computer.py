"""The computer player, which plays seats and advises people from one seat's view alone."""

import sys
import time
import zlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import engine
from engine import Decision, Match, Option
from engine.core.bots import Advice, Adviser

BOT = "adventurer"
MOST_IN_A_ROW = 1000
"""Answers by one seat to one kind of decision, beyond which it is going round in circles."""
_SWITCH_INTERVAL = 0.001
"""Seconds for which a thought may keep the interpreter from a frame. Python's own is five times that."""

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Suggestion:
    """Advice, with those of its choices that can be made as one, and the seat's view before and after.

    There is no view `after` choices that roll dice, show a secret or hand over.
    """

    advice: Advice
    steps: tuple[tuple[Decision, Option], ...]
    view: Any
    after: Any

    @property
    def option_ids(self) -> list[str]:
        return [option.id for _decision, option in self.steps]


class Computer:
    """It thinks at once, unless it has been told to `work_in_background`. Errors reach whoever asks."""

    def __init__(self) -> None:
        self._bots: dict[int, Adviser] = {}
        self._thread: ThreadPoolExecutor | None = None
        self._wake: Callable[[], object] = lambda: None
        self._thought: Future[Advice] | None = None
        self._intended: list[str] = []
        self._asked: tuple[int, str] | None = None
        self._in_a_row = 0

    def work_in_background(self, wake: Callable[[], object]) -> None:
        """`wake` is called from there when a thought is ready."""
        self._thread, self._wake = self._thread or ThreadPoolExecutor(1, "computer"), wake

    @property
    def idle(self) -> bool:
        """Whether its next answer depends on nothing but the match."""
        return self._thought is None and not self._intended

    def forget(self) -> None:
        """For when the match has changed by other means than `answer`."""
        self._thought, self._intended, self._asked = None, [], None

    def close(self) -> None:
        if self._thread:
            self._thread.shutdown(wait=False, cancel_futures=True)
            self._thread = None

    def has_answer(self, match: Match, deadline: float) -> bool:
        """Starts thinking if need be. In the background it is given until `deadline`, by `perf_counter`."""
        decision = _asked_by(match)
        if (decision.seat, decision.kind) != self._asked:
            same_seat = self._asked is not None and self._asked[0] == decision.seat
            self._intended = self._intended if same_seat else []
            self._asked, self._in_a_row = (decision.seat, decision.kind), 0
        if self._thread and time.perf_counter() >= deadline:
            return False
        if self._intended and not decision.option(self._intended[0]):
            self._intended = []  # things have turned out otherwise, so it thinks again
        if not self._intended and self._thought is None:
            bot = self._bot(match, decision.seat)
            self._thought = self._start(partial(bot.advise, match.view(decision.seat), decision))
        if self._thought and wait([self._thought], max(0.0, deadline - time.perf_counter())).done:
            thought, self._thought = self._thought, None
            self._intended = [thought.result().option, *thought.result().then]
            _option(decision, self._intended[0])
        return bool(self._intended)

    def answer(self) -> str:
        """Once it `has_answer`."""
        self._in_a_row += 1
        if self._in_a_row > MOST_IN_A_ROW:
            raise RuntimeError(f"the computer player goes round in circles at {self._asked}")
        return self._intended.pop(0)

    def suggest(self, match: Match) -> "Future[Suggestion]":
        bot = self._bot(match, _asked_by(match).seat)
        return self._start(partial(_suggestion, bot, match.at(match.bookmark())))

    def _bot(self, match: Match, seat: int) -> Adviser:
        if seat not in self._bots:
            # Not the match's own seed, from which every secret follows.
            bot = engine.new_bot(match.game, BOT, zlib.crc32(f"{match.seed}:{seat}".encode()) & 0xFFFF)
            assert isinstance(bot, Adviser)
            self._bots[seat] = bot
        return self._bots[seat]

    def _start(self, think: Callable[[], T]) -> "Future[T]":
        if self._thread:
            thought = self._thread.submit(_giving_way, think)
            thought.add_done_callback(lambda _thought: self._wake())
        else:
            thought = Future()
            thought.set_result(think())
        return thought


def can_play(match: Match) -> bool:
    return BOT in match.rules.bots


def _asked_by(match: Match) -> Decision:
    assert match.decision
    return match.decision


def _option(decision: Decision, option_id: str) -> Option:
    if option := decision.option(option_id):
        return option
    raise RuntimeError(f"the computer player chose {option_id!r}, which {decision.kind} does not offer")


def _giving_way(think: Callable[[], T]) -> T:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    try:
        return think()
    finally:
        sys.setswitchinterval(usual)


def _suggestion(bot: Adviser, copy: Match) -> Suggestion:
    """Tries the advice on a copy of the match, to learn what its later choices are."""
    decision, settled = _asked_by(copy), copy.record.settled
    view = copy.view(decision.seat)
    advice = bot.advise(view, decision)
    steps = [(decision, _option(decision, advice.option))]
    copy.choose(advice.option)
    for option_id in advice.then:
        asked = copy.decision
        if copy.record.settled != settled or asked is None or not (option := asked.option(option_id)):
            break
        steps.append((asked, option))
        copy.choose(option_id)
    after = copy.view(decision.seat) if copy.record.settled == settled else None
    return Suggestion(advice, tuple(steps), view, after)

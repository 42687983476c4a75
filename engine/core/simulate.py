"""Whole games between computer players."""

import signal
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from engine.core.catalog import start_bot, start_match
from engine.core.errors import GameError, OptionError
from engine.core.frozen import frozen
from engine.core.game import Bot, Game, Result
from engine.core.match import Match

MOST_DECISIONS = 500_000
"""Where a game that has not ended is given up."""


class Crash(GameError):
    """The rules or a computer player failed in the game with a certain seed."""


@frozen
class Outcome:
    """A game that was capped has no result."""

    seed: int
    decisions: int
    result: Result | None


def seat_bots(rules: Game[Any], names: Sequence[str], players: int, seed: int) -> list[Bot]:
    """A separate computer player for each seat, so that none learns another's secrets."""
    if len(names) not in (1, players):
        raise OptionError("bot-count", players=players, bots=len(names))
    return [start_bot(rules, names[seat % len(names)], seed * players + seat) for seat in range(players)]


def play_on(match: Match, bots: Sequence[Bot], choices: int) -> int:
    """Let the seats' computer players make at most so many choices, and say how many they made."""
    made = 0
    while made < choices and (decision := match.decision) is not None:
        bot = bots[decision.seat]
        match.choose(bot.choose(match.view(decision.seat) if bot.needs_view else None, decision))
        made += 1
    return made


@frozen
class Simulation:
    """What a run of games has in common. It holds names, not rules, so it can go to another process."""

    find_rules: Callable[[str], Game[Any]]
    game: str
    players: int
    options: Mapping[str, Any]
    bots: Sequence[str] = ("random",)
    cap: int = MOST_DECISIONS

    def play(self, seed: int) -> Outcome:
        rules = self.find_rules(self.game)
        try:
            match = start_match(rules, self.players, seed, self.options, checkpoints=False)
            decisions = play_on(match, seat_bots(rules, self.bots, self.players, seed), self.cap)
            return Outcome(seed, decisions, match.result)
        except OptionError:
            raise
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(frame.filename).name}:{frame.lineno}"
            raise Crash("crash", seed=seed, cause=f"{type(error).__name__}: {error}", where=where) from error

    def run(self, seeds: range, jobs: int = 1) -> Iterator[Outcome]:
        """The games' outcomes in order of seed, the same for any number of jobs."""
        jobs = min(jobs, len(seeds))
        if jobs <= 1:
            yield from map(self.play, seeds)
            return
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_leave_interrupts_to_the_parent)
        try:
            # In batches, as a pool queues all that it is given at once.
            for start in range(0, len(seeds), _BATCH):
                yield from pool.map(self.play, seeds[start : start + _BATCH])
        finally:
            pool.shutdown(cancel_futures=True)


_BATCH = 1000


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

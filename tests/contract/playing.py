"""Random games for the contract that every game keeps.

A game joins the suite with a module of its name in this folder, which provides:

- `TABLES`: the (players, options) to play, the shortest game first;
- `FULLEST_TABLE`: one with the most seats, which only the quicker checks and longer runs play;
- `RIGGED_TABLES`, with `rig(state, dice)`: more of them, changed at the start of the first chapter so as
  to reach what random play seldom does;
- `reshuffle(state, seat, dice)`: changes all that the seat cannot know, and nothing else;
- `SEALED`: the kinds of private decision whose answers tell other seats nothing;
- `FLEETING`: the events that show a secret of which views keep no trace.

For a longer run, set CONTRACT_SEEDS to the number of games wanted at each table.
"""

import os
import tempfile
from collections import Counter
from collections.abc import Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import pytest

import engine
from engine.core.dice import Dice
from engine.core.record import Record

MOST_DECISIONS = 50_000
_SEEDS = int(os.environ.get("CONTRACT_SEEDS", "1"))


@dataclass(frozen=True)
class Table:
    game: str
    players: int
    options: Mapping
    seed: int
    rigged: bool = False

    def __str__(self):
        options = "".join(f"-{name}={value}" for name, value in self.options.items())
        return f"{self.game}-{self.players}p{options}-seed{self.seed}" + "-rigged" * self.rigged

    @property
    def kit(self):
        return kit_of(self.game)

    def new_match(self, **how):
        rules = engine.rules(self.game)
        if not self.rigged:
            start = rules.start(self.players, rules.options_type.model_validate(self.options))
            return self.match_from(start, **how)
        match = engine.new_match(self.game, self.players, self.seed, self.options)
        choices = self.choices(match)
        while len(match.record.chapters) < 2:
            match.choose(next(choices))
        state = rules.state_adapter.validate_json(match.record.chapters[1].state)
        self.kit.rig(state, Dice(str(self)))
        return self.match_from(state, **how)

    def match_from(self, state, **how):
        record = Record(self.game, self.players, self.seed, dict(self.options))
        return engine.Match(engine.rules(self.game), record, state, **how)

    def choices(self, match):
        """The random player's answer to each decision in turn, for the caller to play."""
        bot = engine.new_bot(self.game, "random", self.seed)
        for _ in range(MOST_DECISIONS):
            if match.decision is None:
                return
            yield bot.choose(None, match.decision)
        pytest.fail("the game never ended")


def kit_of(game):
    return import_module(f"tests.contract.{game}")


def every_table(first_seed, *, shortest_only=False, fullest=False):
    """Parametrises a test. Each test has seeds of its own, so that together they meet more situations."""
    tables = []
    for game in engine.games():
        kit = kit_of(game)
        settings = [(*each, False) for each in kit.TABLES] + [(*each, True) for each in kit.RIGGED_TABLES]
        settings += [(*kit.FULLEST_TABLE, False)] * (fullest or _SEEDS > 1)
        for seed, (players, options, rigged) in enumerate(
            settings[:1] if shortest_only else settings, first_seed
        ):
            tables += [Table(game, players, options, seed + 1000 * more, rigged) for more in range(_SEEDS)]
    return pytest.mark.parametrize("table", tables, ids=str)


class Sample:
    """Picks the first few of each kind, and then fewer and fewer."""

    def __init__(self, growth):
        self._growth = growth
        self._met = Counter()
        self._due = Counter()

    def takes(self, decision):
        return self.takes_kind((decision.kind, decision.private))

    def takes_kind(self, kind):
        self._met[kind] += 1
        if self._met[kind] <= self._due[kind]:
            return False
        self._due[kind] = int(self._met[kind] * self._growth)
        return True


@contextmanager
def evidence(match):
    """Leave a save of the game at the decision where a test failed."""
    try:
        yield match
    except (Exception, pytest.fail.Exception) as error:
        moves = match.record.moves
        unfinished = f", choosing {moves.pop().id}" if moves and not moves[-1].digest else ""
        path = Path(tempfile.mkdtemp(prefix="realmtable-failure-")) / "failure.realmtable"
        engine.save(match, path)
        error.add_note(f"Seed {match.seed}, after {len(moves)} choices{unfinished}. Saved as {path}")
        raise

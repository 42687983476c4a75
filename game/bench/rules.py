"""The figures that need no window: random play, and the cost of a long game."""

import gc
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from random import Random

import engine
from engine import Bot, Decision, Match
from engine.core.record import Record
from engine.core.simulate import Simulation
from game.autosaver import Autosaver
from game.bench.figures import Figure
from game.commands.arguments import MOST_JOBS
from game.library import Library
from game.session import Session
from game.words import _

PLAYERS = 4
BOUTS = 10
GAMES_PER_JOB = 12
LONGER = 10
MOST_GROWTH = 1.05
"""The allowance for noise."""

_SIMULATION = Simulation(engine.rules, "realm", PLAYERS, {})


class _Tally:
    def __init__(self) -> None:
        self.done = 0
        self.seconds = 0.0

    def add(self, work: Callable[[], int]) -> None:
        started = time.process_time()
        self.done += work()
        self.seconds += time.process_time() - started

    @property
    def rate(self) -> float:
        return self.done / max(self.seconds, time.get_clock_info("process_time").resolution)


def _chess_game(seed: int) -> int:
    """To the game's end by the rules, as ours are played."""
    board, chance = import_module("chess").Board(), Random(seed)
    while not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return len(board.move_stack)


def _realm_game(seed: int) -> int:
    return _SIMULATION.play(seed).decisions


def random_play(effort: float) -> Iterator[Figure]:
    """The two take turns, so that a busy spell of the machine slows both."""
    realm, chess, chess_seeds = _Tally(), _Tally(), count()
    has_chess, games = find_spec("chess") is not None, max(1, round(BOUTS * effort))
    engine.rules("realm")
    if has_chess:
        import_module("chess")
    for seed in range(games):
        realm.add(partial(_realm_game, seed))
        while has_chess and chess.seconds <= realm.seconds / 2:
            chess.add(partial(_chess_game, next(chess_seeds)))
    per_second = _("per CPU-second")
    yield Figure("decisions", _("Random play, four players: decisions"), realm.rate, per_second)
    yield Figure("games", _("Random play: whole games"), games * realm.rate / realm.done, per_second)
    note = _("python-chess is not installed")
    if has_chess:
        note = _("python-chess made {rate:.0f} per CPU-second").format(rate=chess.rate)
    share = realm.rate / chess.rate if has_chess else None
    yield Figure("against_chess", _("Decisions per python-chess move"), share, "", 1 / 3, True, note)


def scaling(effort: float) -> Iterator[Figure]:
    """By the wall clock, the start of the other processes included."""
    jobs, each = min(os.cpu_count() or 1, MOST_JOBS), max(1, round(GAMES_PER_JOB * effort))

    def rate(jobs: int) -> float:
        started = time.perf_counter()
        decisions = sum(outcome.decisions for outcome in _SIMULATION.run(range(each * jobs), jobs))
        return decisions / (time.perf_counter() - started)

    label = _("Speed with --jobs {jobs}, against one job").format(jobs=jobs)
    yield Figure("jobs", label, rate(jobs) / rate(1), "×")


class _Sitting:
    """A match played through a session with its autosave, as at the table."""

    def __init__(self, match: Match, folder: Path) -> None:
        saver = Autosaver(Library(folder).new_autosave(), lambda _match: "", lambda _error: None)
        self.session, self.tally = Session(match, autosaver=saver), _Tally()
        self.session.save_now()
        _events = self.session.events

    def choose(self, option_id: str) -> int:
        session = self.session
        session.choose(option_id)
        session.lift_curtain()
        _view, _events = session.view, session.events
        session.finish_saving()
        return 1


def _without_its_past(match: Match) -> Match:
    """The same position and dice, as if the game had begun this morning."""
    record, morning = match.record, match.record.chapters[-1]
    state = match.rules.state_adapter.validate_json(morning.state)
    twin = Match(match.rules, Record(record.game, record.players, record.seed, record.options), state)
    for move in record.moves[morning.moves :]:
        twin.choose(move.id)
    return twin


def _playing_on(bot: Bot, decision: Decision) -> str:
    """A random choice, but never to retire, which would end the game early."""
    staying = tuple(option for option in decision.options if option.id != "retire")
    return bot.choose(None, replace(decision, options=staying or decision.options))


def long_game(folder: Path, effort: float) -> Iterator[Figure]:
    """The last tenth is played twice, choice by choice: after all the rest, and with no past."""
    rules = engine.rules("realm")
    options = rules.options_type(quick=True, weeks=max(1, round(4 * effort)) * LONGER)
    state = rules.start(2, options)
    usual = state.last_day // LONGER
    match = Match(rules, Record("realm", 2, 1, options.model_dump(mode="json")), state)
    bot = engine.new_bot("realm", "random", 1)
    while match.decision and match.chapter <= usual * (LONGER - 1):
        match.choose(_playing_on(bot, match.decision))
    label = _("Cost of a choice in a game ten times as long, against the same choice in a new game")
    if match.decision is None:
        yield Figure("long_game", label, None, "×", MOST_GROWTH, note=_("the game ended early"))
        return
    new, old = sittings = [_Sitting(one, folder) for one in (_without_its_past(match), match)]
    gc.disable()  # a sweep covers both games, but would be charged to whichever was running
    try:
        while decision := match.decision:
            option_id = _playing_on(bot, decision)
            sittings.reverse()  # whichever goes second finds the caches warm
            for sitting in sittings:
                sitting.tally.add(partial(sitting.choose, option_id))
    finally:
        gc.enable()
    for sitting in sittings:
        sitting.session.close()
    first, last = (1000 / sitting.tally.rate for sitting in (new, old))
    early, late = (len(match.record.chapters[day].state) / 1000 for day in (usual, -1))
    note = _(
        "{first:.2f} and {last:.2f} ms of CPU; {days} days; state {early:.0f}, then {late:.0f} kB"
    ).format(first=first, last=last, days=match.chapter, early=early, late=late)
    yield Figure("long_game", label, last / first, "×", MOST_GROWTH, note=note)

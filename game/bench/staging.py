"""The games that the probes open, all reached by random play from fixed seeds."""

from collections.abc import Callable, Iterator
from itertools import count

import engine
from engine import Match
from engine.core.simulate import play_on, seat_bots
from engine.realm.asking import Ask
from game import catalog
from game.seating import Seating

PLAYERS = 4
LATE_DAY = 26
BRAWLERS = 8
BRAWLS = 2  # games searched for the biggest battle


def new_game() -> Match:
    return _open_table(engine.new_match("realm", 2, 1, {"quick": True}))


def quick_game(game: str, **options: object) -> Match:
    return _open_table(engine.new_match(game, 1, 1, {**catalog.entry(game).quick_options, **options}))


def late_game(effort: float) -> Match:
    """At the start of a plan, late in the fourth week."""

    def is_late(match: Match) -> bool:
        decision = match.decision
        planning = decision is not None and decision.kind == Ask.PLAN
        return planning and match.chapter >= LATE_DAY * effort and match.view(0).own is not None

    return _first(PLAYERS, is_late)


def big_battle(effort: float) -> Match:
    """The Melee Step with the most figures."""
    games = (_positions(BRAWLERS, seed, checkpoints=False) for seed in range(max(1, round(BRAWLS * effort))))
    most = max(figures_in_melee(match) for game in games for match in game)
    return _first(BRAWLERS, lambda match: figures_in_melee(match) >= max(1, most * effort))


def figures_in_melee(match: Match) -> int:
    state, decision = match.state, match.decision
    if decision is None or decision.kind != Ask.MELEE or decision.routine:
        return 0
    denizens = sum(denizen.place == state.battle.clearing for denizen in state.denizens.values())
    return denizens + len(state.battle.fighters)


def _first(players: int, wanted: Callable[[Match], bool]) -> Match:
    """Searches without checkpoints, which is quicker, and then plays the game that it found again."""
    games = (_positions(players, seed, checkpoints=False) for seed in count())
    seed = next(match.seed for game in games for match in game if wanted(match))
    return _open_table(next(filter(wanted, _positions(players, seed, checkpoints=True))))


def _positions(players: int, seed: int, checkpoints: bool) -> Iterator[Match]:
    match = engine.new_match("realm", players, seed, {"quick": True}, checkpoints=checkpoints)
    bots = seat_bots(match.rules, ["random"], players, seed)
    while play_on(match, bots, 1):
        yield match


def _open_table(match: Match) -> Match:
    Seating(open_table=True).write_to(match)
    return match

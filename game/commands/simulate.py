"""`realmtable simulate`: whole games between computer players."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator
from statistics import fmean
from typing import Any

from tqdm import tqdm

import engine
from engine.core.simulate import Outcome, Simulation
from game.commands.matches import asked_options, players_of
from game.words import _, ngettext


def run(request: Namespace) -> None:
    game, bots = request.target, [name.strip() for name in request.bots.split(",")]
    simulation = Simulation(engine.rules, game, players_of(request), asked_options(game, request), bots)
    first = request.seed or 0
    started = time.perf_counter()
    playing = simulation.run(range(first, first + request.games), request.jobs)
    # With `disable=None`, tqdm draws on a terminal only.
    with tqdm(playing, total=request.games, unit=_("game"), disable=None, leave=False) as progress:
        outcomes = list(progress)
    if request.json:
        print(json.dumps(_report(simulation, outcomes)))
    else:
        print(*_summary(simulation, outcomes, time.perf_counter() - started), sep="\n")


def _report(simulation: Simulation, outcomes: list[Outcome]) -> dict[str, Any]:
    return {
        "game": simulation.game,
        "players": simulation.players,
        "bots": simulation.bots,
        "options": simulation.options,
        "games": [
            {
                "seed": outcome.seed,
                "decisions": outcome.decisions,
                "scores": outcome.result.scores if outcome.result else [],
                "winners": outcome.result.winners if outcome.result else [],
            }
            for outcome in outcomes
        ],
        "capped": [outcome.seed for outcome in outcomes if outcome.result is None],
    }


def _summary(simulation: Simulation, outcomes: list[Outcome], seconds: float) -> Iterator[str]:
    results = [outcome.result for outcome in outcomes if outcome.result]
    yield ngettext(
        "{count} game finished in {seconds:.1f} s, with {decisions:.0f} decisions.",
        "{count} games finished in {seconds:.1f} s, with {decisions:.0f} decisions each on average.",
        len(results),
    ).format(count=len(results), seconds=seconds, decisions=fmean(each.decisions for each in outcomes))
    if capped := [str(outcome.seed) for outcome in outcomes if outcome.result is None]:
        line = _("Given up after {cap} decisions, and not counted below: seeds {seeds}.")
        yield line.format(cap=simulation.cap, seeds=", ".join(capped))
    for seat in range(simulation.players if results else 0):
        yield _("Seat {seat} ({bot}): won {wins}, mean score {score:.1f}").format(
            seat=seat,
            bot=simulation.bots[seat % len(simulation.bots)],
            wins=sum(seat in result.winners for result in results),
            score=fmean(result.scores[seat] for result in results),
        )

"""`realmtable check`: whether a save, a content pack or a shared file is sound."""

from argparse import Namespace

from game import files
from game.commands.matches import load
from game.errors import one_line
from game.words import _


def run(request: Namespace) -> None:
    path = request.path
    if kind := files.kind_of(path):
        print(kind.check(path))
        return
    match = load(path)
    if match.decision is None:
        verdict = _(
            "{path} is a sound save of a finished game: {game}, seats: {players}, choices: {choices}."
        )
    else:
        verdict = _("{path} is a sound save: {game}, seats: {players}, choices: {choices}.")
    choices = len(match.record.moves)
    print(verdict.format(path=one_line(path), game=match.game, players=match.players, choices=choices))

"""`realmtable` and `realmtable play`: the window, on the menu or at a table."""

import secrets
from argparse import Namespace
from pathlib import Path

import engine
from game import files
from game.commands.arguments import CommandError
from game.commands.graphics import require_display, require_libraries
from game.commands.matches import open_match
from game.words import _

_SEEDS = 1_000_000


def run(request: Namespace) -> None:
    match = None
    if request.target is not None:
        match = open_match(request, default_seed=secrets.randbelow(_SEEDS))
        is_save = request.target not in engine.games() and not files.kind_of(Path(request.target))
        if is_save and request.seed is not None:
            raise CommandError(_("A save has its own seed: leave out --seed."), 2)
    require_libraries()
    require_display()
    from game import app

    app.run(match)

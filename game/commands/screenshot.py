"""`realmtable screenshot`: the real table, drawn into a file."""

import os
from argparse import Namespace

from engine.core.simulate import play_on, seat_bots
from game.commands.arguments import CommandError
from game.commands.graphics import require_libraries
from game.commands.matches import open_match
from game.reasons import translated
from game.words import _


def run(request: Namespace) -> None:
    match = open_match(request, default_seed=0)
    play_on(match, seat_bots(match.rules, ["random"], match.players, request.seed or 0), request.after)
    require_libraries()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game import app
    from game.packs.installed import find_pictures
    from game.settings import Folders

    find_pictures(match, Folders.of_user())
    try:
        if os.path.isfile(request.target) and request.out.exists() and request.out.samefile(request.target):
            raise CommandError(_("The picture would overwrite the save: choose another --out."), 2)
        request.out.parent.mkdir(parents=True, exist_ok=True)
        app.screenshot(match, request.size, request.out)
    except OSError as error:
        problem = _("The picture could not be written to {path}: {reason}.")
        raise CommandError(
            problem.format(path=request.out, reason=translated(error.strerror or error))
        ) from error

"""From a file in the library to a table."""

from pathlib import Path
from typing import TYPE_CHECKING

import engine
from engine import Match, SaveError
from engine.core.match import UNRANKED
from game.errors import explain
from game.library import Claim, SavedGame
from game.words import _

if TYPE_CHECKING:
    from game.app import App

_WHOLE = ("save-newer", "save-unknown-game", "save-unreadable")
"""Refusals of a file that may be sound, which an earlier copy must not replace."""


def open_save(app: "App", game: SavedGame) -> None:
    """An autosave goes on in the same file, unless another window has it. A named save stays as it is."""
    if not game.automatic:
        open_copy(app, game.path)
        return
    claim = Claim(game.path)
    taken = claim.is_taken()  # before loading, or another window's last choice could slip in between
    try:
        match = engine.load(game.path)
    except SaveError as error:
        claim.release()
        if error.key in _WHOLE or not _open_newest_copy(app, game):
            refuse(app, error)
        return
    app.play(match, None if taken else claim)
    if taken:
        text = _("This game is open in another window. What you play here is saved as a separate game.")
        app.tell(_("The game goes on as a copy"), text)


def open_copy(app: "App", path: Path, chapter: int | None = None, ranked: bool = True) -> None:
    """Plays on in a new autosave, leaving the file as it is."""
    try:
        match = engine.load(path, chapter)
    except SaveError as error:
        refuse(app, error)
    else:
        if not ranked:
            match.notes[UNRANKED] = True
        open_match(app, match)


def open_match(app: "App", match: Match) -> None:
    """For a match from a file that anyone may have made."""
    try:
        app.rehearse(match)
    except SaveError as error:
        refuse(app, error)
    else:
        app.play(match)


def refuse(app: "App", error: SaveError) -> None:
    app.tell(_("This game cannot be opened"), explain(error))


def _open_newest_copy(app: "App", game: SavedGame) -> bool:
    for copy in game.copies():
        try:
            match = engine.load(copy.path)
        except SaveError:
            continue
        app.play(match)
        text = _("The autosave was damaged, so you are playing on from its copy of {time}.")
        app.tell(_("The game resumes a little earlier"), text.format(time=copy.when))
        return True
    return False

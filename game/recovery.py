"""What the app does about an unexpected error, and how it tells of an autosave that fails."""

import traceback
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from engine import SaveError
from game import reports
from game.errors import explain, one_line
from game.screens.mishap import Mishap, files_of
from game.session import Session
from game.settings import Folders
from game.words import _

if TYPE_CHECKING:
    from game.app import App

SAVING_CHANGED = pygame.event.custom_type()


def report(app: "App", error: Exception) -> None:
    """Writes a log and a bug report, and shows a screen that says so."""
    with suppress(OSError):
        traceback.print_exception(error)
    folder, session, scene = (app.folders or Folders.of_user()).reports, app.session, None
    written = reports.Written()
    try:
        if session:
            scene = reports.Scene(session.match, session.trail, app.size, app.settings)
        written = reports.write(error, folder, scene)
        recovered = _recovered(app, folder)
        app.show(Mishap(app, recovered, cause_of(error), written, had_game=bool(session)))
        app.step([])
    except Exception as second:  # noqa: BLE001 - nothing can be drawn, so the system must tell the player
        reports.write(second, folder)
        lines = [_("Realmtable must close. Your game is under Load, as it was last saved."), cause_of(error)]
        lines += (f"{label}: {path}" for label, path in files_of(written).items())
        app.display.alert(_("Something went wrong"), "\n".join(lines))
        app.quit()


def _recovered(app: "App", folder: Path) -> Session | None:
    try:
        if app.session:
            app.session.recover()
            app.session.finish_saving()
    except Exception as error:  # noqa: BLE001 - the last autosave is then all that can be trusted
        reports.write(error, folder)
        return None
    return app.session


def cause_of(error: Exception) -> str:
    return one_line(f"{type(error).__name__}: {error}")


def post_saving_change(error: SaveError | None) -> None:
    text = _("The game is being saved again.")
    if error:
        cause = explain(error)
        if error.key == "save-unwritable":  # an autosave's own name would tell the player nothing
            cause = explain(
                SaveError(error.key, **error.values | {"path": Path(str(error.values["path"])).parent})
            )
        text = _("{cause} You can play on: every choice tries again.").format(cause=cause)
    pygame.event.post(pygame.event.Event(SAVING_CHANGED, text=text, failing=bool(error)))

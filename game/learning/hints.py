"""One-time hints in ordinary games. The rest of them is imported only at a table that can use it."""

from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING

from game import catalog
from game.learning import LESSON_NOTE
from game.session import Session
from game.ui import Screen, Ui

if TYPE_CHECKING:
    from game.app import App


def _has_hints(game: str) -> bool:
    package = catalog.ENTRIES[game].partition(":")[0].rpartition(".")[0]
    return find_spec(f"{package}.hints") is not None


class Hints:
    """Draw it after the table."""

    def __init__(self, app: "App", session: Session) -> None:
        self._app, self._session = app, session

    @cached_property
    def _prompter(self) -> Screen | None:
        match = self._session.match
        if LESSON_NOTE in match.notes or not _has_hints(match.game):
            return None
        from game.learning.prompter import Prompter

        return Prompter(self._app, self._session, catalog.part(match.game, "hints").HINTS)

    def draw(self, ui: Ui) -> None:
        """With no folders, as for a screenshot, there is nobody to give hints to."""
        app = self._app
        if app.settings.hints and app.folders and not app.overlays and self._prompter:
            self._prompter.draw(ui)

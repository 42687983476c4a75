"""Watches a game for situations that the player has not met before, and shows their hints."""

from functools import partial
from typing import TYPE_CHECKING

from game.learning import progress, read_more
from game.learning.card import Card, Stand
from game.learning.course import FirstTime, HintBook, Moment
from game.session import Session
from game.ui import Button, Ui
from game.ui.notes import KEPT_CLEAR
from game.words import _

if TYPE_CHECKING:
    from game.app import App


class Prompter:
    """A hint holds nothing up, and goes once it is dismissed or out of date."""

    def __init__(self, app: "App", session: Session, book: HintBook) -> None:
        self._app, self._session, self._book = app, session, book
        self._game = session.match.game
        self._version: int | None = None
        self._stand = Stand(solid=False, spared=book.spared)
        self._shown: FirstTime | None = None

    def draw(self, ui: Ui) -> None:
        if self._session.version != self._version:
            self._catch_up(ui)
        in_the_way = ui.held or "outside" in ui.regions  # of a drag, or of a question over the table
        if self._shown and not in_the_way:
            self._stand.show(ui, self._shown, partial(self._card, self._shown), self._shown.of_the_map)

    def _catch_up(self, ui: Ui) -> None:
        session, decision = self._session, self._session.decision
        if decision is None:  # as behind the curtain, or in a computer's turn
            self._shown, self._version = None, session.version
            return
        moment = Moment.of(session, ui)
        if self._shown and not self._shown.applies(moment):
            self._shown = None
        if session.busy and session.busy():  # a hint must not tell what the table has yet to show
            return
        if KEPT_CLEAR in ui.regions:  # it would be marked as seen while it stood aside
            return
        self._version = session.version
        if self._shown is None:
            self._shown = next((hint for hint in self._unseen() if hint.applies(moment)), None)
            if self._shown:
                progress.mark_seen(self._app, self._game, self._shown.id)

    def _unseen(self) -> list[FirstTime]:
        """That a private hint no longer comes would tell the next player what the last one saw."""
        fit = (hint for hint in self._book.hints if not (hint.private and self._session.secretive))
        return [hint for hint in fit if not progress.is_seen(self._app, self._game, hint.id)]

    def _card(self, hint: FirstTime) -> Card:
        tip = _("Each hint comes only once. They can be switched off in Settings.")
        buttons = [
            Button("hint:more", _("Read more"), partial(read_more, self._app, self._game, hint.topic)),
            Button("hint:close", _("Got it"), self._dismiss, tip=tip),
        ]
        return Card(hint.title, hint.icon, "", hint.text, buttons)

    def _dismiss(self) -> None:
        self._shown = None

"""The ways from the score screen into the chart, the replay and the hall of fame."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

import engine
from art.palette import TEAL
from engine import SaveError
from engine.core.hindsight import Hindsight
from game import seed_code
from game.aftermath import open_hall_of_fame
from game.aftermath.admission import admit, fingerprint
from game.aftermath.chart import Chart
from game.aftermath.reel import Reel
from game.aftermath.sharing import draw_code
from game.errors import explain
from game.session import Session
from game.ui import Action, Rect, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App


class Replay(Protocol):
    reel: Reel

    def draw(self, ui: Ui) -> None: ...


ReplayMaker = Callable[[Hindsight, int, int, Action, Action], Replay]
"""Is given the chapter and the seat to open on, and the ways to the chart and back to the score."""


class Doors:
    """Making it enters the game in the hall of fame."""

    def __init__(self, app: "App", session: Session, make_replay: ReplayMaker) -> None:
        self._app, self._session, self._make_replay = app, session, make_replay
        match = session.match
        self._standing = admit(app, match)
        self._code = seed_code.encode(match) if seed_code.can_encode(match) else ""
        self._hindsight: Hindsight | None = None
        self._closed: str | None = None  # why there is no looking back
        try:
            self._hindsight = engine.look_back(match)
        except SaveError as error:
            self._closed = explain(error)
        self._seat = 0
        self.replay: Replay | None = None

    def _open_chart(self) -> None:
        assert self._hindsight
        self._app.push(Chart(self._app, self._session, self._hindsight, self._open_replay))

    def _open_replay(self, chapter: int = 1) -> None:
        assert self._hindsight
        if self.replay:
            self.replay.reel.go_to(chapter)
            return
        self.replay = self._make_replay(self._hindsight, chapter, self._seat, self._open_chart, self._close)
        self._app.ui.forget_gestures()

    def _close(self) -> None:
        self.replay = None
        self._app.ui.forget_gestures()

    def draw(self, ui: Ui, rect: Rect, seat: int) -> None:
        """The replay opens on this `seat`."""
        self._seat = seat
        if self._code:
            code, rect = rect.cut_right(330, 14)
            draw_code(ui, "score:copy", code, self._code)
        doors = (
            ("chart", _("Chart"), _("Everyone's progress"), self._open_chart, self._closed),
            ("replay", _("Replay"), _("With every secret shown"), self._open_replay, self._closed),
            ("hall", _("Hall of fame"), self._standing, self._open_hall, None),
        )
        for (name, label, caption, action, closed), place in zip(doors, rect.columns(3, 14), strict=True):
            ui.button(f"score:{name}", place, label, action, colour=TEAL, caption=caption, disabled=closed)

    def _open_hall(self) -> None:
        match = self._session.match
        open_hall_of_fame(self._app, match.game, fingerprint(match))

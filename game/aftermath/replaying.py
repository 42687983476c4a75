"""The frame of a replay: a game draws its board and side panel, over the reel's controls."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from art.widgets import PALE
from engine import Event
from engine.core.hindsight import Chapter, Hindsight
from game.aftermath.reel import Onlooker, Reel
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Button, Rect, Ui, top_bar

if TYPE_CHECKING:
    from game.app import App

TRAY_HEIGHT = 96


class ReplayScreen(ABC):
    icon: ClassVar[str]
    side_width: ClassVar[float]

    def __init__(
        self,
        app: "App",
        session: Session,
        hindsight: Hindsight,
        name_chapter: Callable[[int], str],
        chapter: int,
        subtitle: str,
        buttons: list[Button],
    ) -> None:
        self._app, self._name_chapter, self._subtitle, self._buttons = app, name_chapter, subtitle, buttons
        self._onlooker = Onlooker(session.match)
        self.reel = Reel(hindsight, name_chapter, chapter)
        self._marks = {
            number: mark
            for number in hindsight.chapters
            for event in hindsight.events(number)
            if (mark := self._mark(event))
        }
        self._last_shown: Chapter | None = None

    @abstractmethod
    def _mark(self, event: Event) -> str | None:
        """The icon that a notable event puts on the slider."""

    @abstractmethod
    def _draw_chapter(self, ui: Ui, port: Rect, side: Rect, shown: Chapter, turned: bool) -> None:
        """`turned` is True in the first frame of each chapter."""

    def draw(self, ui: Ui) -> None:
        self.reel.advance(ui, held=bool(self._app.overlays))
        side, rest = ui.rect.cut_top(TOP_BAR_HEIGHT)[1].cut_right(self.side_width)
        tray, port = rest.cut_bottom(TRAY_HEIGHT)
        if shown := self.reel.shown:
            turned, self._last_shown = shown is not self._last_shown, shown
            self._draw_chapter(ui, port, side, shown, turned)
        elif self.reel.trouble:
            ui.paragraph(self.reel.trouble, port.centred(800, 200), 23, PALE, align=0.5)
        ui.panel(tray, leather=True)
        self.reel.draw(ui, tray.inset(24, 16), self._marks)
        top_bar(
            ui, self._name_chapter(self.reel.wanted), self._subtitle, buttons=self._buttons, icon=self.icon
        )

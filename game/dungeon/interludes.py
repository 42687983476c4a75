"""What the table shows while the party is not in a dungeon: its homecoming, a settlement, the road."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.dungeon.context import Context
from game.dungeon.playback import Playback
from game.session import Session
from game.ui import Action, Rect, Ui

if TYPE_CHECKING:
    from game.app import App


class Heading(NamedTuple):
    """What the top bar says."""

    title: str
    subtitle: str = ""
    steps: Sequence[str] = ()
    current: int | None = None
    icon: str = "torch"
    tips: Sequence[str] = ()


class Interlude(ABC):
    """The table draws the first of its interludes that `shows`, and otherwise the dungeon."""

    def __init__(self, app: "App", session: Session, playback: Playback, skip: Action) -> None:
        self.app, self.session, self.playback, self.skip = app, session, playback, skip
        self.prepare()

    def prepare(self) -> None:  # noqa: B027
        """For whatever it keeps between frames."""

    @abstractmethod
    def shows(self, context: Context) -> bool:
        """Go by the view, which keeps step with the events on show: there may be no decision."""

    @abstractmethod
    def heading(self, context: Context) -> Heading: ...

    @abstractmethod
    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        """Everything below the top bar, the prompt included."""

    def draw_over(self, ui: Ui, context: Context) -> None:  # noqa: B027 - most have nothing to add
        """Whatever shuts out the top bar too."""

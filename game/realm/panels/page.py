"""A page of the sidebar, filled from the top down."""

from game.realm.context import Context
from game.ui import Rect, Text, Ui

HEADING = 28


class Page:
    """Draws from the top of `rect` down, and leaves in `rect` the room that remains."""

    def __init__(self, ui: Ui, rect: Rect, context: Context) -> None:
        self.ui, self.rect, self.context = ui, rect, context

    def take(self, height: float) -> Rect:
        strip, self.rect = self.rect.cut_top(height)
        return strip

    def heading(self, text: str, note: str = "") -> None:
        self.ui.heading(text, self.take(HEADING), note=note)

    def paragraph(self, text: Text) -> None:
        self.take(self.ui.paragraph(text, self.rect, 17) + 4)

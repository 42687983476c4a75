"""The small parchment card on which the coach and the hints speak, and where it lies."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from art.palette import BRASS, CREAM, INK, TEAL
from art.paths import box
from art.pen import Pen
from game.learning.course import Berth, Berths
from game.learning.pointer import SIGNAL
from game.ui import Button, Rect, Ui

PAD, HEAD, FOOT, GAP = 16, 42, 32, 8


def _rim(pen: Pen, w: float, h: float) -> None:
    """In the pointer's colour, which sets the card apart from the table's own parchments."""
    outline = box(0, 0, w, h, 7)
    pen.line(outline, INK, 7)
    pen.line(outline, SIGNAL, 3)


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    size: float = 18
    colour: str = INK
    face: str = "body"
    ruled: bool = False  # off from what follows

    def height(self, ui: Ui, width: float) -> float:
        return ui.measure(self.text, width, self.size, self.face)[1] + GAP * (1.5 if self.ruled else 1)


@dataclass(frozen=True, slots=True)
class Card:
    """The `corner` button is a small one beside the title."""

    title: str
    icon: str
    passages: Sequence[Passage]
    buttons: Sequence[Button] = ()
    corner: Button | None = None

    def place(self, ui: Ui, berths: Sequence[Berth], wanted: Collection[str] = ()) -> Rect:
        """The first berth that hides none of the `wanted` regions, and no control that cannot be panned."""
        regions = [region for region in ui.regions.values() if region.id in wanted or region.operable]
        keenly = [region.rect.clipped(region.clip) for region in regions if region.id in wanted]
        fixed = [region.rect for region in regions if region.solid or (region.piece and not region.reveal)]

        def harm(rect: Rect) -> tuple[int, int]:
            return sum(map(rect.overlaps, keenly)), sum(map(rect.overlaps, fixed))

        return min((self._in(ui, berth) for berth in berths), key=harm)

    def _in(self, ui: Ui, berth: Berth) -> Rect:
        words = sum(passage.height(ui, berth.width - 2 * PAD) for passage in self.passages)
        height = HEAD + math.ceil((words + PAD + (FOOT + 6) * bool(self.buttons)) / 8) * 8 * bool(words)
        x, y = berth.corner
        return Rect(x, y - height * berth.rises, berth.width, height).kept_inside(ui.rect.inset(6))

    def draw(self, ui: Ui, rect: Rect, solid: bool = True) -> None:
        """One that is not `solid` lets the pointer through to the table, except at its buttons."""
        head, rest = rect.cut_top(HEAD, GAP)
        ui.parchment(rect, frame=False)
        ui.wash(head, TEAL, 6)
        ui.paint_in(rect, _rim)
        if solid:
            ui.block(rect)
        self._draw_head(ui, head.inset(PAD - 4, 6))
        rest = rest.inset(PAD, 0).cut_bottom(PAD - 4)[1]
        for passage in self.passages:
            row, rest = rest.cut_top(passage.height(ui, rest.w))
            ui.paragraph(passage.text, row, passage.size, passage.colour, passage.face)
            if passage.ruled:
                ui.fill(Rect(row.x, row.bottom - GAP, row.w, 1.25), BRASS)
        places = rest.cut_bottom(FOOT)[0].columns(max(2, len(self.buttons)), 8)
        for button, place in zip(reversed(self.buttons), reversed(places), strict=False):
            button.draw(ui, place)

    def _draw_head(self, ui: Ui, rect: Rect) -> None:
        if button := self.corner:
            corner, rect = rect.cut_right(rect.h, 4)
            ui.button(button.id, corner, "", button.on_click, tip=button.tip)
            ui.label(button.label, corner, 24, CREAM, "bold", 0.5)
        mark, title = rect.cut_left(28, 8)
        ui.icon(self.icon, mark.centre, 26, CREAM)
        ui.label(self.title, title, 20, CREAM, "title")


class Stand:
    """Holds a card, which is made and placed again only when its `key` or the table's layout changes."""

    def __init__(self, berths: Berths, solid: bool) -> None:
        self._berths, self._solid = berths, solid
        self._held: tuple[object, Card, Rect] | None = None

    def show(self, ui: Ui, key: object, make: Callable[[], Card], wanted: Collection[str] = ()) -> None:
        berths = self._berths(ui)
        key = key, berths
        if self._held is None or self._held[0] != key:
            card = make()
            self._held = key, card, card.place(ui, berths, wanted)
        _key, card, rect = self._held
        ui.part(self, key, partial(card.draw, ui, rect, self._solid))

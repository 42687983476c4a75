"""The low parchment card on which the coach and the hints speak, and where it lies."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from art.palette import CREAM, INK, PAPER, RED, TEAL
from art.paths import box
from art.pen import Pen
from game.learning.pointer import SIGNAL
from game.ui import TOP_BAR_HEIGHT, Button, Rect, Span, Text, Tip, Ui
from game.ui.bars import PROMPT, PROMPT_SPAN
from game.ui.notes import KEPT_CLEAR

PAD, HEAD, BUTTON_WIDTH, BUTTON_HEIGHT = 14, 31, 128, 28
TOP, WIDTH, NARROWEST = TOP_BAR_HEIGHT + 3, 1000, 850
TAIL = 52  # how far the ribbon's ends stick out
ECHO = "learning:ribbon"
BODY = 68  # any more would hide the top of a battle or a market


def _rim(pen: Pen, w: float, h: float) -> None:
    """In the pointer's colour, which sets the card apart from the table's own parchments."""
    outline = box(0, 0, w, h, 7)
    pen.line(outline, INK, 7)
    pen.line(outline, SIGNAL, 3)


def berth(ui: Ui) -> Rect:
    """The place of the table's ribbon, which every screen keeps free. The ribbon's buttons stay in reach."""
    if PROMPT not in ui.regions:
        return Rect(ui.rect.cx - NARROWEST / 2, TOP, NARROWEST, HEAD + BODY)
    ribbon, span = ui.regions[PROMPT].rect, ui.regions[PROMPT_SPAN].rect
    # A ribbon in the window's very middle may have leave to grow over panels on both sides.
    usual = NARROWEST if abs(span.cx - ui.rect.cx) < 1 else min(WIDTH, span.w - 16)
    width = max(usual, ribbon.w + 2 * TAIL)
    left, right = span.cx - width / 2, span.cx + width / 2
    names = list(ui.regions)
    later = (ui.regions[name] for name in names[names.index(PROMPT) :])
    if buttons := [one.rect.x for one in later if one.on_click and ribbon.contains(one.rect.centre)]:
        right = min(buttons) - 12
        left = max(span.x + 8, min(left, right - NARROWEST))
    return Rect(round(left), TOP, round(right - left), HEAD + BODY)


def _is_open_country(ui: Ui, rect: Rect) -> bool:
    """Whether there is nothing there but a map, which can be dragged out from under."""
    beneath = [region for region in ui.regions.values() if region.rect.overlaps(rect)]
    return any(one.camera for one in beneath) and not any(one.solid and not one.camera for one in beneath)


def _draw_echo(ui: Ui, room: Rect, ribbon: Tip) -> None:
    """The ribbon in one line. Words that do not fit are left to its tooltip."""
    title = min(ui.measure(ribbon.title, size=18, face="title")[0] + 2, room.w - 2 * PAD)
    text, height = ui.measure(ribbon.text, size=17) if ribbon.text else (0, 0)
    fits = 0 < text <= room.w - title - 3 * PAD
    strip = room.cut_right(title + 2 * PAD + (text + PAD) * fits)[0]
    ui.wash(strip, PAPER, 5)
    name, words = strip.inset(PAD, 0).cut_left(title, PAD)
    ui.label(ribbon.title, name, 18, RED, "title")
    if fits:
        ui.paragraph(ribbon.text, words.centred(text + 2, height), 17, INK)
    ui.region(ECHO, strip, tip=None if fits else ribbon)


@dataclass(frozen=True, slots=True)
class Card:
    """The `aside` and the `tools` go beside the title, and the `buttons` beside the words.

    So does the `ribbon` that the card hides, which says who is asked, and for what.
    """

    title: str
    icon: str
    lead: str
    text: str
    buttons: Sequence[Button]
    aside: str = ""
    tools: Sequence[Button] = ()
    ribbon: Tip | None = None

    def _passages(self, ui: Ui, width: float) -> list[tuple[Text, int, float]]:
        """With their sizes and heights. The lead has a line of its own if there is room."""
        lead, room = Span(self.lead, bold=True), width - 3 * PAD - BUTTON_WIDTH
        apart: list[tuple[Text, int]] = [([lead], 21), (self.text, 18)] if self.lead else [(self.text, 19)]
        run_on: list[tuple[Text, int]] = [([lead, Span(f" {self.text}")], 18)]
        for passages in (apart, run_on):
            measured = [(text, size, ui.measure(text, room, size)[1]) for text, size in passages if text]
            if not self.lead or sum(height for *_rest, height in measured) <= BODY - 2:
                break
        return measured

    def fit(self, ui: Ui, place: Rect) -> Rect:
        words = sum(height for *_rest, height in self._passages(ui, place.w))
        return place._replace(h=HEAD + max(BODY, math.ceil((words + 2) / 4) * 4))

    def draw(self, ui: Ui, rect: Rect, solid: bool = True) -> None:
        """One that is not `solid` lets the pointer through to the table, except at its buttons."""
        head, body = rect.cut_top(HEAD)
        ui.parchment(rect, frame=False)
        ui.wash(head, TEAL, 6)
        ui.paint_in(rect, _rim)
        if solid:
            ui.block(rect)
        else:
            ui.region("learning:card", rect)  # or the tooltips beneath would show through
        self._draw_head(ui, head.inset(PAD - 4, 3).moved(0, 1))
        side, words = body.inset(PAD, 0).cut_right(BUTTON_WIDTH, PAD)
        passages = self._passages(ui, rect.w)
        words = words.centred(words.w, sum(height for *_rest, height in passages))
        for text, size, height in passages:
            row, words = words.cut_top(height)
            ui.paragraph(text, row, size, INK)
        count = len(self.buttons)
        places = side.centred(side.w, count * (BUTTON_HEIGHT + 3) - 3).moved(0, -1).rows(count, 3)
        for button, place in zip(self.buttons, places, strict=True):
            button.draw(ui, place)

    def _draw_head(self, ui: Ui, rect: Rect) -> None:
        for tool in reversed(self.tools):
            place, rect = rect.cut_right(tool.width, 6)
            tool.draw(ui, place)
        mark, rect = rect.cut_left(26, 8)
        ui.icon(self.icon, mark.centre, 23, CREAM)
        taken = ui.label(self.title, rect, 18, CREAM, "title")
        if self.aside:
            ui.label(self.aside, rect.cut_left(taken + 14)[1], 17, CREAM, "italic")
        if self.ribbon:
            _draw_echo(ui, rect.cut_left(taken + 20)[1], self.ribbon)


class Stand:
    """Holds a card, which is made and placed again only when its `key` or the table's layout changes.

    A `solid` card speaks instead of the ribbon. Another lies below the ribbon, where that hides only the map
    and none of the `spared` regions, and otherwise repeats the ribbon that it covers.
    """

    def __init__(self, solid: bool, spared: tuple[str, ...] = ()) -> None:
        self._solid, self._spared = solid, spared
        self._held: tuple[object, Card, Rect] | None = None

    def show(self, ui: Ui, key: object, make: Callable[[], Card], spare_the_map: bool = False) -> None:
        ribbon = ui.regions.get(PROMPT)
        facts = key, ribbon and (ribbon.rect, ribbon.says), ui.rect, len(ui.regions)
        if self._held is None or self._held[0] != facts or self._is_in_the_way(ui, self._held[2]):
            card = make()
            rect = card.fit(ui, berth(ui))
            if ribbon and not self._solid:
                below = rect._replace(y=ribbon.rect.bottom + 18)
                if spare_the_map or not _is_open_country(ui, below) or self._is_in_the_way(ui, below):
                    card = replace(card, ribbon=ribbon.says)
                else:
                    rect = below
            self._held = facts, card, rect
        _facts, card, rect = self._held
        if not self._solid and KEPT_CLEAR in ui.regions and rect.overlaps(ui.regions[KEPT_CLEAR].rect):
            return
        ui.part(self, (key, rect, card.ribbon), partial(card.draw, ui, rect, self._solid))

    def _is_in_the_way(self, ui: Ui, rect: Rect) -> bool:
        """Asked on every frame, as the map may glide beneath it. The ribbon's place is always free."""
        return rect.y > TOP and any(
            (one.piece or one.id.startswith(self._spared)) and one.rect.overlaps(rect)
            for one in ui.regions.values()
        )

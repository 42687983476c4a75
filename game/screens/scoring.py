"""The frame of any game's score screen: the verdict, the ranking, and the ways on from there."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from art.palette import BRASS, CREAM, GLOW, RED
from art.widgets import PALE, WOOD
from game.ui import Action, Button, Point, Rect, Screen, Ui
from game.words import _

if TYPE_CHECKING:
    from game.aftermath.doors import Doors

SEAT_ROW = 52


@dataclass(frozen=True, slots=True)
class Rung:
    """A seat's row in the ranking."""

    seat: int
    name: str
    outcome: str
    total: str
    victor: bool
    emblem: Callable[[Point, float], object] | None


class ScoreFrame:
    def __init__(self, to_menu: Action) -> None:
        self.has_map = True
        self.doors: Doors | None = None
        self.extras: Sequence[Button] = ()
        """A game's own buttons, which stand beside the way to the menu. A red one takes the lead from it."""
        self._to_menu = to_menu
        self._seat: int | None = None
        self._put_aside = False

    @property
    def replay(self) -> Screen | None:
        """While one is open, the table gives it the whole window."""
        return self.doors.replay if self.doors else None

    def _show(self, seat: int) -> None:
        self._seat = seat

    def _toggle(self) -> None:
        self._put_aside = not self._put_aside

    def draw_frame(
        self,
        ui: Ui,
        rect: Rect,
        verdict: tuple[str, str],
        ranking: Sequence[Rung],
        people: Collection[int] = (),
    ) -> tuple[Rect, int] | None:
        """Returns the room for a score sheet and whose it is, unless the map is being looked at.

        At first it is that of the best placed of the `people`.
        """
        if self._put_aside:
            place = rect.cut_bottom(100)[0].centred(280, 56)
            ui.button("score:back", place, _("Back to the score"), self._toggle, colour=RED)
            return None
        first = next((rung for rung in ranking if rung.seat in people), ranking[0])
        seat, several = first.seat if self._seat is None else self._seat, len(ranking) > 1
        ui.darken(rect, 0.5)
        page = rect.centred(1540 if several else 1220, min(880, rect.h - 16))
        ui.panel(page, leather=True)
        head, body = page.inset(28, 22).cut_top(92, 6)
        title, subtitle = verdict
        size = 40 if ui.measure(title, size=40, face="title")[0] < head.w else 24
        ui.gilt(title, (head.cx, head.y + 46), size, 0.5)
        ui.label(subtitle, head.cut_bottom(34)[0], 20, PALE, "italic", 0.5)
        foot, body = body.cut_bottom(48, 12)
        self._draw_foot(ui, foot)
        if self.doors:
            row, body = body.cut_bottom(60, 14)
            self.doors.draw(ui, row.centred(1160, row.h), seat)
        if several:
            ladder, body = body.cut_left(340, 10)
            self._draw_ranking(ui, ladder, ranking, seat)
        return body, seat

    def _draw_foot(self, ui: Ui, foot: Rect) -> None:
        leading = [one for one in self.extras if one.colour == RED]
        buttons = [
            *([Button("score:map", _("Look at the map"), self._toggle)] if self.has_map else []),
            *(one for one in self.extras if one not in leading),
            Button("score:menu", _("Main menu"), self._to_menu, WOOD if leading else RED),
            *leading,
        ]
        places = foot.centred(290 * len(buttons) - 20, foot.h).columns(len(buttons), 20)
        for button, place in zip(buttons, places, strict=True):
            button.draw(ui, place)

    def _draw_ranking(self, ui: Ui, rect: Rect, ranking: Sequence[Rung], shown: int) -> None:
        with ui.scroll("score:ranking", rect, SEAT_ROW * len(ranking)) as page:
            for rung, row in zip(ranking, page.rows(len(ranking)), strict=True):
                if rung.seat == shown:
                    ui.wash(row.inset(1), "#ffffff1c", 8, BRASS)
                emblem, text = row.inset(6, 4).cut_left(44, 8)
                total, text = text.cut_right(64, 4)
                if rung.emblem:
                    rung.emblem(emblem.centre, 40)
                name, outcome = text.rows(2)
                colour = GLOW if rung.victor else CREAM
                ui.label(rung.name, name, 19, colour, "bold")
                ui.label(rung.outcome, outcome, 16, PALE, "italic")
                ui.label(rung.total, total, 24, colour, "bold", 1)
                ui.region(f"score:seat:{rung.seat}", row, partial(self._show, rung.seat))

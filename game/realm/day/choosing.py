"""Rare choices: lit clearings where a place is asked for, and otherwise a plain list."""

import math
from collections.abc import Callable
from functools import partial

from art.palette import BRASS, CREAM, RED
from art.widgets import WOOD
from engine import Decision, Option
from engine.realm.asking import Ask
from engine.realm.board import CLEARINGS
from engine.realm.day.midnight import SUICIDE
from game.realm import words
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day.panel import TRAY_HEIGHT, Confirm, tray
from game.realm.language import _
from game.ui import Action, Rect, Ui

ON_THE_MAP = (Ask.TELEPORT, Ask.ENTRY, Ask.LOST, Ask.WHITHER)
BUTTON_WIDTH, BUTTON_HEIGHT, GAP = 300, 54, 10
HEAD, MOST_ROWS = 56, 8


def places_offered(decision: Decision) -> dict[str, Option]:
    return {o.place: o for o in decision.options if o.place} if decision.kind in ON_THE_MAP else {}


def _grid(decision: Decision) -> tuple[int, int]:
    count = len(decision.options)
    columns = min(count, 3 if count < 10 else 4)
    return columns, math.ceil(count / columns)


def _row_height(rows: int) -> float:
    return GAP + (BUTTON_HEIGHT if rows < 4 else 36)


class Choosing:
    def __init__(self, confirm: Confirm, show_vision: Callable[[int], object]) -> None:
        self._confirm, self._show_vision = confirm, show_vision

    def height(self, context: Context) -> float:
        assert context.decision
        rows = 1 if places_offered(context.decision) else _grid(context.decision)[1]
        return max(TRAY_HEIGHT, min(MOST_ROWS, rows) * _row_height(rows) + HEAD)

    def marks(self, ui: Ui, context: Context) -> Marks:
        assert context.decision
        places = places_offered(context.decision)
        clicks = {
            part: partial(context.choose, option.id)
            for place, option in places.items()
            for part in (place, *CLEARINGS.get(place, ()))
        }
        return Marks(clicks, lit=places)

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        decision = context.decision
        assert decision
        head, room = tray(ui, rect).cut_top(24, 8)
        ui.heading(_("Your choice"), head, BRASS)
        if places_offered(decision):
            text = _("Click one of the lit clearings. Point at it first to see what is known about it.")
            if decision.kind == Ask.WHITHER:
                moved = words.name(decision.options[0].piece or "")
                text = _("Click the lit tile to which the {piece} is to go.").format(piece=moved)
            ui.label(text, room, 22, CREAM, "italic", 0.5)
            return
        columns, rows = _grid(decision)
        with ui.scroll(f"options:{decision.kind}", room, rows * _row_height(rows)) as area:
            grid = area.centred(min(area.w, columns * (BUTTON_WIDTH + 60)), area.h - GAP)
            grid = grid.moved(0, max(0, room.h - area.h) / 2)
            for option, place in zip(decision.options, grid.grid(columns, rows, GAP), strict=False):
                colour = RED if option.id == decision.default else WOOD
                label, action = words.option_label(decision, option), self._action(context, option)
                ui.button(f"option:{option.id}", place, label, action, colour=colour, size=16)

    def _see(self, choose: Action, seat: int) -> None:
        choose()
        self._show_vision(seat)

    def _action(self, context: Context, option: Option) -> Action:
        choose = partial(context.choose, option.id)
        if context.decision and context.decision.kind == Ask.VISION:
            return partial(self._see, choose, context.decision.seat)
        if option != SUICIDE:
            return choose
        text = _("Your character dies and loses everything. You may start again after sitting out a day.")
        return partial(self._confirm, _("Give up this character?"), text, _("Give up"), choose)

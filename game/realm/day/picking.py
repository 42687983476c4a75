"""Choices among the people and monsters in a clearing: whom to block, leave behind or send away."""

import math
from functools import partial

from art.palette import BRASS, CREAM, RED
from art.widgets import PALE, WOOD
from engine import Option
from engine.realm.asking import Ask
from game.realm import words
from game.realm.board import tokens
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day.panel import TRAY_HEIGHT, tray
from game.ui import Point, Rect, Ui
from game.words import N_, _

ZONE = "zone:picked"
COLUMNS, CELL_HEIGHT = 5, 104
FATES: dict[str, tuple[str, str, str]] = {
    Ask.BLOCK: (N_("Within reach"), "hand", N_("Block")),
    Ask.FOLLOW: (N_("Your followers"), "campfire", N_("Stay here")),
    Ask.SHAKE_OFF: (N_("Following you"), "campfire", N_("Leave behind")),
    Ask.BANISH: (N_("In your clearing"), "player-teleport", N_("Send away")),
}


def _pieces(context: Context) -> dict[str, Option]:
    assert context.decision
    return {option.piece: option for option in context.decision.options if option.piece}


class Picking:
    def height(self, context: Context) -> float:
        return TRAY_HEIGHT + (CELL_HEIGHT - 24) * (len(_pieces(context)) > COLUMNS)

    def marks(self, ui: Ui, context: Context) -> Marks:
        return Marks(picks={name: partial(context.choose, o.id) for name, o in _pieces(context).items()})

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        decision = context.decision
        assert decision
        heading, icon, fate = FATES[decision.kind]
        others = [option for option in decision.options if not option.piece]
        buttons, rest = tray(ui, rect).cut_right(250 * bool(others), 20 * bool(others))
        zone, rest = rest.cut_right(170, 20)
        zone = zone.inset(0, 12)
        ui.socket(zone)
        ui.icon(icon, (zone.cx, zone.cy - 16), 48, "#8c7446")
        ui.label(_(fate), zone.cut_bottom(56)[0], 20, PALE, "title", 0.5)
        ui.target(ZONE, zone)
        head, room = rest.cut_top(24, 8)
        ui.heading(_(heading), head, BRASS, _("click or drag"))
        pieces = _pieces(context)
        rows = math.ceil(len(pieces) / COLUMNS)
        with ui.scroll("pieces", room, rows * CELL_HEIGHT) as area:
            cells = area._replace(h=rows * CELL_HEIGHT).grid(COLUMNS, rows)
            for option, cell in zip(pieces.values(), cells, strict=False):
                _draw_piece(ui, cell, context, option)
        column = buttons.centred(buttons.w, 68 * len(others))
        for option, place in zip(others, column.rows(len(others), 10) if others else (), strict=True):
            label, choose = words.option_label(decision, option), partial(context.choose, option.id)
            colour = RED if option.id == decision.default else WOOD
            ui.button(f"option:{option.id}", place, label, choose, colour=colour, size=18)


def _draw_piece(ui: Ui, cell: Rect, context: Context, option: Option) -> None:
    name, choose = option.piece or "", partial(context.choose, option.id)
    assert context.decision

    def draw(at: Point) -> None:
        if name in context.view.individuals:
            tokens.character(ui, name, at, 1.125, False)
        else:
            tokens.denizen(ui, name, at, 1.125)

    ui.label(words.name(name), cell.cut_bottom(26)[0].inset(2, 0), 16, CREAM, align=0.5)
    ui.draggable(
        f"option:{option.id}",
        Rect.around((cell.cx, cell.y + 40), 66),
        draw,
        [ZONE],
        lambda _zone: choose(),
        why_not=lambda _place: _("Drop it on the lit part of the tray."),
        on_click=choose,
        tip=words.option_label(context.decision, option),
        inspect=partial(tokens.card, ui, name),
    )

"""The trays of pieces, on the left."""

import math
from functools import partial

import pygame

from art.lettering import elide
from art.palette import BRASS, CREAM, GLOW, GOLD, RED, TEAL, lit
from art.widgets import PALE, WOOD
from game.dungeon.board import marks
from game.dungeon.editor import looks, wording
from game.dungeon.editor.pieces import Piece
from game.dungeon.editor.plan import Plan
from game.dungeon.editor.stock import Tray, trays
from game.dungeon.language import _
from game.ui import BAR_WIDTH, Rect, Tip, Ui
from game.words import language

WIDTH, COLUMNS, CELL, HEADING, TAB = 340, 3, 112, 32, 55
STOCK = "stock:"


class Palette:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._hand = plan, plan.hand
        self.tray = "rooms"

    @property
    def _trays(self) -> tuple[Tray, ...]:
        return trays(self._hand.work.sheet.faction, language())

    def open(self, tray: str) -> None:
        self.tray = tray

    def _go_into(self, ui: Ui, tray: Tray) -> None:
        self.tray = tray.id
        ui.gestures.focus = STOCK + next(name for group in tray.groups.values() for name in group)
        ui.gestures.by_keyboard = True

    def _hold(self, ui: Ui, name: str, piece: Piece, down: bool) -> None:
        """A press takes the piece, and letting go over the map puts it there."""
        hand, plan = self._hand, self._plan
        if down and hand.held and hand.held.stock == name and not ui.gestures.by_keyboard:
            hand.let_go()
        elif down:
            hand.take(name, piece)
            hand.keyed = False
            if ui.gestures.by_keyboard:
                plan.go_to()
        elif hand.held and not hand.keyed:
            plan.follow_pointer()
            if plan.pointed:
                hand.put_down()
                if hand.held and piece.sort != "ground" and not ui.shift:
                    hand.let_go()
            plan.listen()

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect, leather=True)
        tabs, rest = rect.inset(16).cut_top(2 * TAB, 6)
        cells = [*tabs.grid(4, 2, 3)[:4], *tabs.grid(3, 2, 3)[3:]]
        for number, (tray, cell) in enumerate(zip(self._trays, cells, strict=True), 1):
            self._draw_tab(ui, cell, tray, number)
        tray = next(one for one in self._trays if one.id == self.tray)
        rows = [math.ceil(len(group) / COLUMNS) for group in tray.groups.values()]
        listing = rest._replace(w=rest.w + BAR_WIDTH - 8)
        with ui.scroll(f"palette:{tray.id}", listing, HEADING * len(rows) + CELL * sum(rows)) as area:
            for (title, group), count in zip(tray.groups.items(), rows, strict=True):
                head, area = area.cut_top(HEADING)
                ui.heading(title, head, BRASS)
                block, area = area.cut_top(CELL * count)
                for (name, piece), cell in zip(group.items(), block.grid(COLUMNS, count), strict=False):
                    self._draw_stock(ui, cell.inset(2), name, piece)

    def _draw_tab(self, ui: Ui, cell: Rect, tray: Tray, number: int) -> None:
        region, chosen = f"tray:{tray.id}", tray.id == self.tray
        ui.wash(
            cell,
            TEAL if chosen else lit(WOOD, 0.14) if ui.hovers(region) else WOOD,
            6,
            GLOW if chosen else BRASS + "80",
        )
        ui.icon(tray.icon, (cell.cx, cell.y + 17), 24, GOLD)
        ui.label(tray.label, cell.inset(3, 2).cut_bottom(20)[0], 15, CREAM, "bold", 0.5)
        ui.region(region, cell, partial(self.open, tray.id), tip=f"{tray.label} ({number})")
        ui.hotkey(pygame.K_0 + number, partial(self._go_into, ui, tray), label=_("Open a tray"))

    def _draw_stock(self, ui: Ui, cell: Rect, name: str, piece: Piece) -> None:
        region, held = STOCK + name, self._hand.held
        taken = held is not None and held.stock == name
        tint = "#ffd75e30" if taken else "#ffffff28" if ui.hovers(region) else "#ffffff12"
        ui.wash(cell, tint, 8, GLOW if taken else BRASS + "40")
        caption, picture = cell.inset(4).cut_bottom(39, 1)
        looks.draw_sample(ui, piece, picture.inset(3))
        title, ink = wording.name_of(piece), CREAM if taken else PALE
        height = ui.measure(title, caption.w, 15)[1]
        if height > caption.h + 2:
            ui.label(elide(title, caption.w, "body", 15), caption, 15, ink, align=0.5)
        else:
            ui.paragraph(title, caption.centred(caption.w, height), 15, ink, align=0.5)
        if cost := wording.cost_of(piece):
            ui.paint(marks.counter, cost, RED, at=(cell.right - 14, cell.y + 14), size=22)
        tip = None if held else partial(_tip, piece)
        ui.region(region, cell, tip=tip).on_hold = partial(self._hold, ui, name, piece)

    def draw_carried(self, ui: Ui) -> None:
        """The piece on its way to the map."""
        held = self._hand.held
        if held and not self._plan.pointed and (ui.gestures.pressed or "").startswith(STOCK):
            looks.draw_sample(ui, held.piece, Rect.around(ui.pointer, 82, 56))


def _tip(piece: Piece) -> Tip:
    tip, cost = wording.tip_of(piece), wording.cost_of(piece)
    if not cost:
        return tip
    return Tip(tip.title, f"{tip.text} " + _("It adds {cost} to the difficulty.").format(cost=cost))

"""The roster: every hero that is kept, and what can be done with each."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.dungeon.own_heroes import kind_of
from art.palette import FADED, INK, RED, TEAL
from art.widgets import WOOD
from engine.dungeon.careers.sheet import HeroSheet
from game.dungeon import sprites
from game.dungeon.careers import exchange
from game.dungeon.careers.card import draw_card, draw_choice
from game.dungeon.careers.making import CARD_WIDTH, Making
from game.dungeon.careers.renaming import Renaming
from game.dungeon.careers.roster import KeptHero, Roster, attempt
from game.dungeon.editor.exchange import PathQuestion
from game.dungeon.exporting import usual_folder
from game.dungeon.language import _
from game.dungeon.words import careers
from game.screens import page
from game.ui import BAR_WIDTH, Button, Rect, Ui

if TYPE_CHECKING:
    from game.app import App

ROW, GAP, COLUMNS = 104, 10, 2
_WELCOMERS = (
    kind_of("dwarf", "warrior", (3, 0, 3, 2, 1)),
    kind_of("elf", "mage", (1, 3, 4, 5, 3)),
    kind_of("goblin", "rogue", (0, 0, 1, 5, 5)),
)


def open_roster(app: "App") -> None:
    app.push(RosterPage(app))


class RosterPage:
    def __init__(self, app: "App") -> None:
        self._app, self._uid = app, ""
        self._kept: list[KeptHero] = []
        self._read()

    def _read(self) -> None:
        kept = attempt(self._app, Roster.entries) or []
        self._kept = sorted(kept, key=lambda one: (one.sheet.status != "alive", one.retired))

    def arrived(self, sheet: HeroSheet) -> None:
        self._uid = sheet.uid
        self._read()

    def _do(self, action: Callable[[Roster], object]) -> None:
        if isinstance(done := attempt(self._app, action), HeroSheet):
            self._uid = done.uid
        self._read()

    def _make(self) -> None:
        self._app.push(Making(self._app, [one.sheet for one in self._kept if not one.retired], self.arrived))

    def _import(self) -> None:
        note = _("Type where the hero's file is, or drop it on the window.")
        typed, act = str(usual_folder() / "_")[:-1], partial(exchange.import_typed, self._app)
        self._app.push(PathQuestion(self._app, _("Import a hero"), note, _("Import"), typed, act))

    def _export(self, sheet: HeroSheet) -> None:
        note = _("One file holds the whole hero. A friend drops it on the Realmtable window.")
        typed, act = (
            usual_folder() / exchange.file_name(sheet),
            partial(exchange.export, self._app, sheet),
        )
        self._app.push(PathQuestion(self._app, _("Export a hero"), note, _("Save"), str(typed), act))

    def _ask_for_name(self, sheet: HeroSheet) -> None:
        def rename(name: str) -> None:
            self._app.pop()
            self._do(lambda roster: roster.rename(sheet.uid, name))

        self._app.push(Renaming(self._app, careers.title(sheet), rename))

    def _ask_to_delete(self, sheet: HeroSheet) -> None:
        text = _("{name} will be gone for good.").format(name=careers.title(sheet))
        delete = partial(self._do, lambda roster: roster.delete(sheet.uid))
        self._app.confirm(_("Delete this hero?"), text, _("Delete"), delete)

    def draw(self, ui: Ui) -> None:
        buttons = [
            Button("back", _("Back"), self._app.pop),
            Button("roster:import", _("Import"), self._import),
            Button("roster:new", _("Make a hero"), self._make, RED, pygame.K_RETURN),
        ]
        body = page.sheet(ui, _("Your heroes"), 1400, 900, buttons)
        ui.hotkey(pygame.K_ESCAPE, self._app.pop)
        if not self._kept:
            self._draw_welcome(ui, body)
            return
        shown = next((one for one in self._kept if one.sheet.uid == self._uid), self._kept[0])
        card, body = body.cut_right(CARD_WIDTH, 30)
        draw_card(ui, card, shown.sheet)
        deeds, body = body.cut_bottom(42, 12)
        self._draw_deeds(ui, deeds, shown)
        rows = -(-len(self._kept) // COLUMNS)
        with ui.scroll("roster", body._replace(w=body.w + BAR_WIDTH), rows * (ROW + GAP) - GAP) as area:
            for index, (one, cell) in enumerate(zip(self._kept, area.grid(COLUMNS, rows, GAP), strict=False)):
                if cell.overlaps(body.inset(0, -ROW)):  # a row beyond the rim lets Tab scroll on
                    self._draw_row(ui, cell, f"roster:{index}", one, one is shown)

    def _draw_welcome(self, ui: Ui, rect: Rect) -> None:
        faces, text = rect.centred(780, 380).cut_top(240, 30)
        for kind, cell in zip(_WELCOMERS, faces.columns(len(_WELCOMERS), 24), strict=True):
            sprites.portrait(ui, kind, cell)
        note = _("Heroes that you make, import or take through a career are kept here from game to game.")
        ui.paragraph(note, text, 23, FADED, "italic", 0.5)

    def _draw_row(self, ui: Ui, cell: Rect, region: str, kept: KeptHero, shown: bool) -> None:
        sheet = kept.sheet
        draw_choice(ui, region, cell, shown, partial(setattr, self, "_uid", sheet.uid))
        face, rest = cell.inset(10).cut_left(ROW - 20, 12)
        sprites.portrait(ui, sprites.likeness_of(sheet), face)
        title, calling, record = rest.rows(3)
        ui.label(careers.title(sheet), title.cut_right(28)[1], 22, INK, "title")
        gone = _(careers.STATUSES[sheet.status]) if sheet.status != "alive" else _("Retired") * kept.retired
        used = ui.pill(gone, (record.right, record.cy), RED, 15, 1) if gone else 0
        value = ui.label(_("Value {value}").format(value=sheet.value), calling, 17, TEAL, "bold", 1)
        ui.label(careers.calling(sheet), calling.cut_right(value + 8)[1], 17, FADED, "italic")
        ui.label(careers.record(sheet), record.cut_right(used + 8)[1], 17, FADED)

    def _draw_deeds(self, ui: Ui, row: Rect, kept: KeptHero) -> None:
        sheet = kept.sheet
        retire = partial(self._do, lambda roster: roster.retire(sheet.uid, not kept.retired))
        in_service = None if kept.retired or sheet.status != "alive" else _("Retire this hero first.")
        buttons = [
            Button("roster:rename", _("Rename"), partial(self._ask_for_name, sheet)),
            Button("roster:copy", _("Copy"), partial(self._do, lambda roster: roster.copy(sheet))),
            Button("roster:export", _("Export"), partial(self._export, sheet)),
            Button(
                "roster:retire",
                _("Recall") if kept.retired else _("Retire"),
                retire,
                TEAL if kept.retired else WOOD,
                tip=_("A retired hero is kept, but is not offered for a party."),
            ),
            Button("roster:delete", _("Delete"), partial(self._ask_to_delete, sheet), disabled=in_service),
        ]
        for button, place in zip(buttons, row.columns(len(buttons), 12), strict=True):
            button.draw(ui, place)

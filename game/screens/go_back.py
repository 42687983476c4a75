"""The earlier moments of one saved game."""

import math
from functools import partial
from typing import TYPE_CHECKING

import engine
from art.palette import FADED, RED
from engine import SaveError
from game import catalog
from game.errors import explain
from game.library import SavedGame
from game.screens.opening import open_copy
from game.screens.page import sheet
from game.ui import Button, Rect, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

WIDTH, COLUMNS, ROW, HEADING, MOST_ROWS = 1100, 7, 54, 42, 5


class GoBack:
    def __init__(self, app: "App", game: SavedGame) -> None:
        self.app = app
        self.game = game
        self.copies = [copy for copy in game.copies() if copy.header]
        self.chapters: dict[int, str] = {}
        self.trouble = ""
        try:
            match = engine.load(game.path)
        except SaveError as error:
            self.trouble = explain(error)
        else:
            entry = catalog.entry(match.game)
            name = entry.chapter_namer(match.options) or entry.name_chapter
            self.chapters = {kept.chapter: name(kept.chapter) for kept in match.record.chapters}

    def draw(self, ui: Ui) -> None:
        note = self.trouble or _("You play on in a new, unranked game. This save stays as it is.")
        note_height = ui.measure(note, WIDTH - 88, 19, "italic")[1] + 14
        rows = math.ceil(len(self.chapters) / COLUMNS)
        grid_height = HEADING + ROW * min(rows, MOST_ROWS) + 8 if rows else 0
        copies_height = HEADING + ROW * len(self.copies) if self.copies else 0
        back = Button("back", _("Back"), self.app.pop)
        height = 198 + note_height + grid_height + copies_height
        place, rest = sheet(ui, _("Go back"), WIDTH, height, [back], self.app.pop).cut_top(note_height)
        ui.paragraph(note, place, 19, RED if self.trouble else FADED, "italic", 0.5)
        grid, rest = rest.cut_top(grid_height)
        if rows:
            self._draw_chapters(ui, grid, rows)
        if self.copies:
            self._draw_copies(ui, rest)

    def _draw_chapters(self, ui: Ui, rect: Rect, rows: int) -> None:
        heading, rest = rect.cut_top(HEADING - 12, 12)
        ui.heading(_("To the start of"), heading)
        with ui.scroll("chapters", rest, ROW * rows) as area:
            places = (place for row in area.rows(rows) for place in row.inset(2, 5).columns(COLUMNS, 10))
            for (chapter, name), place in zip(self.chapters.items(), places, strict=False):
                ui.button(
                    f"chapter:{chapter}", place, name, partial(open_copy, self.app, self.game.path, chapter)
                )

    def _draw_copies(self, ui: Ui, rect: Rect) -> None:
        heading, rest = rect.cut_top(HEADING - 12, 12)
        ui.heading(_("To an earlier copy"), heading)
        for index, copy in enumerate(self.copies):
            row, rest = rest.cut_top(ROW)
            button, words = row.inset(2, 5).cut_left(240, 18)
            ui.button(
                f"copy:{index}", button, copy.when, partial(open_copy, self.app, copy.path, ranked=False)
            )
            ui.label(copy.description, words, 19)

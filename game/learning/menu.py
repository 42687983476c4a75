"""The list of lessons."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from art import widgets
from art.palette import BRASS, FADED, GREEN, INK, RED, TEAL
from art.pieces import hero
from game import catalog
from game.learning import progress
from game.learning.coach import Attempt
from game.screens.page import sheet
from game.screens.title import quick_start
from game.ui import Button, Rect, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

ROW, GAP = 96, 12


class LessonsMenu:
    def __init__(self, app: "App", game: str | None = None) -> None:
        self.app, self.game = app, game or catalog.featured()
        count = len(Attempt(self.game, 0).course.lessons)
        self._attempts = [Attempt(self.game, index) for index in range(count)]

    def _is_done(self, attempt: Attempt) -> bool:
        return progress.is_done(self.app, self.game, attempt.lesson.id)

    def draw(self, ui: Ui) -> None:
        app, rows = self.app, -(-len(self._attempts) // 2)
        due = next((attempt for attempt in self._attempts if not self._is_done(attempt)), None)
        label = _("Start lesson {number}").format(number=due.index + 1) if due else _("Play a real game")
        start = partial(due.begin, app) if due else partial(quick_start, app, self.game)
        buttons = [
            Button("back", _("Back"), app.pop),
            Button("lessons:start", label, start, RED, pygame.K_RETURN),
        ]
        rest = sheet(ui, _("Learn to play"), 1180, 232 + rows * (ROW + GAP), buttons, app.pop)
        note, rest = rest.cut_top(28, 14)
        about = _("Each lesson takes a few minutes at the real table, with a coach. No mistake can hurt.")
        ui.label(about, note, 20, FADED, "italic", 0.5)
        cells = [cell for column in rest.columns(2, 2 * GAP) for cell in column.rows(rows, GAP)]
        for attempt, cell in zip(self._attempts, cells, strict=False):
            self._draw_lesson(ui, cell, attempt, attempt is due)

    def _draw_lesson(self, ui: Ui, rect: Rect, attempt: Attempt, due: bool) -> None:
        lesson, done = attempt.lesson, self._is_done(attempt)
        id = f"lessons:{lesson.id}"
        ui.wash(rect, "#fff6dc90" if ui.hover == id else "#8a541c1c", 10, RED if due else BRASS)
        seal, words = rect.inset(14, 10).cut_left(68, 14)
        colour = GREEN if done else RED if due else TEAL
        ui.paint(hero, 0, 0, 32, lesson.icon, colour, 3, at=seal.centre, size=72)
        tick, words = words.cut_right(30, 8)
        ui.paint(widgets.tick_box, 24, done, at=(tick.x, tick.cy - 12), bounds=(-4, -6, 36, 36))
        title, goal = words.centred(words.w, 30 + ui.measure(lesson.goal, words.w, 17)[1]).cut_top(30)
        ui.label(f"{attempt.index + 1}. {lesson.title}", title, 21, INK, "title")
        ui.paragraph(lesson.goal, goal, 17, FADED)
        ui.region(id, rect, partial(attempt.begin, self.app), solid=True)

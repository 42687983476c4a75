"""How a lesson ends: with what it taught, or with what went wrong."""

from collections.abc import Sequence

from art import widgets
from art.palette import FADED, GREEN, INK, RED
from art.pieces import hero
from game.learning.course import Lesson
from game.screens.page import sheet
from game.ui import Button, Ui
from game.words import _

WIDTH, TEXT_SIZE = 820, 21
_TEXT_WIDTH = WIDTH - 88


def draw_summary(ui: Ui, lesson: Lesson, buttons: Sequence[Button]) -> None:
    heights = [ui.measure(point, _TEXT_WIDTH - 30, TEXT_SIZE)[1] + 12 for point in lesson.summary]
    title = _("Well done: {lesson}").format(lesson=lesson.title)
    seal, rest = sheet(ui, title, WIDTH, sum(heights) + 330, buttons).cut_top(88, 6)
    ui.paint(hero, 0, 0, 40, lesson.icon, GREEN, 4, at=seal.centre, size=92)
    head, rest = rest.cut_top(24, 12)
    ui.heading(_("Worth remembering"), head)
    for point, height in zip(lesson.summary, heights, strict=True):
        row, rest = rest.cut_top(height)
        ui.paint(widgets.diamond, 0, 0, 5, RED, at=(row.x + 8, row.y + 13), size=12)
        ui.paragraph(point, row.cut_left(30)[1], TEXT_SIZE, INK)


def draw_setback(ui: Ui, reason: str, buttons: Sequence[Button]) -> None:
    height = ui.measure(reason, _TEXT_WIDTH, TEXT_SIZE)[1] + 14
    told, rest = sheet(ui, _("Not this time"), WIDTH, height + 230, buttons).cut_top(height)
    ui.paragraph(reason, told, TEXT_SIZE, INK, align=0.5)
    comfort = _("Nothing is lost in a lesson, and the next try has other dice.")
    ui.paragraph(comfort, rest, 19, FADED, "italic", 0.5)

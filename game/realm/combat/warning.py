"""The question asked before a rash choice."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from art.palette import RED
from game.ui import Action, Rect, Text, Ui


@dataclass(frozen=True, slots=True)
class Question:
    title: str
    lines: Sequence[Text]
    no: str
    yes: str


def draw(ui: Ui, question: Question, go_on: Action, go_back: Action) -> None:
    """Enter goes back, so that a second press cannot commit by accident."""
    ui.modal(go_back, 0.5)
    heights = [ui.measure(text, 580, 21)[1] + 10 for text in question.lines]
    rect = ui.rect.centred(680, sum(heights) + 196)
    ui.panel(rect)
    ui.text(question.title, (rect.cx, rect.y + 66), 30, RED, "title", 0.5)
    buttons, rest = Rect(rect.x + 50, rect.y + 92, 580, rect.h - 126).cut_bottom(50)
    for text, height in zip(question.lines, heights, strict=True):
        row, rest = rest.cut_top(height)
        ui.paragraph(text, row, 21, align=0.5)
    back, anyway = buttons.inset(50, 0).columns(2, 20)
    ui.button("warning:back", back, question.no, go_back, key=pygame.K_RETURN)
    ui.button("warning:commit", anyway, question.yes, go_on, colour=RED)

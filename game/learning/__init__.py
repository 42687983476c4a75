"""Lessons and hints, for any game that has the parts `lessons` and `hints`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app import App

LESSON_NOTE = "lesson"
"""The note that marks a match as a lesson, and holds the lesson's id."""


def open_lessons(app: "App", game: str | None = None) -> None:
    from game.learning.menu import LessonsMenu  # here, so that a table with hints need not import it

    app.push(LessonsMenu(app, game))


def read_more(app: "App", game: str, topic: str) -> None:
    from game.reference import open_reference

    open_reference(app, game, topic)

"""Which lessons are done and which hints have been shown, as the settings remember them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app import App


def _key(game: str, name: str) -> str:
    return f"{game}:{name}"


def is_done(app: "App", game: str, lesson: str) -> bool:
    return _key(game, lesson) in app.settings.lessons_done


def mark_done(app: "App", game: str, lesson: str) -> None:
    if not is_done(app, game, lesson):
        app.change_settings(lessons_done=(*app.settings.lessons_done, _key(game, lesson)))


def is_seen(app: "App", game: str, hint: str) -> bool:
    return _key(game, hint) in app.settings.hints_seen


def mark_seen(app: "App", game: str, hint: str) -> None:
    app.change_settings(hints_seen=(*app.settings.hints_seen, _key(game, hint)))

"""Tables that nobody sees: for trying a save, for painting ahead, and for screenshots."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

import engine
from art.studio import Mode, Studio, Subject
from engine import Match, SaveError
from game import catalog, reports
from game.display import Display
from game.recovery import cause_of
from game.screens.new_game import random_seed
from game.seating import Seating
from game.session import Session
from game.ui.ration import Ration
from game.ui.sprites import blank

if TYPE_CHECKING:
    from game.app import App

_MOST_FRAMES_AHEAD = 40


def rehearse(app: "App", match: Match) -> None:
    """Raises SaveError if the table cannot show the match."""
    entry = catalog.entry(match.game)
    try:
        entry.describe(match.view(None))
        for event in {line.event for line in match.record.journal}:
            entry.tell(event)
        session = Session(match, entry.habits, stay=True)
        session.lift_curtain()
        _understudy(app, session, app.ui.studio).draw(seen=False)
    except Exception as error:
        if app.folders:
            reports.write(error, app.folders.reports)
        raise SaveError("save-unshowable", cause=cause_of(error)) from error


def paint_ahead(app: "App", game: str) -> Iterator[None]:
    """Paints the panels and buttons of a table, a frame's worth at a time, while the menu is read."""
    if app.has_played:
        return
    entry = catalog.entry(game)
    session = Session(engine.new_match(game, 1, random_seed(), entry.quick_options), entry.habits)
    yield
    understudy = _understudy(app, session, Studio(Mode.STAND_INS))
    ration = understudy.ui.ration = _Unlifted(enforced=True)
    for _frame in range(_MOST_FRAMES_AHEAD):
        yield
        if app.has_played:
            return
        understudy.draw()
        if not ration.owing:
            return


def screenshot(match: Match, size: tuple[int, int], path: str | os.PathLike[str]) -> None:
    """Draws a match's table to a PNG with all its art finished, and no more than everyone may see."""
    unmanned = not Seating.of(match).people(match.players)  # computers alone would play to the end
    app = _unseen(Session(match, catalog.entry(match.game).habits, stay=unmanned), size, Studio(Mode.AT_ONCE))
    for _frame in range(3):  # a table may need a frame to find its size, and another to aim its camera
        app.draw()
    with open(path, "wb") as file:
        pygame.image.save(app.display.surface, file, "png")


class _Unlifted(Ration):
    def lift(self) -> None:
        """Nobody is waiting to see this screen whole."""


class _Ordering(Studio):
    """Orders an unseen table's pictures for the real one, so that they are fetched meanwhile.

    The unseen table gets a blank for each, which spares it stand-ins.
    """

    unseen = True

    def __init__(self, real: Studio) -> None:
        super().__init__(Mode.STAND_INS)
        self._real, self._blank = real, blank((1, 1))

    def get(self, subject: Subject, scale: float) -> pygame.Surface | None:
        if self._real.mode is Mode.BACKGROUND:
            self._real.get(subject, scale)
        return self._blank


def _understudy(app: "App", session: Session, studio: Studio) -> "App":
    """What it paints need not be painted again."""
    understudy = _unseen(session, app.size, _Ordering(studio))
    understudy.settings, understudy.ui.sprites = app.settings, app.ui.sprites
    return understudy


def _unseen(session: Session, size: tuple[int, int], studio: Studio) -> "App":
    # Imported late, as the app imports this module and its menu needs no table.
    from game.app import App
    from game.screens.play import Play

    app = App(Display(size), None, studio.mode, lambda: 0.0, studio)
    app.change_settings(animation="off")
    app.show(Play(app, catalog.entry(session.match.game), session, curtained=False))
    return app

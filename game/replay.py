"""Plays a bug report at a table that nobody sees."""

import tempfile
from pathlib import Path

import pygame

from art.studio import Mode
from engine import Match
from game import inputs
from game.app import App
from game.display import Display
from game.reports import Report
from game.settings import Folders

_FRAME = 0.05  # seconds
_LONGEST_PAUSE = 60.0


class _Clock:
    now = 0.0

    def __call__(self) -> float:
        return self.now


def replay(match: Match, report: Report) -> None:
    """Raises whatever the table does. Its clicks can reach only a temporary folder."""
    pygame.display.init()
    with tempfile.TemporaryDirectory(prefix="realmtable-") as folder:
        clock = _Clock()
        mode = Mode.AT_ONCE if report.error.startswith("PaintingError") else Mode.STAND_INS
        app = App(Display(report.size), Folders.inside(Path(folder)), mode, clock)
        try:
            app.change_settings(**report.settings.model_dump())
            _repeat_act(app, clock, match, report)
            for noted in report.inputs:
                _wait(app, clock, noted.pause)
                # A message may have been open only for the player, or only here.
                if app.overlays and not noted.overlay:
                    app.overlays.clear()
                    app.draw()
                if app.overlay_name == noted.overlay and (event := inputs.event_of(noted, app.ui)):
                    app.step([event])
            _wait(app, clock, _LONGEST_PAUSE)
        finally:
            app.close()


def _repeat_act(app: App, clock: _Clock, match: Match, report: Report) -> None:
    act = report.act
    session = app.play(match, stay=act.verb != "start")
    if act.verb not in ("start", "stay"):
        if session.curtain == act.viewer:
            session.lift_curtain()
        _wait(app, clock, _LONGEST_PAUSE)
        if act.stopping:
            app.ui.gestures.keys.add(pygame.K_LSHIFT)
        getattr(session, act.verb)(*act.arguments)
        app.ui.dirty = True
    app.step([])


def _wait(app: App, clock: _Clock, seconds: float) -> None:
    end = clock.now + min(seconds, _LONGEST_PAUSE)
    while clock.now < end:
        clock.now = min(end, clock.now + _FRAME)
        app.step([])

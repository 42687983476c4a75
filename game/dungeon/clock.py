"""The clock of a timed game. It runs only while a person is being asked, with nothing over the table."""

import math
from typing import TYPE_CHECKING

from art.palette import BRASS, CREAM, GLOW, INK
from art.widgets import PALE
from engine.dungeon.advanced import timing
from game.dungeon import words
from game.dungeon.context import Context
from game.dungeon.language import _
from game.seating import Elapsed
from game.ui import Point, Rect, Tip, Ui

if TYPE_CHECKING:
    from game.app import App

WIDTH, HEIGHT, URGENT = 232, 52, 10
SAVE_EVERY = 5
ALARM = "#ff7a68"
LONGEST_TICK = 1.25
"""The table is drawn every second, so after a longer gap it was hidden or the machine was asleep."""


class Clock:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._turn = ""
        self._used: dict[str, float] = {}
        self._who: str | None = None
        self._since: float | None = None

    def left(self, who: str) -> float:
        return max(0, timing.seconds_for(who) - self._used.get(who, 0))

    def tick(self, ui: Ui, context: Context) -> None:
        view, decision, session = context.view, context.decision, context.session
        if not view.options.timed:
            return
        if self._who and self._since is not None:
            spent = min(ui.now - self._since, LONGEST_TICK)
            self._used[self._who] = self._used.get(self._who, 0) + spent
        self._since = None
        reading = self._app.overlays or "hint:close" in ui.gestures.regions
        if decision is None or reading:
            return
        if (turn := f"{session.match.chapter}:{view.round}:{view.side}") != self._turn:
            resumed = not self._turn and session.elapsed.turn == turn
            self._turn, self._used = turn, dict(session.elapsed.seconds) if resumed else {}
        seconds = {name: int(used) for name, used in self._used.items() if used >= 1}
        if (elapsed := Elapsed(turn=turn, seconds=seconds)) != session.elapsed:
            session.note_elapsed(elapsed, save=sum(seconds.values()) % SAVE_EVERY == 0)
        self._who = who = timing.on_the_clock(view, decision)
        if who is None or timing.OVERTIME + who not in session.commands:
            return
        if left := self.left(who):
            self._since = ui.now
            ui.wake_in(left % 1 or 1)
        else:
            session.command(timing.OVERTIME + who)
            ui.dirty = True

    def draw(self, ui: Ui, corner: Point, context: Context) -> None:
        """Above the map's buttons, whose lower left `corner` this is."""
        who, rect = self._who, Rect(corner[0], corner[1] - 2 * HEIGHT, WIDTH, HEIGHT)
        if who is None or who not in timing.timed(context.view):
            return
        late = who in context.session.view.advanced.late
        left, running = 0 if late else math.ceil(self.left(who)), self._since is not None
        ui.panel(rect, leather=True)
        mark, rest = rect.inset(14, 8).cut_left(24, 6)
        colour = ALARM if left <= URGENT else GLOW if running else PALE
        ui.icon("hourglass", mark.centre, 24, colour if running or late else BRASS, INK)
        figures, name = rest.cut_right(62, 4)
        ui.label(words.name(who), name, 17, CREAM, "bold")
        ui.label(f"{left // 60}:{left % 60:02d}", figures, 26, colour, "bold", 1)
        text = _("When it runs out, the other side scores 1. It stops for menus, rules and animation.")
        ui.region("clock", rect, tip=Tip(_("Time left in this turn"), text))

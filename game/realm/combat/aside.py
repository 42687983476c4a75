"""The left-hand column: where the battle is, a tab for each sheet, and a monster's portrait."""

from functools import partial

from art.palette import CREAM, GLOW, RED
from art.widgets import PALE
from engine.realm import events as e
from engine.realm.content import COUNTERS, OWNER_OF
from game.realm import words
from game.realm.combat import portrait
from game.realm.combat.frame import Frame
from game.ui import Rect, Tip
from game.words import _

CLEARING = "clearing"  # the tab that shows every sheet at once


class Aside:
    """Keeps the `tab` that the player picked, and the counter last `looked_at`."""

    def __init__(self) -> None:
        self.tab: str | None = None
        self.looked_at: str | None = None

    def draw(self, frame: Frame, rect: Rect, shown: str) -> None:
        ui, fight = frame.ui, frame.fight
        sign, rest = rect.cut_top(66, 10)
        ui.panel(sign, leather=True)
        ui.label(words.name(fight.clearing), sign.inset(16, 8).cut_top(30)[0], 24, CREAM, "title", 0.5)
        when = _("Evening, round {number}").format(number=fight.round)
        ui.label(when, sign.inset(16, 9).cut_bottom(22)[0], 16, PALE, "italic", 0.5)
        if frame.beat and frame.beat.story:
            return
        if fight.in_lanes and (len(fight.owners) > 1 or fight.unassigned):
            rest = self._tabs(frame, rest, shown)
        if counter := self._subject(frame):
            height = min(rest.h, portrait.height_for(rest.w))
            portrait.draw(ui, rest.centred(rest.w, height), counter, counter in fight.dark)

    def _tabs(self, frame: Frame, rect: Rect, shown: str) -> Rect:
        """A token for each sheet. Returns the room that is left."""
        ui, names = frame.ui, [CLEARING, *frame.fight.owners]
        columns = 5 if len(names) <= 10 else 7
        rows, pitch = -(-len(names) // columns), min(56, (rect.w - 24) / columns)
        strip, rest = rect.cut_top(rows * pitch + 44, 10)
        ui.panel(strip, leather=True)
        heading, grid = strip.inset(12, 10).cut_top(24)
        ui.heading(_("Sheets"), heading.inset(6, 0), PALE)
        for name, cell in zip(names, grid.grid(columns, rows), strict=False):
            place = cell.centred(round(pitch - 10), round(pitch - 10))
            if name == shown:
                ui.glow(place.inset(-2), round=True, colour=CREAM)
            if name == CLEARING:
                ui.icon("circle-of-circles", place.centre, place.w - 8, GLOW if name == shown else PALE)
                tip = Tip(_("The whole clearing"), _("See who attacks whom."))
            else:
                frame.token(name, place.centre, place.w)
                tip = Tip(words.name(name), frame.status_of(name))
                if count := len(frame.fight.attackers.get(name, ())):
                    ui.pill(str(count), (place.right - 4, place.bottom - 6), RED, 15)
            ui.region(f"tab:{name}", place, partial(self._show, name), round=True, tip=tip)
        return rest

    def _show(self, tab: str) -> None:
        self.tab = tab

    def _subject(self, frame: Frame) -> str | None:
        """The counter whose portrait is shown."""
        fight, ui = frame.fight, frame.ui
        event = frame.beat.events[0] if frame.beat else None
        acting = (event.attacker, event.target) if isinstance(event, e.Hit | e.Missed) else ()
        aimed_at = None if frame.beat else frame.my_target
        candidates = (ui.over, ui.hover, *acting, aimed_at, self.looked_at, *fight.foes_of(frame.me or ""))
        present = (name for name in (*candidates, *fight.monsters) if name and name in COUNTERS)
        self.looked_at = next((name for name in present if OWNER_OF.get(name, name) in fight.monsters), None)
        return self.looked_at

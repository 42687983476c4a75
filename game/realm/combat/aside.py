"""The left-hand column: where the battle is, a tab for each sheet, and a denizen's portrait."""

from functools import partial

from art.palette import CREAM, GLOW, RED
from art.widgets import PALE
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.combat.layout import body_of
from engine.realm.content import COUNTERS, RIDER_OF
from game.realm import words
from game.realm.combat import portrait
from game.realm.combat.frame import ATTENTION, Frame
from game.realm.language import _
from game.ui import Rect, Tip

CLEARING = "clearing"  # the tab that shows every sheet at once


class Aside:
    """Keeps the `tab` that the player picked, and the counter last `looked_at`."""

    def __init__(self) -> None:
        self.tab: str | None = None
        self.looked_at: str | None = None
        self._turn: tuple[str | None, int, int] | None = None

    def draw(self, frame: Frame, rect: Rect, sign_only: bool) -> None:
        ui, fight = frame.ui, frame.fight
        sign, rest = rect.cut_top(66, 10)
        ui.panel(sign, leather=True)
        ui.label(words.name(fight.clearing), sign.inset(16, 8).cut_top(30)[0], 24, CREAM, "title", 0.5)
        when = (
            _("A quiet evening") if frame.quiet else _("Evening, round {number}").format(number=fight.round)
        )
        if frame.beat and frame.beat.story:
            when = _("Night falls")
        ui.label(when, sign.inset(16, 9).cut_bottom(22)[0], 16, PALE, "italic", 0.5)
        counter = self._subject(frame)
        if sign_only:
            return
        if frame.sheet and (len(fight.owners) > 1 or fight.unassigned or not fight.in_lanes):
            rest = self._tabs(frame, rest, frame.sheet)
        if counter and rest.h >= portrait.LEAST_HEIGHT:
            height = min(rest.h, portrait.height_for(rest.w))
            portrait.draw(ui, rest.centred(rest.w, height), fight, counter)

    def _tabs(self, frame: Frame, rect: Rect, shown: str) -> Rect:
        """A token for each sheet. Returns the room that is left."""
        ui, names = frame.ui, frame.fight.owners
        columns = 4 if len(names) <= 28 else 6
        rows, pitch = -(-len(names) // columns), min(68, (rect.w - 24) / columns)
        strip, rest = rect.cut_top(rows * pitch + 66, 10)
        ui.panel(strip, leather=True)
        back, grid = strip.inset(12).cut_top(38, 6)
        tip = _("See who attacks whom.")
        ui.button(
            f"tab:{CLEARING}",
            back.inset(4, 1),
            _("The whole clearing"),
            partial(self.show, CLEARING),
            tip=tip,
        )
        for name, cell in zip(names, grid.grid(columns, rows), strict=False):
            place, is_round = cell.centred(round(pitch - 12), round(pitch - 12)), name in frame.fight.fighters
            if name == shown:
                ui.glow(place.inset(-3), is_round, GLOW)
            frame.token(name, place.centre, place.w)
            if employer := frame.fight.employers.get(name):
                frame.pennant(employer, (place.x + 4, place.y + 6), 22)
            if count := len(frame.fight.attackers.get(name, ())):
                ui.pill(str(count), (place.right - 4, place.y + 6), RED, 15)
            about = Tip(words.name(name), frame.status_of(name))
            ui.region(f"tab:{name}", place, partial(self.show, name), round=is_round, tip=about)
        return rest

    def show(self, tab: str) -> None:
        self.tab = tab

    def open_sheet(self, frame: Frame) -> str | None:
        """Whose sheet fills the middle; with none, the whole clearing does."""
        fight, me, held = frame.fight, frame.me or "", frame.ui.held
        if frame.beat:
            return frame.beat.sheet
        if frame.moves.kind in (Ask.SHIFT, Ask.INVOKE):
            return me if frame.moves.kind == Ask.SHIFT else None
        if held and frame.moves.kind != Ask.MELEE and not fight.in_lanes:
            self.tab = CLEARING
        elif held and held not in COUNTERS and held != ATTENTION:  # a chit is played on his own sheet
            self.tab = me
        if tab := self.tab:
            return tab if tab in fight.owners else None
        if not fight.in_lanes:
            return None
        defenders = [name for name in fight.hirelings_of(me) if name in fight.owners]
        alone = not fight.hirelings_of(me)
        if me in fight.present and (alone or fight.target_of(me) or fight.is_attacked(me)):
            return me
        return defenders[0] if len(defenders) == 1 else None

    def _subject(self, frame: Frame) -> str | None:
        """The counter whose portrait is shown."""
        fight, ui = frame.fight, frame.ui
        if self._turn != (turn := (frame.me, frame.view.day, fight.round)):  # each starts from his own foes
            self._turn, self.looked_at = turn, None
        event = frame.beat.events[0] if frame.beat else None
        acting = (event.attacker, event.target) if isinstance(event, e.Hit | e.Missed) else ()
        aimed_at = None if frame.beat else frame.my_target
        nearby = (frame.sheet, *fight.foes_of(frame.me or ""), *fight.denizens)
        unasked = (name for name in (*acting, aimed_at, self.looked_at, *nearby) if name)
        his_own_last = sorted(
            unasked, key=lambda name: name in fight.employers and fight.employers[name] == frame.me
        )
        candidates = (ui.over, ui.hover, *his_own_last)
        counters = (RIDER_OF.get(name, name) for name in candidates if name and name in COUNTERS)
        self.looked_at = next((name for name in counters if body_of(name) in fight.denizens), None)
        return self.looked_at

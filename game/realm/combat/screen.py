"""The combat screen: when it is wanted, what it shows, and where each part goes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from art.palette import RED
from art.realm import backdrops
from art.widgets import WOOD
from engine import Event
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import is_cave
from engine.realm.content import OWNER_OF
from engine.realm.terms import Stage
from game.realm import words
from game.realm.combat import advice, clearing, ending, hand, outcome, prompts, warning
from game.realm.combat.aside import CLEARING, Aside
from game.realm.combat.fight import Fight
from game.realm.combat.forecast import Forecast, draw_account, in_steps
from game.realm.combat.frame import Frame
from game.realm.combat.moves import Moves
from game.realm.combat.prospects import Prospect
from game.realm.combat.replay import Replay
from game.realm.combat.sheet import Sheet
from game.realm.context import Context
from game.realm.panels import Tray
from game.ui import Rect, Text, Ui, prompt_bar
from game.words import N_, _

STAGES = {
    Stage.LURING: N_("Luring"),
    Stage.ENCOUNTER: N_("Encounter"),
    Stage.TARGETS: N_("Targets"),
    Stage.MELEE: N_("Melee"),
    Stage.RESULTS: N_("Results"),
    Stage.FATIGUE: N_("Fatigue"),
}
BACKDROP = (0, 0, 1920, 1080)
LEAST_ACCOUNT = 170
ENDING_HOLDS = 5.0  # seconds for which a table of several players waits before a curtain may rise
_OWN = (Ask.LURE, Ask.ENCOUNTER, Ask.TARGET, Ask.MELEE, *hand.PAYMENTS)


@dataclass(frozen=True, slots=True)
class Layout:
    left: Rect
    prompt: Rect
    middle: Rect
    right: Rect
    hand: Rect

    @classmethod
    def within(cls, rect: Rect, tray: bool) -> "Layout":
        stage = rect.centred(min(rect.w, 2040), rect.h)
        roomy = stage.w >= 1840
        bottom, rest = stage.inset(16, 0).cut_bottom(Tray.height if tray else 170 if roomy else 152, 16)
        left, rest = rest.cut_top(18)[1].cut_left(350 if roomy else 296, 30 if roomy else 14)
        right, rest = rest.cut_right(390 if roomy else 346, 30 if roomy else 14)
        if roomy:  # leaves the moon in sight
            right = right.cut_top(min(150, max(0, right.h - 680)))[1]
        return cls(left, Rect(rest.x - 6, rect.y - 6, rest.w + 12, 0), rest.cut_top(76)[1], right, bottom)


class CombatScreen:
    def __init__(self) -> None:
        self._replay = Replay()
        self._tray = Tray()
        self._version: int | None = None
        self._viewer: int | None = None
        self._public = 0  # how many battle events the session had when last looked at
        self._stale = True
        self._moves: tuple[object, Moves] | None = None
        self._forecasts: dict[object, Forecast] = {}
        self._warnings: list[Text] = []
        self._me: str | None = None
        self._aside = Aside()
        self._held_until: float | None = None
        self._holding = False

    # ---- for the table
    def notice(self, events: Sequence[Event], context: Context) -> None:
        self._replay.take(events, context.view)
        self._stale = True

    @property
    def busy(self) -> bool:
        """Whether an outcome is still being shown. An ending that waits to be seen does not hold the game."""
        beat = self._replay.beat
        return beat is not None and (not beat.waits or self._held_until is None or self._holding)

    def skip(self) -> None:
        self._replay.skip()

    def wants(self, context: Context) -> bool:
        self._catch_up(context)
        replay, decision = self._replay, context.decision
        if replay.beat or replay.contested:
            return True
        return bool(replay.fight and decision and (decision.kind in _OWN or decision.kind == Ask.READY))

    def steps(self, context: Context) -> tuple[list[str], int | None]:
        self._catch_up(context)
        beat, fight = self._replay.beat, self._fight()
        current = list(STAGES).index(fight.stage) if fight and not (beat and beat.story) else None
        return [_(name) for name in STAGES.values()], current

    # ---- keeping up
    def _fight(self) -> Fight | None:
        beat = self._replay.beat
        return beat.fight if beat else self._replay.fight

    def _catch_up(self, context: Context) -> None:
        """Once nothing is left to play, and someone is asked, the view is the truth again."""
        session, replay = context.session, self._replay
        if session.version != self._version:
            self._version, self._stale, self._warnings = session.version, True, []
            public = sum(
                isinstance(event, e.RanAway | e.BattleEnded | e.Assigned) for event in session.events
            )
            if public < self._public:  # an undo
                replay.clear()
                replay.fight = self._held_until = None
            if session.viewer != self._viewer and not replay.beat and context.told == len(session.events):
                replay.fight = None
            self._public, self._viewer = public, session.viewer
        if not self._stale or replay.beat or context.told < len(session.events):
            return
        view = context.view
        if view.battle is None or replay.fight is None or not session.passing:
            story = _latest_battle(session.events) if view.battle else ()
            replay.rest_on(Fight.of(view.battle, view) if view.battle else None, story)
            self._stale, self._forecasts = False, {}

    def _moves_for(self, context: Context) -> Moves:
        decision = context.decision
        answering = bool(decision and decision.kind in _OWN and not self._replay.beat)
        key = context.session.version, answering
        if self._moves is None or self._moves[0] != key:
            self._moves, self._aside.tab = (key, Moves(context, answering)), None
        return self._moves[1]

    def _frame(self, ui: Ui, context: Context, fight: Fight) -> Frame:
        moves, beat, tween = self._moves_for(context), self._replay.beat, self._replay.tween
        asked = context.decision.actor if context.decision and not beat else None
        people = [name for name in fight.fighters if name in fight.individuals]
        candidates = (asked, beat and beat.sheet, self._me, *people)
        self._me = next((name for name in candidates if name in people), None)

        def player_of(name: str) -> str:
            return context.seat_name(fight.individuals[name].seat) if len(context.view.seats) > 1 else ""

        return Frame(ui, fight, moves, self._me, player_of, beat, tween.linear if tween else 1)

    # ---- drawing
    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        last = self._fight()
        self._replay.advance(ui.motion)
        self._catch_up(context)
        fight = self._fight() or last
        if fight is None:
            return
        frame, decision = self._frame(ui, context, fight), context.decision
        gear = (
            decision if decision and not (frame.beat or frame.moves.kind) and Tray.handles(decision) else None
        )
        layout = Layout.within(rect, tray=gear is not None)
        ui.dirty |= last is not self._fight()  # the table may have the map, or a question, to show now
        _backdrop(ui, rect, fight.clearing)
        self._hold_ending(frame, context)
        shown = self._middle(frame, layout.middle)
        self._aside.draw(frame, layout.left, shown)
        self._right(frame, layout.right)
        if gear:
            prompt = prompts.Prompt(*words.prompt(gear, context.view))
            self._tray.draw(ui, layout.hand, context)
        else:
            prompt = prompts.prompt_for(frame)
            self._bottom(frame, layout.hand)
        if not (frame.beat and frame.beat.story):
            player = frame.player_of(frame.me) if frame.me and frame.moves.kind else ""
            title = (
                _("{player}: {title}").format(player=player, title=prompt.title) if player else prompt.title
            )
            prompt_bar(ui, layout.prompt, prompt.icon, title, prompt.text)
        if self._warnings and (commit := frame.moves.action("done")):
            warning.draw(ui, self._warnings, commit, self._warnings.clear)

    def _hold_ending(self, frame: Frame, context: Context) -> None:
        ui = frame.ui
        if not (frame.beat and frame.beat.waits):
            self._held_until = None
            return
        if self._held_until is None:
            self._held_until = ui.now + ENDING_HOLDS * context.session.secretive
        self._holding = ui.now < self._held_until
        if self._holding:
            ui.wake_in(self._held_until - ui.now)

    def _middle(self, frame: Frame, rect: Rect) -> str:
        """Returns the tab that is shown."""
        beat, fight = frame.beat, frame.fight
        if beat and beat.story:
            ending.draw(frame, rect, beat.story)
            return CLEARING
        usual = frame.me if fight.in_lanes else None
        shown = (beat.sheet if beat else self._aside.tab or usual) or CLEARING
        if shown == CLEARING:
            clearing.draw(frame, rect)
        else:
            sheet = Sheet(frame, rect, shown)
            sheet.draw()
            for event in beat.events if beat else ():
                outcome.draw_on_sheet(sheet, event)
        if beat:
            if isinstance(roll := beat.events[0], e.Rolled):
                outcome.draw_roll(frame, rect, roll)
            frame.ui.region("hurry", rect, self._replay.next, solid=True)
        return shown

    def _prospect(self, frame: Frame) -> Prospect | None:
        me, kind, ui = frame.me, frame.moves.kind, frame.ui
        if not (me and kind) or kind in hand.PAYMENTS or (play := frame.fight.play_of(me)) is None:
            return None
        prospect = Prospect(frame.fight, me, play, frame.my_target)
        if kind != Ask.MELEE:
            seen = self._aside.looked_at
            return replace(prospect, target=seen and OWNER_OF.get(seen, seen))
        return prospect.considering(ui.held, ui.over) if ui.held and ui.over else prospect

    def _right(self, frame: Frame, rect: Rect) -> None:
        account = frame.beat.account if frame.beat else self._replay.account
        if frame.beat and frame.rolling:
            account = account[: len(account) - len(frame.beat.lines)]
        has_past = any(line.icon for line in account)
        if prospect := self._prospect(frame):
            key = prospect.who, prospect.play, prospect.target, frame.moves.kind
            if key not in self._forecasts:
                self._forecasts[key] = Forecast.of(prospect, frame.moves.kind)
            forecast = self._forecasts[key]
            wanted = in_steps(forecast.height(frame.ui, rect.w), 40)
            top, rect = rect.cut_top(min(wanted, rect.h - LEAST_ACCOUNT * (frame.fight.round > 1)), 12)
            forecast.draw(frame.ui, top)
        if has_past and rect.h >= LEAST_ACCOUNT - 12:
            draw_account(frame.ui, rect, account)

    def _bottom(self, frame: Frame, rect: Rect) -> None:
        ui, beat = frame.ui, frame.beat
        ui.panel(rect._replace(h=rect.h + 30), leather=True)
        buttons, rest = rect.inset(22, 12).cut_right(216, 18)
        if frame.me:
            hand.draw(frame, rest, frame.me)
        second, main = buttons.inset(0, 4).cut_bottom(36, 10)
        enter = partial(ui.button, rect=main, colour=RED, caption=_("Enter"), key=pygame.K_RETURN)
        if beat and beat.waits:
            enter("continue", label=_("Continue"), on_click=self._replay.next)
        elif beat:
            ui.button("skip", main, _("Skip"), self.skip, colour=WOOD, caption=_("Space"), key=pygame.K_SPACE)
        elif frame.moves.kind in hand.PAYMENTS:
            hand.payment_place(frame, buttons.inset(0, 4))
        elif frame.moves.kind == Ask.TARGET:  # not on Enter, which would give up an attack too easily
            ui.button("commit", main, _("Attack nobody"), frame.moves.action("done"), size=18)
        elif choice := prompts.main_choice(frame):
            enter("commit", label=choice[0], on_click=partial(self._commit, frame, choice[1]))
            if button := prompts.second_button(frame):
                button.draw(ui, second)

    def _commit(self, frame: Frame, option_id: str) -> None:
        prospect = self._prospect(frame) if frame.moves.kind == Ask.MELEE else None
        self._warnings = advice.warnings(prospect) if prospect else []
        if not self._warnings and (choose := frame.moves.action(option_id)):
            choose()


def _latest_battle(events: Sequence[Event]) -> Sequence[Event]:
    starts = (index for index in reversed(range(len(events))) if isinstance(events[index], e.BattleBegan))
    return events[next(starts, len(events)) :]


def _backdrop(ui: Ui, rect: Rect, place: str) -> None:
    cave, zoom = is_cave(place), max(ui.rect.w / BACKDROP[2], ui.rect.h / BACKDROP[3])
    cover = ui.rect.centred(BACKDROP[2] * zoom, BACKDROP[3] * zoom)
    with ui.clip(rect):
        painter = backdrops.cavern if cave else backdrops.dusk
        if not ui.picture(painter, *BACKDROP[2:], bounds=BACKDROP, into=cover, detail=1):
            ui.fill(rect, "#221c28" if cave else "#2c2a4c")
    ui.block(rect)

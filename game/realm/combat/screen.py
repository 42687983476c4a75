"""The combat screen: when it is wanted, what it shows, and where each part goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from art.palette import RED
from art.realm import backdrops
from art.widgets import WOOD
from engine import Event, Option
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import is_cave
from engine.realm.combat.layout import body_of
from engine.realm.content import COUNTERS
from engine.realm.terms import Stage
from game.realm import words
from game.realm.combat import advice, cautions, clearing, ending, hand, outcome, prompts, warning
from game.realm.combat.aside import CLEARING, Aside
from game.realm.combat.fight import Fight
from game.realm.combat.forecast import Forecast, draw_account, in_steps
from game.realm.combat.frame import ATTENTION, Frame
from game.realm.combat.moves import Moves
from game.realm.combat.prospects import Prospect
from game.realm.combat.replay import Replay
from game.realm.combat.sheet import Sheet
from game.realm.combat.warning import Question
from game.realm.context import Context
from game.realm.panels import Tray
from game.ui import Action, Rect, Ui, prompt_bar
from game.ui.canvas import spans_of
from game.words import N_, _

STAGES = {
    Stage.LURING: N_("Luring"),
    Stage.DEPLOYMENT: N_("Deployment"),
    Stage.ENCOUNTER: N_("Encounter"),
    Stage.TARGETS: N_("Targets"),
    Stage.MELEE: N_("Melee"),
    Stage.RESULTS: N_("Results"),
    Stage.FATIGUE: N_("Fatigue"),
}
BACKDROP = (0, 0, 1920, 1080)
LEAST_ACCOUNT = 170
ENDING_HOLDS = 5.0  # seconds for which a table of several players waits before a curtain may rise
RIBBON_TRIM = 236  # of the prompt's width: its tails, icon and margins
_OWN = (
    Ask.STANCE,
    Ask.LURE,
    Ask.ASSIGN,
    Ask.DEPLOY,
    Ask.ENCOUNTER,
    Ask.TARGET,
    Ask.AIM,
    Ask.MELEE,
    *hand.PAYMENTS,
)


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

    @property
    def wide(self) -> Rect:
        """The middle, with the room beneath the left column's sign."""
        return self.middle._replace(x=self.left.x, w=self.middle.right - self.left.x)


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
        self._asking: tuple[Question, Action] | None = None
        self._me: str | None = None
        self._aside = Aside()
        self._held_until: float | None = None
        self._holding = False

    # ---- for the table
    def notice(self, events: Sequence[Event], context: Context) -> None:
        self._replay.take(events, context.session.view)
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
            self._version, self._stale, self._asking = session.version, True, None
            public = sum(
                isinstance(
                    event, e.RanAway | e.BattleEnded | e.Assigned | e.Charged | e.Unhired | e.RoundBegan
                )
                for event in session.events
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
            moves = Moves(context, answering, partial(self._choose, context))
            last = self._moves[1] if self._moves else None
            if not (
                last and (last.kind, last.actor) == (moves.kind, moves.actor) == (Ask.MELEE, moves.actor)
            ):
                self._aside.tab = None
            self._moves = key, moves
        return self._moves[1]

    def _choose(self, context: Context, option: Option) -> None:
        fight, choose = self._fight(), partial(context.choose, option.id)
        if fight and (question := cautions.before(option, fight, context.session.view, self._me or "")):
            self._asking = question, choose
        else:
            choose()

    def _frame(self, ui: Ui, context: Context, fight: Fight) -> Frame:
        moves, beat, tween = self._moves_for(context), self._replay.beat, self._replay.tween
        asked = fight.controller(context.decision.actor) if context.decision and not beat else None
        people = [name for name in fight.fighters if name in fight.individuals]
        living = [name for name in (self._me, *people) if name not in fight.fallen]
        candidates = (asked, beat and beat.sheet, *living, self._me, *people)
        self._me = next((name for name in candidates if name in people), None)

        def player_of(name: str) -> str:
            return context.seat_name(fight.individuals[name].seat) if len(context.view.seats) > 1 else ""

        frame = Frame(
            ui, fight, moves, self._me, player_of, self._aside.show, beat, tween.linear if tween else 1
        )
        frame.sheet = self._open_sheet(frame)
        return frame

    def _open_sheet(self, frame: Frame) -> str | None:
        fight, me, held = frame.fight, frame.me or "", frame.ui.held
        if frame.beat:
            return frame.beat.sheet
        if held and frame.moves.kind != Ask.MELEE and not fight.in_lanes:
            self._aside.tab = CLEARING
        elif held and held not in COUNTERS and held != ATTENTION:  # a chit is played on his own sheet
            self._aside.tab = me
        if tab := self._aside.tab:
            return tab if tab in fight.owners else None
        if not fight.in_lanes:
            return None
        defenders = [name for name in fight.hirelings_of(me) if name in fight.owners]
        alone = not fight.hirelings_of(me)
        if me in fight.present and (alone or fight.target_of(me) or fight.is_attacked(me)):
            return me
        return defenders[0] if len(defenders) == 1 else None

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
        over = bool(frame.beat and frame.beat.story)
        wide = frame.sheet is None and clearing.is_crowded(fight) and not over
        self._middle(frame, layout.wide if wide else layout.middle, layout.prompt.w - RIBBON_TRIM)
        self._aside.draw(frame, layout.left, sign_only=wide or over)
        self._right(frame, layout.right)
        if gear:
            prompt = prompts.Prompt(*words.prompt(gear, context.view))
            self._tray.draw(ui, layout.hand, context)
        else:
            prompt = prompts.prompt_for(frame)
            self._bottom(frame, layout.hand, context)
        if not over:
            player = frame.player_of(frame.me) if frame.me and frame.moves.kind else ""
            title = (
                _("{player}: {title}").format(player=player, title=prompt.title) if player else prompt.title
            )
            text = prompts.cut_to(spans_of(prompt.text), layout.prompt.w - RIBBON_TRIM) if prompt.text else ""
            prompt_bar(ui, layout.prompt, prompt.icon, title, text)
        if self._asking:
            warning.draw(ui, *self._asking, self._stop_asking)

    def _stop_asking(self) -> None:
        self._asking = None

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

    def _middle(self, frame: Frame, rect: Rect, ribbon: float) -> None:
        beat = frame.beat
        if beat and beat.story:
            ending.draw(frame, rect, beat.story)
            return
        if frame.sheet is None:
            clearing.draw(frame, rect)
        else:
            sheet = Sheet(frame, rect, frame.sheet)
            sheet.draw()
            for event in beat.events if beat else ():
                outcome.draw_on_sheet(sheet, event)
        if beat:
            if isinstance(roll := beat.events[0], e.Rolled):
                told = spans_of(beat.lines[0].text) if beat.lines else ()
                outcome.draw_roll(frame, rect, roll, told if prompts.cut_to(told, ribbon) != told else "")
            frame.ui.region("hurry", rect, self._replay.next, solid=True)

    def _forecast(self, frame: Frame) -> Forecast | None:
        key: object
        make: Callable[[], Forecast]
        if pairing := _pairing(frame):
            key, make = pairing, partial(Forecast.of_hireling, frame.fight, *pairing)
        elif prospect := self._prospect(frame):
            key = prospect.who, prospect.play, prospect.target, frame.moves.kind
            make = partial(Forecast.of, prospect, frame.moves.kind)
        else:
            return None
        if key not in self._forecasts:
            self._forecasts[key] = make()
        return self._forecasts[key] if self._forecasts[key].reasons else None

    def _prospect(self, frame: Frame) -> Prospect | None:
        me, kind, ui = frame.me, frame.moves.kind, frame.ui
        if not (me and kind) or kind in hand.PAYMENTS or (play := frame.fight.play_of(me)) is None:
            return None
        prospect = Prospect(frame.fight, me, play, frame.my_target)
        if kind != Ask.MELEE:
            rival = next(
                (name for name in (ui.over, ui.hover) if name in frame.fight.present and name != me), None
            )
            seen = self._aside.looked_at and body_of(self._aside.looked_at)
            return replace(
                prospect, target=rival or (seen if frame.fight.controller(seen or "") != me else None)
            )
        return prospect.considering(ui.held, ui.over) if ui.held and ui.over else prospect

    def _right(self, frame: Frame, rect: Rect) -> None:
        account = frame.beat.account if frame.beat else self._replay.account
        if frame.beat and frame.rolling:
            account = account[: len(account) - len(frame.beat.lines)]
        has_past = any(line.icon for line in account)
        if forecast := self._forecast(frame):
            wanted = in_steps(forecast.height(frame.ui, rect.w), 40)
            top, rect = rect.cut_top(min(wanted, rect.h - LEAST_ACCOUNT * has_past), 12)
            forecast.draw(frame.ui, top)
        if has_past and rect.h >= LEAST_ACCOUNT - 12:
            draw_account(frame.ui, rect, account)

    def _bottom(self, frame: Frame, rect: Rect, context: Context) -> None:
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
            enter("commit", label=choice[0], on_click=partial(self._commit, frame, choice[1], context))
            if button := prompts.second_button(frame):
                button.draw(ui, second)

    def _commit(self, frame: Frame, option_id: str, context: Context) -> None:
        prospect = self._prospect(frame) if frame.moves.kind == Ask.MELEE else None
        if prospect and (warnings := advice.warnings(prospect)):
            question = Question(_("Commit to this play?"), warnings, _("Change it"), _("Commit anyway"))
            self._asking = question, partial(context.choose, option_id)
            self._aside.tab = frame.me
            return
        session, seat = context.session, context.session.asked
        context.choose(option_id)
        # One press aims all of a player's hirelings.
        while (asked := session.decision) and (asked.kind, asked.seat) == (frame.moves.kind, seat) == (
            Ask.AIM,
            seat,
        ):
            context.choose(asked.default or asked.options[0].id)


def _pairing(frame: Frame) -> tuple[str, tuple[str, ...]] | None:
    """The hireling whom the player is thinking about, and his foes."""
    ui, fight, moves = frame.ui, frame.fight, frame.moves
    if moves.kind == Ask.AIM and moves.actor:
        return moves.actor, fight.attackers[moves.actor]
    if moves.kind in (Ask.DEPLOY, Ask.LURE, Ask.ASSIGN) and ui.held in fight.denizens and ui.over:
        there = ui.over.removeprefix("sheet:")
        hireling, foe = (ui.held, there) if moves.kind == Ask.DEPLOY else (there, ui.held)
        return (hireling, (foe,)) if hireling in fight.employers and there != "flip" else None
    if moves.kind == Ask.MELEE and frame.sheet in fight.denizens:
        target = fight.target_of(frame.sheet)
        if target and frame.me == fight.controller(frame.sheet):
            return frame.sheet, (target,)
        if target and frame.me == fight.employers.get(target):
            return target, (frame.sheet,)
    return None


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

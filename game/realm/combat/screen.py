"""The combat screen: when it is wanted, how it keeps up with the game, and which parts it shows."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial

from engine import Decision, Event, Option
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import Stage
from game.realm import words
from game.realm.combat import clearing, ending, hand, outcome, prompts, sorcery
from game.realm.combat.aside import Aside
from game.realm.combat.controls import Controls
from game.realm.combat.fight import Fight
from game.realm.combat.frame import Frame
from game.realm.combat.layout import RIBBON_ROOM, Layout, draw_backdrop
from game.realm.combat.moves import Moves
from game.realm.combat.outlook import Outlook
from game.realm.combat.replay import Replay
from game.realm.combat.sheet import Sheet, shown_progress
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels import Tray
from game.realm.panels.progress import draw_progress
from game.sieve import Sieve
from game.ui import Rect, Ui, prompt_bar
from game.ui.bars import prompt_place
from game.words import N_

STAGES = {
    Stage.LURING: N_("Luring"),
    Stage.DEPLOYMENT: N_("Deployment"),
    Stage.ENCOUNTER: N_("Encounter"),
    Stage.TARGETS: N_("Targets"),
    Stage.MELEE: N_("Melee"),
    Stage.RESULTS: N_("Results"),
    Stage.FATIGUE: N_("Fatigue"),
}
ENDING_HOLDS = 5.0  # seconds for which a table of several players waits before a curtain may rise
_OWN = (  # the decisions that are answered here
    Ask.STANCE,
    Ask.LURE,
    Ask.ASSIGN,
    Ask.DEPLOY,
    Ask.ENCOUNTER,
    Ask.TARGET,
    Ask.MARK,
    Ask.AIM,
    Ask.MELEE,
    Ask.SPELL_TARGET,
    Ask.ADD_SPELL,
    Ask.RECALL,
    Ask.INVOKE,
    Ask.SHIFT,
    *hand.PAYMENTS,
)
_LANDMARKS = (  # with fewer of these in the journal than before, something was undone
    e.RoundBegan
    | e.Assigned
    | e.Roused
    | e.Charged
    | e.Unhired
    | e.RanAway
    | e.FlewAway
    | e.Energized
    | e.SpellAimed
    | e.BattleEnded
)


class CombatScreen:
    def __init__(self) -> None:
        self._replay = Replay()
        self._tray = Tray()
        self._version: int | None = None
        self._viewer: int | None = None
        self._public = 0  # how many battle events the session had when last looked at
        self._landmarks = Sieve(lambda event: isinstance(event, _LANDMARKS))
        self._stale = True
        self._moves: tuple[object, Moves] | None = None
        self._me: str | None = None
        self._aside = Aside()
        self._outlook = Outlook()
        self._controls = Controls(self._replay, self._aside)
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

    def skip_ending(self, is_dull: Callable[[Sequence[Event]], bool]) -> None:
        """Does not wait at an ending if its whole story `is_dull`."""
        if (beat := self._replay.beat) and beat.waits and is_dull(beat.story):
            self._replay.next()

    def wants(self, context: Context) -> bool:
        self._catch_up(context)
        replay, decision = self._replay, context.decision
        if replay.beat:
            return True
        if replay.contested:  # a wish, a curse or a spell may ask something that is answered on the map
            return decision is None or decision.kind in _OWN or Tray.handles(decision)
        return bool(replay.fight and decision and (decision.kind in _OWN or decision.kind == Ask.READY))

    def steps(self, context: Context) -> tuple[list[str], int | None]:
        self._catch_up(context)
        beat, fight = self._replay.beat, self._fight()
        if fight and self._is_quiet(fight):
            return [_("Evening")], 0
        current = list(STAGES).index(fight.stage) if fight and not (beat and beat.story) else None
        return [_(name) for name in STAGES.values()], current

    # ---- keeping up
    def _fight(self) -> Fight | None:
        beat = self._replay.beat
        return beat.fight if beat else self._replay.fight

    def _is_quiet(self, fight: Fight) -> bool:
        return fight.calm and not (self._replay.beat or self._replay.contested)

    def _catch_up(self, context: Context) -> None:
        """Once nothing is left to play, and someone is asked, the view is the truth again."""
        session, replay = context.session, self._replay
        if session.version != self._version:
            self._version, self._stale = session.version, True
            self._controls.stop_asking()
            public = len(self._landmarks.sift(None, session.journal_of(None)))
            if public < self._public:  # an undo
                replay.clear()
                replay.fight = self._held_until = None
            lifted = session.viewer != self._viewer and session.decision and session.decision.private
            if lifted and replay.beat and replay.beat.waits and self._held_until is not None:
                replay.next()  # everyone saw the ending before the curtain rose over it
                self._held_until = None
            if session.viewer != self._viewer and not replay.beat and context.told == len(session.events):
                replay.fight = None
            self._public, self._viewer = public, session.viewer
        if not self._stale or replay.beat or context.told < len(session.events):
            return
        view = context.view
        if view is not session.view:  # the map is still playing the last event
            return
        if view.battle is None or replay.fight is None or not session.passing:
            story = _latest_battle(session.events) if view.battle else ()
            replay.rest_on(Fight.of(view.battle, view) if view.battle else None, story)
            self._stale = False
            self._outlook.forget()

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
        self._controls.choose(context, option, self._fight(), self._me)

    def _frame(self, ui: Ui, context: Context, fight: Fight) -> Frame:
        moves, beat, tween = self._moves_for(context), self._replay.beat, self._replay.tween
        asked = fight.controller(context.decision.actor) if context.decision and not beat else None
        played = (name for name in fight.fighters if name in fight.individuals)
        people = [name for name in played if fight.individuals[name].seat not in context.session.computers]
        living = [name for name in (self._me, *people) if name not in fight.fallen]
        candidates = (asked, beat and beat.sheet, *living, self._me, *people)
        self._me = next((name for name in candidates if name in people), None)

        def player_of(name: str) -> str:
            return context.seat_name(fight.individuals[name].seat) if len(context.view.seats) > 1 else ""

        frame = Frame(
            ui,
            context.view,
            fight,
            moves,
            self._me,
            player_of,
            self._aside.show,
            beat,
            tween.linear if tween else 1,
        )
        frame.quiet = self._is_quiet(fight)
        frame.sheet = self._aside.open_sheet(frame)
        return frame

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
        draw_backdrop(ui, rect, fight.clearing)
        self._hold_ending(frame, context)
        over = bool(frame.beat and frame.beat.story)
        wide = frame.sheet is None and clearing.is_crowded(fight) and not over
        moment = context.session.version, frame.key, context
        asking = partial(_prompt, frame, layout, gear, len(context.session.people) > 1)
        prompt, ribbon = ui.part("ribbon", (frame.rolling, moment, layout), asking)
        layout = layout if over else layout.below(ribbon)
        key = *moment, layout
        middle = partial(self._middle, frame, layout.wide if wide else layout.middle, key)
        ui.part("middle", (frame.progress, key), middle, patient=True)
        ui.part("aside", key, partial(self._aside.draw, frame, layout.left, wide or over), patient=True)
        account = frame.beat.account if frame.beat else self._replay.account
        right = ui.part(
            "goals",
            (layout, id(context.view), context),
            partial(draw_progress, ui, layout.right, context.view),
            patient=True,
        )
        looked_at, told = self._aside.looked_at, (frame.rolling, key)
        outlook = partial(self._outlook.draw, frame, right, account, looked_at)
        ui.part("outlook", (looked_at, told, account), outlook, patient=True)
        if gear:
            self._tray.draw(ui, layout.hand, context)
        else:
            ui.part("hand", key, partial(self._controls.draw, frame, layout.hand, context), patient=True)
        if not over:
            prompt_bar(ui, layout.prompt, prompt.icon, prompt.title, prompt.text, room=RIBBON_ROOM)
        self._controls.draw_question(ui)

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

    def _middle(self, frame: Frame, rect: Rect, key: object) -> None:
        beat = frame.beat
        if beat and beat.story:
            ending.draw(frame, rect, beat.story)
            return
        if frame.sheet is None:
            frame.spots = frame.ui.part("clearing", key, partial(_draw_clearing, frame, rect))
        else:
            drawn = frame.ui.part(
                "sheet", (shown_progress(frame), key), partial(_draw_sheet, frame, rect, frame.sheet)
            )
            sheet = copy(drawn)
            sheet.frame, frame.spots = frame, drawn.frame.spots
            for event in beat.events if beat else ():
                outcome.draw_on_sheet(sheet, event)
        if beat:
            sorcery.draw(frame, rect, beat.events[0])
            if isinstance(roll := beat.events[0], e.Rolled):
                outcome.draw_roll(frame, rect, roll)
            frame.ui.region("hurry", rect, self._replay.next, solid=True)


def _draw_clearing(frame: Frame, rect: Rect) -> dict[str, Rect]:
    clearing.draw(frame, rect)
    return frame.spots


def _draw_sheet(frame: Frame, rect: Rect, owner: str) -> Sheet:
    sheet = Sheet(frame, rect, owner)
    sheet.draw()
    return sheet


def _prompt(frame: Frame, layout: Layout, gear: Decision | None, shared: bool) -> tuple[prompts.Prompt, Rect]:
    """With the place that its ribbon will take."""
    prompt = prompts.Prompt(*words.prompt(gear, frame.view)) if gear else prompts.prompt_for(frame)
    player = frame.player_of(frame.me) if shared and frame.me and frame.moves.kind else ""
    title = _("{player}: {title}").format(player=player, title=prompt.title) if player else prompt.title
    place = prompt_place(layout.prompt, title, prompt.text, room=RIBBON_ROOM)
    return prompts.Prompt(prompt.icon, title, prompt.text), place


def _latest_battle(events: Sequence[Event]) -> Sequence[Event]:
    starts = (index for index in reversed(range(len(events))) if isinstance(events[index], e.BattleBegan))
    return events[next(starts, len(events)) :]

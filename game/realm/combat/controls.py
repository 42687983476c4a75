"""The bar along the bottom: the hand, the buttons, and the question put before a rash choice."""

from functools import partial

import pygame

from art.palette import RED
from art.widgets import WOOD
from engine import Option
from engine.core.decisions import DONE
from engine.realm.asking import Ask
from game.realm.combat import cautions, hand, prompts, warning
from game.realm.combat.aside import Aside
from game.realm.combat.fight import Fight
from game.realm.combat.frame import Frame
from game.realm.combat.outlook import prospect_of
from game.realm.combat.replay import Replay
from game.realm.combat.warning import Question
from game.realm.context import Context
from game.realm.language import _
from game.session import Session
from game.ui import Action, Rect, Ui


def _is_idle_again(session: Session, actor: str | None) -> bool:
    asked = session.decision
    return bool(asked and (asked.kind, asked.actor) == (Ask.ENCOUNTER, actor) and session.view.battle.calm)


class Controls:
    def __init__(self, replay: Replay, aside: Aside) -> None:
        self._replay, self._aside = replay, aside
        self._asking: tuple[Question, Action] | None = None

    def choose(self, context: Context, option: Option, fight: Fight | None, me: str | None) -> None:
        choose = partial(context.choose, option.id)
        if fight and (question := cautions.before(option, fight, context.session.view, me or "")):
            self._asking = question, choose
        else:
            choose()

    def stop_asking(self) -> None:
        self._asking = None

    def draw_question(self, ui: Ui) -> None:
        if self._asking:
            warning.draw(ui, *self._asking, self.stop_asking)

    def draw(self, frame: Frame, rect: Rect, context: Context) -> None:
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
            ui.button(
                "skip",
                main,
                _("Skip"),
                self._replay.skip,
                colour=WOOD,
                caption=_("Space"),
                key=pygame.K_SPACE,
            )
        elif frame.moves.kind in hand.PAYMENTS:
            hand.payment_place(frame, buttons.inset(0, 4))
        elif frame.moves.kind == Ask.TARGET:  # not on Enter, which would give up an attack too easily
            ui.button("commit", main, _("Attack nobody"), frame.moves.action("done"), size=18)
        else:
            if choice := prompts.main_choice(frame):
                enter("commit", label=choice[0], on_click=partial(self._commit, frame, choice[1], context))
            if button := prompts.second_button(frame):
                button.draw(ui, second)

    def _commit(self, frame: Frame, option_id: str, context: Context) -> None:
        prospect = prospect_of(frame) if frame.moves.kind == Ask.MELEE else None
        if frame.moves.kind == Ask.ENCOUNTER and (question := cautions.before_standing(frame)):
            self._asking = question, partial(context.choose, option_id)
            return
        if prospect and (question := cautions.before_committing(prospect)):
            self._asking = question, partial(context.choose, option_id)
            self._aside.tab = frame.me
            return
        if frame.moves.kind == Ask.SPELL_TARGET and (aim := frame.moves.action(option_id)):
            aim()
            return
        session, seat = context.session, context.session.asked
        context.choose(option_id)
        # One press ends a quiet evening, whose empty rounds would each ask the same.
        while (
            frame.fight.calm
            and frame.moves.kind == Ask.ENCOUNTER
            and _is_idle_again(session, frame.moves.actor)
        ):
            context.choose(DONE)
        # One press aims all of a player's hirelings.
        while (asked := session.decision) and (asked.kind, asked.seat) == (frame.moves.kind, seat) == (
            Ask.AIM,
            seat,
        ):
            context.choose(asked.default or asked.options[0].id)

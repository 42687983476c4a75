"""One gesture may mean several choices, such as walking up to a door and opening it."""

from dataclasses import dataclass

from engine import Decision, Option
from engine.core.decisions import DONE
from engine.dungeon import events as e
from engine.dungeon.asking import KEEP, Ask
from engine.dungeon.spending import has_action
from engine.dungeon.terms import Side, Square
from engine.dungeon.views import View
from game.session import Session

OWN_TURN = (Ask.NEXT, Ask.ACT)
"""Every other kind of decision interrupts something."""
_SURPRISES = (e.Appeared, e.ObstacleChanged, e.SectionRevealed)


@dataclass(frozen=True, slots=True)
class Wish:
    """The first of some `options` to be offered, once the hero is `standing` there.

    With a `doer`, other heroes and if need be the turn are passed until that one can act. If it is
    `patient`, the acting hero's activation is ended for it.
    """

    options: tuple[str, ...]
    standing: Square | None = None
    doer: str | None = None
    patient: bool = False

    def step(self, view: View, decision: Decision) -> Option | None:
        hero = view.figures.get(decision.actor)
        if self.doer and hero is None:
            return decision.option(f"activate:{self.doer}") or decision.option("end_turn")
        if self.doer and hero and (hero.id != self.doer or not has_action(hero)):
            return decision.option(DONE)
        if self.standing is not None and (hero is None or hero.square != self.standing):
            return None
        wished = next(filter(None, map(decision.option, self.options)), None)
        return wished or (decision.option(DONE) if self.patient else None)


class Orders:
    """A wish outlasts an interruption, but not a surprise, an undo or the next turn."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._wish: Wish | None = None
        self._since = self._reached = 0
        self.listed: tuple[Option, ...] = ()
        """Options that wait in a list for the player to pick one."""

    def give(self, option_id: str, then: Wish | None = None) -> None:
        decision, self.listed = self._session.decision, ()
        if decision and decision.kind in OWN_TURN:
            self._wish, self._since = then, len(self._session.events)
        self._choose(option_id)

    def pursue(self, wish: Wish) -> None:
        self._wish, self._since = wish, len(self._session.events)
        self._reached = self._since
        self.follow()

    def decline_all(self) -> None:
        """Lets this interruption pass, and those of its kind that follow at once."""
        first = self._session.decision
        while first and (decision := self._session.decision) and decision.kind == first.kind:
            self._choose(KEEP.id)

    def follow(self) -> None:
        """Makes the next choice that was wished for, if the time has come."""
        session, wish = self._session, self._wish
        if wish is None or (decision := session.decision) is None or decision.kind not in OWN_TURN:
            return
        events, self._wish = session.events, None
        if len(events) < self._reached or any(isinstance(one, _SURPRISES) for one in events[self._since :]):
            return
        if sum(isinstance(one, e.TurnBegan) and one.side is Side.HEROES for one in events[self._since :]) > 1:
            return
        if wish.doer and (session.view.in_combat or not session.view.figures[wish.doer].here):
            return
        if wish.patient and session.view.in_combat:
            return
        if option := wish.step(session.view, decision):
            self._wish = None if option.id in wish.options else wish
            self._choose(option.id)

    @property
    def pending(self) -> bool:
        decision = self._session.decision
        return self._wish is not None and decision is not None and decision.kind in OWN_TURN

    def _choose(self, option_id: str) -> None:
        self._session.choose(option_id)
        self._reached = len(self._session.events)

"""What every part of the table is handed for one frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine import Decision, Option
from engine.dungeon.asking import Ask
from engine.dungeon.figures import Figure
from engine.dungeon.views import View
from game.dungeon import words
from game.dungeon.choices import Choices
from game.dungeon.language import _
from game.dungeon.orders import Orders, Wish
from game.dungeon.words.human import FOR_CREATURES
from game.session import Session


@dataclass(frozen=True, slots=True)
class Context:
    """While events are being played, `view` is as far as they have got and there is no `decision`.

    `told` is how many of the session's events have been shown. `hero` is the one whose gear is in the tray.
    """

    session: Session
    orders: Orders
    view: View
    decision: Decision | None
    told: int
    hero: Figure
    choices: Choices
    pick: Callable[[Option], object] | None = None
    """Makes a choice, after asking if it is a costly one."""
    show: Callable[[str], object] | None = None
    """Makes another the `hero`."""

    @property
    def stamp(self) -> object:
        """Equal for as long as the rest is, and quicker to compare."""
        return self.session.version, self.told, self.decision is None, self.hero.id

    @property
    def kind(self) -> str:
        return self.decision.kind if self.decision else ""

    @property
    def actor(self) -> Figure | None:
        """The hero who is being asked."""
        return self.view.figures.get(self.decision.actor) if self.decision else None

    @property
    def acting(self) -> Figure | None:
        """The hero who may move and act now."""
        return self.actor if self.kind == Ask.ACT else None

    def offered(self, *verbs: str) -> list[Option]:
        return [option for option in self.decision.options if option.verb in verbs] if self.decision else []

    def option(self, option_id: str) -> Option | None:
        return self.decision.option(option_id) if self.decision else None

    def label(self, option: Option) -> str:
        assert self.decision
        return words.option_label(self.decision, option)

    def choose(self, option_id: str, then: Wish | None = None) -> None:
        self.orders.give(option_id, then)

    def choose_among(self, options: Sequence[Option]) -> None:
        """The player is asked, if there are several."""
        if len(options) != 1:
            self.orders.listed = tuple(options)
        elif self.pick:
            self.pick(options[0])
        else:
            self.choose(options[0].id)

    def refusal(self, piece: str, place: str | None = None) -> str | None:
        """Why a piece may not go there, as a sentence."""
        refused = self.session.why_not(piece, place) if self.decision else None
        if (
            refused
            and self.decision
            and self.decision.seat == self.view.seats
            and refused.key in FOR_CREATURES
        ):
            return _(FOR_CREATURES[refused.key])
        if refused and refused.key == "not-active" and self.kind == Ask.NEXT:
            return _("Choose a hero to act first.")
        return words.refusal_text(refused) if refused else None

"""What every part of the table is handed for one frame."""

from dataclasses import dataclass

from engine import Decision, Option
from engine.kingdom.views import View
from game.kingdom import words
from game.session import Session


@dataclass(frozen=True, slots=True)
class Context:
    """While events are being played, `view` is as far as they have got and there is no `decision`.

    `told` is how many of the session's events the journal may show. The `reader` is the seat whose
    cards are in the tray, and for whom odds and prices are given.
    """

    session: Session
    view: View
    decision: Decision | None
    told: int
    reader: int

    @property
    def kind(self) -> str:
        return self.decision.kind if self.decision else ""

    def on_the_right(self, seats: tuple[int, ...]) -> int:
        """Whose sheet stands there all through a fight: the first person's in it, or the challenger's."""
        return next((seat for seat in seats if seat in self.session.people), seats[0])

    def offered(self, *verbs: str) -> list[Option]:
        return [option for option in self.decision.options if option.verb in verbs] if self.decision else []

    def label(self, option: Option) -> str:
        assert self.decision
        return words.option_label(self.decision, option)

    def choose(self, option_id: str) -> None:
        self.session.choose(option_id)

    def refusal(self, piece: str, place: str | None = None) -> str | None:
        """Why a piece may not go there, as a sentence."""
        refused = self.session.why_not(piece, place) if self.decision else None
        return words.refusal_text(refused) if refused else None

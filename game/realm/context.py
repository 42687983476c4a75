"""What every part of the table is handed for one frame."""

from collections.abc import Callable
from dataclasses import dataclass

from engine import Decision
from engine.realm.views import View
from game.realm import words
from game.session import Session


def _stay(_clearing: str) -> None:
    """Without a map there is nowhere to look."""


@dataclass(frozen=True, slots=True)
class Context:
    """While events are being played, `view` is as far as they have got and there is no `decision`.

    `told` is how many of the session's events have been played; `focus` turns the map to a clearing.
    """

    session: Session
    view: View
    decision: Decision | None
    told: int
    focus: Callable[[str], object] = _stay

    @classmethod
    def of(cls, session: Session) -> "Context":
        """The game as it stands, with nothing left to play."""
        return cls(session, session.view, session.decision, len(session.events))

    def seat_name(self, seat: int) -> str:
        return self.session.names[seat]

    def choose(self, *option_ids: str) -> None:
        """Several ids are one gesture, and one undo."""
        self.session.choose_many(option_ids)

    def refusal(self, piece: str, place: str | None = None) -> str | None:
        """Why a piece may not go there, as a sentence."""
        refused = self.session.why_not(piece, place)
        return words.refusal_text(refused) if refused else None

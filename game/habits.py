"""Stops and standing answers: how a seat wants each kind of recurring decision handled."""

from dataclasses import dataclass
from enum import StrEnum

from engine import Decision


class Answer(StrEnum):
    NEVER = "never"
    ASK = "ask"
    ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class Habit:
    """A kind of decision that the in-game menu lists for each seat.

    With `always`, the id or verb of the option that means yes, it takes a standing answer; `never` names the
    option that means no, if that is not the default. Without, it is a routine decision at which a
    seat may set a stop. An `exact` answer is never taken for a verb.
    """

    kind: str
    label: str
    note: str = ""
    always: str | None = None
    never: str | None = None
    initial: Answer = Answer.NEVER
    exact: bool = False

    @property
    def is_stop(self) -> bool:
        return self.always is None

    def option_for(self, answer: Answer, decision: Decision) -> str | None:
        wanted = self.always if answer is Answer.ALWAYS else self.never or decision.default
        fitting = (o.id for o in decision.options if wanted == o.id or (wanted == o.verb and not self.exact))
        return next(fitting, None)

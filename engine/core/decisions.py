"""What a match asks of its players."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from engine.core.frozen import frozen

DONE = "done"
"""The id of the option that closes a run of choices."""

Detail: TypeAlias = int | str | bool


@frozen
class Option:
    """One legal answer. The table derives its drag from `piece` and `place`."""

    id: str
    piece: str | None = None
    place: str | None = None
    details: tuple[tuple[str, Detail], ...] = ()

    @property
    def verb(self) -> str:
        """The id up to its first colon."""
        return self.id.partition(":")[0]

    def detail(self, name: str) -> Detail | None:
        for key, value in self.details:
            if key == name:
                return value
        return None


@frozen
class Decision:
    """A question for one seat.

    Others must not watch a `private` decision. A `routine` one is a chance to act that players
    nearly always answer with its `default`.
    """

    seat: int
    actor: str
    kind: str
    options: tuple[Option, ...]
    private: bool = False
    routine: bool = False
    default: str | None = None

    def option(self, option_id: str) -> Option | None:
        for option in self.options:
            if option.id == option_id:
                return option
        return None


@frozen
class Refusal:
    """Why something may not be done: a message key and the rule behind it."""

    key: str
    rule: str = ""


T = TypeVar("T")
Rule: TypeAlias = Generator[Decision, Option, T]
"""A procedure that yields decisions and is resumed with the options chosen."""

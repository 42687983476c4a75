"""What the table keeps in a match's notes, and so in its saves."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel, NonNegativeInt, ValidationError

from engine import Match
from game.habits import Answer
from game.words import _

LONGEST_NAME = 20


def tidy(text: str, limit: int) -> str:
    """A name as it is shown: printable, on one line, and no longer than `limit`."""
    return "".join(letter for letter in " ".join(text.split()) if letter.isprintable())[:limit]


def default_name(seat: int, computer: bool = False) -> str:
    return (_("Computer {number}") if computer else _("Player {number}")).format(number=seat + 1)


class Stop(BaseModel, frozen=True):
    """A stop that lasts one day or round. With a `verb`, it holds only where that is on offer."""

    chapter: int
    seat: int
    kind: str
    verb: str


class Order(BaseModel, frozen=True):
    """An option to be taken unasked, if it comes on offer in this day or round."""

    chapter: int
    seat: int
    kind: str
    option: str


class Elapsed(BaseModel, frozen=True):
    """The whole seconds that each timed player has used in one turn."""

    turn: str = ""
    seconds: dict[str, NonNegativeInt] = {}


class Seating(BaseModel):
    names: list[str] = []
    open_table: bool = False
    computers: list[int] = []  # the seats that the adventurer plays
    former_computers: list[int] = []  # those that a person has since taken over
    answers: dict[str, dict[str, Answer]] = {}  # by seat, then by kind of decision
    stops: list[Stop] = []
    orders: list[Order] = []
    elapsed: Elapsed = Elapsed()

    @classmethod
    def read(cls, notes: dict[str, Any]) -> "Seating":
        """Notes that make no sense cost the names, not the game."""
        try:
            return cls.model_validate(notes)
        except ValidationError:
            return cls()

    @classmethod
    def of(cls, match: Match) -> "Seating":
        return cls.read(match.notes)

    def write_to(self, match: Match) -> None:
        match.notes.update(self.model_dump(mode="json", exclude=None if self.elapsed.turn else {"elapsed"}))

    def name(self, seat: int) -> str:
        given = tidy(self.names[seat], LONGEST_NAME) if seat < len(self.names) else ""
        return given or default_name(seat, seat in self.computers)

    def people(self, players: int) -> tuple[int, ...]:
        return tuple(seat for seat in range(players) if seat not in self.computers)

    def ever_computer(self, players: int) -> frozenset[int]:
        return frozenset(range(players)) & {*self.computers, *self.former_computers}

    def set_computers(self, seats: Collection[int]) -> None:
        self.former_computers = sorted({*self.former_computers, *self.computers} - set(seats))
        self.computers = sorted(seats)

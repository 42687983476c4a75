"""Who plays each seat, whose view is shown, and when the curtain is up."""

from engine import Match
from game.autosaver import Autosaver
from game.computer import can_play
from game.seating import Seating
from game.sitting.saving import SavedMatch


class Seats(SavedMatch):
    def __init__(self, match: Match, autosaver: Autosaver | None) -> None:
        super().__init__(match, autosaver)
        self._seating = Seating.of(match)
        self.people: tuple[int, ...]
        self.computers: frozenset[int] = frozenset()
        self._count_seats()
        self._last_seat: int | None = next(iter(self.people), None)
        self._heir: int | None = None  # the last person left, until he has been handed the screen
        self._trusted: int | None = None  # the seat that last lifted the curtain, while its privacy lasts
        self._peeking: int | None = None
        self._waiting = False  # the game will go on by itself

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._seating.name(self._player(seat)) for seat in range(self.match.players))

    def _player(self, seat: int) -> int:
        return self.match.rules.player_of(self.match.state, seat)

    @property
    def secretive(self) -> bool:
        """Whether there is anyone at the screen to keep secrets from."""
        return self._company > 1 and not self._seating.open_table

    def _count_seats(self) -> None:
        seats = range(self.match.players)
        self.people = self._seating.people(len(seats)) if can_play(self.match) else tuple(seats)
        self.computers = frozenset(seats) - set(self.people)
        self._company = len(set(map(self._player, self.people)))

    def reserve_seat(self, seat: int, name: str, *, computer: bool) -> None:
        """Says who will play a seat that is yet to be added to the match."""
        self.finish_saving()
        seating = self._seating
        seating.names = [*(seating.names + [""] * seat)[:seat], name]
        seating.computers = [other for other in seating.computers if other < seat] + [seat] * computer
        seating.write_to(self.match)

    def _keep_count(self) -> None:
        """A seat is added when someone joins, and goes again if that day is played anew."""
        if len(self.people) + len(self.computers) != self.match.players:
            self._count_seats()
            self._trusted = self._peeking = None
            if self._last_seat not in self.people:
                self._last_seat = next(iter(self.people), None)

    @property
    def asked(self) -> int | None:
        """The seat that the game is waiting for, even behind the curtain."""
        return self.match.decision.seat if self.match.decision else None

    @property
    def viewer(self) -> int | None:
        """Whose view is shown; None is what everyone knows."""
        if not self.secretive:
            return self._last_seat if self._heir is None else None
        return self._trusted if self._trusted is not None else self._peeking

    @property
    def curtain(self) -> int | None:
        """The seat to hand the screen to, while the curtain is up."""
        if self._heir is not None:
            return self._heir
        return self.asked if self._needs_curtain() and not self._waiting else None

    def _is_trusted(self, seat: int) -> bool:
        """No curtain rises between two seats of one player."""
        trusted = self._trusted
        return trusted is not None and seat in self.people and self._player(seat) == self._player(trusted)

    def _needs_curtain(self) -> bool:
        decision = self.match.decision
        if decision is None or decision.seat in self.computers:
            return False
        return self._heir is not None or (
            decision.private and self.secretive and self._trusted != decision.seat
        )

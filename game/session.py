"""A match at one screen: whose view is shown, what passes by itself, and the curtain."""

import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from typing import Any

from engine import Decision, Event, Match, Refusal, Result
from engine.core.record import Bookmark
from game.autosaver import Autosaver
from game.computer import Computer, Suggestion
from game.habits import Habit
from game.seating import Seating
from game.sitting.orders import StandingOrders
from game.trail import Act, Trail, Verb

THINKING_TIME = 0.005
"""Seconds after a frame for which the game may go on, before the next frame has its turn."""
HURRIED_THINKING_TIME = 0.010


class Session(StandingOrders):
    """Tables read `view`, `decision` and `events`, and act through the methods; never through `match`.

    `busy` paces the game: while it returns True nothing passes by itself and no curtain rises, so that the
    table can show what just happened. The app sets it to `ui.motion.busy` and calls `advance` after each
    frame. With no `busy`, everything that can pass does so at once. With `stay`, nothing passes until `start`
    or the first choice. The computer's seats pass like any routine decision, and their views are never shown.
    """

    def __init__(
        self,
        match: Match,
        habits: Sequence[Habit] = (),
        autosaver: Autosaver | None = None,
        busy: Callable[[], bool] | None = None,
        stop_key_held: Callable[[], bool] = lambda: False,
        stay: bool = False,
    ) -> None:
        super().__init__(match, autosaver, habits, stop_key_held)
        self.busy = busy
        self.version = 0  # grows whenever anything that a table reads may have changed
        self.computer = Computer()
        self._hurrying = self._rushing = False
        self._told = match.count_events(None)
        # Now, or a long game's journal would be sorted out in the middle of play.
        for seat in set(range(match.players)) - self.computers:
            match.count_events(seat)
        self._seen: tuple[Any, Sequence[Event]] | None = None
        self._before_change: Bookmark | None = None  # set while the match is changing
        self.trail = Trail(match.bookmark(), Act("stay"))
        self._settle(stay=True)
        if not stay:
            self.start()

    def start(self) -> None:
        self.finish_saving()
        moves = len(self.match.record.moves)
        self._begin("start")
        self._settle()
        if len(self.match.record.moves) != moves:
            self._save()

    def recover(self) -> None:
        """After an unexpected error: drops any half-made change, stays at that decision, and saves.

        Staying keeps an automatic answer from running into the same error.
        """
        self.finish_saving()
        if self._before_change:
            self.match = self.match.at(self._before_change)
        self._trusted = self._peeking = self.busy = None
        self._seating = Seating.of(self.match)
        self._count_seats()
        self.computer.forget()
        self._begin("stay")
        self._settle(stay=True)
        self._save()

    # ---- seats and the curtain
    def set_computers(self, seats: Collection[int]) -> None:
        """Gives these seats to the computer, and the rest to people."""
        self.finish_saving()
        secretive, viewer = self.secretive or self._heir is not None, self.viewer
        self._seating.set_computers(seats)
        self._seating.write_to(self.match)
        self._count_seats()
        self.computer.forget()
        # A lone person's secrets are always on show, but the one who is leaving may have the screen.
        alone = secretive and len(self.people) == 1 and viewer not in self.people
        self._heir = self.people[0] if alone else None
        self._peeking, self._hurrying, self._rushing = None, False, False
        if self._trusted not in self.people:
            self._trusted = None
        if self._last_seat not in self.people:
            self._last_seat = next(iter(self.people), None)
        self._begin("start")
        self._settle()
        self._save()

    def peek(self, seat: int | None) -> None:
        """Shows a seat's view while its owner holds a key or button; None ends it."""
        if seat != self._peeking and seat not in self.computers:
            self._peeking = seat
            self._changed()

    def lift_curtain(self) -> None:
        if self._heir is not None:
            self._heir = None
            self._settle()
        elif self.curtain is not None:
            self._trusted = self.curtain
            self._changed()

    # ---- what the table shows
    @property
    def view(self) -> Any:
        return self._sight()[0]

    @property
    def events(self) -> Sequence[Event]:
        """The viewer's journal. It changes with the viewer, and shrinks on undo."""
        return self._sight()[1]

    @property
    def public_events(self) -> int:
        """How many events everyone knows, by which the same moment is found in two journals."""
        return self.match.count_events(None)

    @property
    def decision(self) -> Decision | None:
        """What a person must answer now. None while passing, behind the curtain, and at the end."""
        unasked = self._waiting or self._needs_curtain() or self.asked in self.computers
        return None if unasked else self.match.decision

    @property
    def passing(self) -> bool:
        """The game will go on by itself once the table has shown what happened."""
        return self._waiting

    @property
    def halted(self) -> bool:
        """The computer is to choose, but waits for `start`: it is not let run into an error again."""
        return self.asked in self.computers and not self._waiting and self._heir is None

    @property
    def hurrying(self) -> bool:
        """A `skip` or a `rush` has yet to get there."""
        return self._hurrying

    @property
    def rushing(self) -> bool:
        return self._rushing

    @property
    def result(self) -> Result | None:
        return self.match.result

    @property
    def ranked(self) -> bool:
        """False once a day or round has been played again."""
        return self.match.ranked

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo and self.curtain is None and self.asked not in self.computers

    @property
    def commands(self) -> tuple[str, ...]:
        return self.match.commands

    def why_not(self, piece: str, place: str | None = None) -> Refusal | None:
        return self.match.why_not(piece, place)

    def suggest(self) -> "Future[Suggestion]":
        """What the computer would do at `decision`, knowing what that seat knows."""
        assert self.decision
        self.finish_saving()
        return self.computer.suggest(self.match)

    def journal_of(self, seat: int | None) -> Sequence[Event]:
        """For a private result, to be shown only while its owner holds a button if the game is secretive."""
        return self.match.journal(seat)

    def _sight(self) -> tuple[Any, Sequence[Event]]:
        if self._seen is None:
            self._seen = self.match.view(self.viewer), self.match.journal(self.viewer)
        return self._seen

    # ---- acting; each raises IllegalChoice as the match does, changing nothing
    def choose(self, option_id: str) -> None:
        self._act("choose", (option_id,), self.match.choose)

    def choose_many(self, option_ids: Sequence[str]) -> None:
        """Several choices that are undone as one. Only the last may roll dice or hand over."""
        self.revise(0, option_ids)

    def revise(self, undo_count: int, option_ids: Sequence[str]) -> None:
        self._act("revise", (undo_count, tuple(option_ids)), self.match.revise, stay=not option_ids)

    def undo(self) -> None:
        self._act("undo", (), self.match.undo, stay=True)

    def command(self, command: str) -> None:
        self._act("command", (command,), self.match.command)

    def replay_chapter(self, chapter: int) -> None:
        def go_back(chapter: int) -> None:
            self.match.replay_chapter(chapter)
            self._trusted, self._told = None, self.match.count_events(None)
            self._seating.stops, self._seating.orders = [], []
            self._seating.write_to(self.match)

        self._act("replay_chapter", (chapter,), go_back)

    def _act(
        self, verb: Verb, arguments: tuple[Any, ...], change: Callable[..., None], stay: bool = False
    ) -> None:
        self.finish_saving()
        self._begin(verb, arguments)
        change(*arguments)
        self.computer.forget()
        self._still_routine = self._hurrying = self._rushing = False
        self._settle(stay=stay)
        self._save()

    def _begin(self, verb: Verb, arguments: tuple[Any, ...] = ()) -> None:
        self._before_change = self.match.bookmark()
        self.trail = Trail(self._before_change, Act(verb, arguments, self.viewer, self._stop_key_held()))

    # ---- passing
    def advance(self) -> None:
        """Goes on, unless the table is busy, until there is something new to show or to ask."""
        if self._waiting and (self._hurrying or not (self.busy and self.busy())):
            self._go_on()

    def skip(self) -> None:
        """Goes straight to the next thing that a person must do, or else to the next day or round."""
        if self._waiting:
            self._hurrying = True
            self._go_on()

    def rush(self, wanted: bool = True) -> None:
        """Skips day after day, until the game ends or a person is asked."""
        self._hurrying = self._rushing = wanted and self._waiting

    def _go_on(self) -> None:
        self.finish_saving()
        deadline = time.perf_counter() + (HURRIED_THINKING_TIME if self._hurrying else THINKING_TIME)
        if self.asked in self.computers:
            if self.computer.idle:  # or a bug report would have to replay from a person's last choice
                self.trail = Trail(self.match.bookmark(), Act("start"))
            if not self.computer.has_answer(self.match, deadline):
                return
        chapter, self._told = self.match.chapter, self.match.count_events(None)
        self._settle(deadline=deadline)
        if self.match.chapter != chapter:
            self._hurrying = self._rushing
        if not self._waiting or (self.computers and self.match.chapter != chapter):
            self._save()

    def _settle(self, stay: bool = False, deadline: float | None = None) -> None:
        """Passes what may be passed. A decision reached by undo stays, or it could never be changed.

        In a paced game the computer thinks only between frames, which is when there is a `deadline`.
        """
        chapter, first, pending = self.match.chapter, len(self.match.record.moves), False

        def news() -> bool:
            return self.busy is not None and not self._hurrying and self.match.count_events(None) > self._told

        def computer_is_ready() -> bool:
            if self.busy is None:
                return self.computer.has_answer(self.match, time.perf_counter() + THINKING_TIME)
            if deadline is None or self.match.chapter != chapter:
                return False
            return len(self.match.record.moves) == first or self.computer.has_answer(self.match, deadline)

        self._keep_count()
        while not stay and self._heir is None:
            self._keep_count()
            computers_turn = self.asked in self.computers
            answer = None if computers_turn else self._automatic_answer()
            pending = computers_turn or answer is not None
            if not pending or news() or (computers_turn and not computer_is_ready()):
                break
            self._before_change = self.match.bookmark()
            self._pass(answer or self.computer.answer())
        self._before_change = None
        decision = self.match.decision
        if decision and decision.private and self._is_trusted(decision.seat):
            self._trusted = decision.seat
        else:
            self._trusted = None
        self._waiting = pending or (self._needs_curtain() and self._heir is None and news())
        if not self._waiting:
            self._hurrying = self._rushing = False
            self._told = self.match.count_events(None)
        if self.curtain is not None:
            self._peeking = None
        if decision and decision.seat in self.people:
            self._last_seat = decision.seat
        self._changed()

    def _changed(self) -> None:
        self._seen = None
        self.version += 1

    def close(self) -> None:
        """Waits for the autosave, and leaves it free for another window."""
        self.computer.close()
        if self._autosaver:
            self._autosaver.close()

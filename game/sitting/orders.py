"""What is answered without asking: standing answers, stops, and the orders of the day."""

from collections.abc import Callable, Iterable, Sequence

from engine import Decision, Match
from game.autosaver import Autosaver
from game.habits import Answer, Habit
from game.seating import Elapsed, Order, Stop
from game.sitting.seats import Seats


class StandingOrders(Seats):
    def __init__(
        self,
        match: Match,
        autosaver: Autosaver | None,
        habits: Sequence[Habit],
        stop_key_held: Callable[[], bool],
    ) -> None:
        super().__init__(match, autosaver)
        self.habits = {habit.kind: habit for habit in habits}
        self.lingering: frozenset[str] = frozenset()  # kinds that wait to be read, even with one option
        self._stop_key_held = stop_key_held
        self._still_routine = False  # the last choice was an order, carried out at a routine decision

    def answer(self, seat: int, kind: str) -> Answer:
        return self._seating.answers.get(str(seat), {}).get(kind, self.habits[kind].initial)

    def set_answer(self, seat: int, kind: str, answer: Answer) -> None:
        """Applies from the next decision on. For a stop, ASK sets it and NEVER clears it."""
        self.finish_saving()
        self._seating.answers.setdefault(str(seat), {})[kind] = answer
        self._seating.write_to(self.match)
        self._save()

    def stops_today(self, seat: int) -> set[tuple[str, str]]:
        """The kind and verb of each stop that ends with this day or round."""
        now = self.match.chapter, seat
        return {(stop.kind, stop.verb) for stop in self._seating.stops if (stop.chapter, stop.seat) == now}

    def set_stops_today(self, seat: int, stops: Iterable[tuple[str, str]], wanted: bool) -> None:
        self.finish_saving()
        today = self.match.chapter
        changed = [Stop(chapter=today, seat=seat, kind=kind, verb=verb) for kind, verb in stops]
        kept = [stop for stop in self._seating.stops if stop.chapter == today and stop not in changed]
        self._seating.stops = kept + changed * wanted
        self._seating.write_to(self.match)
        self._save()

    def orders_today(self, seat: int, kind: str) -> list[str]:
        """The options that are to be taken unasked at this kind of decision, until the day or round ends."""
        now = self.match.chapter, seat, kind
        return [one.option for one in self._seating.orders if (one.chapter, one.seat, one.kind) == now]

    def set_orders_today(self, seat: int, kind: str, option_ids: Iterable[str]) -> None:
        self.finish_saving()
        today = self.match.chapter
        kept = [o for o in self._seating.orders if o.chapter == today and (o.seat, o.kind) != (seat, kind)]
        self._seating.orders = kept + [
            Order(chapter=today, seat=seat, kind=kind, option=o) for o in option_ids
        ]
        self._seating.write_to(self.match)
        self._save()

    @property
    def elapsed(self) -> Elapsed:
        return self._seating.elapsed

    def note_elapsed(self, elapsed: Elapsed, *, save: bool) -> None:
        """Unless it is saved now, it goes with the next save."""
        self.finish_saving()
        self._seating.elapsed = elapsed
        self._seating.write_to(self.match)
        if save:
            self._save()

    def _ordered_answer(self, decision: Decision) -> str | None:
        return next(filter(decision.option, self.orders_today(decision.seat, decision.kind)), None)

    def _is_routine(self, decision: Decision) -> bool:
        """A rule that asks again after an order has not been stopped by anyone."""
        return decision.routine or self._still_routine

    def _is_stopped_today(self, decision: Decision) -> bool:
        verbs = {verb for kind, verb in self.stops_today(decision.seat) if kind == decision.kind}
        return "" in verbs or any(option.verb in verbs for option in decision.options)

    def _automatic_answer(self) -> str | None:
        decision = self.match.decision
        if decision and (ordered := self._ordered_answer(decision)):
            return ordered
        if decision is None or self._stop_key_held() or self._is_stopped_today(decision):
            return None
        if decision.kind in self.lingering:
            return None
        if habit := self.habits.get(decision.kind):
            answer = self.answer(decision.seat, decision.kind)
            if answer is Answer.ASK:
                return None if habit.is_stop else _only_option(decision)
            if not habit.is_stop and (option := habit.option_for(answer, decision)):
                return option
        return decision.default if self._is_routine(decision) and decision.default else _only_option(decision)

    def _pass(self, answer: str) -> None:
        asked = self.match.decision
        assert asked
        ordered = self._is_routine(asked) and answer == self._ordered_answer(asked)
        self.match.choose(answer, automatic=True)
        now = self.match.decision
        self._still_routine = (
            ordered and now is not None and (now.kind, now.actor) == (asked.kind, asked.actor)
        )


def _only_option(decision: Decision) -> str | None:
    """Passing a private decision would tell everyone that it had only one option."""
    return decision.options[0].id if len(decision.options) == 1 and not decision.private else None

"""How much a frame may paint. The rest is left to the next ones, so that the pointer never sticks."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain

SECONDS = 0.004
"""For painting, in a frame of the usual weight. A lighter frame may paint more, and a heavier one less."""
_USUAL_FRAME = 0.005  # without its painting, and without the flip
_LEAST, _MOST = 0.0008, 0.005
_LATE = 0.006  # into a frame, after which whatever can wait does
_SPARE_UNTIL = 0.008  # into a frame that is already drawn, for work that is not yet to be seen
_LONGEST_WITHOUT = 3  # frames in a row, after which such work gets a little time however late it is
_CATCHING_UP = 0.02  # for a frame that follows one too bare to show
_MOST_MISSING = 40  # sprites; any more, and the frame is a new layout
_DOUBLES_AFTER = 20  # frames with something missing, so that what is drawn last cannot be starved


class Ration:
    """It is `enforced` in a live window only; screenshots and tests get every frame whole."""

    def __init__(self, enforced: bool, clock: Callable[[], float] = time.perf_counter) -> None:
        self.owed = 0  # things that this frame has left for the next
        self.missing = 0  # those of them that leave a gap
        self.likenesses_first = False
        self._enforced = enforced
        self._clock = clock
        self._left = self._used = self._late_at = 0.0
        self._began: float | None = None
        self._weight = _USUAL_FRAME
        self._lifted = self._lift_next = self._catching_up = self._starved = False
        self._frames_missing = 0
        self._excused = self._frames_without = 0
        self._chores: list[Iterator[None]] = []
        self._spending = self._after_zoom = False

    @property
    def owing(self) -> bool:
        return bool(self.owed)

    @property
    def lifted(self) -> bool:
        return self._lifted or not self._enforced

    @property
    def late(self) -> bool:
        return not self.lifted and self._clock() > self._late_at

    @property
    def spent(self) -> bool:
        """However slow the machine, at least every other frame paints something."""
        return not self.lifted and (self._left <= 0 or (self.late and not (self._starved and not self._used)))

    @property
    def overwhelmed(self) -> bool:
        """So much is missing that a short wait looks better than showing the frame.

        Not on zooming out over a large map, when pieces may as well appear over the next few frames.
        """
        return not self._after_zoom and self.missing > (0 if self._catching_up else _MOST_MISSING)

    def lift(self) -> None:
        """For this frame and the next: a new screen must appear whole, with nothing left of the last."""
        self._lifted = self._lift_next = True

    def prefer_likenesses(self) -> None:
        """For the rest of this frame. While a board zooms, each size is gone before it could be painted."""
        self.likenesses_first, self._left = not self.lifted, min(self._left, _LEAST)
        self._after_zoom, self._frames_missing = True, 0  # or the first frame at rest would paint it all

    def forgo(self) -> None:
        """For a frame that nobody will see."""
        self._left = 0

    def start_clock(self) -> None:
        """A frame's time runs from the first event that leads to it."""
        if self._began is None:
            self._began = self._clock()

    def begin_frame(self) -> None:
        self.start_clock()
        self._catching_up, self._starved = self.overwhelmed, bool(self.owed) and not self._used
        self._after_zoom = self._after_zoom and bool(self.missing)
        self._frames_missing = self._frames_missing + 1 if self.missing or self._excused else 0
        growth = 1 + self._frames_missing / _DOUBLES_AFTER
        allowed = min(_MOST, max(_LEAST, SECONDS + _USUAL_FRAME - self._weight))
        self._left = (_CATCHING_UP if self._catching_up else allowed) * growth
        self._late_at = (self._began or 0) + (
            _CATCHING_UP + self._weight if self._catching_up else _LATE
        ) * growth
        self._lifted, self._lift_next = self._lift_next, False
        self.owed = self.missing = self._excused = 0
        self.likenesses_first, self._used, self._chores = False, 0.0, []

    def end_frame(self, seen: bool) -> None:
        if seen:
            self._weight = self._clock() - (self._began or 0) - self._used
            self._do_chores()
            self.stop_clock()
        else:  # it painted nothing, so what it lacked says nothing of the next
            self.missing = self.missing if self._catching_up else 0

    def put_off(self, steps: Iterator[None], awaited: bool = True) -> None:
        """Takes short steps of some work in what time the frame has left. Offer it again in the next.

        Unless it is `awaited`, no frame is asked for on its account.
        """
        self._chores.append(steps)
        self.owed += awaited

    def _do_chores(self) -> None:
        steps, until = chain(*self._chores), (self._began or 0) + _SPARE_UNTIL
        self._frames_without = self._frames_without + 1 if self._chores and self._clock() >= until else 0
        # A slow machine has no time to spare, ever. A frame that has painted waits a little longer for it.
        if self._frames_without > _LONGEST_WITHOUT * (3 if self._used else 1):
            until = self._clock() + _LEAST
        while self._clock() < until or not self._enforced:
            if next(steps, True):
                return

    def stop_clock(self) -> None:
        self._began = None

    @contextmanager
    def spending(self) -> Iterator[None]:
        started, outermost, self._spending = self._clock(), not self._spending, True
        try:
            yield
        finally:
            if outermost:
                seconds, self._spending = self._clock() - started, False
                self._left, self._used = self._left - seconds, self._used + seconds

    def owe(self, urgent: bool) -> None:
        """It is `urgent` if no likeness of the thing could be shown meanwhile."""
        self.owed += 1
        self.missing += urgent

    def excuse(self, count: int) -> None:
        """An older picture covers so many of the gaps."""
        self.missing -= count
        self._excused += count

"""How much a frame may paint. The rest is left to the next ones, so that the pointer never sticks."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS = 0.004
_MOST_MISSING = 40  # sprites; any more, and the frame is a new layout
_DOUBLES_AFTER = 3  # frames with something missing, so that what is drawn last cannot be starved


class Ration:
    """It is `enforced` in a live window only; screenshots and tests get every frame whole."""

    def __init__(self, enforced: bool) -> None:
        self.owing = False  # this frame has left something for the next
        self.likenesses_first = False
        self._enforced = enforced
        self._left = 0.0
        self._lifted = self._lift_next = False
        self._missing = 0
        self._frames_missing = 0

    @property
    def lifted(self) -> bool:
        return self._lifted or not self._enforced

    @property
    def spent(self) -> bool:
        return self._left <= 0 and not self.lifted

    @property
    def overwhelmed(self) -> bool:
        """So much is missing that a short wait looks better than showing the frame."""
        return self._missing > _MOST_MISSING

    def lift(self) -> None:
        """For this frame and the next: a new screen must appear whole, with nothing left of the last."""
        self._lifted = self._lift_next = True

    def prefer_likenesses(self) -> None:
        """For the rest of this frame. While a board zooms, each size is gone before it could be painted."""
        self.likenesses_first = not self.lifted

    def forgo(self) -> None:
        """For a frame that nobody will see."""
        self._left = 0

    def begin_frame(self) -> None:
        self._frames_missing = self._frames_missing + 1 if self._missing else 0
        self._left = SECONDS * (1 + self._frames_missing / _DOUBLES_AFTER)
        self._lifted, self._lift_next = self._lift_next, False
        self.owing, self.likenesses_first, self._missing = False, False, 0

    @contextmanager
    def spending(self) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self._left -= time.perf_counter() - started

    def owe(self, urgent: bool) -> None:
        """It is `urgent` if no likeness of the thing could be shown meanwhile."""
        self.owing = True
        self._missing += urgent

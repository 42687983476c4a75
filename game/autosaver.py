"""Keeps the game in play on disk, in a file that no other running copy writes to."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import engine
from engine import Match, SaveError
from game.library import Claim
from game.memory import return_holes

COPY_EVERY = 20
"""Writes between earlier copies. Each new day or round gets one too."""
_LONGEST_DELAY = 0.05
"""Seconds for which a write waits for the frame that shows the choice, rather than slow it."""
FIRST_DELAY = 0.5
"""The same for a table's first frame, which is far longer, as is its first write."""


class Autosaver:
    """Writes in the background. `on_change` is called from there when writes start or stop failing."""

    def __init__(
        self, claim: Claim, describe: Callable[[Match], str], on_change: Callable[[SaveError | None], object]
    ) -> None:
        self._claim = claim
        self._file = engine.Autosave(claim.path)
        self._describe = describe
        self._on_change = on_change
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._go = threading.Event()
        self._writing: Future[None] | None = None
        self._copied_chapter: int | None = None
        self._uncopied = 0
        self.failing = False

    def write(self, match: Match, delay: float = _LONGEST_DELAY) -> None:
        self.wait()
        self._go.clear()
        self._writing = self._thread.submit(self._write, match, delay)

    def hurry(self) -> None:
        """The frame is drawn, so the write may have the interpreter."""
        self._go.set()

    @property
    def busy(self) -> bool:
        return self._writing is not None and not self._writing.done()

    def wait(self) -> None:
        """Raises, once, whatever unexpected error the last write met."""
        writing, self._writing = self._writing, None
        if writing:
            self.hurry()
            writing.result()

    def close(self) -> None:
        try:
            self.wait()
        finally:
            self._claim.release()

    def _write(self, match: Match, delay: float) -> None:
        self._go.wait(delay)
        match.notes["description"] = self._describe(match)
        try:
            self._claim.hold()
            self._file.write(match)
        except SaveError as error:
            self._set_failure(error)
        else:
            self._set_failure(None)
            self._copy_if_due(match)

    def _set_failure(self, error: SaveError | None) -> None:
        if self.failing != bool(error):
            self.failing = bool(error)
            self._on_change(error)

    def _copy_if_due(self, match: Match) -> None:
        self._uncopied += 1
        if match.chapter != self._copied_chapter or self._uncopied >= COPY_EVERY:
            with suppress(SaveError):  # the game itself is saved, and the next write tries again
                self._claim.keep_copy(self._file)
                self._copied_chapter, self._uncopied = match.chapter, 0
            return_holes()  # here, as it is due about as often, and is better done off the frames' thread

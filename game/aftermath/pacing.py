"""Long work, done a little in each frame."""

import time
from collections.abc import Iterator

from game.ui import Ui

SLICE = 0.006  # seconds


def work_on(ui: Ui, steps: Iterator[object]) -> bool:
    """Takes at least one step, and asks for another frame unless it has taken the last."""
    until = time.perf_counter() + SLICE
    for _step in steps:
        if time.perf_counter() > until:
            ui.dirty = True
            return False
    return True

"""What a save may hold at most. Each limit is far above any real game; docs/saves.md lists them."""

import re
from collections.abc import Iterator
from typing import Any

MEGABYTE = 1 << 20
MOST_BYTES = 128 * MEGABYTE
"""The limit on a file, and again on what it unpacks to."""
MOST_HEADER_BYTES = MEGABYTE
"""A list of saves reads every header."""
MOST_CONTAINERS = 4_000_000
"""Lists and objects, which take far more memory than their two brackets."""
MOST_NESTING = 32
MOST_REPLAYED = 10_000
"""Moves since the checkpoint, which loading has to play again."""
LARGEST_NUMBER = 10**9
MOST_STEPS = 5_000
"""Steps between two decisions."""

# A fraction is saved as text, and reading "1e999999999" would take hours.
_VAST_NUMERAL = re.compile(r"\s*[-+]?[\d_.]+[eE][-+]?[\d_]+\s*|[-+\d_./\s]{40,}")


def too_deep(value: Any) -> bool:
    return any(depth > MOST_NESTING for depth, _ in enumerate(_levels(value)))


def has_vast_number(value: Any) -> bool:
    plain = {leaf for level in _levels(value) for leaf in level if type(leaf) in (str, int, float)}
    return any(
        _VAST_NUMERAL.fullmatch(leaf) if isinstance(leaf, str) else not abs(leaf) <= LARGEST_NUMBER
        for leaf in plain
    )


def _levels(value: Any) -> Iterator[list[Any]]:
    """A JSON value, then all that lies directly inside it, and so on."""
    level = [value]
    while level:
        yield level
        inner: list[Any] = []
        for holder in level:
            if type(holder) is dict:
                inner += holder.values()
            elif type(holder) is list:
                inner += holder
        level = inner

"""The computer players."""

from collections.abc import Callable

from engine.core.game import Bot


def _adventurer(seed: int) -> Bot:
    from engine.mistfall.bots.adventurer import Adventurer

    return Adventurer(seed)


BOTS: dict[str, Callable[[int], Bot]] = {"adventurer": _adventurer}

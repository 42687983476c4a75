"""The computer players."""

from collections.abc import Callable

from engine.core.game import Bot


def _adventurer(_seed: int) -> Bot:
    from engine.dungeon.bots.adventurer import Adventurer

    return Adventurer()


BOTS: dict[str, Callable[[int], Bot]] = {"adventurer": _adventurer}

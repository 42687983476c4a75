"""The computer players."""

from collections.abc import Callable

from engine.core.game import Bot

BOTS: dict[str, Callable[[int], Bot]] = {}

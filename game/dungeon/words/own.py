"""The heroes of players' own that have been met. An id always means the same name and likeness."""

from collections.abc import Iterable

from engine.dungeon.careers.sheet import HeroSheet

ANYONE = "own_0000000000"
"""Stands for them all, in the hall of fame."""
KNOWN: dict[str, HeroSheet] = {}


def introduce(sheets: Iterable[HeroSheet]) -> None:
    """Before anything is said of them, as lines once worded are kept."""
    KNOWN.update({one.id: one for one in sheets if not one.ready})

"""The heroes of players' own that have been met. An id always means the same name and likeness."""

from collections.abc import Iterable

from engine.dungeon.careers.sheet import HeroSheet

ANYONE = "own_0000000000"
"""Stands for them all, in the hall of fame."""
KNOWN: dict[str, HeroSheet] = {}
RENAMED: dict[str, str] = {}
"""What the game at the table calls those of its heroes who began as ready ones, and so keep their ids."""


def introduce(sheets: Iterable[HeroSheet]) -> None:
    """Before anything is said of them, as lines once worded are kept."""
    KNOWN.update({one.id: one for one in sheets if not one.ready})


def new_names(sheets: Iterable[HeroSheet]) -> dict[str, str]:
    return {one.id: one.name for one in sheets if one.ready and one.name}


def call_by_their_names(sheets: Iterable[HeroSheet]) -> None:
    """As a game comes to the table, in place of the last one's."""
    RENAMED.clear()
    RENAMED.update(new_names(sheets))

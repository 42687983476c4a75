"""Hiring and keeping mercenaries and animals."""

from collections.abc import Iterator

from engine.dungeon.figures import Figure
from engine.dungeon.options import Options
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable


def followers(scene: Scene, hero: Figure) -> list[Figure]:
    return []


def for_hire(scene: Scene, options: Options, hero: Figure, sort: str) -> Iterator[tuple[str, int, str]]:
    yield from ()


def hire(table: DungeonTable, hero: Figure, kind: str) -> None:
    raise NotImplementedError


def release(table: DungeonTable, follower: Figure) -> None:
    raise NotImplementedError


def keep_up(table: DungeonTable, hero: Figure) -> None:
    pass


def fights(kind: str) -> bool:
    return True

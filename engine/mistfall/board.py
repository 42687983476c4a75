"""The map: which locations touch, and where the party may go."""

from collections.abc import Iterable
from functools import cache

from engine.mistfall.content import QUESTS
from engine.mistfall.state import Position
from engine.mistfall.terms import SAFE

TILE = 2
"""A tile's side, in the units of a spot."""


@cache
def corner_of(spot: str) -> tuple[int, int]:
    x, y = spot.split(",")
    return int(x), int(y)


@cache
def touch(one: str, other: str) -> bool:
    """Adjacent locations share all or part of a side; a corner is not enough."""
    near, far = sorted(abs(a - b) for a, b in zip(corner_of(one), corner_of(other), strict=True))
    return far == TILE and near < TILE


def neighbours(spots: Iterable[str], spot: str) -> list[str]:
    return [other for other in spots if touch(spot, other)]


def at_lair(position: Position) -> bool:
    return position.spot == QUESTS[position.quest].lair


def is_barred(position: Position, spot: str) -> bool:
    return spot == QUESTS[position.quest].lair and any(tile.sealed for tile in position.tiles.values())


def destinations(position: Position) -> dict[str, int]:
    """Relocating the party: each location that it can reach, with the price in Resolve, affordable or not."""
    tiles, here = position.tiles, position.spot
    if at_lair(position):
        return {}
    if tiles[here].danger != SAFE:
        return {spot: 0 for spot in neighbours(tiles, here) if tiles[spot].danger == SAFE}
    steps = {here: 0}
    passable = [here]
    for spot in passable:
        for other in neighbours(tiles, spot):
            if other not in steps and not is_barred(position, other):
                steps[other] = steps[spot] + 1
                if tiles[other].danger == SAFE:
                    passable.append(other)
    return {
        spot: 0 if entered == 1 else entered
        for spot, entered in steps.items()
        if entered == 1 or tiles[spot].danger != SAFE
    }


def coming_spread(position: Position) -> dict[str, int]:
    """The locations that the Mist has yet to claim, each with the round at whose end it will."""
    quest = QUESTS[position.quest]
    rounds = {spot: quest.spreads_every * number for number, spot in enumerate(quest.spread, 1)}
    return {spot: due for spot, due in rounds.items() if due >= position.round}

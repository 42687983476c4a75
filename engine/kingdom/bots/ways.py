"""Distances along the roads."""

from functools import lru_cache

from engine.kingdom.board import Map, beside, roads_of

BETWEEN_CENTRES = 3


class Ways:
    def __init__(self, layout: tuple[tuple[str, str, int], ...]) -> None:
        spots = {spot for spot, _, _ in layout}
        self.ends: dict[str, list[str]] = {}
        """For each empty spot, the tiles whose roads lead to it."""
        self._next: dict[str, list[str]] = {}
        self._from: dict[str, dict[str, int]] = {}
        for spot, tile, turn in layout:
            around = beside(spot)
            self._next[spot] = joined = []
            for side in roads_of(tile, turn):
                if around[side] in spots:
                    joined.append(around[side])
                else:
                    self.ends.setdefault(around[side], []).append(spot)

    def steps_from(self, spot: str) -> dict[str, int]:
        """From one centre to every other."""
        if spot not in self._from:
            self._from[spot] = steps = {spot: 0}
            reached = [spot]
            for here in reached:
                for other in self._next[here]:
                    if other not in steps:
                        steps[other] = steps[here] + BETWEEN_CENTRES
                        reached.append(other)
        return self._from[spot]

    def steps(self, square: str, spot: str) -> int:
        """From a square to the centre of a tile."""
        steps, here, side = self.steps_from(spot), square[:-2], square[-1]
        if side == "c":
            return steps[here]
        return min(steps[here] + 1, steps.get(beside(here)[side], steps[here]) + 2)


def ways_of(tiles: Map) -> Ways:
    return _ways(tuple([(spot, laid.tile, laid.turn) for spot, laid in tiles.items()]))


_ways = lru_cache(maxsize=4)(Ways)

"""Squares, walls, heights and distances ("Movimiento y terreno")."""

from collections.abc import Iterable
from typing import Any

from engine.dungeon.items.components import Furnishing
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.pieces import Section
from engine.dungeon.terms import DIRECTIONS, WALL_HEIGHT, Ground, Square, span

FAR = 999
"""The distance between squares that nothing joins."""
_STAIRS, _RAISED = "abcde", "12345"
_SIDES = DIRECTIONS[::2]


class Grid:
    """An index of a board. It knows nothing of figures."""

    def __init__(
        self,
        sections: tuple[Section, ...],
        openings: tuple[tuple[Square, Square], ...],
        fixtures: tuple[tuple[str, tuple[Square, ...]], ...],
        altered: tuple[tuple[Square, Ground], ...],
    ) -> None:
        self.sections: dict[Square, Section] = {}
        self.ground: dict[Square, Ground] = {}
        self.floors: dict[Square, int] = {}
        """The height of each square's floor."""
        for section in sections:
            for square, glyph in section.glyphs().items():
                self.sections[square] = section
                self.ground[square], self.floors[square] = _GLYPHS[glyph]
        self.ground.update(altered)
        self.grounds = frozenset(self.ground.values())
        self.furniture: dict[Square, Furnishing] = {
            square: FIXTURES[kind]
            for kind, squares in fixtures
            for square in squares
            if FIXTURES[kind].height
        }
        """Whatever has a height: chests are in nobody's way."""
        self._openings = {*openings, *((b, a) for a, b in openings)}
        self._links: dict[Square, tuple[Square, ...]] = {}
        self._steps: dict[Square, tuple[Square, ...]] = {}
        self.memo: dict[object, Any] = {}
        """For whoever works out more from this grid alone."""
        self._distances: dict[Square, dict[Square, int]] = {}

    def wall_between(self, a: Square, b: Square) -> bool:
        """Of two squares that share an edge. A shut door is a wall, and so is the edge of the known."""
        here, there = self.sections.get(a), self.sections.get(b)
        return here is None or there is None or (here is not there and (a, b) not in self._openings)

    def impassable(self, square: Square) -> bool:
        if self.ground.get(square, Ground.ROCK) is Ground.ROCK:
            return True
        return square in self.furniture and self.furniture[square].impassable

    def surface(self, square: Square) -> int:
        """The height at which a figure stands there, or of whatever fills the square."""
        if self.ground.get(square, Ground.ROCK) is Ground.ROCK:
            return self.floors.get(square, 0) + WALL_HEIGHT
        standing = self.furniture.get(square)
        return self.floors[square] + (standing.height if standing else 0)

    def touching(self, a: Square, b: Square) -> bool:
        """Neighbours with no wall between them. One may reach round a corner, though not step round it."""
        if span(a, b) != 1:
            return False
        if a[0] == b[0] or a[1] == b[1]:
            return not self.wall_between(a, b)
        return any(
            not (self.wall_between(a, corner) or self.wall_between(corner, b) or self.impassable(corner))
            for corner in ((a[0], b[1]), (b[0], a[1]))
        )

    def across_stairs(self, a: Square, b: Square) -> bool:
        """One is on stairs, and the other lies beside them rather than at either end."""
        first, second = self.ground.get(a) is Ground.STAIRS, self.ground.get(b) is Ground.STAIRS
        if first == second:
            return False
        stair, other = (a, b) if first else (b, a)
        level = (other[0], stair[1]) if self._runs_east(stair) else (stair[0], other[1])
        return level == stair or self.ground.get(level) is Ground.STAIRS

    def links(self, square: Square) -> tuple[Square, ...]:
        """The neighbours that only walls and impassable things would not keep one from."""
        found = self._links.get(square)
        if found is None:
            x, y = square
            sides = [to for east, south in _SIDES if self._joined(square, to := (x + east, y + south))]
            corners = [
                to
                for east, south in DIRECTIONS[1::2]
                if (a := (x + east, y)) in sides
                and (b := (x, y + south)) in sides
                and self._joined(a, to := (x + east, y + south))
                and self._joined(b, to)
            ]
            found = self._links[square] = (*sides, *corners)
        return found

    def steps(self, square: Square) -> tuple[Square, ...]:
        """Those of the links that do not cross the side of a stair, or cut its corner."""
        found = self._steps.get(square)
        if found is None:
            found = self._steps[square] = tuple(
                to for to in self.links(square) if not self._banister(square, to)
            )
        return found

    def distances(self, start: Square) -> dict[Square, int]:
        """ "Medir las distancias": as a walk that only impassable things hinder. Do not change the result."""
        found = self._distances.get(start)
        if found is None:
            found = self._distances[start] = self.spread((start,))
        return found

    def distance(self, a: Square, b: Square) -> int:
        return self.distances(a).get(b, FAR)

    def spread(self, starts: Iterable[Square], limit: int = FAR) -> dict[Square, int]:
        """The distance from the nearest of these to each square within the limit, nearest first."""
        found = dict.fromkeys(starts, 0)
        edge, depth = list(found), 0
        while edge and depth < limit:
            depth += 1
            beyond = []
            for square in edge:
                for to in self.links(square):
                    if to not in found:
                        found[to] = depth
                        beyond.append(to)
            edge = beyond
        return found

    def _joined(self, a: Square, b: Square) -> bool:
        return not self.wall_between(a, b) and not self.impassable(b)

    def _banister(self, a: Square, b: Square) -> bool:
        corners = ((a[0], b[1]), (b[0], a[1]))
        if not any(self.ground.get(square) is Ground.STAIRS for square in (a, b, *corners)):
            return False
        return any(self.across_stairs(end, corner) for end in (a, b) for corner in corners if corner != end)

    def _runs_east(self, stair: Square) -> bool:
        """Stairs run the way in which the floor climbs the more steadily."""
        x, y = stair

        def climb(before: Square, after: Square) -> int:
            here = self.floors[stair]
            rises = [self.floors[one] - here for one in (before, after) if not self.wall_between(stair, one)]
            return sum(abs(rise) == 1 for rise in rises) + 2 * (len(set(rises)) == 2 and max(rises) >= 0)

        return climb((x - 1, y), (x + 1, y)) > climb((x, y - 1), (x, y + 1))


_GLYPHS: dict[str, tuple[Ground, int]] = {
    **{ground.value: (ground, 0) for ground in Ground},
    **{glyph: (Ground.STAIRS, index + 1) for index, glyph in enumerate(_STAIRS)},
    **{glyph: (Ground.FLOOR, index + 1) for index, glyph in enumerate(_RAISED)},
}
GLYPHS = "".join(_GLYPHS) + " "

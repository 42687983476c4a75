"""The dungeon as far as it has been revealed, and its geometry ("Movimiento y terreno")."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from engine.dungeon.grid import Grid
from engine.dungeon.pieces import Door, Dropped, Fixture, Obstacle, Section
from engine.dungeon.terms import Ground, Square


@dataclass(frozen=True)
class Board:
    """Public, and replaced at each change, so the state and its views share one."""

    sections: tuple[Section, ...] = ()
    doors: tuple[Door, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    altered: tuple[tuple[Square, Ground], ...] = ()
    """Pits that have opened, walkways and rubble."""
    dropped: tuple[Dropped, ...] = ()
    exits: tuple[Square, ...] = ()
    """The starting squares among them."""
    searched: tuple[str, ...] = ()
    """Rooms that may no longer be searched for treasure."""

    @cached_property
    def grid(self) -> Grid:
        """Ground, heights, walls and distances."""
        walls = tuple(edge for door in self.doors if door.is_open for edge in door.edges)
        return _grid(
            self.sections, walls, tuple((one.kind, one.squares) for one in self.fixtures), self.altered
        )

    def section(self, section_id: str) -> Section:
        return next(one for one in self.sections if one.id == section_id)

    def section_at(self, square: Square) -> Section:
        return self.grid.sections[square]

    def door(self, door_id: str) -> Door | None:
        return next((one for one in self.doors if one.id == door_id), None)

    def fixture(self, fixture_id: str) -> Fixture | None:
        return next((one for one in self.fixtures if one.id == fixture_id), None)

    def obstacle_on(self, piece: str) -> Obstacle | None:
        return next((one for one in self.obstacles if one.on == piece), None)

    def trap_at(self, square: Square) -> Obstacle | None:
        return next((one for one in self.obstacles if one.on is None and square in one.squares), None)

    def revealing(
        self, section: Section, doors: Iterable[Door], fixtures: Iterable[Fixture], exits: Iterable[Square]
    ) -> "Board":
        return replace(
            self,
            sections=(*self.sections, section),
            doors=(*self.doors, *doors),
            fixtures=(*self.fixtures, *fixtures),
            exits=(*self.exits, *exits),
        )

    def closed_to_search(self) -> "Board":
        return replace(self, searched=tuple(one.id for one in self.sections))

    def with_section(self, section: Section) -> "Board":
        return replace(
            self, sections=tuple(section if one.id == section.id else one for one in self.sections)
        )

    def with_door(self, door: Door) -> "Board":
        return replace(self, doors=tuple(({one.id: one for one in self.doors} | {door.id: door}).values()))

    def with_fixture(self, fixture: Fixture) -> "Board":
        fixtures = {one.id: one for one in self.fixtures} | {fixture.id: fixture}
        return replace(self, fixtures=tuple(fixtures.values()))

    def without_fixture(self, fixture_id: str) -> "Board":
        return replace(self, fixtures=tuple(one for one in self.fixtures if one.id != fixture_id))

    def with_obstacle(self, obstacle: Obstacle) -> "Board":
        return replace(self, obstacles=(*self.without_obstacle(obstacle).obstacles, obstacle))

    def without_obstacle(self, obstacle: Obstacle) -> "Board":
        spot = obstacle.on, obstacle.squares
        return replace(self, obstacles=tuple(one for one in self.obstacles if (one.on, one.squares) != spot))

    def with_ground(self, squares: Iterable[Square], ground: Ground) -> "Board":
        return replace(self, altered=tuple((dict(self.altered) | dict.fromkeys(squares, ground)).items()))


_grid = lru_cache(maxsize=8)(Grid)

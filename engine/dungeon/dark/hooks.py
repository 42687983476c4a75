"""The moments at which the rest of the rules call on the Dark Player."""

from engine.core.decisions import Rule
from engine.dungeon.adventures import missions
from engine.dungeon.dark import encounters, leader, obstacles, preparing, reserve, thieving
from engine.dungeon.figures import Figure
from engine.dungeon.pieces import Fixture, Obstacle, Section
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Occasion, Square


def set_up(table: DungeonTable) -> None:
    preparing.set_up(table)


def gain_reserve(table: DungeonTable, points: int, why: str) -> None:
    reserve.gain_reserve(table, points, why)


def obstacle(
    table: DungeonTable, hero: Figure, occasion: Occasion, square: Square, on: str | None = None
) -> Rule[Obstacle | None]:
    """A Thief or an Ambush may come instead, and begin a new turn."""
    return obstacles.obstacle(table, hero, occasion, square, on)


def preset_trap(table: DungeonTable, hero: Figure, square: Square) -> Obstacle | None:
    return obstacles.preset_trap(table, hero, square)


def section_revealed(
    table: DungeonTable, hero: Figure, section: Section, broke_door: bool
) -> Rule[list[str]]:
    """Returns the creatures that are found there."""
    yield from ()
    dark = table.state.dark
    missions.show(table, section)
    obstacles.darken(table, section)
    chief = leader.place(table, section, hero.square)
    placed = encounters.people(table, hero, section, broke_door=broke_door)
    if chief is not None:
        leader.strengthen(table, chief, main_room=section.main)
        placed.append(chief.id)
    if section.main:
        dark.garrison = tuple(placed)
    dark.empty_sections = 0 if placed else dark.empty_sections + 1
    return placed


def wake(table: DungeonTable, hero: Figure, fixture: Fixture) -> Rule[list[str]]:
    yield from ()
    return encounters.wake(table, fixture)


def threatened(table: DungeonTable, squares: tuple[Square, ...], radius: int, melee: bool) -> None:
    """It keeps no item secret."""


def figure_fell(table: DungeonTable, figure: Figure) -> Rule[None]:
    thieving.give_back(table, figure)
    if figure.leader:
        yield from leader.mourn(table, figure)

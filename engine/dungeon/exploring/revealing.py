"""Sections and secret doors come to light ("Desvelar zona")."""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.dungeon import turns
from engine.dungeon.achievements import achieve
from engine.dungeon.events import DoorChanged, FixtureChanged, SectionRevealed
from engine.dungeon.figures import Figure
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.opponent import dark_player
from engine.dungeon.pieces import Door, Section
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import DoorKind, DoorState, Feat, Square


def show(table: DungeonTable, square: Square, hero: Figure | None = None) -> Section:
    """Lay out the section that holds a square, with its doors and furniture."""
    state, plan = table.state, table.state.plan
    section = next(one for one in plan.sections if square in one.glyphs())
    squares = section.glyphs().keys()
    if section.main:
        _close_searches(table, hero)
    board = state.board
    doors = tuple(
        door
        for door in plan.doors
        if door.kind is not DoorKind.SECRET
        and not squares.isdisjoint(door.squares)
        and not board.door(door.id)
    )
    fixtures = tuple(one for one in plan.fixtures if one.squares[0] in squares)
    exits = tuple(one for one in dict.fromkeys((*plan.entrance, *plan.exits)) if one in squares)
    state.board = board.revealing(section, doors, fixtures, exits)
    state.corpses = ()
    table.emit(SectionRevealed(section, doors, fixtures, exits, hero.id if hero else None))
    for door in state.board.doors:
        if door.kind is DoorKind.ARCH and not door.is_open and beyond(state, door) is None:
            change_door(table, hero, replace(door, state=DoorState.OPEN), "opened")
    discoveries = section.main + sum(FIXTURES[one.kind].group == "element" for one in fixtures)
    if discoveries and hero and hero.is_hero:
        achieve(table, Feat.DISCOVERY, discoveries)
    return section


def beyond(state: State, door: Door) -> Square | None:
    """A square on its far side, if that is still unknown."""
    return next((square for square in door.squares if square not in state.board.grid.ground), None)


def throw_open(table: DungeonTable, hero: Figure, door: Door, *, broken: bool = False) -> Rule[None]:
    if section := open_on(table, hero, door, broken=broken):
        yield from people(table, hero, section, broken=broken)


def open_on(table: DungeonTable, hero: Figure, door: Door, *, broken: bool = False) -> Section | None:
    """Returns the section beyond, if it was unknown."""
    opened = replace(door, state=DoorState.BROKEN if broken else DoorState.OPEN)
    change_door(table, hero, opened, "broken" if broken else "opened")
    unknown = beyond(table.state, door)
    return None if unknown is None else show(table, unknown, hero)


def people(table: DungeonTable, hero: Figure, section: Section, *, broken: bool = False) -> Rule[None]:
    """The Dark Player fills a section just revealed. Nobody is surprised behind a broken door."""
    calm = not table.state.in_combat
    newcomers = yield from dark_player(table).section_revealed(table, hero, section, broken)
    yield from turns.meet(table, newcomers, surprise=calm and not broken)


def change_door(table: DungeonTable, who: Figure | None, door: Door, how: str) -> None:
    table.state.board = table.state.board.with_door(door)
    table.emit(DoorChanged(who.id if who else "", door, how))


def hidden_doors(state: State, section: Section | None = None) -> list[Door]:
    """The secret doors of one section, or of all that are revealed."""
    sections = state.board.grid.sections
    return [
        door
        for door in state.plan.doors
        if door.kind is DoorKind.SECRET
        and not state.board.door(door.id)
        and any(square in sections and section in (None, sections[square]) for square in door.squares)
    ]


def find_door(table: DungeonTable, hero: Figure, door: Door) -> None:
    table.reveal()
    change_door(table, hero, door, "found")
    achieve(table, Feat.SECRET_DOOR)


def _close_searches(table: DungeonTable, hero: Figure | None) -> None:
    """Once the main room is found, it is too late to search the rooms and furniture seen before it."""
    state = table.state
    state.main_found = True
    state.board = state.board.closed_to_search()
    for fixture in state.board.fixtures:
        if FIXTURES[fixture.kind].group in ("furniture", "element") and not fixture.used:
            closed = replace(fixture, used=True)
            state.board = state.board.with_fixture(closed)
            table.emit(FixtureChanged(hero.id if hero else "", closed, "closed"))

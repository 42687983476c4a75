"""Going back for a captive ("Héroe preso"). Its one option is  unbar:CELL  HERO -> the cell's door."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls, roster
from engine.dungeon.careers import fates
from engine.dungeon.careers.figures import absent
from engine.dungeon.effects.status import Status
from engine.dungeon.events import FixtureChanged
from engine.dungeon.exploring.attempts import within_reach
from engine.dungeon.figures import Activation, Figure
from engine.dungeon.footing import can_stand
from engine.dungeon.items.content import CELL
from engine.dungeon.pieces import Door, Fixture, Obstacle, Section
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action, use_action
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Ground, Square, span

VERB, FOUND_ON = "unbar", 6


def held_here(scene: Scene) -> list[Figure]:
    """Only an adventure of a campaign's story can be gone back to."""
    outing = scene.campaign.outing if scene.campaign else None
    return absent(scene, "captive") if outing and outing.kind == "story" else []


def prepare(state: State) -> None:
    """As an adventure of a campaign begins."""
    state.seeking_cell = bool(held_here(state))


def found_afterwards(table: DungeonTable) -> bool:
    """If the cell was not sought in play, the dice for the rooms explored are rolled at the end."""
    state = table.state
    seen, rooms = (sum(one.kind == "room" for one in place.sections) for place in (state.board, state.plan))
    return not state.seeking_cell and (
        seen >= rooms or any(table.dice.die() == FOUND_ON for _ in range(seen))
    )


def enter_room(table: DungeonTable, hero: Figure) -> None:
    """A die for each room, until the cell is found. The last room always has it."""
    state = table.state
    if not state.seeking_cell or hero.owner or state.board.fixture(CELL):
        return
    room = state.board.section_at(hero.square)
    if room.kind != "room" or room.id in state.rooms_entered:
        return
    state.rooms_entered += (room.id,)
    last = len(state.rooms_entered) == sum(one.kind == "room" for one in state.plan.sections)
    if rolls.pool(table, hero, "cell", 1, FOUND_ON).passed or last:
        cell, state.march = Fixture(CELL, CELL, (_site(state, room, hero),)), None
        state.board = state.board.with_fixture(cell)
        table.emit(FixtureChanged(hero.id, cell, "found"))


def options(scene: Scene, hero: Figure) -> Iterator[Option]:
    cell = scene.board.fixture(CELL) if scene.absent else None
    if cell and not cell.used and has_action(hero) and within_reach(scene, hero, cell.squares):
        yield Option(f"{VERB}:{CELL}", hero.id, CELL)


def perform(table: DungeonTable, hero: Figure, option: Option) -> Rule[None]:
    """The freed climb out beside it, and act from the next turn."""
    state = table.state
    cell = state.board.fixture(str(option.place))
    assert cell is not None
    use_action(hero)
    cell = replace(cell, used=True)
    state.board = state.board.with_fixture(cell)
    table.emit(FixtureChanged(hero.id, cell, "opened"))
    for captive in held_here(state):
        captive.status, captive.act = Status(declared=captive.status.declared), Activation(over=True)
        captive.has_fallen = False
        fates.release(table, captive, "rescued")
        near = (one for one in state.board.grid.spread(cell.squares) if can_stand(state, captive, one))
        captive.square, captive.presence, captive.facing = next(near), "here", hero.facing
        roster.enter(table, captive)
        yield from fates.injure(table, captive, curable=True)


def _site(state: State, room: Section, hero: Figure) -> Square:
    """It is a trapdoor, so that any room has a place for it: the nearest bare floor that is in no doorway."""
    board, grid = state.board, state.board.grid
    things: tuple[Fixture | Door | Obstacle, ...] = (*board.fixtures, *board.doors, *board.obstacles)
    taken = {square for one in things for square in one.squares}
    taken |= {*board.exits, *(one.square for one in state.quest.objectives)}
    bare = (
        square
        for square in grid.spread(hero.squares)
        if grid.sections[square].id == room.id
        and grid.ground[square] is Ground.FLOOR
        and grid.floors[square] == grid.floors[hero.square]
        and span(square, hero.square) > 1
        and not (square in taken or state.figure_at(square))
    )
    return next(bare, hero.square)

"""Doors and chests, with their locks and riddles ("Acciones" 1 to 6)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon.achievements import achieve
from engine.dungeon.combat import battering
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.events import FixtureChanged, ObstacleChanged
from engine.dungeon.exploring import traps
from engine.dungeon.exploring.attempts import at_door, attempt, by_door, odds, within_reach
from engine.dungeon.exploring.revealing import change_door, throw_open
from engine.dungeon.figures import Figure
from engine.dungeon.items import finding
from engine.dungeon.items.content import CHEST
from engine.dungeon.opponent import dark_player
from engine.dungeon.pieces import Door, Fixture, Obstacle
from engine.dungeon.routes import is_watched
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action, has_quick, use_action, use_quick
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DoorKind, DoorState, Feat, Occasion, is_square, place_of, square_of

STURDINESS = 5
"""The Armour and the Vitality of a door, a chest or a barricade. A reinforced door has one more of each."""
_TESTS = {
    "lock": ("pick", Attribute.DEXTERITY, When.LOCK, Feat.LOCK),
    "riddle": ("solve", Attribute.INTELLIGENCE, When.RIDDLE, Feat.RIDDLE),
}


def sturdiness(thing: Door | Fixture) -> int:
    return STURDINESS + (isinstance(thing, Door) and thing.kind is DoorKind.REINFORCED)


def options(scene: Scene, hero: Figure, calm: bool) -> Iterator[Option]:
    """For a hero with no enemy beside it. Only when it is `calm` may anything that needs a test be tried."""
    board, acts = scene.board, has_action(hero)
    for door in board.doors:
        if not by_door(scene, hero, door):
            continue
        if door.state is DoorState.UNEXPLORED:
            if acts:
                yield from _unopened(scene, hero, door, calm)
        elif has_quick(hero) and can_swing(scene, door):
            yield Option(f"{'close' if door.is_open else 'open'}:{door.id}", hero.id, door.id)
    if not acts:
        return
    for fixture in board.fixtures:
        if within_reach(scene, hero, fixture.squares):
            if fixture.kind == CHEST and not fixture.used:
                yield from _unopened(scene, hero, fixture, calm)
            elif fixture.moved:
                yield Option(f"smash:{fixture.id}", hero.id, fixture.id)
    for trap in board.obstacles:
        near = [square for square in trap.squares if within_reach(scene, hero, (square,))]
        if near and calm and trap.disarm is not None:
            yield _disarming(scene, hero, trap, place_of(near[0]))


def can_swing(scene: Scene, door: Door) -> bool:
    """An explored door, unless it is broken or a large figure stands astride it."""
    astride = any(set(edge) <= set(figure.squares) for edge in door.edges for figure in scene.standing())
    return door.kind is not DoorKind.ARCH and door.state in (DoorState.OPEN, DoorState.CLOSED) and not astride


def swing(table: DungeonTable, figure: Figure, door: Door) -> None:
    """Open or close an explored door, as a quick action."""
    use_quick(figure)
    state = DoorState.CLOSED if door.is_open else DoorState.OPEN
    change_door(table, figure, replace(door, state=state), "closed" if door.is_open else "opened")


def perform(table: DungeonTable, hero: Figure, option: Option) -> Rule[None]:
    board, place = table.state.board, str(option.place)
    obstacle = board.trap_at(square_of(place)) if is_square(place) else board.obstacle_on(place)
    thing = board.door(place) or board.fixture(place)
    if option.verb == "disarm" and obstacle:
        yield from traps.disarm(table, hero, obstacle)
    elif isinstance(thing, Door) and thing.state is not DoorState.UNEXPLORED:
        swing(table, hero, thing)
    elif obstacle and obstacle.kind == "trap":
        yield from traps.spring(table, hero, obstacle)
    elif thing and option.verb == "smash":
        yield from _smash(table, hero, thing)
    elif thing and obstacle:
        yield from _unlock(table, hero, thing, obstacle)
    elif thing:
        yield from _try(table, hero, thing)


def _unopened(scene: Scene, hero: Figure, thing: Door | Fixture, calm: bool) -> Iterator[Option]:
    obstacle, name = scene.board.obstacle_on(thing.id), thing.id
    if obstacle is None or obstacle.kind == "trap":
        known = (("trap", True),) if obstacle else ()
        if isinstance(thing, Fixture):
            if calm:
                yield Option(
                    f"open:{name}", hero.id, name, odds(scene, hero, Attribute.DEXTERITY, When.LOCK) + known
                )
        elif at_door(hero, thing):
            yield Option(
                f"{'reveal' if thing.kind is DoorKind.ARCH else 'open'}:{name}", hero.id, name, known
            )
        if obstacle and calm and obstacle.disarm is not None:
            yield _disarming(scene, hero, obstacle, name)
    elif obstacle.failed or obstacle.disarm is None:
        if isinstance(thing, Door) or obstacle.kind == "lock":
            yield Option(f"smash:{name}", hero.id, name)
    elif calm:
        verb, to, when, _ = _TESTS[obstacle.kind]
        yield Option(f"{verb}:{name}", hero.id, name, odds(scene, hero, to, when, obstacle.disarm))


def _disarming(scene: Scene, hero: Figure, trap: Obstacle, place: str) -> Option:
    details = odds(scene, hero, Attribute.DEXTERITY, When.TRAP, trap.disarm or 0, trap.bonus)
    return Option(f"disarm:{place}", hero.id, place, details)


def _try(table: DungeonTable, hero: Figure, thing: Door | Fixture) -> Rule[None]:
    """The Dark Player has its one chance at it. If an obstacle stops the hero, the action is not spent."""
    state = table.state
    arch = isinstance(thing, Door) and thing.kind is DoorKind.ARCH
    occasion = Occasion.CHEST if isinstance(thing, Fixture) else Occasion.REVEAL if arch else Occasion.DOOR
    if thing.id not in state.tested and not (isinstance(thing, Fixture) and is_watched(state, hero.square)):
        obstacle = yield from dark_player(table).obstacle(table, hero, occasion, hero.square, thing.id)
        if obstacle is not None:
            state.tested += (thing.id,)
            yield from _obstruct(table, hero, thing, obstacle, on_floor=arch)
            return
        if hero.act.over or not hero.here:
            return
    if isinstance(thing, Fixture):
        yield from _unlock(table, hero, thing, Obstacle(CHEST, "lock", on=thing.id))
    else:
        use_action(hero)
        yield from throw_open(table, hero, thing)


def _obstruct(
    table: DungeonTable, hero: Figure, thing: Door | Fixture, obstacle: Obstacle, *, on_floor: bool
) -> Rule[None]:
    state = table.state
    if obstacle.kind != "trap":
        obstacle = replace(obstacle, on=thing.id, squares=())
        state.board = state.board.with_obstacle(obstacle)
        table.emit(ObstacleChanged(hero.id, obstacle, "met"))
    elif on_floor:
        arrows = tuple(square for square in thing.squares if square in state.board.grid.ground)
        yield from traps.meet(table, hero, replace(obstacle, on=None, squares=arrows))
    else:
        yield from traps.meet(table, hero, replace(obstacle, on=thing.id, squares=()))


def _unlock(table: DungeonTable, hero: Figure, thing: Door | Fixture, obstacle: Obstacle) -> Rule[None]:
    """The party's one attempt."""
    state = table.state
    _, to, when, feat = _TESTS[obstacle.kind]
    use_action(hero)
    roll = yield from attempt(table, hero, to, obstacle.kind, when, obstacle.disarm or 0)
    if roll.passed:
        achieve(table, feat)
        yield from _open(table, hero, thing, broken=False)
    else:
        failed = replace(obstacle, failed=True)
        state.board = state.board.with_obstacle(failed)
        table.emit(ObstacleChanged(hero.id, failed, "failed"))


def _smash(table: DungeonTable, hero: Figure, thing: Door | Fixture) -> Rule[None]:
    """No roll to hit. Each turn of it adds one to the next enemies' initiative."""
    state = table.state
    use_action(hero)
    if state.noisy_round != state.round:
        state.noise, state.noisy_round = state.noise + 1, state.round
    wounds = yield from battering.batter(table, hero, sturdiness(thing))
    thing = replace(thing, wounds=thing.wounds + wounds)
    if thing.wounds >= sturdiness(thing):
        yield from _open(table, hero, thing, broken=True)
    elif isinstance(thing, Door):
        change_door(table, hero, thing, "struck")
    else:
        state.board = state.board.with_fixture(thing)
        table.emit(FixtureChanged(hero.id, thing, "struck"))


def _open(table: DungeonTable, hero: Figure, thing: Door | Fixture, *, broken: bool) -> Rule[None]:
    state = table.state
    if obstacle := state.board.obstacle_on(thing.id):
        state.board = state.board.without_obstacle(obstacle)
        table.emit(ObstacleChanged(hero.id, obstacle, "overcome"))
    if isinstance(thing, Door):
        yield from throw_open(table, hero, thing, broken=broken)
    elif thing.kind == CHEST:
        opened = replace(thing, used=True)
        state.board = state.board.with_fixture(opened)
        table.emit(FixtureChanged(hero.id, opened, "broken" if broken else "opened"))
        yield from finding.find_treasure(table, hero)
    else:
        state.board = state.board.without_fixture(thing.id)
        table.emit(FixtureChanged(hero.id, thing, "destroyed"))

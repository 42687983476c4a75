"""Traps ("Reacción ante las trampas", "Desactivar trampas")."""

from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls
from engine.dungeon.achievements import achieve
from engine.dungeon.asking import KEEP, Ask, ask
from engine.dungeon.combat.blows import Cause
from engine.dungeon.combat.circumstances import of_foe
from engine.dungeon.effects.deeds import enact
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.events import GroundChanged, ObstacleChanged
from engine.dungeon.exploring.attempts import attempt
from engine.dungeon.exploring.falls import fall
from engine.dungeon.figures import Figure
from engine.dungeon.footing import can_stand, gait_of, strides
from engine.dungeon.opponent import dark_player
from engine.dungeon.pieces import Obstacle
from engine.dungeon.placing import put
from engine.dungeon.scene import Scene
from engine.dungeon.spending import use_action
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import PIT_DEPTH, DoorKind, Feat, Ground, Square, place_of, span, square_of

RUNNING_PERCEPTION = -2


def can_lie_on(state: State, square: Square) -> bool:
    """On bare, level floor, and never beside another. A doorway has its door's obstacle; an exit, none."""
    grid = state.board.grid
    if grid.ground[square] not in (Ground.FLOOR, Ground.DIFFICULT) or square in grid.furniture:
        return False
    if square in state.board.exits or any(square in door.squares for door in state.board.doors):
        return False
    if any(grid.floors[near] != grid.floors[square] for near in grid.links(square)):
        return False
    if any(square in fixture.squares for fixture in state.board.fixtures):
        return False
    return all(span(square, other) > 1 for other in state.sprung)


def meet(table: DungeonTable, hero: Figure, trap: Obstacle, *, back: Square | None = None) -> Rule[None]:
    """The hero spots it and stops, or sets it off. `back` is where a step on to it came from."""
    state = table.state
    state.sprung += trap.squares
    # A pit that stayed open before a secret door would bar it for good.
    if trap.pit and any(
        square in door.squares
        for door in state.plan.doors
        if door.kind is DoorKind.SECRET
        for square in trap.squares
    ):
        trap = replace(trap, squares=())
    state.march = None
    haste = [Term("rule:running", RUNNING_PERCEPTION)] if hero.act.running else []
    roll = yield from rolls.test(
        table, hero, Attribute.PERCEPTION, "detect", now=[When.TRAP], extra=haste, target=trap.detect
    )
    if not roll.passed:
        yield from spring(table, hero, trap)
        return
    trap = replace(trap, bonus=int(roll.double_six))
    state.board = state.board.with_obstacle(trap)
    table.emit(ObstacleChanged(hero.id, trap, "detected"))
    achieve(table, Feat.TRAP)
    if trap.on is None and not trap.squares:
        _remove(table, hero, trap)
    hero.spend(halted=True)
    if back is not None:
        put(table, hero, back, "back")
    elif hero.square not in trap.squares:
        yield from _dodge(table, hero)
    for figure in state.standing():
        if figure.square in trap.squares:
            put(table, figure, _clear_of(state, figure), "back")


def land_on(table: DungeonTable, hero: Figure) -> Rule[None]:
    """One who comes to a square without walking meets the sheet's trap there, though no die is rolled."""
    square = hero.square
    if square not in table.state.sprung and (trap := dark_player(table).preset_trap(table, hero, square)):
        yield from meet(table, hero, replace(trap, on=None, squares=(square,)))


def spring(table: DungeonTable, victim: Figure, trap: Obstacle, *, disarming: bool = False) -> Rule[None]:
    """It goes off once, and ends its victim's activation. A pit stays open."""
    state = table.state
    state.board, state.march = state.board.without_obstacle(trap), None
    table.emit(ObstacleChanged(victim.id, trap, "sprung"))
    if state.active == victim.id:
        victim.spend(over=True)
    caught = [one for one in state.standing() if one is victim or _catches(state, trap, victim, one)]
    if trap.pit and trap.squares:
        if victim.square not in trap.squares:
            free = [square for square in trap.squares if state.figure_at(square) is None]
            put(table, victim, free[0] if free else victim.square, "fall")
        state.board = state.board.with_ground(trap.squares, Ground.PIT)
        table.emit(GroundChanged(trap.squares, Ground.PIT))
    for figure in caught:
        if trap.pit and figure.here:
            yield from fall(table, figure, PIT_DEPTH)
        if trap.deeds and figure.here:
            now = {When.TRAP, When.DISARMING} if disarming and figure is victim else {When.TRAP}
            now |= of_foe(state, figure, figure)
            yield from enact(table, trap.deeds, figure, Cause(f"card:{trap.card}", None, frozenset(now)))


def disarm(table: DungeonTable, hero: Figure, trap: Obstacle) -> Rule[None]:
    use_action(hero)
    known = [Term("rule:trap_understood", trap.bonus)] if trap.bonus else []
    roll = yield from attempt(table, hero, Attribute.DEXTERITY, "disarm", When.TRAP, trap.disarm or 0, known)
    if not roll.passed:
        yield from spring(table, hero, trap, disarming=True)
        return
    _remove(table, hero, trap)
    achieve(table, Feat.TRAP)


def _remove(table: DungeonTable, hero: Figure, trap: Obstacle) -> None:
    table.state.board = table.state.board.without_obstacle(trap)
    table.emit(ObstacleChanged(hero.id, trap, "disarmed"))


def _catches(scene: Scene, trap: Obstacle, victim: Figure, other: Figure) -> bool:
    sections = scene.board.grid.sections
    if other.square in trap.squares or (
        trap.whole_section and sections[other.square] is sections[victim.square]
    ):
        return True
    return 0 < trap.radius >= scene.distance(victim, other)


def _dodge(table: DungeonTable, hero: Figure) -> Rule[None]:
    state = table.state
    near = strides(state.board.grid, gait_of(state, hero))[hero.square]
    places = [place_of(one) for one in near if can_stand(state, hero, one) and not state.board.trap_at(one)]
    options = [Option(f"move:{place}", hero.id, place) for place in places]
    chosen = yield from ask(hero, Ask.DODGE, [*options, KEEP], routine=KEEP.id)
    if chosen.place:
        put(table, hero, square_of(chosen.place), "back")


def _clear_of(scene: Scene, figure: Figure) -> Square:
    """The way that it came, if it can."""
    nearby = [*figure.status.turn.trail[-2:-1], *scene.board.grid.distances(figure.square)]
    clear = (one for one in nearby if can_stand(scene, figure, one) and not scene.board.trap_at(one))
    return next(clear, figure.square)


def meet_nearby(table: DungeonTable, hero: Figure, trap: Obstacle) -> Rule[None]:
    """One that a search has disturbed lies underfoot, or else on the nearest square that can hold it."""
    state = table.state
    nearby = state.board.grid.spread((hero.square,), 2)
    spots = [one for one in nearby if can_lie_on(state, one) and can_stand(state, hero, one)]
    yield from meet(table, hero, replace(trap, on=None, squares=tuple(spots[:1])))

"""Climbing walls and tall furniture ("Trepar otras superficies")."""

from collections.abc import Iterator

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls
from engine.dungeon.advanced import bonds, footholds
from engine.dungeon.advanced.events import Scaled
from engine.dungeon.advanced.state import Climb
from engine.dungeon.combat import zones
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.status import Lasting, Term
from engine.dungeon.effects.terms import Attribute, Condition, Until, When
from engine.dungeon.exploring import attempts, falls, fixtures, traps
from engine.dungeon.figures import Figure
from engine.dungeon.footing import in_pit, in_water
from engine.dungeon.items import gear
from engine.dungeon.placing import face, put
from engine.dungeon.routes import points_left
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DIRECTIONS, Square, facing_to, place_of

COST = 2
"""Of each point of height, as difficult ground."""
HANGING = Lasting("rule:climbing", Until.ACTIVATION, condition=Condition.IMMOBILE)


def walls(scene: Scene, figure: Figure) -> dict[Square, int]:
    """Where a climb would end, with its height: up or down a ledge, or over furniture too tall to mount."""
    grid, (x, y), found = scene.board.grid, figure.square, {}
    for east, south in DIRECTIONS[::2]:
        near, beyond = (x + east, y + south), (x + 2 * east, y + 2 * south)
        if grid.wall_between(figure.square, near):
            continue
        standing = grid.furniture.get(near)
        if standing and standing.height >= figure.size and not grid.wall_between(near, beyond):
            if grid.floors[beyond] == grid.floors[figure.square]:
                found[beyond] = standing.height
        elif (rise := abs(grid.floors[near] - grid.floors[figure.square])) > 1:
            found[near] = rise
    return {to: height for to, height in found.items() if footholds.is_vacant(scene, figure, to)}


def has_free_hands(figure: Figure) -> bool:
    return all(gear.tool_in((item,), "rope") or not gear.hands_for(item) for item in figure.hands)


def options(scene: Scene, figure: Figure) -> Iterator[Option]:
    climb = bonds.climb_of(scene, figure)
    if climb:
        yield Option("let_go", figure.id)
    if (
        not has_action(figure)
        or not has_free_hands(figure)
        or in_pit(scene, figure)
        or in_water(scene, figure)
    ):
        return
    for to, height in walls(scene, figure).items():
        if (climb is None or climb.to == to) and _pace(scene, figure):
            extra = asking.total(_hindrances(scene, figure))
            details = attempts.odds(scene, figure, Attribute.AGILITY, When.CLIMB, extra=extra)
            yield Option(f"scale:{place_of(to)}", figure.id, place_of(to), (*details, ("height", height)))


def scale(table: DungeonTable, figure: Figure, to: Square) -> Rule[None]:
    """Failing costs only the turn, unless the figure is already on the wall."""
    state = table.state
    height, climb = walls(state, figure)[to], bonds.climb_of(state, figure)
    begun = climb.gone if climb else 0
    gone, extra = min(height, begun + _pace(state, figure)), _hindrances(state, figure)
    figure.spend(acted=True, halted=True, equipping=False, spent=figure.act.spent + COST * (gone - begun))
    face(table, figure, facing_to(figure.square, to))
    roll = yield from rolls.test(table, figure, Attribute.AGILITY, "climb", now=[When.CLIMB], extra=extra)
    if not roll.passed:
        figure.spend(over=True)
        if climb:
            yield from drop(table, figure, climb)
    elif gone < height:
        _mark(state, figure.id, Climb(figure.id, figure.square, to, gone))
        table.emit(Scaled(figure.id, gone, height))
        figure.spend(over=True)
    else:
        _mark(state, figure.id, None)
        put(table, figure, to, "climb")
        if figure.is_hero:
            yield from traps.land_on(table, figure)
        if figure.is_hero and figure.here:
            yield from fixtures.enter_section(table, figure)


def drop(table: DungeonTable, figure: Figure, climb: Climb) -> Rule[None]:
    """From the height that it had reached, to the foot of the wall."""
    state = table.state
    _mark(state, figure.id, None)
    changes.lift(table, figure, lambda one: one.source == HANGING.source)
    descent = state.board.grid.floors[climb.start] - state.board.grid.floors[climb.to]
    if descent > 0 and figure.square == climb.start:
        below = zones.standing_at(figure, climb.to)
        free = footholds.is_vacant(state, figure, climb.to)
        put(table, figure, climb.to if free else footholds.nearest(state, figure, below)[0], "fall")
    yield from falls.fall(table, figure, descent - climb.gone if descent > 0 else climb.gone)


def settle(table: DungeonTable) -> Rule[None]:
    """Between its activations a climber hangs helpless, and falls if it is moved or knocked down."""
    state = table.state
    for climb in state.advanced.climbs:
        figure = state.figures.get(climb.who)
        if figure is None or not figure.here:
            _mark(state, climb.who, None)
        elif figure.square != climb.start or Condition.PRONE in figure.status.conditions:
            yield from drop(table, figure, climb)
        elif figure.act.over and HANGING not in figure.status.lasting:
            changes.lay(table, figure, HANGING)


def _pace(scene: Scene, figure: Figure) -> int:
    """The points of height that its movement allows. Nobody is too slow to finish what it has begun."""
    if bonds.climb_of(scene, figure):
        return max(1, asking.attribute(scene, figure, Attribute.MOVE) // COST)
    return points_left(scene, figure) // COST


def _mark(scene: Scene, who: str, climb: Climb | None) -> None:
    others = tuple(one for one in scene.advanced.climbs if one.who != who)
    bonds.note(scene, climbs=(*others, climb) if climb else others)


def _hindrances(scene: Scene, figure: Figure) -> list[Term]:
    return [Term("rule:enemy_adjacent", -2)] if zones.holders(scene, figure) else []

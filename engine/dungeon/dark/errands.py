""" "Movimiento de criaturas": what a creature does with its legs when it cannot attack."""

from engine.core.decisions import Rule
from engine.dungeon import moving, routes, spending
from engine.dungeon.advanced import beasts, bonds
from engine.dungeon.combat import sight, zones
from engine.dungeon.dark import obstructions, plans
from engine.dungeon.dark.events import ErrandChosen
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Trait
from engine.dungeon.exploring import doors, gaps
from engine.dungeon.figures import Figure
from engine.dungeon.grid import FAR
from engine.dungeon.pieces import Door
from engine.dungeon.routes import Route
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DoorState, Square, facing_to, span, square_of

TOO_CLOSE = 3
STEPS_BACK = 2


def advance(table: DungeonTable, figure: Figure) -> Rule[None]:
    """Towards the nearest hero that it can walk to; failing that, as far as a door or a gap lets it."""
    state = table.state
    costs, quarry = way_to_heroes(state, figure)
    if routes.in_pit(state, figure) and (climbs := list(gaps.options(state, figure))):
        table.emit(ErrandChosen(figure.id, "climb", quarry.id))
        yield from gaps.perform(
            table, figure, min(climbs, key=lambda one: costs.get(square_of(str(one.place)), FAR))
        )
        return
    walk = nearer_route(state, figure, costs) if not zones.holders(state, figure) else None
    if walk is None:
        if open_door(table, figure) or (yield from obstructions.jump(table, figure, costs)):
            return
        if figure.square in costs or not (yield from obstructions.break_through(table, figure)):
            table.emit(ErrandChosen(figure.id, "wait", quarry.id))
        return
    hurry = should_run(state, figure, costs, walk)
    table.emit(ErrandChosen(figure.id, "run" if hurry else "approach", quarry.id))
    if hurry:
        yield from moving.run(table, figure)
        walk = nearer_route(state, figure, costs)
    if walk is not None:
        yield from moving.walk(table, figure, walk.path)
    if figure.here:
        open_door(table, figure)


def step_back(table: DungeonTable, figure: Figure) -> Rule[None]:
    """After its attack, from a hero that has come too close, to a square from which it still sees one."""
    state = table.state

    def clearance(square: Square) -> int:
        return min(span(square, hero.square) for hero in state.heroes)

    if clearance(figure.square) >= TOO_CLOSE or zones.holders(state, figure):
        return
    ways = routes.routes(state, figure, min(STEPS_BACK, plans.pace(state, figure)))
    for square in sorted(ways, key=lambda one: (-clearance(one), ways[one].cost)):
        farther = clearance(square) > clearance(figure.square)
        if farther and sight.sees_enemy(state, zones.standing_at(figure, square)):
            table.emit(ErrandChosen(figure.id, "keep_away"))
            yield from moving.walk(table, figure, ways[square].path)
            return


def take_wing(table: DungeonTable, figure: Figure) -> None:
    """ "Volar": it is in the air whenever it can be, and comes down to strike."""
    state = table.state
    room = plans.behaviour_of(figure).flies or state.board.section_at(figure.square).outdoors
    flies = room and asking.has(state, figure, Trait.FLIES)
    flies = flies and not zones.holders(state, figure)
    if flies != figure.status.flying:
        figure.status.flying = flies
        table.emit(ErrandChosen(figure.id, "take_off" if flies else "land"))


def face_the_heroes(table: DungeonTable, figure: Figure) -> None:
    state = table.state
    if figure.act.facing_foe not in [one.id for one in zones.beside(state, figure)]:
        nearest = min(state.heroes, key=lambda hero: span(hero.square, figure.square))
        moving.face(table, figure, facing_to(figure.square, nearest.square))


def open_door(table: DungeonTable, figure: Figure) -> bool:
    """ "Abrir puertas exploradas": the cheapest of those at the door opens it, a shooter only if it must."""
    state = table.state
    door = door_in_the_way(state, figure)
    if door is None or not spending.has_quick(figure) or bonds.is_perched(state, figure):
        return False
    waiting = [one for one in state.creatures if not one.act.over and _stands_at(one, door)]
    if (
        min(waiting, key=lambda one: (plans.is_shooter(state, one), one.value, one is not figure))
        is not figure
    ):
        return False
    table.emit(ErrandChosen(figure.id, "open_door", door.id))
    doors.swing(table, figure, door)
    return True


def _stands_at(figure: Figure, door: Door) -> bool:
    return any(square in door.squares for square in figure.squares)


def door_in_the_way(scene: Scene, figure: Figure) -> Door | None:
    shut = [one for one in scene.board.doors if one.state is DoorState.CLOSED and _stands_at(figure, one)]
    if not shut:
        return None
    costs, _ = way_to_heroes(scene, figure)
    here = min(costs.get(square, FAR) for square in figure.squares)
    return next(
        (door for door in shut if min(costs.get(square, FAR) for square in door.squares) < here), None
    )


def way_to_heroes(scene: Scene, figure: Figure) -> tuple[dict[Square, int], Figure]:
    """A hero beyond a door or a gap is never the nearest while another can be walked to."""
    goals = [hero.square for hero in scene.heroes]
    costs = routes.costs_to(scene, figure, goals)
    if figure.square not in costs:
        costs = routes.costs_to(scene, figure, goals, daring=True)
    end = figure.square
    while nearer := [one for one in scene.board.grid.links(end) if costs.get(one, FAR) < costs.get(end, 0)]:
        end = min(nearer, key=costs.__getitem__)
    return costs, min(scene.heroes, key=lambda hero: span(end, hero.square))


def nearer_route(
    scene: Scene, figure: Figure, costs: dict[Square, int], points: int | None = None
) -> Route | None:
    """One that fights from afar goes no closer than it needs to."""
    least = (
        TOO_CLOSE + 1 if plans.behaviour_of(figure).keeps_away and _can_attack_from_afar(scene, figure) else 0
    )

    def remaining(square: Square) -> int:
        cost = costs.get(square, FAR)
        far_enough = cost < least and sight.sees_enemy(scene, zones.standing_at(figure, square))
        return 2 * least - cost if far_enough else cost

    ways = routes.routes(scene, figure, points or plans.pace(scene, figure))
    scores = {square: remaining(square) for square in ways}
    best = min(scores.values(), default=FAR)
    if best >= remaining(figure.square):
        return None
    tied = [square for square, score in scores.items() if score == best]
    return ways[min(tied, key=lambda square: (plans.crowding(scene, figure, square), ways[square].cost))]


def _can_attack_from_afar(scene: Scene, figure: Figure) -> bool:
    return plans.is_shooter(scene, figure) or bool(figure.spells and figure.mana)


def should_run(scene: Scene, figure: Figure, costs: dict[Square, int], walk: Route) -> bool:
    """Only if a run would take it farther than a walk."""
    if not beasts.may_run(scene, figure):
        return False
    runner = figure.copy()
    runner.spend(running=True)
    dash = nearer_route(scene, runner, costs, 2 * routes.points_left(scene, figure))
    return dash is not None and costs[dash.path[-1]] < costs[walk.path[-1]]

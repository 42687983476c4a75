"""One choice that walks the party a long way. It is only a shorthand: every turn and trap is played."""

from engine.core.decisions import Option, Rule
from engine.dungeon import moving, turns
from engine.dungeon.advanced import giants
from engine.dungeon.asking import PARTY
from engine.dungeon.figures import Figure
from engine.dungeon.footing import gait_of
from engine.dungeon.placing import face
from engine.dungeon.routes import Route, costs_to, routes
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DIRECTIONS, Square, place_of


def options(scene: Scene, hero: Figure) -> list[Option]:
    """Every square that the hero could walk to, given time."""
    memo, gait = scene.board.grid.memo, gait_of(scene, hero)
    regions: list[tuple[set[Square], list[Option]]] = memo.setdefault(("march", gait), [])
    for squares, found in regions:
        if hero.square in squares:
            return found
    reached = sorted(costs_to(scene, hero, (hero.square,)))
    found = [Option(f"march:{place_of(square)}", PARTY, place_of(square)) for square in reached]
    regions.append(({*reached}, found))
    return found


def advance(table: DungeonTable) -> Rule[None]:
    """The foremost hero who can get nearer does so. Those who have arrived keep their activations."""
    state, goal = table.state, table.state.march
    if goal is None or state.in_combat:
        state.march = None
        return
    active = state.figures.get(state.active or "")
    heroes = sorted(state.heroes, key=lambda hero: costs_to(state, hero, (goal,)).get(hero.square, 0))
    for hero in [active] if active else [one for one in heroes if not one.act.over]:
        if route := _best_route(state, hero, goal):
            if active is None:
                yield from turns.begin_activation(table, hero)
            elif rousing := next(giants.options(state, hero), None):
                yield from giants.command(table, hero, state.figures[str(rousing.place)])
            elif (yield from _stride(table, hero, route)):
                hero.spend(over=True)
            return
    if not any(_best_route(state, hero, goal, points=hero.attributes.move) for hero in heroes):
        state.march = None
        for hero in heroes:
            _turn_from_wall(table, hero)
    elif active is not None:
        active.spend(over=True)
    elif any(hero.act.spent for hero in heroes):
        for hero in heroes:
            hero.spend(over=True)
    else:
        state.march = None


def _turn_from_wall(table: DungeonTable, hero: Figure) -> None:
    """By as little as will do, to a door or to open floor."""
    board, (x, y) = table.state.board, hero.square
    doors = [square for door in board.doors if hero.square in door.squares for square in door.squares]
    for turn in (0, 1, -1, 2, -2, 3, -3, 4):
        facing = (hero.facing + turn) % len(DIRECTIONS)
        ahead = x + DIRECTIONS[facing][0], y + DIRECTIONS[facing][1]
        if ahead in doors or board.grid.touching(hero.square, ahead):
            face(table, hero, facing)
            return


def _stride(table: DungeonTable, hero: Figure, route: Route) -> Rule[bool]:
    """Whether the march goes on, and the hero has further to go."""
    yield from moving.walk(table, hero, route.path)
    state = table.state
    if hero.square != route.path[-1]:
        state.march = None
    return state.march is not None and _best_route(state, hero, state.march, hero.attributes.move) is not None


def _best_route(scene: Scene, hero: Figure, goal: Square, points: int | None = None) -> Route | None:
    costs = costs_to(scene, hero, (goal,))
    here = costs.get(hero.square, 0)
    nearer = [
        (costs[square], route.cost, square, route)
        for square, route in routes(scene, hero, points).items()
        if costs.get(square, here) < here and not scene.board.trap_at(square)
    ]
    return min(nearer, key=lambda one: one[:3])[3] if nearer else None

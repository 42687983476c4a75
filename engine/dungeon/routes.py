"""Paths, their costs and their dangers. Pure, for the rules, the table and computer players alike."""

from collections.abc import Iterable
from heapq import heappop, heappush

from engine.core.frozen import frozen
from engine.dungeon.advanced import beasts, bonds
from engine.dungeon.advanced.switches import switches
from engine.dungeon.combat import zones
from engine.dungeon.companions import ties
from engine.dungeon.dark.scaling import safety_radius
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Condition, Trait
from engine.dungeon.figures import Figure
from engine.dungeon.footing import (
    GAPS,
    Gait,
    can_alight,
    can_stand,
    gait_of,
    in_pit,
    in_water,
    is_drop,
    on_difficult,
    strides,
)
from engine.dungeon.grid import Grid
from engine.dungeon.items.gear import burden
from engine.dungeon.scene import Scene
from engine.dungeon.terms import HUGE, Ground, Square, around

__all__ = [
    "Route",
    "can_stand",
    "costs_to",
    "in_pit",
    "in_water",
    "is_drop",
    "is_watched",
    "on_difficult",
    "points_left",
    "routes",
    "safety_zone",
]

_LEAP = 4
"""What `costs_to` reckons for each square of a gap."""


@frozen
class Route:
    path: tuple[Square, ...]
    cost: int
    leaves: bool = False
    """The figure must first disengage."""
    engages: bool = False
    """It ends in an enemy's zone of influence."""


def points_left(scene: Scene, figure: Figure) -> int:
    act = figure.act
    if act.halted or act.over or not figure.here or not asking.can_act(scene, figure):
        return 0
    if Condition.PRONE in asking.conditions(scene, figure) or burden(figure, len(scene.party) == 1) > 1:
        return 0
    legs = bonds.legs_of(scene, figure)
    if beasts.stands_still(scene, figure) or (legs is not figure and not asking.can_act(scene, legs)):
        return 0
    if act.allowance is not None:
        return max(0, act.allowance - act.spent)
    if in_water(scene, figure) and not asking.has(scene, figure, Trait.AQUATIC):
        return 0
    pace = Attribute.STRENGTH if figure.carrying else Attribute.MOVE
    movers = [legs, *filter(None, [scene.figures.get(act.helper or "")])]
    return max(0, max(1, *(asking.attribute(scene, one, pace) for one in movers)) - act.spent)


def routes(scene: Scene, figure: Figure, points: int | None = None) -> dict[Square, Route]:
    """The cheapest way to each square where it could end a move of so many points, or of those left."""
    budget = points_left(scene, figure) if points is None else points
    if budget <= 0 or beasts.stands_still(scene, figure):
        return {}
    steps = strides(scene.board.grid, gait_of(scene, figure))
    crowd = _Crowd(scene, figure)
    if crowd.held and figure.act.acted and points is None:
        return {}  # Disengaging comes before the action.
    traps = {one for trap in scene.board.obstacles for one in trap.squares if figure.is_hero or trap.pit}
    best = dict.fromkeys(figure.squares, 0)
    # Of equal paths, the one with the fewest diagonals looks the straightest.
    queue: list[tuple[int, int, Square, tuple[Square, ...]]] = sorted((0, 0, one, ()) for one in best)
    found: dict[Square, Route] = {}
    settled = set()
    while queue:
        cost, bends, square, path = heappop(queue)
        if square in settled:
            continue
        settled.add(square)
        if path:
            stopped = square in crowd.near and crowd.stops(square)
            if square not in crowd.tolls or square in crowd.yielding:
                leaves = crowd.must_disengage(path)
                found[square] = Route(path, cost, leaves, stopped or (crowd.held and not leaves))
            if stopped or square in traps:
                continue
        for end, toll in steps[square].items():
            total = cost + toll + crowd.tolls.get(end, 0)
            if total <= best.get(end, budget) and end not in settled and end not in crowd.barred:
                best[end] = total
                heappush(
                    queue, (total, bends + (end[0] != square[0] and end[1] != square[1]), end, (*path, end))
                )
    if figure.owner or figure.size == HUGE or gait_of(scene, figure).flies:
        return {square: route for square, route in found.items() if _may_stop(scene, figure, square)}
    return found


def _may_stop(scene: Scene, figure: Figure, square: Square) -> bool:
    """Only the Dark Player's creatures fly under a roof."""
    if figure.is_hero and figure.status.flying and not scene.board.section_at(square).outdoors:
        return False
    return can_alight(scene, figure, square) and (not figure.owner or ties.may_go(scene, figure, square))


class _Crowd:
    """How the other figures hinder one ("Casillas ocupadas", "Zona de Influencia")."""

    def __init__(self, scene: Scene, figure: Figure) -> None:
        self._scene, self._figure = scene, figure
        enemies, grid = scene.enemies_of(figure), scene.board.grid
        ghost = bool(enemies) and asking.has(scene, figure, Trait.ETHEREAL)
        filled = [square for enemy in enemies for square in enemy.squares]
        self.near = {one for square in filled for one in around(square)}
        if switches(scene).long_weapons:
            self.near.update([one for square in self.near for one in around(square)])
        self.barred: set[Square] = set() if ghost else set(filled)
        if bonds.mount_of(scene, figure):
            self.barred.update(one for one, room in grid.sections.items() if not beasts.may_ride(scene, room))
        self.tolls: dict[Square, int] = dict.fromkeys(filled, 0)
        """What it costs to pass through each square where it cannot stop."""
        mounts = scene.allies_of(figure) if switches(scene).mounts != "off" else ()
        self.yielding = {one.square for one in mounts if beasts.gives_way(scene, one, figure)}
        own = bonds.sharers(scene, figure)
        for ally in [one for one in scene.allies_of(figure) if one.id not in own]:
            self.tolls.update(dict.fromkeys(ally.squares, int(not ghost)))
            if not ghost and not self.near.isdisjoint(ally.squares) and zones.holders(scene, ally):
                self.barred.update(ally.squares)
        if figure.act.running:
            self.barred.update(
                one for square in filled for one in around(square) if grid.touching(one, square)
            )
        self._holders = self._holding(None) if not self.near.isdisjoint(figure.squares) else set()
        self.held = bool(self._holders)

    def stops(self, square: Square) -> bool:
        """Those that it starts beside are left behind, once it has disengaged."""
        return bool(self._holding(square) - self._holders)

    def must_disengage(self, path: tuple[Square, ...]) -> bool:
        return self.held and (len(path) > 1 or not self._holders <= self._holding(path[0]))

    def _holding(self, square: Square | None) -> set[str]:
        holders = zones.holders(self._scene, self._figure, square)
        return {one.id for one in holders} - set(self._figure.status.turn.slipped)


def costs_to(
    scene: Scene, figure: Figure, goals: Iterable[Square], *, daring: bool = False
) -> dict[Square, int]:
    """From each square, the movement needed to reach the nearest goal, as if no figure were in the way.

    A `daring` figure also swims, jumps and opens explored doors. Do not change the result.
    """
    grid = scene.board.grid
    gait = gait_of(scene, figure)._replace(running=False)
    gait = gait._replace(swims=True) if daring else gait
    shut = [edge for door in scene.board.doors if daring and not door.is_open for edge in door.edges]
    known = tuple(edge for edge in shut if all(square in grid.ground for square in edge))
    key = (gait, tuple(goals), daring, known)
    found: dict[Square, int] | None = grid.memo.get(key)
    if found is None:
        if len(grid.memo) > 400:
            grid.memo.clear()
        found = grid.memo[key] = _spread(grid, *key)
    return found


def _spread(
    grid: Grid, gait: Gait, goals: tuple[Square, ...], daring: bool, doors: tuple[tuple[Square, Square], ...]
) -> dict[Square, int]:
    steps = strides(grid, gait)
    through = dict(doors) | {b: a for a, b in doors}
    costs: dict[Square, int] = {}
    queue = sorted((0, goal) for goal in goals if goal in grid.ground)
    while queue:
        cost, square = heappop(queue)
        if square in costs:
            continue
        costs[square] = cost
        for start in grid.links(square):
            if start not in costs:
                toll = steps[start].get(square)
                if toll is None and daring and {grid.ground[start], grid.ground[square]} & set(GAPS):
                    toll = _LEAP
                # A goal may be filled by something, and is then reached by standing beside it.
                if toll is not None or cost == 0:
                    heappush(queue, (cost + (toll or 1), start))
        if square in through:
            heappush(queue, (cost + 2, through[square]))
    return {square: cost for square, cost in costs.items() if grid.ground[square] is not Ground.CHASM}


def safety_zone(scene: Scene, hero: Figure) -> set[Square]:
    """ "Zona de Seguridad": near where it began, and near where an ally has ended its activation."""
    centres = [
        hero.act.start or hero.square,
        *(ally.square for ally in scene.allies_of(hero) if ally.act.over),
    ]
    return set(scene.board.grid.spread(centres, safety_radius(len(scene.party))))


def is_watched(scene: Scene, square: Square) -> bool:
    """Creatures share its section, so the Dark Player sets no trap there."""
    sections = scene.board.grid.sections
    return any(sections[creature.square] is sections[square] for creature in scene.creatures)

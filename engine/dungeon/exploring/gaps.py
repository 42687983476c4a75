"""Pits and chasms: jumping, climbing and bridging them ("Acciones" 8, 9 and 18)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.core.frozen import frozen
from engine.dungeon import moving, rolls
from engine.dungeon.combat import zones
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Trait, When
from engine.dungeon.events import GroundChanged
from engine.dungeon.exploring import fixtures, revealing, traps
from engine.dungeon.exploring.attempts import beside_enemy, is_free_to_help, odds
from engine.dungeon.exploring.falls import land
from engine.dungeon.figures import Figure
from engine.dungeon.footing import GAPS, can_stand, has_room, in_pit, in_water
from engine.dungeon.items import gear, handling
from engine.dungeon.placing import put
from engine.dungeon.routes import points_left
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action, use_action
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import (
    DIRECTIONS,
    LARGE,
    DoorKind,
    DoorState,
    Ground,
    Square,
    facing_to,
    place_of,
    span,
    square_of,
)

WIDEST = 3


@frozen
class Leap:
    """`over` is the gap crossed; with none, it is a jump down from a height."""

    to: Square
    over: tuple[Square, ...]


def leaps(scene: Scene, figure: Figure) -> dict[Square, Leap]:
    """Where it could jump to, or climb out to from a pit. Known traps may be jumped like pits."""
    grid, start = scene.board.grid, figure.square
    climbing = in_pit(scene, figure)
    found = {to: Leap(to, ()) for to in grid.links(start) if grid.floors[start] - grid.floors[to] > 1}
    edge: list[tuple[Square, ...]]
    edge = [(start,)] if climbing else [(one,) for one in grid.links(start) if _is_gap(scene, one)]
    seen = {start, *(over[0] for over in edge)}
    for over in edge:
        for to in (*grid.links(over[-1]), *_unknown_beside(scene, over[-1])):
            if to in seen or (not climbing and grid.distance(start, to) <= len(over)):
                continue
            seen.add(to)
            if not _is_gap(scene, to) or (climbing and grid.ground[to] not in GAPS):
                if grid.floors.get(to, 0) <= grid.floors[start] + climbing:
                    found[to] = Leap(to, over)
            elif len(over) < WIDEST and (not climbing or grid.ground[to] is Ground.PIT):
                edge.append((*over, to))
    reach = WIDEST if climbing else points_left(scene, figure) - 1
    return {
        to: leap for to, leap in found.items() if len(leap.over) <= reach and _can_land(scene, figure, leap)
    }


def options(scene: Scene, figure: Figure) -> Iterator[Option]:
    """Jumping and climbing are allowed beside enemies."""
    if not has_action(figure) or in_water(scene, figure):
        return
    climbing = in_pit(scene, figure)
    verb, when = ("climb", When.CLIMB) if climbing else ("jump", When.JUMP)
    found = leaps(scene, figure)
    if found and (climbing or not asking.has(scene, figure, Trait.CANNOT_SWIM_OR_JUMP)):
        free = {to for to in found if scene.figure_at(to) is None}
        for to, leap in found.items():
            if to in free or not any(span(to, other) <= (WIDEST if climbing else 1) for other in free):
                extra = sum(term.by for term in _hindrances(scene, figure, leap, climbing))
                details = odds(scene, figure, Attribute.AGILITY, when, extra=extra)
                yield Option(f"{verb}:{place_of(to)}", figure.id, place_of(to), details)
    if not climbing and not beside_enemy(scene, figure):
        yield from _bridging(scene, figure)


def perform(table: DungeonTable, figure: Figure, option: Option) -> Rule[None]:
    state, to = table.state, square_of(str(option.place))
    if option.verb == "bridge":
        _bridge(table, figure, to)
    elif option.verb == "unbridge":
        use_action(figure)
        moving.cut_walkway(table, to)
        for other in state.standing():
            if state.board.grid.ground[other.square] is Ground.CHASM:
                yield from land(table, other, other.square, "fall", falling=True)
    else:
        yield from _cross(table, figure, leaps(state, figure)[to], option.verb)


def _cross(table: DungeonTable, figure: Figure, leap: Leap, how: str) -> Rule[None]:
    """A jump interrupts a move, and does not end it."""
    state, climbing = table.state, how == "climb"
    figure.spend(acted=True, equipping=False, spent=figure.act.spent + len(leap.over) + 1)
    moving.face(table, figure, facing_to(figure.square, leap.to))
    if (yield from _manages(table, figure, leap, how)) or (yield from _is_hauled(table, figure, leap)):
        yield from _alight(table, figure, leap, how)
        if climbing:
            figure.spend(over=True)
        return
    figure.spend(over=True)
    short = next((one for one in reversed(leap.over or (leap.to,)) if state.figure_at(one) is None), None)
    if not climbing and short is not None:
        yield from land(table, figure, short, "fall", falling=True)
        if figure.here and (trap := state.board.trap_at(figure.square)):
            yield from traps.spring(table, figure, trap)


def _manages(table: DungeonTable, figure: Figure, leap: Leap, how: str) -> Rule[bool]:
    state = table.state
    if asking.has(state, figure, Trait.FLIES) or asking.has(state, figure, Trait.ETHEREAL):
        return True
    now, extra = [When(how)], _hindrances(state, figure, leap, how == "climb")
    if not (yield from rolls.test(table, figure, Attribute.AGILITY, how, now=now, extra=extra)).passed:
        return False
    return not figure.carrying or (yield from rolls.test(table, figure, Attribute.STRENGTH, how)).passed


def _is_hauled(table: DungeonTable, figure: Figure, leap: Leap) -> Rule[bool]:
    """ "Ayuda de un aliado": one with a rope, at the edge on the side that it was making for."""
    state = table.state
    for ally in state.allies_of(figure):
        at_edge = any(span(ally.square, one) == 1 for one in leap.over) and span(ally.square, leap.to) <= 1
        if (
            at_edge
            and gear.tool_in(ally.items, "rope")
            and not in_pit(state, ally)
            and asking.can_act(state, ally)
        ):
            hindered = {"large_load": figure.size >= LARGE, "enemy_adjacent": beside_enemy(state, ally)}
            extra = [Term(f"rule:{name}", -1) for name, holds in hindered.items() if holds]
            if (yield from rolls.test(table, ally, Attribute.STRENGTH, "haul", extra=extra)).passed:
                return True
    return False


def _alight(table: DungeonTable, figure: Figure, leap: Leap, how: str) -> Rule[None]:
    state = table.state
    unknown = None if leap.to in state.board.grid.ground else revealing.show(table, leap.to, figure)
    if (other := state.figure_at(leap.to)) and other is not figure:
        put(table, other, _room_behind(state, other, leap) or other.square, "pushed")
        figure.spend(halted=True)
    put(table, figure, leap.to, how)
    turn = figure.status.turn
    figure.status.turn = replace(turn, trail=(*turn.trail, *leap.over, leap.to), crossed_rough=True)
    if zones.holders(state, figure):
        figure.spend(halted=True)
    if figure.is_hero:
        yield from traps.land_on(table, figure)
    if figure.is_hero and figure.here:
        yield from fixtures.enter_section(table, figure)
    if unknown is not None and figure.here:
        yield from revealing.people(table, figure, unknown)


def _hindrances(scene: Scene, figure: Figure, leap: Leap, climbing: bool) -> list[Term]:
    grid = scene.board.grid
    near = [square for enemy in scene.enemies_of(figure) for square in enemy.squares]
    held = {
        "wide_gap": not climbing and len(leap.over) > 1,
        "enemy_adjacent": any(grid.touching(figure.square, square) for square in near),
    }
    return [Term(f"rule:{name}", -1) for name, holds in held.items() if holds]


def _is_gap(scene: Scene, square: Square) -> bool:
    return scene.board.grid.ground.get(square) in GAPS or scene.board.trap_at(square) is not None


def _unknown_beside(scene: Scene, square: Square) -> list[Square]:
    """ "Máxima incertidumbre": the unseen side of an arch."""
    arches = [
        one for one in scene.board.doors if one.kind is DoorKind.ARCH and one.state is DoorState.UNEXPLORED
    ]
    return [b if a == square else a for arch in arches for a, b in arch.edges if square in (a, b)]


def _can_land(scene: Scene, figure: Figure, leap: Leap) -> bool:
    grid = scene.board.grid
    if leap.to not in grid.ground:
        return figure.is_hero and figure.owner is None
    if not has_room(grid, figure.size, leap.to) or grid.ground[leap.to] in GAPS:
        return False
    other = scene.figure_at(leap.to)
    return other is None or (other.size < LARGE and _room_behind(scene, other, leap) is not None)


def _room_behind(scene: Scene, other: Figure, leap: Leap) -> Square | None:
    free = [
        one
        for one in scene.board.grid.steps(leap.to)
        if can_stand(scene, other, one) and not _is_gap(scene, one)
    ]
    edge = leap.over[-1] if leap.over else leap.to
    return max(free, key=lambda one: (one[0] - edge[0]) ** 2 + (one[1] - edge[1]) ** 2, default=None)


def _bridging(scene: Scene, figure: Figure) -> Iterator[Option]:
    grid, built = scene.board.grid, dict(scene.board.altered)
    for square in grid.links(figure.square):
        if built.get(square) is Ground.WALKWAY and grid.ground[figure.square] is not Ground.WALKWAY:
            yield Option(f"unbridge:{place_of(square)}", figure.id, place_of(square))
    for ally in scene.allies_of(figure):
        items = figure.items + ally.items
        ready = _planks(scene, figure.square, ally.square) and is_free_to_help(scene, ally)
        if ready and gear.tool_in(items, "rope") and gear.tool_in(items, "pitons"):
            yield Option(f"bridge:{place_of(ally.square)}", figure.id, place_of(ally.square))


def _planks(scene: Scene, start: Square, end: Square) -> list[Square]:
    """The chasm in a straight line between two squares, if nothing else lies between."""
    east, south = DIRECTIONS[facing_to(start, end)]
    line = [(start[0] + east * step, start[1] + south * step) for step in range(1, span(start, end) + 1)]
    ground = scene.board.grid.ground
    spans = (
        line[-1:] == [end]
        and not (east and south)
        and all(ground.get(one) is Ground.CHASM for one in line[:-1])
    )
    return line[:-1] if spans else []


def _bridge(table: DungeonTable, figure: Figure, to: Square) -> None:
    state = table.state
    builders = [one for one in state.standing() if one is figure or one.square == to]
    for builder in builders:
        use_action(builder)
    for tool in ("rope", "pitons"):
        owner, item = next((one, item) for one in builders if (item := gear.tool_in(one.items, tool)))
        handling.lose(table, owner, item, "used")
    planks = tuple(_planks(state, figure.square, to))
    state.board = state.board.with_ground(planks, Ground.WALKWAY)
    table.emit(GroundChanged(planks, Ground.WALKWAY))

"""Walking, running and swimming ("Movimiento y terreno", "Correr", "Nadar")."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.decisions import Rule
from engine.dungeon import fortune, rolls
from engine.dungeon.advanced import beasts, bonds
from engine.dungeon.careers import rescue
from engine.dungeon.combat import moving as engaging
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Trait
from engine.dungeon.events import GroundChanged, Moved, Paced
from engine.dungeon.exploring import fixtures, traps
from engine.dungeon.exploring.falls import land
from engine.dungeon.figures import Figure
from engine.dungeon.footing import bulk_at, can_alight, can_stand, gait_of, strides
from engine.dungeon.opponent import dark_player
from engine.dungeon.placing import bring_along, face, put
from engine.dungeon.routes import is_watched, safety_zone
from engine.dungeon.spending import use_action
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import LARGE, Ground, Occasion, Square, facing_to, span
from engine.dungeon.turns import stroke

__all__ = ["face", "force", "put", "run", "swim", "walk"]


def walk(table: DungeonTable, figure: Figure, path: Sequence[Square]) -> Rule[None]:
    """Follow a path from `routes`, as far as zones, shots and traps allow."""
    state = table.state
    how = "run" if figure.act.running else "swim" if figure.act.swimming else "walk"
    steps = strides(state.board.grid, gait_of(state, figure))
    figure.spend(equipping=False)
    if not (yield from engaging.leave(table, figure, tuple(path))):
        return
    path = path[: (yield from engaging.snap_shots(table, figure, tuple(path)))]
    start = next((one for one in figure.squares if path and path[0] in steps[one]), figure.square)
    safe = safety_zone(state, figure) if figure.is_hero else set()
    # Nothing may interrupt a figure on another's square, so those are crossed together with the next.
    crossed: list[Square] = []
    for square in path:
        if not figure.here or figure.act.over or figure.act.halted:
            break
        other = state.figure_at(square)
        passing = other is not None and other.id not in bonds.sharers(state, figure)
        friendly = passing and other in state.allies_of(figure)
        figure.spend(spent=figure.act.spent + steps[start][square] + friendly)
        facing, start = facing_to(start, square), square
        crossed.append(square)
        if other and square == path[-1] and passing and beasts.gives_way(state, other, figure):
            put(table, other, figure.square, "led")
            passing = False
        if not passing and can_alight(state, figure, square):
            back, figure.facing = figure.square, facing
            _arrive(table, figure, tuple(crossed), how)
            crossed = []
            yield from _tread(table, figure, back, safe)
            if figure.square != square:
                break
            _bring_helper(table, figure, back)


def run(table: DungeonTable, figure: Figure) -> Rule[None]:
    """The action. It adds 2D6 to Move, up to as much again; a fumble halves it instead."""
    legs = bonds.legs_of(table.state, figure)
    use_action(legs)
    move = max(1, asking.attribute(table.state, legs, Attribute.MOVE))
    roll = rolls.plain(table, figure.id, "run")
    sprints = asking.has(table.state, figure, Trait.SPRINTS)
    if roll.fumble or (roll.total < move and not sprints):
        (roll,) = yield from fortune.offer(table, figure, [roll], bad=roll.fumble)
    allowance = max(1, move // 2) if roll.fumble else move + (move if sprints else min(roll.total, move))
    figure.spend(running=True, allowance=allowance)
    table.emit(Paced(figure.id, "run", allowance))


def swim(table: DungeonTable, figure: Figure) -> Rule[None]:
    """All of this activation's movement, in water or out, is by Agility."""
    roll = rolls.plain(table, figure.id, "swim")
    if roll.fumble:
        (roll,) = yield from fortune.offer(table, figure, [roll], bad=True)
    allowance = 0 if roll.fumble else max(0, stroke(table.state, figure)) + roll.double_six
    figure.spend(swimming=True, allowance=allowance, equipping=False)
    table.emit(Paced(figure.id, "swim", allowance))


def force(table: DungeonTable, figure: Figure, square: Square, how: str) -> Rule[None]:
    """It is pushed or thrown there, and suffers whatever awaits."""
    yield from land(table, figure, square, how, falling=span(figure.square, square) == 1)
    if figure.here and (trap := table.state.board.trap_at(figure.square)):
        yield from traps.spring(table, figure, trap)
    elif figure.here and figure.is_hero:
        table.state.main_entered |= table.state.board.section_at(figure.square).main
        yield from traps.land_on(table, figure)


def _arrive(table: DungeonTable, figure: Figure, path: tuple[Square, ...], how: str) -> None:
    state, turn = table.state, figure.status.turn
    rough = any(state.board.grid.ground[square] is not Ground.FLOOR for square in path)
    trail = (*(turn.trail or (figure.square,)), *path)
    figure.status.turn = replace(turn, trail=trail, crossed_rough=turn.crossed_rough or rough)
    figure.square, figure.bulk = path[-1], bulk_at(state, figure, path[-1])
    bring_along(state, figure)
    table.emit(Moved(figure.id, path, figure.facing, how, figure.bulk, figure.act.spent))


def _bring_helper(table: DungeonTable, figure: Figure, back: Square) -> None:
    """One who shares its burden keeps beside it."""
    helper = table.state.figures.get(figure.act.helper or "")
    if (
        helper
        and helper.here
        and span(helper.square, figure.square) > 1
        and can_stand(table.state, helper, back)
    ):
        put(table, helper, back, "walk")


def _tread(table: DungeonTable, figure: Figure, back: Square, safe: set[Square]) -> Rule[None]:
    state, square = table.state, figure.square
    grid = state.board.grid
    if (
        figure.size >= LARGE
        and not figure.status.flying
        and grid.ground[square] is Ground.WALKWAY
        and grid.ground[back] is not Ground.WALKWAY
    ):
        yield from _strain_walkway(table, figure, back)
    elif figure.is_hero:
        if not figure.status.flying:
            yield from _risk_traps(table, figure, back, safe)
        if figure.here:
            rescue.enter_room(table, figure)
            yield from fixtures.enter_section(table, figure)
    if figure.here and figure.square == square and not (yield from engaging.entered(table, figure)):
        figure.spend(halted=True)


def _risk_traps(table: DungeonTable, hero: Figure, back: Square, safe: set[Square]) -> Rule[None]:
    state, square, dark = table.state, hero.square, dark_player(table)
    if latent := state.board.trap_at(square):
        yield from traps.spring(table, hero, latent)
        return
    trap = None if square in state.sprung else dark.preset_trap(table, hero, square)
    spared = hero.act.exposed or square in safe or is_watched(state, square)
    if trap is None and not spared and traps.can_lie_on(state, square):
        hero.spend(exposed=True)
        trap = yield from dark.obstacle(table, hero, Occasion.STEP, square, None)
    if trap is not None and hero.here:
        yield from traps.meet(table, hero, replace(trap, on=None, squares=(square,)), back=back)


def _strain_walkway(table: DungeonTable, figure: Figure, back: Square) -> Rule[None]:
    if not rolls.pool(table, figure, "walkway", 1, 2).passed:
        square = figure.square
        cut_walkway(table, square)
        figure.square, figure.bulk = back, ()
        yield from land(table, figure, square, "fall", falling=True)


def cut_walkway(table: DungeonTable, square: Square) -> None:
    state = table.state
    planks, grid = [square], state.board.grid
    for plank in planks:
        planks += [
            one for one in grid.links(plank) if grid.ground[one] is Ground.WALKWAY and one not in planks
        ]
    state.board = state.board.with_ground(planks, Ground.CHASM)
    table.emit(GroundChanged(tuple(planks), Ground.CHASM))

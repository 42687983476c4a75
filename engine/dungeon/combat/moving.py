"""What combat has to say about a move: disengaging, snap shots and auras."""

from engine.core.decisions import Option, Rule
from engine.dungeon import footing, rolls
from engine.dungeon.advanced import bonds
from engine.dungeon.asking import KEEP, ask
from engine.dungeon.combat import arms, attacks, odds, shooting, striking, zones
from engine.dungeon.combat.arms import SNAP
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.attacks import SNAP_DISTANCE
from engine.dungeon.combat.events import Attacked, Disengaged
from engine.dungeon.combat.sight import sight
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.status import Pending
from engine.dungeon.effects.terms import Attribute, Moment, Trait, When
from engine.dungeon.figures import Figure
from engine.dungeon.placing import put
from engine.dungeon.scene import Scene
from engine.dungeon.skills import perils
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import LARGE, Square, design_of

_SNAPPING = frozenset({When.RANGED, When.ATTACKING, When.SNAP_SHOT})


def to_shake_off(scene: Scene, figure: Figure, path: tuple[Square, ...]) -> list[Figure]:
    """ "Destrabarse": an enemy for each test that a move calls for. One smaller enemy alone holds nobody."""
    held = zones.holders(scene, figure)
    if held and len(path) == 1:
        staying = {one.id for one in zones.holders(scene, figure, path[0])}
        held = [one for one in held if one.id not in staying]
    smaller = [one for one in held if one.size < figure.size]
    return [one for one in held if len(smaller) < 2 or one is not smaller[-1]]


def leave(table: DungeonTable, figure: Figure, path: tuple[Square, ...]) -> Rule[bool]:
    """Whether it may set off along the path. A creature that fails may still fight."""
    for enemy in to_shake_off(table.state, figure, path):
        roll = yield from rolls.test(
            table, bonds.legs_of(table.state, figure), Attribute.AGILITY, "disengage", now=(When.DISENGAGING,)
        )
        table.emit(Disengaged(figure.id, enemy.id, roll.passed))
        if not roll.passed:
            figure.spend(halted=True)
            if roll.fumble:
                yield from striking.hit_freely(table, enemy, figure)
            if figure.commanded:
                changes.cut_short(figure)
            return False
        changes.exert(figure, slipped=(*figure.status.turn.slipped, enemy.id))
    if held := zones.holders(table.state, figure):
        changes.exert(figure, bound_to=tuple(one.id for one in held))
    return True


def entered(table: DungeonTable, figure: Figure) -> Rule[bool]:
    """It has taken a step. Returns whether it may take another."""
    state = table.state
    yield from perils.meet(table, figure)
    if not figure.here or figure.act.over:
        return False
    near = zones.beside(state, figure)
    if not near:
        kept_off = state.options.long_weapons and zones.holders(state, figure)
        return figure.square != figure.status.turn.checked_at and not kept_off
    trail = figure.status.turn.trail
    before = zones.beside(state, zones.standing_at(figure, trail[-2])) if len(trail) > 1 else []
    for enemy in near:
        if figure.here and all(one.id != enemy.id for one in before):
            yield from deeds.fire(table, enemy, Moment.FOE_NEAR, figure)
    stopped = figure.square == figure.status.turn.checked_at
    return figure.here and not stopped and not zones.holders(state, figure)


def snap_shots(table: DungeonTable, figure: Figure, path: tuple[Square, ...]) -> Rule[int]:
    """ "Disparo precipitado". Returns how many squares of the path the figure may walk."""
    state = table.state
    for shooter, steps in snappers(state, figure, path):
        start, bulk = figure.square, figure.bulk
        there = _passing(state, figure, path[steps - 1] if steps else start)
        weapon = yield from _choose(table, shooter, there)
        if weapon is None:
            continue
        # The shot finds it three squares away, though it has yet to be seen walking there.
        figure.square, figure.bulk = there.square, there.bulk
        shooter.status.snapped = True
        state.fighting.pending = Pending(shooter.id, figure.id, f"item:{design_of(weapon)}")
        table.emit(Attacked(shooter.id, figure.id, weapon, SNAP))
        wounds, rolled = yield from shooting.shoot(table, attacks.plan(state, shooter, weapon, figure, SNAP))
        state.fighting.pending = None
        if figure.here and steps and not asking.can_act(state, figure):
            put(table, figure, there.square, "walk")
        if not figure.here or not asking.can_act(state, figure):
            return 0
        figure.square, figure.bulk = start, bulk
        if wounds and (figure.size < LARGE or When.DOUBLE_CRITICAL in rolled):
            changes.exert(figure, checked_at=there.square)
            figure.spend(halted=not steps)
            return steps
    return len(path)


def snappers(scene: Scene, figure: Figure, path: tuple[Square, ...]) -> list[tuple[Figure, int]]:
    """Those who could shoot at a figure that closes with them, each with the steps that it takes first."""
    found = []
    for enemy in _threatened(scene, zones.standing_at(figure, path[-1])) if path else ():
        if not snap_weapons(scene, enemy) or attacks.gap(enemy, figure) < SNAP_DISTANCE:
            continue
        if not sight(scene, enemy, figure, turning=False).seen:
            continue
        for steps, square in reversed(list(enumerate((figure.square, *path)))):
            there = _passing(scene, figure, square)
            clear = scene.figure_at(square) is None and footing.can_alight(scene, figure, square)
            if attacks.gap(enemy, there) >= SNAP_DISTANCE and (not steps or clear):
                found += [(enemy, steps)] if sight(scene, enemy, there).seen else []
                break
    return sorted(found, key=lambda one: one[1])


def _passing(scene: Scene, figure: Figure, square: Square) -> Figure:
    """A stand-in there. A large one fills only squares that are free, as it would on arriving."""
    there = zones.standing_at(figure, square)
    if square != figure.square:
        there.bulk = footing.bulk_at(scene, figure, square)
    return there


def _threatened(scene: Scene, figure: Figure) -> list[Figure]:
    """The enemies beside it, and those whom it could still strike from farther off."""
    near = [one for one in scene.enemies_of(figure) if attacks.gap(figure, one) <= SNAP_DISTANCE]
    weapons = arms.melee_weapons(scene, figure) if near and not figure.act.acted else []
    reach = max((arms.reach_of(scene, figure, weapon) for weapon in weapons), default=1)
    return [one for one in near if attacks.within_reach(scene, figure, one, reach)]


def snap_weapons(scene: Scene, figure: Figure) -> list[str]:
    status = figure.status
    weapons = [] if status.snapped or status.sheltering else arms.ranged_weapons(scene, figure)
    if not weapons or not asking.can_act(scene, figure) or zones.beside(scene, figure):
        return []
    expert = asking.has(scene, figure, Trait.SNAPS_WITH_ANY_BOW, _SNAPPING)
    return [
        weapon
        for weapon in weapons
        if weapon not in status.unloaded
        and not arms.profile(weapon).natural
        and arms.range_of(scene, figure, weapon) >= SNAP_DISTANCE
        and (expert or not asking.has(scene, figure, Trait.NO_SNAP_SHOT, weapon=weapon))
    ]


def _choose(table: DungeonTable, shooter: Figure, target: Figure) -> Rule[str | None]:
    state = table.state
    weapons = snap_weapons(state, shooter)
    if not weapons or not shooter.commanded:
        return weapons[0] if weapons else None
    state.fighting.pending = Pending(target.id, shooter.id, "rule:snap_shot")
    options = [
        Option(f"snap:{weapon}", weapon, target.id, (("chance", round(100 * chance)),))
        for weapon in weapons
        for chance in [odds.forecast(state, shooter, weapon, target, SNAP).chance]
    ]
    chosen = yield from ask(shooter, Fight.SNAP, [*options, KEEP])
    state.fighting.pending = None
    return chosen.piece

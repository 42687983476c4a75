"""What begins and ends with activations, turns and combats ("Recuperación")."""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.dungeon import fortune, rolls
from engine.dungeon.combat import circumstances, powers, zones
from engine.dungeon.combat.events import PowerUsed
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.status import Exertion, Lasting
from engine.dungeon.effects.terms import Attribute, Condition, Moment, Question, Until, When
from engine.dungeon.figures import Figure
from engine.dungeon.skills import perils
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Side

STUN_ENDS_ON = 4
_RESTED = Exertion()


def begin_turn(table: DungeonTable, side: Side) -> None:
    changes.note_auras(table)
    for figure in table.state.standing():
        figure.status.snapped = False
        figure.status.escorting, figure.status.interposed = None, False
        if figure.side is side:
            figure.status.turn = _RESTED


def recover(table: DungeonTable, figure: Figure) -> Rule[None]:
    """The start of an activation. Afterwards, ask `asking.can_act`."""
    state, status = table.state, figure.status
    near = zones.beside(state, figure)
    status.turn = Exertion(trail=(figure.square,), began_beside=tuple(one.id for one in near))
    changes.lift(table, figure, lambda one: one.until is Until.ACTIVATION)
    changes.shake_off(table, figure, Condition.FRIGHTENED)
    changes.shake_off(table, figure, Condition.IMMOBILE)
    if Condition.STUNNED in status.conditions:
        needs = STUN_ENDS_ON - asking.attribute(state, figure, Question.RESISTANCE)
        roll = rolls.pool(table, figure, "recovery", 1, needs)
        if not roll.passed:
            [roll] = yield from fortune.offer(table, figure, [roll], bad=False)
        if roll.passed:
            changes.shake_off(table, figure, Condition.STUNNED)
    if Condition.PRONE in status.conditions:
        yield from _stand_up(table, figure, threatened=bool(near))
    else:
        status.stayed_prone = False
    if asking.units(state, figure, Moment.ACTIVATED):
        now = frozenset(circumstances.of_surroundings(state, figure))
        yield from deeds.fire(table, figure, Moment.ACTIVATED, now=now)
    status.fresh_wounds = 0
    for enemy in near:
        yield from deeds.fire(table, enemy, Moment.FOE_NEAR, figure)
    yield from perils.meet(table, figure)
    if not figure.commanded and asking.can_act(state, figure) and not figure.act.over:
        yield from _rouse(table, figure)


def end_turn(table: DungeonTable, side: Side) -> None:
    state = table.state
    for figure in state.standing(side):
        status = figure.status
        if figure.act.begun:
            status.sheltering = False
            changes.shake_off(table, figure, Condition.HELD)
        if status.lasting:
            changes.lift(table, figure, lambda one: one.until is Until.TURNS and one.turns <= 1)
            status.lasting = tuple(_aged(one) for one in status.lasting)
    if state.fighting.spells:
        standing = {one.id: one.side for one in state.standing()}
        state.fighting.spells = tuple(
            replace(one, turns=one.turns - 1) if standing.get(one.caster) is side else one
            for one in state.fighting.spells
        )
        changes.end_spells(table, lambda spell: spell.turns <= 0 or spell.caster not in standing)


def end_combat(table: DungeonTable) -> None:
    """Thrown weapons are gathered up, rage cools, and gunfire has been heard."""
    fighting = table.state.fighting
    fighting.noise, fighting.fired = fighting.noise + len(fighting.fired), ()
    for figure in table.state.figures.values():
        figure.status.thrown, figure.status.braved, figure.status.ambushing = (), 0, False
        figure.status.sheltering = False
        changes.lift(table, figure, lambda one: one.until is Until.COMBAT)


def _aged(lasting: Lasting) -> Lasting:
    return replace(lasting, turns=lasting.turns - 1) if lasting.until is Until.TURNS else lasting


def _stand_up(table: DungeonTable, figure: Figure, *, threatened: bool) -> Rule[None]:
    status = figure.status
    if threatened and not status.stayed_prone:
        roll = yield from rolls.test(table, figure, Attribute.AGILITY, "stand", now=(When.STANDING_UP,))
        if not roll.passed:
            status.stayed_prone = True
            return
    status.stayed_prone = False
    changes.shake_off(table, figure, Condition.PRONE)
    changes.inflict(table, figure, Condition.STUNNED)


def _rouse(table: DungeonTable, creature: Figure) -> Rule[None]:
    """A creature always uses the powers that cost it nothing."""
    state = table.state
    for source, power in powers.powers_of(state, creature).items():
        if power.takes == "start" and powers.ready(state, creature, source, power):
            for aim in powers.aims(state, creature, power)[:1]:
                creature.status.used += (source,)
                table.emit(PowerUsed(creature.id, source, (aim.id,)))
                yield from deeds.do(table, power.deeds, creature, aim, source)

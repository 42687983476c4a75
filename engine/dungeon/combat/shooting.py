"""Shots and throws ("Ataques a distancia")."""

from engine.core.decisions import Rule
from engine.dungeon import rolls
from engine.dungeon.advanced import hooks
from engine.dungeon.combat import arms, attacks, hitting, zones
from engine.dungeon.combat.attacks import Attack
from engine.dungeon.combat.events import Attacked, AttackSettled
from engine.dungeon.combat.sight import trajectory
from engine.dungeon.combat.striking import read
from engine.dungeon.dice import Roll
from engine.dungeon.effects import changes, deeds
from engine.dungeon.effects.terms import Attribute, Moment
from engine.dungeon.effects.vocabulary import Circumstances
from engine.dungeon.figures import Figure
from engine.dungeon.items import handling
from engine.dungeon.scene import Scene
from engine.dungeon.skills import escorting
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import span


def shoot(table: DungeonTable, attack: Attack) -> Rule[tuple[int, Circumstances]]:
    """Returns the Vitality that the target lost, and the circumstances of the dice."""
    state, actor, target, weapon = table.state, attack.actor, attack.target, attack.weapon
    actor.status.wielding = weapon
    roll = yield from rolls.test(
        table,
        actor,
        Attribute.SHOOTING,
        "shot",
        now=attack.now,
        terms=attack.terms,
        rival=target,
        routine=True,
    )
    actor.status.wielding = None
    criticals, rolled = read(state, roll, actor, target, attack.now, weapon)
    outcome = "hit" if roll.passed else "fumble" if roll.fumble else "miss"
    table.emit(AttackSettled(actor.id, target.id, outcome, criticals if roll.passed else 0))
    wounds = 0
    if roll.passed:
        struck = yield from escorting.intercept(table, target)
        landing = attack if struck is target else attacks.plan(state, actor, weapon, struck, attack.how)
        wounds = ((yield from hitting.land(table, landing, criticals, rolled)) or 0) * (struck is target)
    elif friends := _strayed_to(state, actor, target, roll):
        friend = table.dice.pick(friends)
        table.emit(Attacked(actor.id, friend.id, weapon, "stray"))
        yield from hitting.land(
            table, attacks.plan(state, actor, weapon, friend, attack.how), criticals, rolled
        )
    if roll.fumble:
        yield from deeds.fire(table, actor, Moment.FUMBLED, target, attack.now | rolled, weapon)
        yield from hitting.mishandle(table, actor, weapon, None)
        changes.cut_short(actor)
        yield from hooks.fumbled(table, actor)
    _expend(table, actor, weapon)
    return wounds, rolled


def endangered(scene: Scene, actor: Figure, target: Figure) -> list[Figure]:
    """The friends beside the target, one of whom is hit by a miss that shows a single 1."""
    return [one for one in zones.beside(scene, target) if one.id != actor.id and one.size >= target.size]


def _strayed_to(scene: Scene, actor: Figure, target: Figure, roll: Roll) -> list[Figure]:
    """A fumble hits the nearest of the friends beside the line."""
    if not roll.fumble:
        return endangered(scene, actor, target) if 1 in roll.dice else []
    path = trajectory(actor.square, target.square)
    near = [
        one
        for one in scene.allies_of(actor)
        if any(span(square, passed) <= 1 for square in one.squares for passed in path)
        and scene.distance(actor, one) <= len(path) + 1
    ]
    least = min((attacks.gap(actor, one) for one in near), default=0)
    return [one for one in near if attacks.gap(actor, one) == least]


def _expend(table: DungeonTable, actor: Figure, weapon: str) -> None:
    used, status, fighting = arms.profile(weapon), actor.status, table.state.fighting
    if used.reloads and weapon not in status.unloaded:
        status.unloaded += (weapon,)
    if used.noisy and actor.is_hero and weapon not in fighting.fired:
        fighting.fired += (weapon,)
    if used.thrown and weapon in actor.items:
        status.thrown += (weapon,)
        if actor.commanded and weapon in actor.hands:
            handling.stow(table, actor, weapon)

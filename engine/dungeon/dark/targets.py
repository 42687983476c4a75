""" "Selección del objetivo": whom a creature attacks, of those that it can, and why."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from engine.core.dice import Dice
from engine.dungeon import footing
from engine.dungeon.combat import zones
from engine.dungeon.dark import placement
from engine.dungeon.dark.components import Priority
from engine.dungeon.dark.content import BEHAVIOURS
from engine.dungeon.dark.events import Why
from engine.dungeon.dark.plans import Plan, behaviour_of
from engine.dungeon.dice import d3
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.terms import Ground

_Measure: TypeAlias = Callable[[Plan], float]
_LOWEST = {
    Priority.LOWEST_COURAGE: Attribute.COURAGE,
    Priority.LOWEST_ARMOUR: Attribute.ARMOUR,
    Priority.LOWEST_AGILITY: Attribute.AGILITY,
}
_HIGHEST = {Priority.STRONGEST: Attribute.MELEE, Priority.BEST_SHOT: Attribute.SHOOTING}


def choose(
    scene: Scene, figure: Figure, plans: Sequence[Plan], attacked: Sequence[str], dice: Dice
) -> tuple[Plan, Why, int | None]:
    """The plan, the last thing that narrowed the choice, and a Leader's 1D3."""
    behaviour, by_target = behaviour_of(figure), _best_for_each(plans)
    if placement.is_aquatic(figure.kind) and all(
        scene.board.grid.ground[at] is Ground.WATER for at in figure.squares
    ):
        behaviour = next(one for one in BEHAVIOURS.values() if one.targets[0] is Priority.WADING)
    priorities: Sequence[Priority] = behaviour.targets
    die = d3(dice.die()) if figure.leader and len(by_target) > 1 else None
    if die is not None:
        # Nobody is nearer to being beside the Leader than whoever is nearest to it.
        rolled = behaviour.targets[die - 1]
        priorities = (Priority.NEAREST if rolled is Priority.BESIDE_LEADER else rolled,)
    tests: list[tuple[Why, _Measure]] = [
        ("not_yet_attacked", lambda plan: behaviour.spreads and plan.victims[0].id in attacked),
        ("most_targets", lambda plan: -len(plan.victims)),
        *((priority, _measure(scene, figure, priority)) for priority in priorities),
    ]
    why: Why = "only"
    for reason, measure in tests:
        if len(by_target) > 1:
            scores = [measure(plan) for plan in by_target]
            kept = [plan for plan, score in zip(by_target, scores, strict=True) if score == min(scores)]
            why, by_target = reason if len(kept) < len(by_target) else why, kept
    return dice.pick(by_target), "chance" if len(by_target) > 1 else why, die


def _best_for_each(plans: Sequence[Plan]) -> list[Plan]:
    """ "Máximos objetivos" comes before the harm that an attack is likely to do."""
    by_target: dict[str, list[Plan]] = {}
    for plan in plans:
        by_target.setdefault(plan.victims[0].id, []).append(plan)
    return [
        max(found, key=lambda plan: (len(plan.victims), plan.worth)) if len(found) > 1 else found[0]
        for found in by_target.values()
    ]


def _measure(scene: Scene, figure: Figure, priority: Priority) -> _Measure:
    """The lower, the better a target."""
    if priority is Priority.EASIEST:
        return lambda plan: -round(plan.forecast.chance, 6)
    return lambda plan: _score(scene, figure, priority, plan.victims[0])


def _score(scene: Scene, figure: Figure, priority: Priority, target: Figure) -> int:
    if priority in _LOWEST:
        return asking.attribute(scene, target, _LOWEST[priority])
    if priority in _HIGHEST:
        return -asking.attribute(scene, target, _HIGHEST[priority])
    match priority:
        case Priority.BESIDE_LEADER:
            return not any(one.leader for one in zones.beside(scene, target))
        case Priority.WEAKEST:
            return asking.vitality_left(scene, target)
        case Priority.MOST_MANA:
            return -target.mana
        case Priority.CROWDED:
            return -sum(zones.adjacent(scene, target, friend) for friend in scene.allies_of(target))
        case Priority.ALONE:
            return -min((scene.distance(target, friend) for friend in scene.allies_of(target)), default=0)
        case Priority.WADING:
            return not (footing.in_water(scene, target) or footing.on_difficult(scene, target))
        case _:
            return scene.distance(figure, target)

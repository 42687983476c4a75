"""Which of its powers a figure could use, and on whom."""

from engine.dungeon import spending
from engine.dungeon.advanced import bonds
from engine.dungeon.combat import arms, attacks, circumstances, zones
from engine.dungeon.combat.lines import behind, heading, in_cone
from engine.dungeon.combat.sight import sight
from engine.dungeon.effects import asking
from engine.dungeon.effects.kits import CREATURE_USES
from engine.dungeon.effects.terms import When, Whom
from engine.dungeon.effects.vocabulary import Circumstances, Heal, Power
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene


def powers_of(scene: Scene, figure: Figure) -> dict[str, Power]:
    """By source."""
    found = asking.units(scene, figure, "power")
    return {source: power for source, power in found if isinstance(power, Power)}


def uses_left(figure: Figure, source: str, power: Power) -> int | None:
    """None if there is no limit."""
    limit = power.uses or (None if figure.commanded else CREATURE_USES)
    return None if limit is None else limit - figure.status.used.count(source)


def met(power: Power) -> str:
    """In the `Status.used` of a target, for a power that works once on each."""
    return f"met:{power.deeds[0].does}"


def ready(scene: Scene, figure: Figure, source: str, power: Power) -> bool:
    moved = arms.has_moved(figure)
    if uses_left(figure, source, power) == 0 or (power.still and moved):
        return False
    if figure.mana < power.mana or (power.tool and not gear.has_tool(figure.items, power.tool)):
        return False
    if not power.engaged and zones.beside(scene, figure):
        return False
    if power.takes == "start":
        running = any(one.source == source for one in figure.status.lasting)
        return not (running or moved or figure.act.acted or figure.act.quick)
    if power.takes == "free":
        return scene.fought and source not in figure.status.turn.skills
    if power.takes == "attack":
        return arms.attacks_left(scene, figure) > 0
    return spending.has_action(figure) if power.takes == "action" else spending.has_quick(figure)


def setting(scene: Scene, figure: Figure, power: Power, target: Figure) -> Circumstances:
    now = circumstances.of_foe(scene, figure, target) | circumstances.of_approach(figure, target)
    if arms.shield_of(scene, figure, melee=True):
        now.add(When.SHIELD)
    if not _SLOW.isdisjoint(power.when + power.unless):
        now |= circumstances.of_surroundings(scene, figure)
    return frozenset(now)


def aims(scene: Scene, figure: Figure, power: Power) -> list[Figure]:
    """A power that takes in everyone around its user is aimed at that user."""
    found = _candidates(scene, figure, power)
    return [figure] if found and power.radius and not power.range and not power.targets else found


def affected(scene: Scene, figure: Figure, power: Power, aim: Figure) -> list[Figure]:
    if not (power.radius or power.cone):
        return [aim]
    if power.range and power.radius:
        near = [one for one in scene.standing() if scene.distance(aim, one) <= power.radius]
        return [one for one in near if asking.reaches(power.whom, figure, one)]
    found = sorted(_candidates(scene, figure, power), key=lambda one: one.id != aim.id)
    x, y = figure.square
    way = heading(aim.square[0] - x, aim.square[1] - y)
    if power.cone:
        found = [one for one in found if any(in_cone(way, a - x, b - y) for a, b in one.squares)]
    elif power.arc != "any":
        found = [one for one in found if not behind(way, one.square[0] - x, one.square[1] - y)]
    return found[: power.targets]


def _candidates(scene: Scene, figure: Figure, power: Power) -> list[Figure]:
    others = [one for one in scene.standing() if one.id != figure.id] if power.range or power.radius else []
    own = [] if power.whom is Whom.ENEMIES and others else [figure]
    return [
        one
        for one in (*own, *others)
        if asking.reaches(power.whom, figure, one)
        and (one is figure or _in_range(scene, figure, power, one))
        and not (When.ADVANCED in power.when and bonds.mount_of(scene, one))  # a charge passes under a rider
        and not (power.once_each and met(power) in one.status.used)
        and (one.wounds or not all(isinstance(deed, Heal) for deed in power.deeds))
        and not (power.rests and one is not figure and (arms.has_moved(one) or one.act.acted))
        and asking.applies(scene, figure, power, setting(scene, figure, power, one))
    ]


def _in_range(scene: Scene, figure: Figure, power: Power, other: Figure) -> bool:
    limit = power.range or power.radius
    if limit == 1:
        return attacks.within_reach(scene, figure, other, arms.reach_of(scene, figure))
    if attacks.gap(figure, other) > limit or scene.distance(figure, other) > limit:
        return False
    return not power.range or sight(scene, figure, other).seen


_SLOW = frozenset({When.ENEMY_IN_SIGHT, When.OUTNUMBERED, When.LONE_FOE})

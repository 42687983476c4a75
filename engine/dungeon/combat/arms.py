"""Which weapons and shield a figure can use now, and how often it may attack."""

from engine.dungeon import spending
from engine.dungeon.careers.components import Ban
from engine.dungeon.combat.components import Weapon
from engine.dungeon.combat.content import UNARMED, WEAPONS
from engine.dungeon.combat.sight import swims
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Question, Trait, When
from engine.dungeon.effects.vocabulary import Arm, Circumstances, Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.terms import HUGE

MELEE, SHOT, THROW, SNAP, SPELL, POWER = "melee", "shot", "throw", "snap", "spell", "power"
MOST_ATTACKS = 3
_ATTACKING = frozenset({When.ATTACKING})


def profile(weapon: str) -> Weapon:
    return WEAPONS[gear.base_of(weapon)]


def has_moved(figure: Figure) -> bool:
    return figure.act.spent > 0 or len(figure.status.turn.trail) > 1


def at_hand(scene: Scene, figure: Figure) -> list[str]:
    """Those that it holds. The artificial Dark Player's creatures change weapons freely."""
    status = figure.status
    found = [
        item
        for item in (figure.hands if figure.commanded else figure.hands + figure.pack)
        if gear.weapon_of(item) and item not in status.thrown
    ]
    now = asking.NOTHING if has_moved(figure) else frozenset({When.UNMOVED})
    found += [one.weapon for _, one in asking.about(scene, figure, "arm", now) if isinstance(one, Arm)]
    return [item for item in dict.fromkeys(found) if item not in status.broken]


def melee_weapons(scene: Scene, figure: Figure) -> list[str]:
    """Never empty: whoever has nothing to strike with is unarmed."""
    found = [item for item in at_hand(scene, figure) if profile(item).melee]
    if swims(scene, figure):
        found = [item for item in found if profile(item).natural or profile(item).swims]
    return found or [UNARMED]


def ranged_weapons(scene: Scene, figure: Figure) -> list[str]:
    if swims(scene, figure):
        return []
    return [item for item in at_hand(scene, figure) if profile(item).shoots and _loaded(figure, item)]


def shield_of(scene: Scene, figure: Figure, *, melee: bool) -> str | None:
    for item in figure.hands:
        shield = gear.shield_of(item)
        if shield and (melee or not shield.melee_only) and not asking.has(scene, figure, Trait.BERSERK):
            return item
    return None


def reach_of(scene: Scene, figure: Figure, weapon: str | None = None) -> int:
    if swims(scene, figure):
        return 1
    if asking.has(scene, figure, Trait.LONG_REACH):
        return 3 if figure.size == HUGE else 2
    return 2 if weapon and profile(weapon).long else 1


def range_of(scene: Scene, figure: Figure, weapon: str) -> int:
    used = profile(weapon)
    return used.range or used.range_per_strength * max(1, asking.attribute(scene, figure, Attribute.STRENGTH))


def grip(figure: Figure, weapon: str) -> set[When]:
    """The circumstances that come of the weapon, and of how it is held."""
    used = profile(weapon)
    found = set(used.kinds)
    others = list(figure.hands)
    if weapon in others:
        others.remove(weapon)
    elif not figure.is_hero:
        others = [item for item in others if not gear.weapon_of(item)]
    spare = Ban.TWO_HANDS not in figure.bans and not any(gear.hands_for(item) for item in others)
    if used.hands == 2 or (used.versatile and spare):
        found.add(When.TWO_HANDED)
    if used.hands and not (used.natural or used.blunt):
        found.add(When.TAKES_POISON)
    if used.reloads:
        found.add(When.RELOADS)
    pair = [one for item in others if (one := gear.weapon_of(item)) and one.melee and one.hands == 1]
    if pair and used.melee and used.hands == 1:
        found |= {When.PAIRED, When.TWINNED} if used.twins and pair[0] is used else {When.PAIRED}
    return found


def attacks_left(
    scene: Scene, figure: Figure, how: str = POWER, now: Circumstances = _ATTACKING, weapon: str | None = None
) -> int:
    """ "Varios ataques". What gives more attacks of one kind gives none after an attack of another."""
    turn = figure.status.turn
    made = turn.attacks
    if turn.no_more_attacks or figure.status.sheltering or figure.act.over:
        return 0
    if not made and not spending.has_action(figure):
        return 0
    if not all(one.startswith(how) for one in made):
        now, weapon = _ATTACKING, None
    allowed = 1 + asking.attribute(scene, figure, Question.ATTACKS, now, weapon)
    if When.MELEE in now:
        allowed += len(turn.hastened)
        if asking.has(scene, figure, Trait.TWO_WEAPONS, now, weapon):
            twins = figure.hands.count(weapon) > 1
            allowed += twins or made.count(f"{how}:{weapon}") < allowed
    return max(0, min(allowed, MOST_ATTACKS) - len(made))


def _loaded(figure: Figure, weapon: str) -> bool:
    """A weapon that shoots several times is empty only after the activation in which it does."""
    if weapon not in figure.status.unloaded:
        return True
    repeats = any(isinstance(one, Modifier) and one.to is Question.ATTACKS for one in profile(weapon).effects)
    return repeats and not figure.act.over and f"{SHOT}:{weapon}" in figure.status.turn.attacks

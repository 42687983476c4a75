"""What an attack, a spell or a power is worth. A slain Troop is worth about 3."""

from engine.dungeon.combat import arms, attacks, odds, powers, shooting
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.combat.odds import Forecast
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Nature
from engine.dungeon.effects.vocabulary import Attempt, Bestow, Deed, Heal, Inflict, Power, Transform
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene

MANA = 0.3
"""What a point is worth while the Leader has yet to be met."""
_HARD_FIGHT = 6
_BOON, _HEX, _STRAY = 0.3, 0.08, 0.15


def toughness(scene: Scene, hero: Figure) -> int:
    guard = asking.attribute(scene, hero, Attribute.ARMOUR) + asking.attribute(scene, hero, Attribute.MELEE)
    return 2 * guard + asking.vitality_left(scene, hero) + 2 * bool(arms.shield_of(scene, hero, melee=True))


def healing(deeds: tuple[Deed, ...]) -> int:
    return sum(deed.vitality for deed in deeds if isinstance(deed, Heal))


def relief(scene: Scene, figure: Figure, heals: int) -> float:
    """Of healing that is not wasted, and more so the nearer the figure is to falling."""
    if not (heals and figure.wounds):
        return 0.0
    left = asking.vitality_left(scene, figure)
    if figure.wounds < heals and left > 2:
        return 0.0
    return min(heals, figure.wounds) * (0.8 if left <= 2 else 0.25)


def worth(scene: Scene, hero: Figure, choice: Choice) -> tuple[float, Forecast]:
    forecast = odds.forecast_of(scene, hero, choice)
    value = sum(_harm(scene, hero, toll) for toll in forecast.tolls)
    if choice.how == arms.SPELL:
        return value + _spell(scene, hero, choice.what, forecast), forecast
    target = hero if choice.at == hero.id else scene.figures[choice.at]
    if choice.how == arms.POWER:
        power = powers.powers_of(scene, hero)[choice.what]
        value += relief(scene, target, healing(power.deeds))
        return value + forecast.chance * _boon(scene, hero, power), forecast
    if choice.how != arms.MELEE and shooting.endangered(scene, hero, target):
        value -= 4 * _STRAY * (1 - forecast.chance)
    if choice.how == arms.THROW and arms.profile(choice.what).melee:
        value -= 0.5
    now = attacks.setting(scene, hero, choice.what, target, choice.how)
    return value * (0.2 + 0.8 * arms.attacks_left(scene, hero, choice.how, now, choice.what)), forecast


def _boon(scene: Scene, hero: Figure, power: Power) -> float:
    """Of a power that neither wounds nor heals. It is kept for a hard fight."""
    first, threat = power.deeds[0], sum(one.value for one in scene.enemies_of(hero))
    if isinstance(first, Attempt) and all(isinstance(deed, Inflict) for deed in first.deeds):
        return _BOON * threat
    if power.takes == "start" or threat < _HARD_FIGHT:
        return 0.0
    if isinstance(first, Transform):
        return 0.0 if hero.spells else float(threat)
    running = (
        any(one.effects == first.effects for one in hero.status.lasting)
        if isinstance(first, Bestow)
        else True
    )
    return 0.0 if running else _BOON * len(scene.allies_of(hero))


def _harm(scene: Scene, hero: Figure, toll: odds.Toll) -> float:
    if not toll.wounds:
        return 0.0
    victim = scene.figures[toll.who]
    share = 0.6 * toll.wounds / asking.vitality_left(scene, victim) + 0.4 * toll.kill
    return share * (2 + victim.value) * (-1 if victim.side is hero.side else 1)


def _spell(scene: Scene, hero: Figure, name: str, forecast: Forecast) -> float:
    """Apart from the wounds that it causes."""
    spell, enemies = SPELLS[name], scene.enemies_of(hero)
    reached = [scene.figures[toll.who] for toll in forecast.tolls]
    sustains = any(one.caster == hero.id for one in scene.fighting.spells)
    strength = min(12, sum(one.value for one in enemies))
    value = 0.0
    if spell.nature is Nature.HEALING:
        value = sum(relief(scene, one, healing(spell.deeds)) for one in reached)
    elif spell.lasting and sustains:
        value = -1.0
    elif spell.lasting and not spell.hostile:
        fighters = [
            one for one in reached if not one.spells and any(attacks.gap(one, foe) <= 3 for foe in enemies)
        ]
        value = _BOON * strength / 4 * len(fighters)
    elif spell.lasting and not forecast.wounds:
        value = _HEX * sum(2 + one.value for one in reached if one.side is not hero.side and one.level < 3)
    last_fight = any(one.leader for one in enemies)
    return forecast.chance * value - MANA * spell.mana * (0.2 if last_fight else 1)

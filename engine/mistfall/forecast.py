"""What is about to happen, worked out from public facts. The rules land exactly the blows foreseen here."""

from engine.core.frozen import frozen
from engine.mistfall import reckoning
from engine.mistfall.components import Deed
from engine.mistfall.content import BOSSES, CARDS
from engine.mistfall.reckoning import Scope
from engine.mistfall.state import AnyEnemy, AnyHero, Position
from engine.mistfall.terms import LEFT_BY, QUEST_AREA, Condition, Harm, Moment, Speed, Stat, Verb, Who

BOOST, EMPOWERED, DEFENCE = "boost", "empowered", "defence"
_HURTS_ALL = (Verb.DAMAGE, Who.PARTY)


@frozen
class Blow:
    """`parts` are what changed the card's own amount, each by its cause; `feared` is added after them."""

    enemy: str
    harm: Harm
    amount: int
    parts: tuple[tuple[str, int], ...]
    feared: int
    wounds: int


def blows_of(
    position: Position, hero: AnyHero, card: str, index: int, target: AnyEnemy | None, boosts: int = 0
) -> list[Blow]:
    """An action's hits land together. Boosts go to its first, as does empowerment unless it is a Reflex."""
    action = CARDS[card].actions[index]
    extras = [(BOOST, boosts * action.boost.gain)] if action.boost and boosts else []
    if hero.empowered and action.speed is not Speed.REFLEX:
        extras.append((EMPOWERED, hero.empowered))
    scope, blows = Scope(card, hero, target), []
    for deed in action.hits:
        if reckoning.applies(position, scope, deed):
            for enemy in reckoning.enemies_meant(position, scope, deed.to):
                blows.append(_blow(position, hero, card, deed, enemy, extras))
        if deed.harm is not Harm.DIRECT:
            extras = []
    return blows


def _blow(
    position: Position, hero: AnyHero, card: str, deed: Deed, enemy: AnyEnemy, extras: list[tuple[str, int]]
) -> Blow:
    base = reckoning.amount(position, Scope(card, hero, enemy), deed)
    if deed.harm is Harm.DIRECT:
        return Blow(enemy.id, deed.harm, base, (), 0, base)
    design = CARDS[card]
    parts = [*extras, *reckoning.hero_laws(position, hero, Stat.DAMAGE, design, enemy)]
    if weakness := hero.conditions.count(Condition.WEAKNESS):
        parts.append((Condition.WEAKNESS, -weakness))
    if defence := reckoning.defence_of(position, enemy, deed.harm):
        parts.append((DEFENCE, -defence))
    feared = sum([fear in design.keywords for fear in reckoning.kind_of(enemy.id).fears])
    wounds = max(0, base + sum([change for _, change in parts])) + feared
    return Blow(enemy.id, deed.harm, base, tuple(parts), feared, wounds)


def wounds_by_enemy(blows: list[Blow]) -> dict[str, int]:
    total: dict[str, int] = {}
    for blow in blows:
        total[blow.enemy] = total.get(blow.enemy, 0) + blow.wounds
    return total


def pursuit_of(position: Position) -> dict[str, tuple[str, ...]]:
    """Whom each enemy in the line would pursue if the phase began now.

    A tie names all who share it, and is taken to go to the first. An enemy that would stay is left out.
    """
    focus = {hero.id: hero.focus for hero in position.heroes if not hero.fallen}
    pursued = {}
    for enemy in reckoning.enemies_in(position, QUEST_AREA):
        highest = max(focus.values(), default=0)
        if not focus or not (highest or enemy.id in BOSSES):
            break
        pursued[enemy.id] = tied = tuple(hero for hero, value in focus.items() if value == highest)
        focus[tied[0]] //= 2
    return pursued


def threat_to(position: Position, hero: AnyHero) -> int:
    """The cards that the next Defence Phase would bury if nothing were cancelled, ties included."""
    exposed = any(other.id == hero.id for other in reckoning.most_exposed(position))
    total, conditions = 0, list(hero.conditions)
    for enemy in position.enemies:
        side = reckoning.side_of(enemy)
        facing = enemy.area == hero.id or (exposed and enemy.area == QUEST_AREA)
        attacks = facing and reckoning.will_attack(enemy) and not enemy.held
        if attacks and (damage := reckoning.attack_of(position, enemy, hero)):
            total += damage
            conditions += [LEFT_BY[trait] for trait in side.traits if trait in LEFT_BY]
        for trigger in side.triggers:
            if trigger.on is Moment.ROUND:
                total += sum([deed.n for deed in trigger.does if (deed.do, deed.to) == _HURTS_ALL])
    return total + reckoning.condition_harm(conditions)

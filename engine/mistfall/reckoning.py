"""The game's arithmetic, as pure functions of a state or a view: for the rules, previews and bots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.mistfall.components import Boss, Card, Deed, Encounter, Foe, Law, Powers, Scaled, Side
from engine.mistfall.content import BOSSES, CARDS, ENCOUNTERS, FOES, LOCATIONS, SHEETS
from engine.mistfall.state import AnyEnemy, AnyHero, Position
from engine.mistfall.terms import (
    BURIED_STEP,
    FOCUS_STEP,
    HAND,
    QUEST_AREA,
    UNSEEN_FOCUS,
    Condition,
    Count,
    Harm,
    Keyword,
    Speed,
    Stat,
    Trait,
    Who,
)


@dataclass(slots=True)
class Scope:
    """What a text means by "this card", "you" and "the target"."""

    source: str
    hero: AnyHero | None = None
    enemy: AnyEnemy | None = None
    ally: AnyHero | None = None
    slain: bool = False
    around: list[AnyEnemy] | None = None
    """Those in the target's area as the action began, since they may move before it ends."""


def kind_of(enemy: str) -> Foe | Boss:
    return FOES[enemy] if enemy in FOES else BOSSES[enemy]


def side_of(enemy: AnyEnemy) -> Side:
    kind = kind_of(enemy.id)
    if isinstance(kind, Boss):
        return kind.back if enemy.enraged else kind.front
    return kind.rage if enemy.enraged and kind.rage else kind


def life_of(position: Position, enemy: str) -> int:
    life = kind_of(enemy).life
    return life if isinstance(life, int) else life[position.party - 1]


def life_left(position: Position, enemy: AnyEnemy) -> int:
    return life_of(position, enemy.id) - enemy.wounds


def cards_left(hero: AnyHero) -> int:
    """A hero's life: all that could be buried."""
    return len(hero.hand) + len(hero.deck) + len(hero.discard)


def enemies_in(position: Position, area: str) -> list[AnyEnemy]:
    return [enemy for enemy in position.enemies if enemy.area == area]


def hero_named(position: Position, name: str | None) -> AnyHero | None:
    return next((hero for hero in position.heroes if hero.id == name), None)


def enemy_named(position: Position, name: str | None) -> AnyEnemy | None:
    return next((enemy for enemy in position.enemies if enemy.id == name), None)


def encounter_of(position: Position) -> Encounter | None:
    return ENCOUNTERS[position.encounter] if position.encounter else None


def places(position: Position) -> list[tuple[str, Powers]]:
    """The party's location and the active encounter."""
    location = position.tiles[position.spot].location
    found: list[tuple[str, Powers]] = [(location, LOCATIONS[location])] if location else []
    if position.encounter:
        found.append((position.encounter, ENCOUNTERS[position.encounter]))
    return found


def kept(hero: AnyHero, keyword: Keyword | None, source: str) -> list[str]:
    """The cards in a Hero Area that a text means: those with the keyword, or else its own."""
    return [card for card in hero.area if (keyword in CARDS[card].keywords if keyword else card == source)]


def count(position: Position, scope: Scope, what: Count, scaled: Scaled) -> int:
    hero, enemy = scope.hero, scope.enemy
    match what:
        case Count.LINE:
            return len(enemies_in(position, QUEST_AREA))
        case Count.SLAIN:
            return scope.slain
        case Count.ENGAGED | Count.CROWD if hero:
            return max(0, len(enemies_in(position, hero.id)) - (what is Count.CROWD))
        case Count.TOKENS if hero:
            return sum(hero.charges.get(card, 0) for card in kept(hero, scaled.of, scope.source))
        case Count.KEPT if hero:
            return len(kept(hero, scaled.of, scope.source))
        case Count.FOCUS if hero:
            return hero.focus // FOCUS_STEP
        case Count.BURIED if hero:
            return len(hero.burial) // BURIED_STEP
        case Count.FASTS if hero:
            return hero.fasts
        case Count.UNSEEN if hero:
            return hero.focus <= UNSEEN_FOCUS
        case Count.DISTANT if hero and enemy:
            return enemy.area != hero.id
        case Count.CONDITIONS | Count.AFFLICTED if enemy:
            tokens = enemy.conditions.count(scaled.condition) if scaled.condition else len(enemy.conditions)
            return tokens if what is Count.CONDITIONS else tokens > 0
        case Count.PACK if enemy:
            return len(enemies_in(position, enemy.area)) - 1
        case Count.WOUNDED | Count.UNHURT if enemy:
            return (enemy.wounds > 0) == (what is Count.WOUNDED)
    return 0


def amount(position: Position, scope: Scope, scaled: Scaled) -> int:
    if scaled.per is None:
        return scaled.n
    return scaled.n + scaled.each * min(scaled.most, count(position, scope, scaled.per, scaled))


def applies(position: Position, scope: Scope, deed: Deed) -> bool:
    return deed.only is None or count(position, scope, deed.only, deed) > 0


def enemies_meant(position: Position, scope: Scope, who: Who) -> list[AnyEnemy]:
    target = scope.enemy
    if who is Who.FOES:
        return list(position.enemies)
    if who is Who.LINE:
        return enemies_in(position, QUEST_AREA)
    if who is Who.ENGAGED:
        return enemies_in(position, scope.hero.id) if scope.hero else []
    if target is None:
        return []
    around = scope.around or enemies_in(position, target.area)
    return [enemy for enemy in around if who is Who.AROUND or (enemy is target) == (who is Who.TARGET)]


def most_exposed(position: Position) -> list[AnyHero]:
    """Those who share the highest Focus."""
    standing = [hero for hero in position.heroes if not hero.fallen]
    highest = max((hero.focus for hero in standing), default=0)
    return [hero for hero in standing if hero.focus == highest]


def _laws_on_hero(position: Position, hero: AnyHero) -> Iterator[tuple[str, Law]]:
    for law in SHEETS[hero.id].laws:
        yield hero.id, law
    for owner in position.heroes:
        for card in owner.area:
            for law in CARDS[card].laws:
                if owner.id == hero.id or (law.shared and not owner.fallen):
                    yield card, law
    for enemy in position.enemies:
        if enemy.area == hero.id:
            for law in side_of(enemy).laws:
                yield enemy.id, law
    for source, place in places(position):
        for law in place.laws:
            yield source, law


def hero_laws(
    position: Position, hero: AnyHero, stat: Stat, card: Card | None = None, enemy: AnyEnemy | None = None
) -> list[tuple[str, int]]:
    """What changes a hero's figure, and by how much, when using this card on this enemy."""
    return [
        (source, change)
        for source, law in _laws_on_hero(position, hero)
        if law.stat is stat
        and (law.keyword is None or (card is not None and law.keyword in card.keywords))
        and (change := amount(position, Scope(source, hero, enemy), law))
    ]


def hero_stat(position: Position, hero: AnyHero, stat: Stat, card: Card | None = None) -> int:
    return sum([change for _, change in hero_laws(position, hero, stat, card)])


def enemy_stat(position: Position, enemy: AnyEnemy, stat: Stat, harm: Harm | None = None) -> int:
    laws = [law for _, place in places(position) for law in place.laws]
    for other in position.enemies:
        for law in side_of(other).laws:
            if law.shared != (other.id == enemy.id):
                laws.append(law)
    return sum(
        [
            amount(position, Scope(enemy.id, hero_named(position, enemy.area), enemy), law)
            for law in laws
            if law.stat is stat
            and law.harm in (None, harm)
            and (law.keyword is None or law.keyword in kind_of(enemy.id).keywords)
        ]
    )


def defence_of(position: Position, enemy: AnyEnemy, harm: Harm) -> int:
    side = side_of(enemy)
    printed = side.physical if harm is Harm.PHYSICAL else side.magical
    changed = printed + enemy_stat(position, enemy, Stat.GUARD, harm)
    return max(0, changed - enemy.conditions.count(Condition.DAZE))


def attack_of(position: Position, enemy: AnyEnemy, hero: AnyHero | None = None) -> int:
    """The damage of an enemy's attack, on a particular hero if one is given."""
    damage = side_of(enemy).attack + enemy_stat(position, enemy, Stat.ATTACK)
    warded = hero_stat(position, hero, Stat.WARD) if hero else 0
    return max(0, damage - enemy.conditions.count(Condition.WEAKNESS) - warded)


def will_attack(enemy: AnyEnemy) -> bool:
    """Whether it is called on in this round's Defence Phase. A held one then misses its attack."""
    traits = side_of(enemy).traits
    if enemy.area == QUEST_AREA:
        return Trait.RANGED in traits
    return not (enemy.arrived and Trait.SLOW in traits)


def condition_harm(conditions: Sequence[Condition]) -> int:
    """Burning hurts once for each token, and Poison once in all."""
    return conditions.count(Condition.BURNING) + (Condition.POISON in conditions)


def reach_of(position: Position, hero: AnyHero, card: Card, printed: int) -> int:
    """Range against enemies. A hero with none in the Hero Area has 1 more."""
    free = all(enemy.area != hero.id for enemy in position.enemies)
    return max(1, printed + free + hero_stat(position, hero, Stat.REACH, card))


def focus_raised(position: Position, hero: AnyHero, card: Card, index: int) -> int:
    action = card.actions[index]
    noise = hero_stat(position, hero, Stat.NOISE, card) if action.speed is Speed.REGULAR else 0
    return max(0, action.focus + noise)


def refill_of(position: Position, hero: AnyHero) -> int:
    return max(0, HAND + hero_stat(position, hero, Stat.REFILL) - hero.conditions.count(Condition.DAZE))


def price_of(position: Position, hero: AnyHero, feat: str) -> int:
    return max(1, CARDS[feat].cost + hero_stat(position, hero, Stat.PRICE))


def rest_of(position: Position, hero: AnyHero) -> int:
    """The Restoration of a rest or an Aftermath, before Poison."""
    location = LOCATIONS[position.tiles[position.spot].location or ""]
    return location.restoration + SHEETS[hero.id].restoration + hero_stat(position, hero, Stat.RESTORATION)


def restoration_for(hero: AnyHero, points: int) -> int:
    return max(0, points - (Condition.POISON in hero.conditions))

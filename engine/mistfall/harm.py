"""Damage to heroes, and conditions on anyone."""

from engine.core.decisions import Rule
from engine.mistfall import actions, enemies, piles
from engine.mistfall.board import at_lair
from engine.mistfall.ending import end_at_once
from engine.mistfall.events import Afflicted, HeroFell, Threatened
from engine.mistfall.state import Enemy, Hero, MistTable
from engine.mistfall.terms import Condition, Ending, Moment
from engine.mistfall.views import Doing, Matter


def afflict(table: MistTable, who: Hero | Enemy, condition: Condition, by: int) -> None:
    tokens = {kind: who.conditions.count(kind) for kind in Condition}
    if by := max(by, -tokens[condition]):
        tokens[condition] += by
        who.conditions = tuple(kind for kind, count in tokens.items() for _ in range(count))
        table.emit(Afflicted(who.id, condition, by))


def damage(table: MistTable, hero: Hero, points: int, cause: str, attacker: Enemy | None = None) -> Rule[int]:
    """Reflexes may cancel some. Returns how much was left to be buried."""
    state = table.state
    table.emit(Threatened(hero.id, points, cause))
    piles.open_matter(state, Matter(Doing.DAMAGE, hero.id, cause, points, attacker.id if attacker else None))
    moments = (Moment.DAMAGE, Moment.ATTACK) if attacker else (Moment.DAMAGE,)
    yield from actions.offer_reflexes(table, moments, hero, attacker)
    left = piles.close_matter(state).amount
    yield from suffer(table, hero, left, cause)
    return left


def suffer(table: MistTable, hero: Hero, cards: int, cause: str) -> Rule[None]:
    """A hero who cannot bury a card for a point is eliminated."""
    if hero.fallen or (yield from piles.bury(table, hero, cards, cause)):
        return
    state = table.state
    hero.fallen, hero.finished = True, True
    table.emit(HeroFell(hero.id, cause))
    if not (at_lair(state) and state.standing):
        end_at_once(table, Ending.FALLEN)
    for enemy in [enemy for enemy in state.enemies if enemy.area == hero.id]:
        state.attackers = tuple(other for other in state.attackers if other != enemy.id)
        enemies.send_back(table, enemy)

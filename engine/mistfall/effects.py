"""Carrying out a text: whom each deed is done to, and which standing texts answer a moment."""

from collections.abc import Sequence

from engine.core.decisions import Rule
from engine.mistfall import deeds, enemies, reckoning
from engine.mistfall.components import Deed, Powers
from engine.mistfall.content import CARDS, SHEETS
from engine.mistfall.events import Triggered
from engine.mistfall.reckoning import Scope
from engine.mistfall.state import Enemy, Hero, MistTable
from engine.mistfall.terms import HERO_GROUPS, Keyword, Moment, Who


def perform(table: MistTable, scope: Scope, text: Sequence[Deed]) -> Rule[None]:
    state = table.state
    for deed in text:
        if not reckoning.applies(state, scope, deed):
            continue
        if deed.do in deeds.ON_THE_QUEST:
            yield from deeds.to_quest(table, scope, deed, reckoning.amount(state, scope, deed))
        elif deed.to in HERO_GROUPS:
            amount = reckoning.amount(state, scope, deed)
            for hero in (yield from _heroes_meant(table, scope, deed.to)):
                if not hero.fallen:
                    yield from deeds.to_hero(table, scope, deed, hero, amount)
        else:
            for enemy in reckoning.enemies_meant(state, scope, deed.to):
                if isinstance(enemy, Enemy) and state.holds(enemy):
                    amount = reckoning.amount(state, Scope(scope.source, scope.hero, enemy), deed)
                    yield from deeds.to_enemy(table, scope, deed, enemy, amount)


def _heroes_meant(table: MistTable, scope: Scope, who: Who) -> Rule[list[Hero]]:
    if who is Who.PARTY:
        return table.state.standing
    if who is Who.EXPOSED:
        return [(yield from enemies.most_exposed(table, scope.source))]
    hero = scope.ally if who is Who.ALLY else scope.hero
    return [hero] if isinstance(hero, Hero) else []


def hear(
    table: MistTable, moment: Moment, powers: Powers, scope: Scope, keywords: Sequence[Keyword] = ()
) -> Rule[None]:
    for trigger in powers.triggers:
        if trigger.on is moment and (trigger.keyword is None or trigger.keyword in keywords):
            table.emit(Triggered(scope.source, moment))
            yield from perform(table, scope, trigger.does)


def hear_hero(
    table: MistTable, moment: Moment, hero: Hero, enemy: Enemy | None = None, keywords: Sequence[Keyword] = ()
) -> Rule[None]:
    for source, powers in ((hero.id, SHEETS[hero.id]), *((card, CARDS[card]) for card in hero.area)):
        if powers.triggers and not hero.fallen:
            yield from hear(table, moment, powers, Scope(source, hero, enemy), keywords)


def hear_enemy(table: MistTable, moment: Moment, enemy: Enemy, hero: Hero | None = None) -> Rule[None]:
    """Its text speaks of the hero concerned, or else of the one whose area it is in."""
    facing = hero or reckoning.hero_named(table.state, enemy.area)
    yield from hear(table, moment, reckoning.side_of(enemy), Scope(enemy.id, facing, enemy))


def announce(
    table: MistTable,
    moment: Moment,
    hero: Hero | None = None,
    enemy: Enemy | None = None,
    keywords: Sequence[Keyword] = (),
) -> Rule[None]:
    """To the hero concerned, the enemy concerned, the location and the encounter, in that order."""
    state = table.state
    if hero:
        yield from hear_hero(table, moment, hero, enemy, keywords)
    if enemy and moment is Moment.SLAIN:
        yield from hear_enemy(table, moment, enemy)
    elif enemy and state.holds(enemy):
        yield from hear_enemy(table, moment, enemy, hero)
    if moment is Moment.SLAIN and hero is None:  # A place speaks only of a hero's kills.
        return
    for source, place in reckoning.places(state):
        if place.triggers:
            yield from hear(table, moment, place, Scope(source, hero, enemy), keywords)

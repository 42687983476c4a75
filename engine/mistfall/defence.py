"""The Defence Phase: attacks, then conditions."""

from engine.core.decisions import Option, Rule
from engine.core.game import Step
from engine.mistfall import effects, enemies, harm, piles, reckoning
from engine.mistfall.asking import Ask, ask, pick
from engine.mistfall.state import Enemy, Hero, MistTable
from engine.mistfall.terms import QUEST_AREA, Condition, Moment


def defence_phase(table: MistTable) -> None:
    """Unless the players choose otherwise, hero by hero, and then from the Quest Area."""
    state = table.state
    areas = [*(hero.id for hero in state.heroes), QUEST_AREA]
    due = [enemy for enemy in state.enemies if reckoning.will_attack(enemy)]
    state.attackers = tuple(enemy.id for enemy in sorted(due, key=lambda enemy: areas.index(enemy.area)))
    table.then(Step("attack"), Step("conditions"))


def next_attack(table: MistTable) -> Rule[None]:
    state = table.state
    able = {enemy.id: enemy for enemy in state.enemies if reckoning.will_attack(enemy)}
    state.attackers = tuple(name for name in state.attackers if name in able)
    if not state.attackers:
        return
    table.then(Step("attack"))
    enemy = able[state.attackers[0]]
    if len(state.attackers) > 1:
        options = [Option(f"next:{name}", name, able[name].area) for name in state.attackers]
        asked = None if enemy.area == QUEST_AREA else state.hero(enemy.area)
        enemy = able[str((yield from ask(asked, Ask.ORDER, options, options[0].id)).piece)]
    if enemy.area == QUEST_AREA:
        hero = yield from enemies.most_exposed(table, enemy.id)
    else:
        hero = state.hero(enemy.area)
    state.attackers = piles.without(state.attackers, enemy.id)
    yield from enemies.attack(table, enemy, hero)


def conditions(table: MistTable) -> Rule[None]:
    """Burning and Poison cannot be cancelled. Then everyone affected sheds one token."""
    state = table.state
    for hero in state.standing:
        if cards := reckoning.condition_harm(hero.conditions):
            yield from harm.suffer(table, hero, cards, hero.conditions[0])
        if not hero.fallen:
            yield from _shed(table, hero, hero)
    for enemy in list(state.enemies):
        if state.holds(enemy) and (wounds := reckoning.condition_harm(enemy.conditions)):
            yield from enemies.wound(table, [(enemy, wounds)], enemy.conditions[0], None)
        if state.holds(enemy):
            yield from _shed(table, enemy, None if enemy.area == QUEST_AREA else state.hero(enemy.area))
    for enemy in list(state.enemies):
        if state.holds(enemy):
            yield from effects.hear_enemy(table, Moment.ROUND, enemy)
    yield from effects.announce(table, Moment.ROUND)


def _shed(table: MistTable, who: Hero | Enemy, chooser: Hero | None) -> Rule[None]:
    """By default a hero loses the worst token, and an enemy the mildest."""
    if kinds := list(dict.fromkeys(who.conditions)):
        usual = kinds[0] if isinstance(who, Hero) else kinds[-1]
        chosen = yield from pick(chooser, Ask.SHED, "shed", kinds, who.id, usual)
        harm.afflict(table, who, Condition(chosen), -1)

"""The dice and hits of the fight in progress, which procedures and spells both work on."""

from engine.kingdom.blows import Blow, best_blow, can_improve, life_after, resistance_of, standing
from engine.kingdom.components import Foe
from engine.kingdom.content import FOES
from engine.kingdom.events import DieChanged, Struck
from engine.kingdom.kit import kit_of
from engine.kingdom.state import Fight, Hero, KingdomTable, State


def fight_of(state: State) -> Fight:
    assert state.fight is not None
    return state.fight


def foe_of(state: State) -> Foe | None:
    return FOES[state.fight.foe] if state.fight and state.fight.foe else None


def rival_of(state: State, hero: Hero) -> Hero | None:
    fight = fight_of(state)
    if fight.rival is None:
        return None
    return state.heroes[fight.rival if hero.seat == fight.seat else fight.seat]


def is_over(state: State) -> bool:
    fight = fight_of(state)
    other = fight.life if fight.rival is None else state.heroes[fight.rival].hearts
    return fight.fled is not None or not other or not state.heroes[fight.seat].hearts


def blow_of(state: State, hero: Hero) -> Blow:
    """What the dice on the table come to."""
    dice = tuple(sorted(fight_of(state).dice))
    return best_blow(dice, resistance_of(foe_of(state)), kit_of(hero).boosts, hero.charms.boosts)


def has_missed(state: State, hero: Hero) -> bool:
    return can_improve(fight_of(state).dice, resistance_of(foe_of(state)), kit_of(hero).boosts)


def reroll_worst(table: KingdomTable, hero: Hero, times: int) -> None:
    fight = fight_of(table.state)
    for _ in range(times):
        if has_missed(table.state, hero):
            change_die(table, hero, fight.dice.index(min(fight.dice)), table.dice.die(), rerolled=True)


def change_die(table: KingdomTable, hero: Hero, index: int, face: int, *, rerolled: bool) -> None:
    fight = fight_of(table.state)
    table.emit(DieChanged(hero.seat, index, fight.dice[index], face, rerolled))
    fight.dice = (*fight.dice[:index], face, *fight.dice[index + 1 :])


def hurt_foe(table: KingdomTable, hero: Hero, hits: int) -> None:
    fight = fight_of(table.state)
    assert fight.foe is not None
    foe, before = FOES[fight.foe], fight.life
    fight.life = life_after(foe, before, hits)
    slain = standing(foe, before) - standing(foe, fight.life)
    table.emit(Struck(hero.seat, fight.foe, before - fight.life, slain, fight.life))

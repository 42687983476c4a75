"""8.4.7d.4: the Elusive Cloak cannot keep a red-side-up monster at bay for ever."""

from engine.core.decisions import Rule
from engine.realm.combat.attacks import all_blows, maneuver_of
from engine.realm.combat.blows import Blow, Guard, Maneuver, impact
from engine.realm.combat.sheets import battle_of, holders_of, present
from engine.realm.combat.shifting import is_cloaked
from engine.realm.endings import Fate, slay
from engine.realm.figures import hardiness_of
from engine.realm.state import RealmTable, State
from engine.realm.variants import fumbles

ROUNDS_TO_TIRE = 3
BEST_MISSILE_SHIFT = 2


def could_kill(blow: Blow, guard: Guard, *, wished: bool, move: int = 0) -> bool:
    """With the best of rolls. If it is yet to be adjusted, it intercepts a maneuver of this time."""
    if blow.special or wished:
        return blow.special != "curse"
    if guard.rolled:
        hit = fumbles.adjusted(blow, Maneuver(blow.lane, move)) if blow.adjustment is None else blow
        return impact(hit, guard, fumbles.shift_for(hit, 1)).outcome == "killed"
    return impact(blow, guard, BEST_MISSILE_SHIFT * blow.missile).outcome == "killed"


def _could_kill(state: State, blow: Blow) -> bool:
    who = state.individuals.get(blow.attacker)
    wished = who is not None and who.wished_strength
    guard = Guard(*hardiness_of(state, blow.target), rolled=state.variant.optional_combat)
    maneuver = maneuver_of(state, blow.target)
    return could_kill(blow, guard, wished=wished, move=maneuver.time if maneuver else 0)


def count_stalling(state: State) -> None:
    """Once the plays lie still. A spell, or an attack that could kill his holder, starts the count anew."""
    battle = battle_of(state)
    casting = any(fighter.aimed for fighter in battle.fighters.values())
    for who in present(state):
        fighter, holders = battle.fighters[who.id], holders_of(battle, who.id)
        stalls = bool(holders) and not casting and is_cloaked(state, who)
        if stalls and not any(
            _could_kill(state, blow) for blow in all_blows(state) if blow.target in holders
        ):
            fighter.stalled += 1
        else:
            fighter.stalled = 0


def tire_out(table: RealmTable) -> Rule[None]:
    battle = battle_of(table.state)
    for name in [name for name, fighter in battle.fighters.items() if fighter.stalled >= ROUNDS_TO_TIRE]:
        if holders := holders_of(battle, name):
            yield from slay(table, {name: Fate("grip", tuple(holders))})

"""8.4.9: inflicting harm."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.core.decisions import Rule
from engine.realm.belongings import active_in, active_items, harm_armor, kill_horse, mount_of, own_weight
from engine.realm.combat.blows import Blow, Guard, Impact, impact
from engine.realm.combat.sheets import battle_of
from engine.realm.content import NATIVES, STEED_OF, kind_of
from engine.realm.day.activities import turn_weapon
from engine.realm.effects import effects_on
from engine.realm.endings import Fate, slay
from engine.realm.events import Hit
from engine.realm.figures import form_of, hardiness_of
from engine.realm.magic.curses import roll_curse
from engine.realm.magic.pit import power_of_the_pit
from engine.realm.magic.settling import settle
from engine.realm.rolls import roll, roll_magic
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import DiceTable, Weight
from engine.realm.variants import combat_rolls, riding


@dataclass(slots=True)
class _Toll:
    """What simultaneous hits do, gathered before any of it changes the situation (8.4.9m)."""

    deaths: dict[str, Fate] = field(default_factory=dict)
    horses: dict[str, str] = field(default_factory=dict)
    armor: list[tuple[Individual, str, bool]] = field(default_factory=list)
    spells: list[Blow] = field(default_factory=list)


def vulnerability(who: Individual) -> Weight:
    if who.id in NATIVES and not who.form:
        return NATIVES[who.id].vulnerability
    return Weight.T if who.berserk and not who.form else own_weight(who)


def turn_attackers_weapon(table: RealmTable, blow: Blow, *, alerted: bool) -> None:
    """8.4.5h.2."""
    who = table.state.individuals.get(blow.attacker)
    if who and not blow.spell and (weapon := active_in(table.state, who, "weapon")):
        turn_weapon(table, who, weapon, alerted=alerted)


def inflict(table: RealmTable, hits: Mapping[Blow, str]) -> Rule[None]:
    """Land simultaneous hits, each given with how it hit."""
    state, toll = table.state, _Toll()
    for blow, how in hits.items():
        yield from _land(table, blow, how, toll)
    for blow in hits:
        turn_attackers_weapon(table, blow, alerted=False)
    for horse, rider in toll.horses.items():
        kill_horse(table, rider, horse)
    for who, armor, shattering in toll.armor:
        if armor in who.belongings:
            harm_armor(table, who, armor, shattering=shattering)
    yield from slay(table, toll.deaths)
    for blow in toll.spells:
        victim = state.individuals.get(blow.target)
        if blow.special == "curse":
            if victim:
                yield from roll_curse(table, victim)
        elif victim or (blow.target in state.denizens and not state.denizens[blow.target].dead):
            # 10.C.4.3: a character rolls for his own spell, if he has lived to see it land.
            roller = blow.attacker if blow.spell and blow.attacker in state.individuals else None
            yield from power_of_the_pit(table, blow.target, blow.attacker, roller)
    yield from settle(table)


def _horse_struck(state: State, blow: Blow) -> str | None:
    """8.4.9i, 8.4.9j.1: a native's mount, or the living horse on which a character maneuvered.

    A character who aims at a rival's horse strikes it whatever its rider has played (10.D.3.3.1).
    """
    name = blow.target
    if blow.at_rider:
        return None
    if name in state.denizens:
        return mount_of(state, name)
    if blow.attacker in battle_of(state).fighters and riding.is_mounted(state, name):
        return active_in(state, state.individuals[name], "horse")
    horse = STEED_OF.get(battle_of(state).fighters[name].play.maneuver or "")
    return horse if horse in state.individuals[name].belongings else None


def _land(table: RealmTable, blow: Blow, how: str, toll: _Toll) -> Rule[None]:
    """8.4.7b, 8.4.7d: spells and grips pass by horses and armor."""
    if blow.special:
        hit = Hit(blow.attacker, blow.target, blow.lane, how, "killed" if blow.special == "grip" else "spell")
    else:
        hit = yield from _strike(table, blow, how, toll)
    table.emit(replace(hit, spell=blow.spell))
    if hit.outcome == "spell":
        toll.spells.append(blow)
    elif hit.outcome in ("wounded", "serious"):
        fighter = battle_of(table.state).fighters[blow.target]
        count = combat_rolls.roll_serious_wound(table, blow.target) if hit.outcome == "serious" else 1
        fighter.wounds, fighter.wounded_by = fighter.wounds + count, blow.attacker
    elif hit.outcome == "killed" and hit.horse:
        toll.horses[hit.horse] = blow.target
    elif hit.outcome == "killed":
        fate = toll.deaths.get(blow.target, Fate(blow.special or "blow"))
        toll.deaths[blow.target] = Fate(fate.cause, (*fate.killers, blow.attacker))


def _guard_of(state: State, name: str) -> Guard:
    """Someone transmorphized is harmed like a monster, and never wounded (4.6.9e)."""
    if name not in battle_of(state).fighters or form_of(state, name):
        return Guard(*hardiness_of(state, name))
    who = state.individuals[name]
    return Guard(
        vulnerability(who),
        worn=tuple(active_items(state, who)),
        shield_lane=battle_of(state).fighters[name].play.shield_lane,
        padded=any(effect.armor_stops_wounds for effect in effects_on(state, who)),
        hardy=state.variant.serious_wounds,
    )


def _impact(table: RealmTable, blow: Blow, guard: Guard) -> Rule[Impact]:
    """8.4.9g, 4.6.8b.3: a missile is rolled for, unless a wish decides."""
    who, shift = table.state.individuals.get(blow.attacker), 0
    if who and who.wished_strength and not (who.employer or who.form or blow.spell):
        who.wished_strength = False
        return impact(blow, guard, wished=True)
    if blow.fire:
        shift = combat_rolls.roll_against_fire(table, blow)
    elif blow.adjustment is not None:
        shift = yield from combat_rolls.roll_for_harm(table, blow)
    elif blow.missile and blow.spell:
        shift = (yield from roll_magic(table, blow.attacker, DiceTable.MISSILE)).amount
    elif blow.missile:
        weapon = active_in(table.state, who, "weapon") if who else None
        shift = roll(table, blow.attacker, DiceTable.MISSILE, weapon and kind_of(weapon)).amount
    return impact(blow, guard, shift)


def _strike(table: RealmTable, blow: Blow, how: str, toll: _Toll) -> Rule[Hit]:
    """8.4.9h-n."""
    state, horse = table.state, _horse_struck(table.state, blow)
    guard = _guard_of(state, horse or blow.target)
    outcome, harm, struck, dents, pierced = yield from _impact(table, blow, guard)
    if struck and dents:
        toll.armor.append((state.individuals[blow.target], struck, dents > 1))
    return Hit(
        blow.attacker, blow.target, blow.lane, how, outcome, harm, struck, horse=horse, pierced=pierced
    )

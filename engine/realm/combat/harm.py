"""8.4.9: inflicting harm."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.core.decisions import Rule
from engine.realm.belongings import active_in, active_items, harm_armor, kill_horse, mount_of, own_weight
from engine.realm.combat.blows import Blow, armor_struck, final_harm, pierces
from engine.realm.combat.sheets import battle_of
from engine.realm.content import ITEMS, NATIVES, STEED_OF, hardiness, kind_of
from engine.realm.day.activities import turn_weapon
from engine.realm.endings import Fate, slay
from engine.realm.events import Hit
from engine.realm.magic.curses import roll_curse
from engine.realm.magic.pit import power_of_the_pit
from engine.realm.rolls import roll
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import DiceTable, Weight


@dataclass(slots=True)
class _Toll:
    """What simultaneous hits do, gathered before any of it changes the situation (8.4.9m)."""

    deaths: dict[str, Fate] = field(default_factory=dict)
    horses: dict[str, str] = field(default_factory=dict)
    armor: list[tuple[Individual, str, bool]] = field(default_factory=list)
    spells: list[Blow] = field(default_factory=list)


def vulnerability(who: Individual) -> Weight:
    if who.employer:
        return NATIVES[who.id].vulnerability
    return Weight.T if who.berserk else own_weight(who)


def turn_attackers_weapon(table: RealmTable, blow: Blow, *, alerted: bool) -> None:
    """8.4.5h.2."""
    who = table.state.individuals.get(blow.attacker)
    if who and (weapon := active_in(table.state, who, "weapon")):
        turn_weapon(table, who, weapon, alerted=alerted)


def inflict(table: RealmTable, hits: Mapping[Blow, str]) -> Rule[None]:
    """Land simultaneous hits, each given with how it hit."""
    state, toll = table.state, _Toll()
    for blow, how in hits.items():
        _land(table, blow, how, toll)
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
                roll_curse(table, victim)
        elif victim or (blow.target in state.denizens and not state.denizens[blow.target].dead):
            yield from power_of_the_pit(table, blow.target, blow.attacker)


def _horse_struck(state: State, name: str) -> str | None:
    """8.4.9i, 8.4.9j.1: a native's mount, or the living horse on which a character maneuvered."""
    if name in state.denizens:
        return mount_of(state, name)
    horse = STEED_OF.get(battle_of(state).fighters[name].play.maneuver or "")
    return horse if horse in state.individuals[name].belongings else None


def _land(table: RealmTable, blow: Blow, how: str, toll: _Toll) -> None:
    """8.4.7b, 8.4.7d: spells and grips pass by horses and armor."""
    if blow.special:
        hit = Hit(blow.attacker, blow.target, blow.lane, how, "killed" if blow.special == "grip" else "spell")
    else:
        hit = _strike(table, blow, how, toll)
    if hit.outcome == "spell":
        toll.spells.append(blow)
    elif hit.outcome == "wounded":
        fighter = battle_of(table.state).fighters[blow.target]
        fighter.wounds, fighter.wounded_by = fighter.wounds + 1, blow.attacker
    elif hit.outcome == "killed" and hit.horse:
        toll.horses[hit.horse] = blow.target
    elif hit.outcome == "killed":
        fate = toll.deaths.get(blow.target, Fate(blow.special or "blow"))
        toll.deaths[blow.target] = Fate(fate.cause, (*fate.killers, blow.attacker))
    table.emit(hit)


def _harm(table: RealmTable, blow: Blow, *, armored: bool) -> tuple[Weight, bool]:
    """8.4.9e-g: the final harm, and whether it found a vital spot. A wish makes it Tremendous (4.6.8b.3)."""
    who = table.state.individuals.get(blow.attacker)
    if who and who.wished_strength and not who.employer:
        who.wished_strength = False
        return Weight.T, False
    weapon = active_in(table.state, who, "weapon") if who else None
    shift = (
        roll(table, blow.attacker, DiceTable.MISSILE, weapon and kind_of(weapon)).amount
        if blow.missile
        else 0
    )
    return final_harm(blow, armored, shift), pierces(blow, armored, shift)


def _strike(table: RealmTable, blow: Blow, how: str, toll: _Toll) -> Hit:
    """8.4.9h-n."""
    state, horse, struck = table.state, _horse_struck(table.state, blow.target), None
    if horse or blow.target in state.denizens:
        toughness, armored = hardiness(horse or blow.target)
        harm, _ = _harm(table, blow, armored=armored)
        outcome = "killed" if harm >= toughness else "absorbed"
        return Hit(blow.attacker, blow.target, blow.lane, how, outcome, harm, horse=horse)
    who = state.individuals[blow.target]
    struck = armor_struck(
        active_items(state, who), battle_of(state).fighters[who.id].play.shield_lane, blow.lane
    )
    harm, vital = _harm(table, blow, armored=struck is not None)
    if vital:
        outcome, struck = "killed", None
    elif struck and (armor := ITEMS[struck].armor):
        outcome = "wounded" if harm >= Weight.M else "absorbed"
        if harm >= armor.toughness:
            toll.armor.append((who, struck, harm > armor.toughness))
    else:
        outcome = "killed" if harm >= vulnerability(who) else "wounded" if harm > Weight.N else "absorbed"
    return Hit(blow.attacker, who.id, blow.lane, how, outcome, harm, struck)

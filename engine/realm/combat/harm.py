"""8.4.9, 8.7: inflicting harm, and the spoils."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from engine.core.decisions import Rule
from engine.realm.belongings import active_in, active_items, harm_armor, own_weight
from engine.realm.combat.blows import Blow, armor_struck, final_harm
from engine.realm.combat.sheets import battle_of
from engine.realm.content import ITEMS, MONSTERS, kind_of
from engine.realm.endings import kill_denizen, kill_together
from engine.realm.events import BountyWon, Hit
from engine.realm.magic.curses import roll_curse
from engine.realm.magic.pit import power_of_the_pit
from engine.realm.rolls import roll
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import DiceTable, Weight


@dataclass(slots=True)
class _Toll:
    """What simultaneous hits do, gathered before any of it changes the situation (8.4.9m)."""

    killers: dict[str, list[str]] = field(default_factory=dict)
    armor: list[tuple[Individual, str, bool]] = field(default_factory=list)
    spells: list[tuple[Individual, Blow]] = field(default_factory=list)
    deaths: list[tuple[Individual, str, str | None]] = field(default_factory=list)


def vulnerability(who: Individual) -> Weight:
    return Weight.T if who.berserk else own_weight(who)


def inflict(table: RealmTable, hits: Mapping[Blow, str]) -> Rule[None]:
    """Land simultaneous hits, each given with how it hit."""
    state, toll = table.state, _Toll()
    for blow, how in hits.items():
        if blow.target in state.individuals:
            _hit_character(table, blow, how, toll)
        else:
            _hit_monster(table, blow, how, toll)
    for monster, killers in toll.killers.items():
        kill_denizen(table, monster, tuple(killers))
        for name in killers:
            _pay_bounty(table, state.individuals[name], monster, Fraction(1, len(killers)))
    for who, armor, shattering in toll.armor:
        if armor in who.belongings:
            harm_armor(table, who, armor, shattering=shattering)
    for who, blow in toll.spells:
        if who.id in state.individuals and blow.special == "curse":
            roll_curse(table, who)
        elif who.id in state.individuals:
            yield from power_of_the_pit(table, who, blow.attacker)
    victims = {who.id: (who, cause, killer) for who, cause, killer in toll.deaths}
    yield from kill_together(table, list(victims.values()))


def _hit_monster(table: RealmTable, blow: Blow, how: str, toll: _Toll) -> None:
    """8.4.9f, 8.4.9h. A wish for strength makes the harm Tremendous whatever the weapon (4.6.8b.3)."""
    who, monster = table.state.individuals[blow.attacker], MONSTERS[blow.target]
    if who.wished_strength:
        who.wished_strength, harm = False, Weight.T
    else:
        weapon = active_in(table.state, who, "weapon")
        shift = roll(table, who, DiceTable.MISSILE, weapon and kind_of(weapon)).amount if blow.missile else 0
        harm = final_harm(blow, monster.armored, shift)
    killed = harm >= monster.size
    if killed:
        toll.killers.setdefault(blow.target, []).append(who.id)
    table.emit(Hit(who.id, blow.target, blow.lane, how, "killed" if killed else "absorbed", harm))


def _hit_character(table: RealmTable, blow: Blow, how: str, toll: _Toll) -> None:
    """8.4.7b, 8.4.7d, 8.4.9j, 8.4.9n."""
    state = table.state
    who, fighter = state.individuals[blow.target], battle_of(state).fighters[blow.target]
    harm = struck = None
    if blow.special == "grip":
        outcome = "killed"
    elif blow.special:
        outcome = "spell"
        toll.spells.append((who, blow))
    else:
        struck = armor_struck(active_items(state, who), fighter.play.shield_lane, blow.lane)
        harm = final_harm(blow, armored=struck is not None)
        if struck and (armor := ITEMS[struck].armor):
            outcome = "wounded" if harm >= Weight.M else "absorbed"
            if harm >= armor.toughness:
                toll.armor.append((who, struck, harm > armor.toughness))
        else:
            outcome = "killed" if harm >= vulnerability(who) else "wounded" if harm > Weight.N else "absorbed"
    if outcome == "killed":
        toll.deaths.append((who, blow.special or "blow", blow.attacker))
    fighter.wounds += outcome == "wounded"
    table.emit(Hit(blow.attacker, who.id, blow.lane, how, outcome, harm, struck))


def _pay_bounty(table: RealmTable, who: Individual, victim: str, share: Fraction) -> None:
    """8.7.1: his share, times his kills today."""
    who.kills += 1
    fame, notoriety = (
        share * who.kills * points for points in (MONSTERS[victim].fame, MONSTERS[victim].notoriety)
    )
    who.fame += fame
    who.notoriety += notoriety
    table.emit(BountyWon(who.id, victim, float(fame), float(notoriety), who.kills))

"""Which weapon and armor serve him best."""

from functools import lru_cache

from engine.realm.belongings import slot_of
from engine.realm.bots.situation import Situation
from engine.realm.chances.reading import missile_shifts
from engine.realm.combat import blows
from engine.realm.combat.limits import can_wield
from engine.realm.components import ActionChit
from engine.realm.content import CONTENT, ITEMS
from engine.realm.terms import Lane

POINTS_A_DAY = 1.5
"""For a weapon that would kill any monster at a blow."""
ARMOR_A_DAY = 0.015
"""For each level of toughness, in each lane that it covers."""


@lru_cache(maxsize=1024)
def deadliness(
    name: str, sources: tuple[str, ...], chits: tuple[ActionChit, ...], weapon: str | None
) -> float:
    """The share of all monsters' bounty that one alerted blow at each would earn, less for effort."""
    earned = total = 0.0
    shifts = missile_shifts(name, sources, weapon, spell=False)
    strikes = [
        (chit.effort, blows.weapon_blow(name, "", Lane.THRUST, chit, weapon, alerted=True))
        for chit in chits
        if can_wield(chit, weapon)
    ]
    for monster in CONTENT.monsters.values():
        chances = [0.0]
        for effort, blow in strikes:
            hit = 1 if blow.time < (monster.light.move or 0) else 1 / len(Lane)
            harms = [
                (blows.final_harm(blow, monster.armored, shift), p) for shift, p in shifts if blow.missile
            ]
            harms = harms or [(blows.final_harm(blow, monster.armored), 1)]
            chances.append(hit * sum(p for harm, p in harms if harm >= monster.size) * (1 - 0.1 * effort))
        earned += max(chances) * monster.notoriety * monster.count
        total += monster.notoriety * monster.count
    return earned / total


def _protection(item: str | None) -> float:
    armor = ITEMS[item].armor if item else None
    return armor.toughness * max(1, len(armor.covers)) if armor else 0


def improvement(situation: Situation, item: str) -> float:
    """The points that using a weapon or armor would bring over the rest of the game."""
    values, who, slot = ITEMS[item], situation.who, slot_of(item)
    if not (values.weapon or values.armor) or values.use or who.form or not situation.view.variant.has_combat:
        return 0
    if values.weight > situation.strength:
        return 0
    present = next(
        (one.id for one in who.belongings if one.active and slot and slot_of(one.id) == slot), None
    )
    slowed = situation.slowing(values.weight)
    if values.armor:
        return (ARMOR_A_DAY * (_protection(item) - _protection(present)) - slowed) * situation.days_left
    chits = tuple(chit for chit in map(who.values_of, who.chits) if chit.action.fights)
    new, old = (deadliness(who.id, who.sources, chits, weapon) for weapon in (item, present))
    return (POINTS_A_DAY * (new - old) - slowed) * situation.days_left

"""8.4.8: every attack and maneuver of a round, once the counters lie still."""

from engine.realm.belongings import active_in, mount_of
from engine.realm.combat import blows
from engine.realm.combat.layout import counters_of
from engine.realm.combat.sheets import battle_of, call_off, can_fight, present, targets_of, victims_of
from engine.realm.content import kind_of
from engine.realm.effects import effects_on, effects_on_weapon
from engine.realm.figures import counter_of, played_as
from engine.realm.state import Individual, State
from engine.realm.terms import SPELL


def blows_of(state: State, who: Individual) -> list[blows.Blow]:
    """A character's: by a spell, by his form, or with his weapon."""
    fighter = battle_of(state).fighters[who.id]
    play, targets = fighter.play, targets_of(state, fighter)
    if not targets or not can_fight(state, who.id):
        return []
    if play.attack == SPELL:
        casting = state.casting(fighter.casting)
        if not (casting and play.attack_lane):
            return []
        return blows.spell_blows(who.id, casting.spell, casting.time, targets, play.attack_lane)
    if who.form:
        return blows.form_blows(who.id, targets[0], play)
    if not (play.attack and play.attack_lane):
        return []
    weapon = active_in(state, who, "weapon")
    alerted, values = weapon is not None and state.items[weapon].alerted, played_as(state, who, play.attack)
    effects = effects_on_weapon(state, who, weapon)
    return [blows.weapon_blow(who.id, targets[0], play.attack_lane, values, weapon, alerted, effects)]


def _may_strike(state: State, denizen: str, target: str) -> bool:
    """8.4.4e."""
    if not state.castings and not battle_of(state).stilled:
        return True
    warded = any(effect.wards_off(kind_of(denizen)) for effect in effects_on(state, target))
    return can_fight(state, denizen) and not warded and denizen not in battle_of(state).stilled


def call_off_the_barred(state: State) -> None:
    """8.4.4e: also when a spell that was nullified works again, so that no grip outlasts its attack."""
    battle = battle_of(state)
    for denizen in state.denizens_in(battle.clearing) if state.castings else ():
        if not all(_may_strike(state, denizen, victim) for victim in victims_of(battle, denizen)):
            call_off(battle, denizen)
    battle.stilled = []


def all_blows(state: State) -> list[blows.Blow]:
    battle = battle_of(state)
    attacks = [blow for who in present(state) for blow in blows_of(state, who)]
    for owner, sheet in battle.sheets.items():
        aims = dict.fromkeys(sheet.attackers, owner)
        if target := battle.grips.get(owner) or sheet.target:
            aims[owner] = target
        for denizen, target in aims.items():
            for counter in counters_of(state, [denizen]) if _may_strike(state, denizen, target) else ():
                dark, values = counter in battle.dark, counter_of(state, counter)
                if blow := blows.counter_blow(counter, dark, target, sheet.lanes[counter], values):
                    attacks.append(blow)
    return attacks


def maneuver_of(state: State, name: str) -> blows.Maneuver | None:
    """8.4.9i: a mounted native maneuvers with his horse."""
    battle = battle_of(state)
    if name in battle.fighters:
        play = battle.fighters[name].play
        if play.maneuver and play.maneuver_lane:
            return blows.Maneuver(
                play.maneuver_lane, played_as(state, state.individuals[name], play.maneuver).time
            )
        return None
    counter = mount_of(state, name) or name
    lane = next(sheet.lanes[counter] for sheet in battle.sheets.values() if counter in sheet.lanes)
    return blows.Maneuver(lane, counter_of(state, counter).face(counter in battle.dark).move or 0)

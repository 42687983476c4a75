"""8.4.8: every attack and maneuver of a round, once the counters lie still."""

from dataclasses import replace

from engine.realm.belongings import active_in, mount_of
from engine.realm.combat import blows
from engine.realm.combat.layout import body_of, counters_of
from engine.realm.combat.sheets import battle_of, call_off, can_fight, present, targets_of, victims_of
from engine.realm.content import kind_of
from engine.realm.effects import effects_on, effects_on_weapon, sources_on
from engine.realm.figures import counter_of, played_as
from engine.realm.state import Individual, State
from engine.realm.terms import SPELL
from engine.realm.variants import fumbles, riding


def blows_of(state: State, who: Individual) -> list[blows.Blow]:
    """A character's: by a spell, by his form, or with his weapon."""
    return riding.aimed(_blows_of(state, who), battle_of(state).fighters[who.id].riders)


def _blows_of(state: State, who: Individual) -> list[blows.Blow]:
    fighter = battle_of(state).fighters[who.id]
    play, targets = fighter.play, targets_of(state, fighter)
    if not targets or not can_fight(state, who.id):
        return []
    if play.attack == SPELL:
        casting = state.casting(fighter.casting)
        if not (casting and play.attack_lane):
            return []
        blunted = fumbles.is_blunted(state.variant, casting.spell, casting.piece, casting.time)
        return blows.spell_blows(
            who.id, casting.spell, casting.time, targets, play.attack_lane, blunted=blunted
        )
    if who.form:
        return blows.form_blows(who.id, targets[0], play, fiery=state.variant.dragon_heads)
    if not (play.attack and play.attack_lane):
        return []
    weapon = active_in(state, who, "weapon")
    alerted, values = weapon is not None and state.items[weapon].alerted, played_as(state, who, play.attack)
    effects = effects_on_weapon(state, who, weapon)
    return [blows.weapon_blow(who.id, targets[0], play.attack_lane, values, weapon, alerted, effects)]


def may_strike(state: State, denizen: str, target: str) -> bool:
    """8.4.4e, 10.C.4.2."""
    return denizen not in battle_of(state).forestalled and _is_unbarred(state, denizen, target)


def _is_unbarred(state: State, denizen: str, target: str) -> bool:
    if not state.castings and not battle_of(state).stilled:
        return True
    warded = any(effect.wards_off(kind_of(denizen)) for effect in effects_on(state, target))
    return can_fight(state, denizen) and not warded and denizen not in battle_of(state).stilled


def call_off_the_barred(state: State) -> None:
    """8.4.4e: also when a spell that was nullified works again, so that no grip outlasts its attack."""
    battle = battle_of(state)
    for denizen in state.denizens_in(battle.clearing) if state.castings else ():
        if not all(_is_unbarred(state, denizen, victim) for victim in victims_of(battle, denizen)):
            call_off(battle, denizen)
    battle.stilled, battle.forestalled = [], []


def all_blows(state: State) -> list[blows.Blow]:
    battle = battle_of(state)
    attacks = [blow for who in present(state) for blow in blows_of(state, who)]
    for owner, sheet in battle.sheets.items():
        aims = dict.fromkeys(sheet.attackers, owner)
        if target := battle.grips.get(owner) or sheet.target:
            aims[owner] = target
        for denizen, target in aims.items():
            for counter in counters_of(state, [denizen]) if may_strike(state, denizen, target) else ():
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
    return _maneuver_of_counter(state, mount_of(state, name) or name)


def _maneuver_of_counter(state: State, counter: str) -> blows.Maneuver:
    battle = battle_of(state)
    lane = next(sheet.lanes[counter] for sheet in battle.sheets.values() if counter in sheet.lanes)
    return blows.Maneuver(lane, counter_of(state, counter).face(counter in battle.dark).move or 0)


def _riders_own(state: State, name: str) -> blows.Maneuver | None:
    """10.D.3.2: a native always has one beside his horse's."""
    if name in state.denizens:
        return _maneuver_of_counter(state, name) if mount_of(state, name) else None
    play = battle_of(state).fighters[name].play
    if not (play.own and play.own_lane):
        return None
    return blows.Maneuver(play.own_lane, played_as(state, state.individuals[name], play.own).time)


def as_it_hits(state: State, blow: blows.Blow, maneuver: blows.Maneuver | None) -> blows.Blow:
    """10.D.3.4.3: what a hit adds to its roll is settled before any of them lands."""
    if not state.variant.optional_combat:
        return blow
    hit = fumbles.adjusted(blow, maneuver, _riders_own(state, blow.target))
    return replace(hit, sources=tuple(sources_on(state, body_of(blow.attacker))))

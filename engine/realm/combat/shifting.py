"""Changes to plays that have been revealed: the Battle Bracelets, the Elusive Cloak and a lent Broomstick."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask
from engine.realm.combat.attacks import all_blows, blows_of, maneuver_of
from engine.realm.combat.blows import Blow, Maneuver, how_it_hits
from engine.realm.combat.sheets import battle_of, present
from engine.realm.content import SPELLS
from engine.realm.day.flying import BROOM_CHIT, invokes_broom, lent_broom
from engine.realm.effects import effects_on
from engine.realm.events import PlayShifted
from engine.realm.figures import played_as
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import Action, Lane

SLOW = 5


def shift_plays(table: RealmTable) -> Rule[None]:
    """Attacks are shifted before maneuvers."""
    state = table.state
    for who in present(state) if state.castings else ():
        yield from _mount_broom(table, who)
    for what, find in (("attack", _attack_hits), ("maneuver", _maneuver_hits)):
        for who in present(state):
            if any(effect.shifts == what for effect in effects_on(state, who)) and (hits := find(state, who)):
                yield from _shift(table, who, what, hits)


def _mount_broom(table: RealmTable, who: Individual) -> Rule[None]:
    fighter, broom = battle_of(table.state).fighters[who.id], lent_broom(table.state, who)
    chit = fighter.play.maneuver
    if broom and chit and chit in who.chits and BROOM_CHIT not in fighter.used:
        values = played_as(table.state, who, chit)
        if values.action.moves and (yield from invokes_broom(table, who, broom, values.strength)):
            fighter.play = replace(fighter.play, maneuver=BROOM_CHIT)
            fighter.used.append(BROOM_CHIT)


def attack_hits(mine: Sequence[Blow], maneuvers: Sequence[Maneuver | None]) -> dict[Lane, int]:
    """How many of his blows would hit from each lane, if all his targets are slow."""
    if not mine or any(one is None or one.time < SLOW for one in maneuvers):
        return {}
    if mine[0].spell and SPELLS[mine[0].spell].target == "casters_clearing":
        return {}
    pairs = list(zip(mine, maneuvers, strict=True))
    return {
        lane: sum(bool(how_it_hits(replace(blow, lane=lane), one)) for blow, one in pairs) for lane in Lane
    }


def maneuver_hits(coming: Sequence[Blow], time: int) -> dict[Lane, int]:
    """How many blows would hit him in each lane, if they are all slow."""
    if not coming or any(blow.time < SLOW for blow in coming):
        return {}
    return {lane: sum(bool(how_it_hits(blow, Maneuver(lane, time))) for blow in coming) for lane in Lane}


def best_lane(hits: dict[Lane, int], now: Lane, *, attacking: bool) -> Lane:
    return (max if attacking else min)((now, *Lane), key=hits.__getitem__)


def _attack_hits(state: State, who: Individual) -> dict[Lane, int]:
    mine = blows_of(state, who)
    return attack_hits(mine, [maneuver_of(state, blow.target) for blow in mine])


def _maneuver_hits(state: State, who: Individual) -> dict[Lane, int]:
    piece, now = battle_of(state).fighters[who.id].play.maneuver, maneuver_of(state, who.id)
    if not (piece and now) or played_as(state, who, piece).action is Action.DUCK:
        return {}
    return maneuver_hits([blow for blow in all_blows(state) if blow.target == who.id], now.time)


def is_cloaked(state: State, who: Individual) -> bool:
    """Whether the Elusive Cloak lets him shift this round's maneuver."""
    shifts = any(effect.shifts == "maneuver" for effect in effects_on(state, who))
    return shifts and bool(_maneuver_hits(state, who))


def _shift(table: RealmTable, who: Individual, what: str, hits: dict[Lane, int]) -> Rule[None]:
    """It is routine where his play already lies best."""
    fighter = battle_of(table.state).fighters[who.id]
    play, attacking = fighter.play, what == "attack"
    piece, now = (play.attack, play.attack_lane) if attacking else (play.maneuver, play.maneuver_lane)
    assert now
    best = best_lane(hits, now, attacking=attacking)
    options = {
        Option(f"{what}:{lane}", piece, f"{what}:{lane}", (("hits", hits[lane]),)): lane
        for lane in Lane
        if lane is not now
    }
    default = DONE if best is now else f"{what}:{best}"
    chosen = yield from ask(who, Ask.SHIFT, [*options, FINISH], routine=best is now, default=default)
    if lane := options.get(chosen):
        fighter.play = replace(play, attack_lane=lane) if attacking else replace(play, maneuver_lane=lane)
        table.emit(PlayShifted(who.id, what, lane))

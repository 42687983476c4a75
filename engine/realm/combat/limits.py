"""8.3.7, 8.4.5f: which chits, boots and gloves may be played."""

from collections.abc import Iterable

from engine.core.decisions import Refusal
from engine.realm.belongings import active_in, load, mount_of, own_weight
from engine.realm.combat.blows import move_time
from engine.realm.combat.sheets import battle_of, holders_of, pressing
from engine.realm.content import ITEMS, STEED_OF, values_of
from engine.realm.state import Individual, State
from engine.realm.terms import Action, ChitState, Lane, Weight

EFFORT_LIMIT = 2


def effort_of(pieces: Iterable[str | None]) -> int:
    return sum(values_of(piece).effort for piece in pieces if piece)


def _unavailable(state: State, who: Individual, piece: str, alongside: str | None = None) -> Refusal | None:
    used = battle_of(state).fighters[who.id].used
    if piece in who.chits and who.chits[piece] is not ChitState.ACTIVE:
        return Refusal("chit-fatigued" if who.chits[piece] is ChitState.FATIGUED else "chit-wounded", "4.2.1")
    if piece in ITEMS and not state.items[piece].active:
        return Refusal("item-inactive", "4.3.5b")
    # 8.4.5k.2: a horse may walk twice in a round, but gallop only once.
    if piece in used and not piece.endswith(".walk"):
        return Refusal("used-this-round", "8.4.5f.1")
    if effort_of([*used, alongside, piece]) > EFFORT_LIMIT:
        return Refusal("effort-limit", "8.4.5f.2")
    return None


def _too_weak_to_wield(state: State, who: Individual, piece: str) -> Refusal | None:
    if values_of(piece).action is not Action.FIGHT:
        return Refusal("needs-fight-chit", "8.4.5e.1")
    weapon = active_in(state, who, "weapon")
    if weapon and values_of(piece).strength < ITEMS[weapon].weight:
        return Refusal("too-weak-for-weapon", "8.4.5f.3")
    return None


def _too_slow(state: State, who: Individual, piece: str) -> Refusal | None:
    """8.3.7a: he must be faster than everyone on his sheet, or their horses, and than every charge."""
    battle = battle_of(state)
    counters = [mount_of(state, denizen) or denizen for denizen in pressing(battle, who.id)]
    times = [move_time(counter, counter in battle.dark) for counter in counters]
    times += [values_of(f.charge).time for f in battle.fighters.values() if f.charge and f.target == who.id]
    return Refusal("too-slow", "8.3.7a.1") if times and values_of(piece).time >= min(times) else None


def refusal_to_alert(state: State, who: Individual, piece: str) -> Refusal | None:
    if not active_in(state, who, "weapon"):
        return Refusal("no-weapon", "8.3.7")
    return (
        _too_weak_to_wield(state, who, piece)
        or _unavailable(state, who, piece)
        or _too_slow(state, who, piece)
    )


def refusal_to_go_berserk(state: State, who: Individual, piece: str) -> Refusal | None:
    if values_of(piece).action is not Action.BERSERK:
        return Refusal("needs-berserk-chit", "8.3.7")
    if who.berserk:
        return Refusal("already-berserk", "8.3.7")
    return _unavailable(state, who, piece) or _too_slow(state, who, piece)


def refusal_to_run(state: State, who: Individual, piece: str) -> Refusal | None:
    return refusal_to_charge(state, who, piece) or _too_slow(state, who, piece)


def refusal_to_charge(state: State, who: Individual, piece: str) -> Refusal | None:
    """8.3.6b.1: as for running, whatever is on his sheet."""
    battle, values = battle_of(state), values_of(piece)
    if values.action is not Action.MOVE:
        return (
            Refusal("duck-only", "8.3.7")
            if values.action is Action.DUCK
            else Refusal("needs-move-chit", "8.3.8a")
        )
    if holders_of(battle, who.id):
        return Refusal("held", "8.4.7d.2")
    if values.strength < max(own_weight(who), load(state, who)):
        return Refusal("too-weak-for-load", "8.3.7c")
    return _unavailable(state, who, piece)


def refusal_to_attack(state: State, who: Individual, piece: str, maneuver: str | None) -> Refusal | None:
    return _too_weak_to_wield(state, who, piece) or _unavailable(state, who, piece, maneuver)


def refusal_to_maneuver(
    state: State, who: Individual, piece: str, lane: Lane, attack: str | None
) -> Refusal | None:
    values = values_of(piece)
    if values.action.family is not Action.MOVE:
        return Refusal("needs-move-chit", "8.4.5e.2")
    if values.action is Action.DUCK and lane is not Lane.SMASH:
        return Refusal("duck-only", "8.4.5e.2")
    if piece in STEED_OF and holders_of(battle_of(state), who.id):
        return Refusal("held", "8.4.7d.2")
    if values.strength < max(load(state, who), own_weight(who) if piece in STEED_OF else Weight.N):
        return Refusal("too-weak-for-load", "8.4.5f.3")
    return _unavailable(state, who, piece, attack)

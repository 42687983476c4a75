"""8.3.7, 8.4.5f: which chits, boots and gloves may be played."""

from collections.abc import Iterable

from engine.core.decisions import Refusal
from engine.realm.belongings import active_in, load, mount_of, own_weight
from engine.realm.combat.sheets import battle_of, can_fight, grippers_of, pressing
from engine.realm.components import ActionChit
from engine.realm.content import FORM_FACES, GAITS, ITEMS, PRINTED, STEED_OF, values_of
from engine.realm.effects import Effect, effects_on
from engine.realm.figures import counter_of, flies, played_as
from engine.realm.state import Individual, Play, State
from engine.realm.terms import MIST, Action, ChitState, Lane, Weight
from engine.realm.variants.abilities import refusal_to_play
from engine.realm.variants.riding import refusal_to_dismount

EFFORT_LIMIT = Effect.effort_limit
_EFFORTS = PRINTED.each(lambda piece, values: values.effort)
_OUT_OF_USE = {
    ChitState.FATIGUED: Refusal("chit-fatigued", "4.2.1"),
    ChitState.WOUNDED: Refusal("chit-wounded", "4.2.1"),
    ChitState.ENCHANTED: Refusal("chit-enchanted", "4.6.4g"),
    ChitState.COMMITTED: Refusal("chit-committed", "8.4.3c"),
}


def effort_of(pieces: Iterable[str | None]) -> int:
    effort = 0
    for piece in pieces:
        if piece:
            effort += _EFFORTS[piece]
    return effort


def effort_limit(state: State, who: Individual) -> int:
    return max((effect.effort_limit for effect in effects_on(state, who)), default=EFFORT_LIMIT)


def can_wield(values: ActionChit, weapon: str | None) -> bool:
    """8.4.5f.3."""
    return not weapon or values.strength >= ITEMS[weapon].weight


def can_maneuver_with(values: ActionChit, piece: str, burden: Weight, weight: Weight) -> bool:
    """8.4.5f.3: only a horse has to bear his own `weight` as well."""
    return values.strength >= burden and (piece not in STEED_OF or values.strength >= weight)


def can_rush_with(values: ActionChit, burden: Weight, weight: Weight) -> bool:
    """8.3.7c."""
    return values.strength >= burden and values.strength >= weight


def is_quick_enough(values: ActionChit, allowed: int | None) -> bool:
    """8.3.7a.1; a Magic chit need only equal the fastest move (8.3.9b.5)."""
    return allowed is None or values.time < allowed + (values.action is Action.MAGIC)


def shows_two_sides(*pieces: str | None) -> bool:
    """8.4.5p.2: whether these would need both sides of his form's counter."""
    return len({piece.split(".")[1] for piece in pieces if piece and _is_dummy(piece)}) > 1


def flying_burden(weight: Weight, belongings: Iterable[str]) -> Weight:
    """8.4.5q: no pack horse helps a flier."""
    return max([weight, *(ITEMS[item].weight for item in belongings if item not in GAITS)])


def _is_dummy(piece: str) -> bool:
    return piece.endswith((".move", ".fight"))


def _unavailable(state: State, who: Individual, piece: str, alongside: str | None = None) -> Refusal | None:
    used = battle_of(state).fighters[who.id].used
    if piece not in who.chits and _is_dummy(piece):
        return Refusal("one-side-up", "8.4.5p.2") if shows_two_sides(piece, alongside) else None
    if who.form:
        return Refusal("transmorphized", "4.6.9e")
    if piece in who.chits and who.chits[piece] in _OUT_OF_USE:
        return _OUT_OF_USE[who.chits[piece]]
    if who.kin and (barred := refusal_to_play(who, piece)):
        return barred
    if piece in ITEMS and not state.items[piece].active:
        return Refusal("item-inactive", "4.3.5b")
    # 8.4.5k.2: a horse may walk twice in a round, but gallop only once.
    if piece == alongside or (piece in used and not piece.endswith(".walk")):
        return Refusal("used-this-round", "8.4.5f.1")
    effort = effort_of([*used, alongside, piece])
    if effort > EFFORT_LIMIT and effort > effort_limit(state, who):
        return Refusal("effort-limit", "8.4.5f.2")
    return None


def _too_weak_to_wield(state: State, who: Individual, piece: str) -> Refusal | None:
    values = played_as(state, who, piece)
    if not values.action.fights:
        return Refusal("needs-fight-chit", "8.4.5e.1")
    if not who.form and not can_wield(values, active_in(state, who, "weapon")):
        return Refusal("too-weak-for-weapon", "8.4.5f.3")
    return None


def time_allowed(state: State, who: Individual, *, flying: bool = False) -> int | None:
    """8.3.7a, 8.3.8e.1: the fastest move time among those on his sheet, their horses, and charges."""
    return min(pursuit(state, who, flying=flying), default=None)


def pursuit(state: State, who: Individual, *, flying: bool = False) -> list[int]:
    """The move time of each of them."""
    battle, times = battle_of(state), []
    for denizen in pressing(battle, who.id):
        counter = mount_of(state, denizen) or denizen
        if not flying or flies(state, denizen):
            times.append(counter_of(state, counter).face(counter in battle.dark).move or 0)
    for name, fighter in battle.fighters.items():
        if fighter.charge and fighter.target == who.id:
            charge = played_as(state, state.individuals[name], fighter.charge)
            times += [charge.time] * (not flying or charge.action is Action.FLY)
    return times


def _too_slow(state: State, who: Individual, piece: str) -> Refusal | None:
    values = played_as(state, who, piece)
    allowed = time_allowed(state, who, flying=values.action is Action.FLY)
    return None if is_quick_enough(values, allowed) else Refusal("too-slow", "8.3.7a.1")


def refusal_to_cast(state: State, who: Individual, chit: str) -> Refusal | None:
    """8.3.9b.5: a Magic chit need only equal the fastest move."""
    slow = not is_quick_enough(played_as(state, who, chit), time_allowed(state, who))
    return _unavailable(state, who, chit) or (Refusal("too-slow-to-cast", "8.3.9b.5") if slow else None)


def refusal_to_alert(state: State, who: Individual, piece: str) -> Refusal | None:
    if who.form or not active_in(state, who, "weapon"):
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


def _burden(state: State, who: Individual, piece: str) -> Weight:
    if played_as(state, who, piece).action is Action.FLY:
        return flying_burden(own_weight(who), who.belongings)
    return load(state, who)


def refusal_to_run(state: State, who: Individual, piece: str) -> Refusal | None:
    """Or to fly away, with a piece that flies. Nothing stops mist (8.4.5p.1)."""
    if who.form == MIST:
        return None
    # 10.D.3.1: where he rolls to see if he stumbles, no time is too slow.
    slow = None if state.variant.optional_combat else _too_slow(state, who, piece)
    return _refusal_to_rush(state, who, piece) or slow


def refusal_to_charge(state: State, who: Individual, piece: str) -> Refusal | None:
    """8.3.6b.1: as for running, whatever is on his sheet."""
    if not can_fight(state, who.id):
        return Refusal("transmorphized", "4.6.9d") if who.form == MIST else Refusal("at-peace", "8.3.6b.3")
    return _refusal_to_rush(state, who, piece)


def _refusal_to_rush(state: State, who: Individual, piece: str) -> Refusal | None:
    values = played_as(state, who, piece)
    if not values.action.moves and values.action is not Action.FLY:
        return (
            Refusal("duck-only", "8.3.7")
            if values.action is Action.DUCK
            else Refusal("needs-move-chit", "8.3.8a")
        )
    if grippers_of(battle_of(state), who.id):
        return Refusal("held", "8.4.7d.2")
    if values.action.moves and (refusal := refusal_to_dismount(state, who, piece)):
        return refusal
    if not can_rush_with(values, _burden(state, who, piece), own_weight(who)):
        return Refusal("too-weak-for-load", "8.3.7c")
    return _unavailable(state, who, piece)


def refusal_to_attack(state: State, who: Individual, piece: str, maneuver: str | None) -> Refusal | None:
    fighter = battle_of(state).fighters[who.id]
    if fighter.casting:
        return Refusal("has-cast", "8.4.5a")
    if piece in FORM_FACES and FORM_FACES[piece].special == "grip" and fighter.target != fighter.holding:
        return Refusal("not-held", "8.4.7f")
    return _too_weak_to_wield(state, who, piece) or _unavailable(state, who, piece, maneuver)


def refusal_to_maneuver(
    state: State, who: Individual, piece: str, lane: Lane, attack: str | None
) -> Refusal | None:
    return _refusal_to_evade(state, who, piece, lane, attack) or refusal_to_dismount(state, who, piece)


def refusal_of_own_maneuver(
    state: State, who: Individual, piece: str, lane: Lane, play: Play
) -> Refusal | None:
    """10.D.3.2: one that a rider plays beside his horse's."""
    rides = state.variant.optional_combat and play.maneuver in STEED_OF
    if not rides or piece in STEED_OF or played_as(state, who, piece).action is Action.FLY:
        return Refusal("must-ride", "10.D.3.2")
    return _refusal_to_evade(state, who, piece, lane, play.attack or play.ready)


def _refusal_to_evade(
    state: State, who: Individual, piece: str, lane: Lane, attack: str | None
) -> Refusal | None:
    values = played_as(state, who, piece)
    if who.form == MIST:
        return Refusal("transmorphized", "8.4.5p.1")
    if not values.action.moves and values.action not in (Action.DUCK, Action.FLY):
        return Refusal("needs-move-chit", "8.4.5e.2")
    if values.action is Action.DUCK and lane is not Lane.SMASH:
        return Refusal("duck-only", "8.4.5e.2")
    if piece in STEED_OF and grippers_of(battle_of(state), who.id):
        return Refusal("held", "8.4.7d.2")
    if not can_maneuver_with(values, piece, _burden(state, who, piece), own_weight(who)):
        return Refusal("too-weak-for-load", "8.4.5f.3")
    return _unavailable(state, who, piece, attack)

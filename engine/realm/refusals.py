"""Why a piece may not go to a place, in answer to a refused drop."""

from engine.core.decisions import Decision, Refusal
from engine.realm import belongings as gear
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN, Placement
from engine.realm.combat import limits
from engine.realm.combat.sheets import battle_of, hirelings_here, holders_of, is_engaged, is_red, victim_of
from engine.realm.content import ACTION_CHITS, CONTENT, COUNTERS, ITEMS, OWNER_OF, STEED_OF
from engine.realm.day import plans
from engine.realm.day.blocking import threats
from engine.realm.day.budgets import budget_of
from engine.realm.day.loot import refusal_to_loot
from engine.realm.day.search import is_fogged
from engine.realm.figures import played_as
from engine.realm.hiding import has_magic_sight
from engine.realm.magic.refusals import why_no_magic
from engine.realm.natives.tasks import refusal_to_take
from engine.realm.obtaining import refusal_to_use
from engine.realm.setup.tiles import placement_refusal
from engine.realm.state import Individual, Phase, State
from engine.realm.terms import (
    DROPPED,
    EDGE,
    ENHANCED,
    Action,
    Activity,
    Category,
    ChitState,
    Curse,
    DiceTable,
    Lane,
)
from engine.realm.variants.picking_up import refusal_to_pick_up

NOT_NOW = Refusal("not-now")
_REARRANGING = (Ask.REARRANGE, Ask.CAMP, Ask.READY, Ask.FOUND)
_RESTING = (Ask.REST, Ask.FATIGUE, Ask.CHANGE, Ask.WOUND, Ask.FORCE)


def why_not(state: State, decision: Decision, piece: str, place: str | None) -> Refusal | None:
    """For a tile, `place` may name its turn too: "Q,R,TURN"."""
    who, kind = state.individuals.get(decision.actor), decision.kind
    found = None
    if kind == Ask.TILE:
        is_legal = decision.option(f"lay:{piece}:{place}".replace(",", ":"))
        return None if is_legal else _tile(state, decision.seat, piece, place)
    if kind == Ask.CHARACTER and piece in state.individuals:
        found = Refusal("character-taken", "3.3.1")
    elif who is None:
        found = None
    elif left_out := _left_out(state, who, kind, piece, place):
        found = left_out
    elif magical := why_no_magic(state, who, kind, piece, place):
        found = magical
    elif unreached := refusal_to_pick_up(state, who, kind, piece):
        found = unreached
    elif kind in (Ask.CACHE, Ask.SHED) and piece in who.belongings:
        found = gear.refusal_to_abandon(state, who, piece)
    elif kind == Ask.DEPLOY:
        found = _deployment(state, who, piece, place)
    elif kind == Ask.REARRANGE and piece in CONTENT.visitors:
        found = refusal_to_take(state, who, piece) if place == "active" else Refusal("task-binds", "7.2.4j")
    elif kind in (Ask.SELL, Ask.PAY, Ask.DEAL) and piece in who.belongings:
        found = gear.refusal_to_trade(state, who, piece) or (
            Refusal("gold-only", "7.7.1b.1") if kind == Ask.PAY else None
        )
    elif kind in (Ask.ENCOUNTER, Ask.MELEE) and _is_played(state, who, piece):
        found = _combat_play(state, who, kind, piece, place)
    elif piece in who.belongings and place in ("active", "pack", "ground", DROPPED):
        found = (
            _belonging(state, who, piece, place)
            if kind in _REARRANGING
            else Refusal("cannot-rearrange", "4.3.3")
        )
        found = found or Refusal("one-action", "8.3.7d" if kind == Ask.READY else "4.3.2")
    elif kind == Ask.GOALS and state.day and piece in tuple(Category) and who.goals[Category(piece)]:
        found = Refusal("points-fixed", "10.E.2.6")
    elif kind == Ask.COMPANY and place in state.individuals:
        found = Refusal("cannot-follow", "6.2.7")
    elif kind == Ask.PLAN:
        found = _plan(state, who, piece, place)
    elif kind == Ask.SEARCH and place:
        found = _search(state, who, piece, place)
    elif kind in _RESTING and piece in who.chits:
        found = _chit(who, kind, piece)
    elif kind in (Ask.LURE, Ask.MELEE, Ask.TARGET):
        found = _counter(state, who, kind, piece, place)
    return found or NOT_NOW


def _left_out(state: State, who: Individual, kind: str, piece: str, place: str | None) -> Refusal | None:
    """1.3."""
    variant = state.variant
    if kind in (Ask.PLAN, Ask.PHASE) and piece in tuple(Activity):
        return variant.refusal_of_activity(Activity(piece))
    if kind == Ask.GOALS and place in tuple(Category):
        return variant.refusal_of_goal(Category(place))
    if kind == Ask.LURE and piece in state.denizens:
        return variant.refusal_of_target(piece)
    aimed = piece == "attention" or (kind == Ask.DEPLOY and piece in who.chits)
    return variant.refusal_of_target(place) if aimed and place else None


def _tile(state: State, seat: int, tile: str, place: str | None) -> Refusal | None:
    if not state.laying or tile not in state.laying.hands[seat]:
        return Refusal("not-your-tile", "3.2.3b")
    numbers = [int(part) for part in (place or "").split(",") if part.removeprefix("-").isdecimal()]
    if len(numbers) not in (2, 3):
        return Refusal("tile-fits-nowhere", "3.2.3b") if state.tiles else Refusal("borderland-first", "3.2.3")
    turns = [turn % 6 for turn in numbers[2:]] or range(6)
    refusals = [
        placement_refusal(state.board, Placement(tile, numbers[0], numbers[1], turn)) for turn in turns
    ]
    if None in refusals:
        return (
            Refusal("keep-lowlands-apart", "10.E.1.3.1")
            if state.solitaire
            else Refusal("taken-back", "3.2.3b.6")
        )
    return max((refusal for refusal in refusals if refusal), key=lambda refusal: refusal.rule)


def _plan(state: State, who: Individual, piece: str, place: str | None) -> Refusal | None:
    if place in state.individuals:
        return Refusal("cannot-follow", "6.2.7")
    if piece == who.id and place == EDGE and who.employer:
        return Refusal("leader-stays-on-map", "9.2.2b")
    if piece == who.id and (place in TERRAIN or place in (EDGE, None)):
        phase = Phase(Activity.MOVE, place)
    elif piece in tuple(Activity):
        remote = piece in ENHANCED and (place in TERRAIN or place in CONTENT.tiles)
        phase = Phase(Activity(piece), at=place if remote else None)
    else:
        return None
    return plans.refusal(state.board, budget_of(state, who), who.plan, phase)


def _search(state: State, who: Individual, piece: str, place: str) -> Refusal | None:
    if piece == DiceTable.READING_RUNES:
        return (
            Refusal("must-use-magic-sight", "7.5.7")
            if has_magic_sight(state, who)
            else Refusal("no-runes", "7.5.6")
        )
    if piece == DiceTable.PEER:
        if state.calendar.bars_peering:
            return Refusal("no-peering", "10.D.1.4")
        if place in TERRAIN and is_fogged(state, who, place):
            return Refusal("fog", "4.6.7g")
        return Refusal("out-of-view", "7.5.4b")
    return refusal_to_loot(state, who, place) or Refusal("must-use-magic-sight", "7.5.7")


def _belonging(state: State, who: Individual, item: str, place: str) -> Refusal | None:
    if place == "active":
        return refusal_to_use(state, who, item)
    return (
        gear.refusal_to_deactivate(state, who, item)
        if place == "pack"
        else gear.refusal_to_abandon(state, who, item)
    )


def _chit(who: Individual, kind: str, chit: str) -> Refusal | None:
    now, values = who.chits[chit], ACTION_CHITS[chit]
    if now is ChitState.COMMITTED:
        return Refusal("chit-committed", "8.4.3c")
    if now is ChitState.ENCHANTED and kind != Ask.REST:
        return (
            Refusal("wound-active-first", "4.2.5a")
            if kind == Ask.WOUND
            else Refusal("chit-enchanted", "4.2.4d")
        )
    if kind == Ask.REST:
        if now not in (ChitState.FATIGUED, ChitState.WOUNDED):
            return Refusal("needs-no-rest", "7.8.2")
        if now is ChitState.FATIGUED and Curse.WITHER in who.curses:
            return Refusal("withered", "4.6.8a.3")
        return Refusal("no-change-to-give", "7.8.2b") if values.effort == 2 else None
    if kind == Ask.CHANGE:
        return Refusal("not-the-change", "4.2.4a")
    if now is ChitState.WOUNDED:
        return Refusal("chit-wounded", "4.2.1")
    if now is ChitState.FATIGUED:
        return (
            Refusal("wound-active-first", "4.2.5a")
            if kind == Ask.WOUND
            else Refusal("chit-fatigued", "4.2.1")
        )
    if kind == Ask.FORCE:
        return Refusal("door-too-strong", "7.5.5d.2")
    if kind == Ask.FATIGUE:
        return (
            Refusal("wrong-chit-to-fatigue", "8.5.1a") if values.effort else Refusal("no-asterisk", "4.2.4c")
        )
    return None


def _is_played(state: State, who: Individual, piece: str) -> bool:
    if piece in STEED_OF:
        return STEED_OF[piece] in gear.active_items(state, who)
    return (
        piece in who.chits
        or piece in gear.playable(state, who)
        or (piece in who.belongings and ITEMS[piece].acts_as is not None)
    )


def _combat_play(state: State, who: Individual, kind: str, piece: str, place: str | None) -> Refusal | None:
    if who.chits.get(piece) in (ChitState.FATIGUED, ChitState.WOUNDED, ChitState.COMMITTED):
        return _chit(who, kind, piece)
    action = played_as(state, who, piece).action
    fighter = battle_of(state).fighters[who.id]
    where, _, detail = (place or "").partition(":")
    moves = (
        action.family in (Action.MOVE, Action.FLY) if place is None else where in ("road", "sky", "maneuver")
    )
    if kind == Ask.ENCOUNTER:
        if moves and place and (action is Action.FLY) != (where == "sky"):
            return Refusal("fly-to-a-tile" if action is Action.FLY else "cannot-fly", "8.3.8e")
        if moves:
            return limits.refusal_to_run(state, who, piece) or Refusal("run-the-way-you-came", "8.3.8b")
        if where == "berserk" or (place is None and action is Action.BERSERK):
            return limits.refusal_to_go_berserk(state, who, piece)
        return limits.refusal_to_alert(state, who, piece)
    if moves:
        lane = Lane(detail) if detail in tuple(Lane) else Lane.SMASH
        play = fighter.play
        refusal = limits.refusal_to_maneuver(state, who, piece, lane, play.attack or play.ready)
        riding = refusal and refusal.key == "must-ride"
        return limits.refusal_of_own_maneuver(state, who, piece, lane, play) if riding else refusal
    if refusal := limits.refusal_to_attack(state, who, piece, fighter.play.own or fighter.play.maneuver):
        return refusal
    if where == "weapon":
        return Refusal("has-target", "8.4.5h.2") if fighter.target else Refusal("no-weapon", "8.3.7")
    return None if fighter.target else Refusal("no-target", "8.4.2b.3")


def _deployment(state: State, who: Individual, piece: str, place: str | None) -> Refusal | None:
    battle = battle_of(state)
    hidden = (
        place is not None and place in (*state.individuals, *state.denizens) and state.figure(place).hidden
    )
    if _is_played(state, who, piece):
        if refusal := limits.refusal_to_charge(state, who, piece):
            return refusal
        return Refusal("target-hidden", "8.3.6c") if hidden else Refusal("charge-characters-only", "8.3.6b")
    if piece not in hirelings_here(state, who.id):
        return Refusal("not-your-hireling", "8.3.6a")
    if is_engaged(battle, piece):
        return Refusal("already-engaged", "8.3.6a")
    if hidden:
        return Refusal("target-hidden", "8.3.6c")
    return Refusal("held-by-monster", "8.6.2") if place and holders_of(battle, place) else None


def _counter(state: State, who: Individual, kind: str, piece: str, place: str | None) -> Refusal | None:
    battle = battle_of(state)
    if (
        piece == "attention"
        and place in (*state.individuals, *state.denizens)
        and state.figure(place or "").hidden
    ):
        return Refusal("target-hidden", "8.4.2b.5")
    if piece == "attention":
        return (
            Refusal("part-cannot-be-attacked", "8.4.7e.4")
            if place in OWNER_OF
            else Refusal("target-fixed", "8.4.2b")
        )
    if kind == Ask.LURE and piece in state.denizens:
        if state.denizens[piece].employer or victim_of(battle, piece) in state.denizens:
            return Refusal("cannot-be-lured", "8.3.4d")
        if (
            place
            and place.removeprefix("sheet:") in hirelings_here(state, who.id)
            and not is_red(battle, piece)
        ):
            return Refusal("already-engaged", "8.3.4c.2")
        if is_red(battle, piece):
            return Refusal("will-not-let-go", "8.4.7d.1")
        return (
            Refusal("lure-to-own-sheet", "8.3.4a")
            if threats(state, who, [piece])
            else Refusal("warded", "8.3.4")
        )
    if kind == Ask.MELEE and piece in COUNTERS:
        return Refusal("fill-the-lanes", "8.4.5m")
    return None

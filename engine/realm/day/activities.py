"""7.4, 7.8, 7.9: the Hide, Rest and Alert activities."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, PASS, Ask, ask, piece_of, place_of
from engine.realm.belongings import active_in
from engine.realm.chits import (
    MAGIC_CHITS,
    active_chits,
    all_alike,
    half_rested,
    magic_chits,
    set_chits,
    turn_one,
)
from engine.realm.content import ACTION_CHITS
from engine.realm.day.party import followers_of
from engine.realm.effects import effects_on, effects_on_weapon
from engine.realm.events import HideTried, WeaponTurned, WentBerserk
from engine.realm.rolls import roll
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import Action, ChitState, Curse, DiceTable
from engine.realm.variants.combining import is_at


def hide(table: RealmTable, who: Individual) -> None:
    """7.4.1, 7.11.6b: his result is his followers' too. Nobody under Squeak can be hidden."""
    state = table.state
    party = {name: state.figure(name) for name in (who.id, *followers_of(state, who))}
    able = {
        name: one
        for name, one in party.items()
        if not isinstance(one, Individual) or not (one.phantom or Curse.SQUEAK in one.curses)
    }
    rolled = bool(able) and not who.hidden
    if able and (who.hidden or roll(table, who, DiceTable.HIDE).result == "hidden"):
        for figure in able.values():
            figure.hidden = True
    followers = tuple(name for name in able if name != who.id and able[name].hidden)
    table.emit(HideTried(who.id, who.hidden, followers, rolled))


def _rested(who: Individual, chit: str) -> ChitState | None:
    """7.8.2a: what a rest would make of a chit. Under Wither no asterisk returns to play."""
    state = who.chits[chit]
    if state is ChitState.WOUNDED:
        return half_rested(chit)
    return ChitState.ACTIVE if state is ChitState.FATIGUED and Curse.WITHER not in who.curses else None


def _rest_options(who: Individual, asterisks: int, *, has_change: bool) -> list[Option]:
    return [
        Option(f"rest:{chit}", chit, now.value)
        for chit in who.chits
        if (now := _rested(who, chit)) and (has_change or ACTION_CHITS[chit].effort <= asterisks)
    ]


def is_beyond_rest(state: State, who: Individual) -> bool:
    """9.1.1c: a curse keeps him from resting, and no Chapel will lift it tonight."""
    if Curse.ILL_HEALTH in who.curses:
        return True
    withered = Curse.WITHER in who.curses and not any(_rested(who, chit) for chit in who.chits)
    return withered and not is_at(state.dwellings, "chapel", who.place)


def rest(table: RealmTable, who: Individual) -> Rule[None]:
    """7.8.2. A recorded rest must be taken; a follower's, and any extra asterisk, need not be."""
    asterisks = 1 + sum(effect.extra_rest for effect in effects_on(table.state, who))
    optional = who.guide is not None
    while asterisks > 0:
        change = [chit for chit in active_chits(who) if ACTION_CHITS[chit].effort == 1]
        options = _rest_options(who, asterisks, has_change=bool(change))
        if not options:
            return
        first = piece_of(options[0])
        obvious = (
            all_alike(table.state, who, map(piece_of, options))
            and len({option.place for option in options}) == 1
        )
        obvious = obvious and ACTION_CHITS[first].effort <= asterisks
        default = options[0].id if obvious else None
        chosen = yield from ask(
            who, Ask.REST, options + [FINISH] * optional, routine=obvious, default=default
        )
        if chosen.id == DONE:
            return
        set_chits(table, who, [piece_of(chosen)], ChitState(place_of(chosen)))
        optional = True
        asterisks -= max(1, ACTION_CHITS[piece_of(chosen)].effort)
        if asterisks < 0:
            yield from turn_one(table, who, Ask.FATIGUE, change)


def side_options(weapon: str) -> list[Option]:
    return [Option("alert", weapon, "alerted"), Option("unalert", weapon, "unalerted")]


def turn_weapon(table: RealmTable, who: Individual, weapon: str, *, alerted: bool) -> None:
    alerted |= any(effect.keeps_alerted for effect in effects_on_weapon(table.state, who, weapon))
    if table.state.items[weapon].alerted != alerted:
        table.state.items[weapon].alerted = alerted
        table.emit(WeaponTurned(who.id, weapon, alerted))


_BERSERK_CHITS = ACTION_CHITS.where(lambda face: face.action is Action.BERSERK)


def berserk_options(who: Individual) -> list[Option]:
    chits = [chit for chit in who.chits if chit in _BERSERK_CHITS and chit in active_chits(who)]
    return [Option("berserk", chit, "berserk") for chit in chits if not (who.berserk or who.form)]


def go_berserk(table: RealmTable, who: Individual) -> None:
    who.berserk = True
    table.emit(WentBerserk(who.id))


def alert(table: RealmTable, who: Individual) -> Rule[None]:
    """7.9.2-3: a weapon or a Magic chit. The Berserk chit may be played instead, and fatigues at once."""
    weapon, berserk = active_in(table.state, who, "weapon"), berserk_options(who)
    chits = [chit for chit in magic_chits(table.state, who) if who.chits[chit] is ChitState.ACTIVE]
    magic = [Option(f"alert:{chit}", chit, ChitState.ALERTED.value) for chit in chits]
    options = [*(side_options(weapon) if weapon else []), *magic, *berserk, PASS]
    # A fighter with a single Magic chit nearly always means his weapon, until that is ready.
    dabbles = sum(chit in MAGIC_CHITS for chit in who.chits) == 1
    routine = not berserk and (
        not magic or bool(dabbles and weapon and not table.state.items[weapon].alerted)
    )
    chosen = yield from ask(who, Ask.ALERT, options, routine=routine, default="alert" if routine else None)
    if chosen in berserk:
        go_berserk(table, who)
        set_chits(table, who, [piece_of(chosen)], ChitState.FATIGUED)
    elif chosen in magic:
        set_chits(table, who, [piece_of(chosen)], ChitState.ALERTED)
    elif weapon and chosen is not PASS:
        turn_weapon(table, who, weapon, alerted=chosen.id == "alert")

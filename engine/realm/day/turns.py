"""7.1, 7.2: turns and their phases."""

from engine.core.decisions import Option, Rule
from engine.core.game import Step
from engine.realm.asking import Ask, ask
from engine.realm.belongings import active_items, riding
from engine.realm.board import is_cave
from engine.realm.chits import is_spent
from engine.realm.content import GAITS, ITEMS, NATIVE_HORSES
from engine.realm.day import plans
from engine.realm.day.activities import alert, hide, is_beyond_rest, rest
from engine.realm.day.blocking import block_after_phase, block_with_stragglers
from engine.realm.day.move import move
from engine.realm.day.party import company_of, end_stragglers_turns, followers_of, leave_behind, offer_to_stop
from engine.realm.day.search import search
from engine.realm.effects import EFFECTS, effects_on
from engine.realm.endings import kill_character
from engine.realm.events import PhaseBegan, PhaseCancelled, TurnBegan, TurnLost
from engine.realm.map_chits import buildings
from engine.realm.natives.hiring import hire
from engine.realm.natives.market import trade
from engine.realm.rearranging import rearrange
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Activity, Curse, Period

NOW, WAIT, LAST = Option("now"), Option("wait"), Option("last")
FORBIDDEN_BY = {Activity.SEARCH: Curse.EYEMIST, Activity.REST: Curse.ILL_HEALTH}
SHARED = {Activity.REST: rest, Activity.ALERT: alert}
OWN = {Activity.SEARCH: search, Activity.TRADE: trade, Activity.HIRE: hire}


@step("next_turn")
def next_turn(table: RealmTable) -> Rule[None]:
    state = table.state
    state.period, state.acting = Period.DAYLIGHT, None
    if not state.waiting:
        table.then(Step("sunset"))
        return
    who = yield from _pick_next(table)
    state.waiting.remove(who.id)
    table.then(Step("next_turn"))
    if who.blocked:
        table.emit(TurnLost(who.id))
        leave_behind(table, followers_of(state, who), None)
        return
    if state.first_seat is None:
        state.first_seat = who.seat
    state.acting = who.id
    for name in (who.id, *followers_of(state, who)):
        state.figure(name).hidden = False
    # An empty record still has a blank phase, in which he can be blocked (6.2.4g).
    who.plan = who.plan or [Phase(Activity.BLANK, source=plans.BASIC)]
    table.emit(TurnBegan(who.id))
    table.then(Step("phase", (who.id,)))


def _pick_next(table: RealmTable) -> Rule[Individual]:
    """7.1.1, except for those who choose their own moment."""
    state = table.state
    waiting = [state.individuals[name] for name in state.waiting]
    choosers = [
        who for who in waiting if not who.blocked and any(e.picks_turn for e in effects_on(state, who))
    ]
    mixed = [who for who in waiting if who not in choosers]
    if not mixed:
        return choosers[0]
    for who in choosers:
        if not who.goes_last:
            chosen = yield from ask(who, Ask.TURN, (NOW, WAIT, LAST))
            if chosen is NOW:
                return who
            who.goes_last = chosen is LAST
    return table.dice.pick(mixed)


@step("phase")
def play_phase(table: RealmTable, name: str) -> Rule[None]:
    state = table.state
    who = state.individuals[name]
    # 7.3.2b: a horse must already be ridden when the phase that it gives begins.
    mount = riding(state, who)
    for member in () if who.road else company_of(state, who):
        newly_here = not who.phases_begun or who.plan[who.phases_begun - 1].target is not None
        yield from rearrange(table, member, Ask.REARRANGE, newly_here=newly_here)
    phase = who.plan[who.phases_begun]
    table.emit(PhaseBegan(name, who.phases_begun, phase))
    if not who.phases_begun or who.plan[who.phases_begun - 1].target != phase.target:
        who.climbed = 0
    who.phases_begun += 1
    yield from offer_to_stop(table, who)
    if reason := _why_no_phase(state, who, phase, mount):
        who.climbed = 0
        table.emit(PhaseCancelled(who.id, phase.activity, reason))
    else:
        yield from _do(table, who, phase)
    if name in state.individuals:
        yield from block_after_phase(table, who)
    yield from block_with_stragglers(table)
    if name in state.individuals:
        goes_on = not who.blocked and who.phases_begun < len(who.plan)
        table.then(Step("phase" if goes_on else "end_turn", (name,)))
    end_stragglers_turns(table)


def _do(table: RealmTable, who: Individual, phase: Phase) -> Rule[None]:
    activity = phase.activity
    if is_spent(who):
        # 7.8.4: he must rest, and dies if he cannot.
        if activity is not Activity.REST:
            table.emit(PhaseCancelled(who.id, activity, "must-rest"))
        activity, who.climbed = Activity.REST, 0
        if is_beyond_rest(table.state, who):
            yield from kill_character(table, who, "exhaustion")
            return
    elif who.road and activity is not Activity.MOVE:
        table.emit(PhaseCancelled(who.id, activity, "on-road"))
        return
    if activity in SHARED:
        # 7.11.6f: each character of the party does it for himself.
        for member in company_of(table.state, who):
            if not member.employer and _may(table, member, activity):
                yield from SHARED[activity](table, member)
    elif activity is Activity.MOVE:
        yield from move(table, who, phase)
    elif activity is Activity.HIDE:
        hide(table, who)
    elif activity in OWN and _may(table, who, activity):
        yield from OWN[activity](table, who)


def _may(table: RealmTable, who: Individual, activity: Activity) -> bool:
    """4.6.8a.2."""
    cursed = FORBIDDEN_BY.get(activity) in who.curses
    if cursed:
        table.emit(PhaseCancelled(who.id, activity, FORBIDDEN_BY[activity].value))
    return not cursed


def _why_no_phase(state: State, who: Individual, phase: Phase, mount: str | None) -> str | None:
    """6.2.4b, 6.2.4d, 7.3.1c.2: why he turns out not to have this phase at all."""
    here = None if who.road else who.place
    if phase.source == plans.SUNLIGHT:
        return "no-sunlight" if who.underground or (here and is_cave(here)) else None
    if phase.source in GAITS or phase.source in NATIVE_HORSES:
        return None if phase.source == mount == riding(state, who) else "source-gone"
    if phase.source in ITEMS and phase.source not in active_items(state, who):
        return "source-gone"
    extra = EFFECTS[phase.source].extra_phase if phase.source in EFFECTS else None
    return "wrong-place" if extra and not plans.suits(extra, here, buildings(state)) else None

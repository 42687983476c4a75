"""7.1, 7.2: turns and their phases."""

from engine.core.decisions import Option, Rule
from engine.core.game import Step
from engine.realm.asking import Ask, ask
from engine.realm.belongings import active_items
from engine.realm.board import is_cave
from engine.realm.chits import active_chits
from engine.realm.content import ITEMS
from engine.realm.day import plans
from engine.realm.day.activities import alert, hide, rest
from engine.realm.day.blocking import block_after_phase
from engine.realm.day.move import move
from engine.realm.day.search import search
from engine.realm.effects import EFFECTS, effects_on
from engine.realm.endings import kill_character
from engine.realm.events import PhaseBegan, PhaseCancelled, TurnBegan, TurnLost
from engine.realm.map_chits import buildings
from engine.realm.rearranging import rearrange
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Activity, Curse, Period

NOW, WAIT, LAST = Option("now"), Option("wait"), Option("last")
FORBIDDEN_BY = {Activity.SEARCH: Curse.EYEMIST, Activity.REST: Curse.ILL_HEALTH}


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
        return
    if state.first_seat is None:
        state.first_seat = who.seat
    state.acting, who.hidden = who.id, False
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
    if not who.road:
        yield from rearrange(table, who, Ask.REARRANGE)
    phase = who.plan[who.phases_begun]
    table.emit(PhaseBegan(name, who.phases_begun, phase))
    if not who.phases_begun or who.plan[who.phases_begun - 1].target != phase.target:
        who.climbed = 0
    who.phases_begun += 1
    yield from _do(table, who, phase)
    if name not in state.individuals:
        return
    yield from block_after_phase(table, who)
    goes_on = not who.blocked and who.phases_begun < len(who.plan)
    table.then(Step("phase" if goes_on else "end_turn", (name,)))


def _do(table: RealmTable, who: Individual, phase: Phase) -> Rule[None]:
    activity = phase.activity
    if reason := _why_no_phase(table.state, who, phase):
        who.climbed = 0
        table.emit(PhaseCancelled(who.id, activity, reason))
        return
    if not active_chits(who):
        # 7.8.4: he must rest, and dies if he cannot.
        if activity is not Activity.REST:
            table.emit(PhaseCancelled(who.id, activity, "must-rest"))
        activity, who.climbed = Activity.REST, 0
        if Curse.ILL_HEALTH in who.curses:
            yield from kill_character(table, who, "exhaustion")
            return
    elif who.road and activity is not Activity.MOVE:
        table.emit(PhaseCancelled(who.id, activity, "on-road"))
        return
    if FORBIDDEN_BY.get(activity) in who.curses:
        table.emit(PhaseCancelled(who.id, activity, FORBIDDEN_BY[activity].value))
    elif activity is Activity.MOVE and phase.target:
        yield from move(table, who, phase.target)
    elif activity is Activity.HIDE:
        hide(table, who)
    elif activity is Activity.SEARCH:
        yield from search(table, who)
    elif activity is Activity.REST:
        yield from rest(table, who)
    elif activity is Activity.ALERT:
        yield from alert(table, who)


def _why_no_phase(state: State, who: Individual, phase: Phase) -> str | None:
    """6.2.4b, 6.2.4d, 7.3.1c.2: why he turns out not to have this phase at all."""
    here = None if who.road else who.place
    if phase.source == plans.SUNLIGHT:
        return "no-sunlight" if here and is_cave(here) else None
    if phase.source in ITEMS and phase.source not in active_items(state, who):
        return "source-gone"
    extra = EFFECTS[phase.source].extra_phase if phase.source in EFFECTS else None
    return "wrong-place" if extra and not plans.suits(extra, here, buildings(state)) else None

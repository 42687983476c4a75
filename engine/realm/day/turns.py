"""7.1: whose turn it is."""

from engine.core.decisions import Option, Rule
from engine.core.game import Step
from engine.realm.asking import Ask, ask
from engine.realm.day import plans
from engine.realm.day.flying import land_strays
from engine.realm.day.party import company_of, followers_of, leave_behind
from engine.realm.effects import effects_on
from engine.realm.events import TurnBegan, TurnLost
from engine.realm.magic.settling import settle
from engine.realm.state import Individual, Phase, RealmTable
from engine.realm.steps import step
from engine.realm.terms import Activity, Period
from engine.realm.variants.weather import suffer_phase

NOW, WAIT, LAST = Option("now"), Option("wait"), Option("last")


@step("next_turn")
def next_turn(table: RealmTable) -> Rule[None]:
    """Phantoms take their turns just before their masters, or before the guides whom those follow."""
    state = table.state
    state.period, state.acting = Period.DAYLIGHT, None
    land_strays(table)
    yield from settle(table)
    if not state.waiting:
        table.then(Step("sunset"))
        return
    who = yield from _pick_next(table)
    masters = (who.id, *followers_of(state, who))
    first = [
        name for name in state.waiting if (one := state.individuals[name]).phantom and one.employer in masters
    ]
    table.then(*(Step("turn", (name,)) for name in (*first, who.id)), Step("next_turn"))


@step("turn")
def begin_turn(table: RealmTable, name: str) -> Rule[None]:
    state = table.state
    if name not in state.waiting:
        return
    who = state.individuals[name]
    state.waiting.remove(name)
    if who.blocked or who.asleep:
        table.emit(TurnLost(who.id))
        party = company_of(state, who)
        leave_behind(table, followers_of(state, who), None)
        yield from suffer_phase(table, who, party, played=False)
        return
    if state.first_seat is None:
        state.first_seat = who.seat
    state.acting, state.last_seat, who.unsheltered = who.id, who.seat, False
    for member in (who.id, *followers_of(state, who)):
        state.figure(member).hidden = False
    # An empty record still has a blank phase, in which he can be blocked (6.2.4g).
    who.plan = who.plan or ([] if who.improvising else [Phase(Activity.BLANK, source=plans.BASIC)])
    table.emit(TurnBegan(who.id))
    table.then(Step("phase", (who.id,)))


def _pick_next(table: RealmTable) -> Rule[Individual]:
    """7.1.1, except for those who choose their own moment, in turn from whoever went last."""
    state = table.state
    waiting = [state.individuals[name] for name in state.waiting]
    waiting = [who for who in waiting if not who.phantom] or waiting
    awake = [who for who in waiting if not who.blocked and not who.asleep]
    choosers = [who for who in awake if any(effect.picks_turn for effect in effects_on(state, who))]
    choosers.sort(key=lambda who: (who.seat - state.last_seat) % len(state.seats))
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

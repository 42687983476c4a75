"""7.7.1: the Hire activity."""

from engine.core.decisions import Option, Rule
from engine.realm.asking import PASS, Ask, ask, place_of
from engine.realm.content import CONTENT, MEMBERS, NATIVES
from engine.realm.events import Hired, PhaseCancelled
from engine.realm.natives.market import haggle
from engine.realm.natives.meeting import meet
from engine.realm.natives.prices import wages
from engine.realm.state import Individual, Market, RealmTable, State
from engine.realm.terms import Activity, Purpose

TERM_OF_HIRE = 14


def _bargains(state: State, who: Individual) -> dict[Option, list[str]]:
    """7.7.1a, 7.7.1d: who can be hired or rehired together. A leader cannot rehire himself (7.7.2b)."""
    employer, bargains = state.master_of(who).id, {}
    for group, members in MEMBERS.items():
        here = [name for name in members if state.denizens[name].place == who.place and name != who.id]
        free = [name for name in here if not state.denizens[name].employer]
        own = [name for name in here if state.denizens[name].employer == employer]
        if CONTENT.groups[group].hired_singly:
            offers = {f"hire:{group}": free[-1:]} | {f"rehire:{name}": [name] for name in own}
        else:
            offers = {f"hire:{group}": free, f"rehire:{group}": own}
        for name, natives in offers.items():
            if natives:
                details = (("natives", ",".join(natives)), ("wage", wages(natives)))
                bargains[Option(name, natives[0], group, details)] = natives
    return bargains


def hire(table: RealmTable, who: Individual) -> Rule[None]:
    state = table.state
    bargains = _bargains(state, who)
    if not bargains:
        table.emit(PhaseCancelled(who.id, Activity.HIRE, "nobody-here"))
        return
    chosen = yield from ask(who, Ask.HIRE, [*bargains, PASS])
    if chosen is PASS:
        return
    natives, group = bargains[chosen], place_of(chosen)
    state.market = Market(
        who=who.id, trader=group, purpose=Purpose.HIRE, natives=natives, price=wages(natives)
    )
    row = yield from meet(table, who, group, Purpose.HIRE, who.place)
    gold = yield from haggle(table, who, state.market, row)
    state.market = None
    if gold is not None:
        employer = state.master_of(who)
        for native in natives:
            engage(state, employer, native)
        table.emit(Hired(who.id, employer.id, tuple(natives), gold, again=chosen.verb == "rehire"))


def engage(state: State, employer: Individual, native: str) -> None:
    """7.7.1c-d, 7.7.2. From tomorrow he follows his employer unless told otherwise."""
    denizen = state.denizens[native]
    if denizen.employer:
        denizen.hired_until += TERM_OF_HIRE
        return
    denizen.employer, denizen.hired_until = employer.id, state.day + TERM_OF_HIRE - 1
    if NATIVES[native].leader:
        state.individuals[native] = Individual(
            id=native,
            seat=employer.seat,
            employer=employer.id,
            chits={},
            place=denizen.place or "",
            hidden=False,
        )
    state.figure(native).last_guide = employer.id

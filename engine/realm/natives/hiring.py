"""7.7.1: the Hire activity."""

from engine.core.decisions import Detail, Option, Rule
from engine.realm.asking import PASS, Ask, ask, place_of
from engine.realm.content import CONTENT, MEMBERS, NATIVES, groups_in
from engine.realm.events import Hired, PhaseCancelled
from engine.realm.magic.bewitching import PACIFYING, castings_on, pacified_as, wielder_of
from engine.realm.magic.breaking import release_from
from engine.realm.natives.market import haggle
from engine.realm.natives.meeting import meet
from engine.realm.natives.prices import wages
from engine.realm.natives.service import give_sheet
from engine.realm.state import Individual, Market, RealmTable, State
from engine.realm.terms import Activity, Purpose, Relationship

TERM_OF_HIRE = 14


def _bargains(state: State, who: Individual) -> dict[Option, list[str]]:
    """7.7.1a, 7.7.1d, 7.7.5a-b: who can be hired or rehired together.

    A leader cannot rehire himself (7.7.2b), and monsters deal only while they are pacified.
    """
    employer, bargains = state.master_of(who).id, {}
    present = set(state.denizens_in(who.place)) - {who.id}
    for group, members in groups_in(state.realms).items():
        if present.isdisjoint(members):
            continue
        here = [name for name in members if name in present]
        here = [name for name in here if group in MEMBERS or pacified_as(state, name, employer) is not None]
        free = [name for name in here if not state.denizens[name].employer]
        own = [name for name in here if state.denizens[name].employer == employer]
        if group in MEMBERS and CONTENT.groups[group].hired_singly:
            offers = {f"hire:{group}": free[-1:]} | {f"rehire:{name}": [name] for name in own}
        else:
            offers = {f"hire:{group}": free, f"rehire:{group}": own}
        for name, natives in offers.items():
            if natives:
                details: list[tuple[str, Detail]] = [("natives", ",".join(natives)), ("wage", wages(natives))]
                if (level := charmed_level(state, natives, employer)) is not None:
                    details.append(("relationship", int(level)))
                bargains[Option(name, natives[0], group, tuple(details))] = natives
    return bargains


def charmed_level(state: State, natives: list[str], employer: str) -> Relationship | None:
    levels = [pacified_as(state, name, employer) for name in natives]
    return None if None in levels else levels[0]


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
    employer = state.master_of(who)
    row = yield from meet(
        table, who, group, Purpose.HIRE, who.place, charmed_level(state, natives, employer.id)
    )
    gold = yield from haggle(table, who, state.market, row)
    state.market = None
    if gold is not None:
        for native in natives:
            engage(state, employer, native)
            _dispel_rivals(table, employer, native)
        table.emit(Hired(who.id, employer.id, tuple(natives), gold, again=chosen.verb == "rehire"))


def _dispel_rivals(table: RealmTable, employer: Individual, native: str) -> None:
    """7.7.5c."""
    for casting in castings_on(table.state, native):
        if casting.spell in PACIFYING and wielder_of(table.state, casting) is not employer:
            release_from(table, casting, [native])


def engage(state: State, employer: Individual, native: str) -> None:
    """7.7.1c-d, 7.7.2. From tomorrow he follows his employer unless told otherwise."""
    denizen = state.denizens[native]
    if denizen.employer:
        denizen.hired_until += TERM_OF_HIRE
        return
    denizen.employer, denizen.hired_until = employer.id, state.day + TERM_OF_HIRE - 1
    denizen.last_guide, denizen.blocked = employer.id, False
    if native in NATIVES and NATIVES[native].leader:
        give_sheet(state, employer, native)

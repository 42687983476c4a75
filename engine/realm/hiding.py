"""7.4, 4.5.6: being hidden, and who can see through it."""

from engine.core.decisions import Option
from engine.realm.belongings import is_card
from engine.realm.content import CONTENT, NATIVES
from engine.realm.events import Discovered, Unhidden
from engine.realm.state import Denizen, Individual, RealmTable

UNHIDE = Option("unhide")


def unhide(table: RealmTable, who: Individual | str) -> None:
    """For an individual, or any denizen by its id."""
    name = who if isinstance(who, str) else who.id
    figure = table.state.figure(name)
    if figure.hidden:
        figure.hidden = False
        table.emit(Unhidden(name))
        unhide_followers(table, name)


def unhide_followers(table: RealmTable, guide: str) -> None:
    """5.1: those who follow are unhidden with their guide."""
    state = table.state
    for name in dict.fromkeys((*state.individuals, *NATIVES)) if guide in state.individuals else ():
        if state.figure(name).guide == guide:
            unhide(table, name)
            unhide_followers(table, name)


def sees(observer: Individual, other: Individual | Denizen) -> bool:
    """7.5.4g, 7.5.7c."""
    if not other.hidden or "all" in observer.sights:
        return True
    if isinstance(other, Denizen):
        return "counters" in observer.sights
    betrayed_by = {"cards" if is_card(item) else "counters" for item in other.belongings}
    if other.employer:
        betrayed_by.add("counters")
    elif CONTENT.characters[other.id].stages[-1].spells:
        betrayed_by.add("spells")
    return any(sight in betrayed_by for sight in observer.sights)


def discover(table: RealmTable, who: Individual, what: str, *, by_spying: bool = False) -> bool:
    """Cross off a discovery, and say whether it was new."""
    if what in who.discoveries:
        return False
    who.discoveries.append(what)
    table.emit(Discovered(who.id, what, by_spying), who.seat)
    return True


def be_spied_on(table: RealmTable, who: Individual, clearing: str, what: str) -> None:
    """4.5.6b: everyone who sees him use a discovery makes it too."""
    for spy in table.state.individuals_in(clearing):
        if spy is not who and sees(spy, who):
            discover(table, spy, what, by_spying=True)

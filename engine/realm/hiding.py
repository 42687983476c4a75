"""7.4, 4.5.6: being hidden, and who can see through it."""

from collections.abc import Iterable

from engine.core.decisions import Option
from engine.realm.belongings import is_card
from engine.realm.content import MONSTERS, NATIVES, kind_of
from engine.realm.effects import Effect, effects_on
from engine.realm.events import Discovered, Unhidden
from engine.realm.state import Individual, RealmTable, State

UNHIDE = Option("unhide")
FAMILIAR, PHANTASM = "familiar", "phantasm"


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
    if guide not in state.individuals:
        return
    underlings = [name for name, one in state.denizens.items() if one.guide and name not in state.individuals]
    for name in (*state.individuals, *underlings):
        if state.figure(name).guide == guide:
            unhide(table, name)
            unhide_followers(table, name)


def has_magic_sight(state: State, who: Individual) -> bool:
    return give_magic_sight(effects_on(state, who))


def give_magic_sight(effects: Iterable[Effect]) -> bool:
    """7.5.7b: its causes cancel in pairs."""
    return sum(effect.magic_sight for effect in effects) % 2 == 1


def sees(state: State, observer: Individual, name: str) -> bool:
    """7.5.4g, 7.5.7c. A character also sees what a phantom of his does, where they are together."""
    other = state.figure(name)
    if not other.hidden or "all" in observer.sights:
        return True
    if any(one.place == observer.place and sees(state, one, name) for one in state.phantoms_of(observer.id)):
        return True
    if not observer.sights:
        return False
    betrayed_by = ["counters"] * (name in NATIVES or (name in MONSTERS and MONSTERS[name].armed))
    if isinstance(other, Individual):
        betrayed_by += ["cards" if is_card(item) else "counters" for item in other.belongings]
        betrayed_by += ["spells"] * bool(other.spells)
    finder = state.individuals.get(observer.guide or "") or observer
    return any(sight in betrayed_by for sight in observer.sights) and any(
        has_magic_sight(state, one) for one in (observer, finder)
    )


def discover(table: RealmTable, who: Individual, what: str, *, by_spying: bool = False) -> bool:
    """Cross off a discovery, and say whether it was new."""
    discoveries = table.state.discoveries_of(who)
    if what in discoveries:
        return False
    discoveries.append(what)
    table.emit(Discovered(who.id, what, by_spying), who.seat)
    return True


def is_familiar(who: Individual) -> bool:
    return who.phantom and kind_of(who.id) == FAMILIAR


def is_carried(state: State, name: str) -> bool:
    """Witch 2.2: a familiar that follows its mistress keeps up with her however she travels."""
    who = state.individuals.get(name)
    return who is not None and is_familiar(who) and who.guide == who.employer


def be_spied_on(table: RealmTable, who: Individual, clearing: str, what: str) -> None:
    """4.5.6b: whoever sees him use a discovery makes it too. No phantom is seen, and no phantasm spies."""
    state = table.state
    familiars = [one for one in state.individuals.values() if is_familiar(one) and one.place == clearing]
    for spy in () if who.phantom else (*state.individuals_in(clearing), *familiars):
        if spy is not who and sees(state, spy, who.id):
            discover(table, spy, what, by_spying=True)

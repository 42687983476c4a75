"""10.B.6, 10.B.7: natives remember a good turn, or a bad one."""

from collections.abc import Iterable

from engine.realm.content import NATIVES, OWNER_OF
from engine.realm.events import RegardChanged
from engine.realm.natives.meeting import relationships
from engine.realm.natives.prices import fame_reward
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import Relationship
from engine.realm.variants import Variant

TREACHERY = 5
_KILLING = {Relationship.ALLY: 4, Relationship.FRIENDLY: 2}


def cost_of_killing(variant: Variant, level: Relationship) -> int:
    """10.B.6.1-2, 10.B.7.1: the levels lost for killing an unhired native."""
    return _KILLING[level] * variant.grudges if level in _KILLING else int(variant.extended_grudges)


def _change(table: RealmTable, character: Individual, group: str, levels: int, reason: str) -> None:
    if levels:
        character.friendship[group] = character.friendship.get(group, 0) + levels
        now = relationships(table.state, character)[group]
        table.emit(RegardChanged(character.id, group, levels, reason, now.name.lower()))


def _answering_for(state: State, killer: str) -> str | None:
    denizen = state.denizens.get(OWNER_OF.get(killer, killer))
    return denizen.employer if denizen else killer


def remember_killing(table: RealmTable, victim: str, killers: Iterable[str]) -> None:
    state = table.state
    if victim not in NATIVES or state.denizens[victim].employer:
        return
    group = NATIVES[victim].group
    for name in dict.fromkeys(_answering_for(state, killer) for killer in killers):
        if character := state.individuals.get(name or ""):
            cost = cost_of_killing(state.variant, relationships(state, character)[group])
            _change(table, character, group, -cost, "killing")


def remember_treachery(table: RealmTable, character: Individual, betrayed: Iterable[str]) -> None:
    """10.B.6.1."""
    groups = (NATIVES[name].group for name in betrayed if name in NATIVES)
    for group in dict.fromkeys(groups) if table.state.variant.grudges else ():
        _change(table, character, group, -TREACHERY, "treachery")


def remember_trade(table: RealmTable, who: Individual, trader: str, item: str, *, sold: bool) -> None:
    """10.B.6.3."""
    if table.state.variant.grudges and fame_reward(item, trader):
        _change(table, table.state.master_of(who), trader, *((1, "sale") if sold else (-1, "purchase")))

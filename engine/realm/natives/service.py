"""7.7.4: how service ends."""

from collections.abc import Sequence

from engine.realm.belongings import hand_to_trader
from engine.realm.combat.sheets import desert
from engine.realm.content import MEMBERS, NATIVES
from engine.realm.day.party import lose_followers
from engine.realm.events import Battling, Unhired
from engine.realm.state import Denizen, Individual, RealmTable


def take_off_map(table: RealmTable, who: Individual) -> None:
    """An individual ceases to be one, and whoever followed him stays behind."""
    state = table.state
    lose_followers(table, who)
    del state.individuals[who.id]
    if who.id in state.waiting:
        state.waiting.remove(who.id)
    if state.acting == who.id:
        state.acting = None


def unhire(table: RealmTable, employer: Individual, natives: Sequence[str], reason: str) -> None:
    """Treachery costs Fame (8.4.2g), and a hireling's death Notoriety (8.7.7), each by his bounty."""
    state = table.state
    if not natives:
        return
    bounty = sum(NATIVES[name].notoriety for name in natives)
    fame, notoriety = bounty * (reason == "treachery"), bounty * (reason == "killed")
    employer.fame -= fame
    employer.notoriety -= notoriety
    table.emit(Unhired(employer.id, tuple(natives), reason, fame, notoriety))
    for name in natives:
        if leader := state.individuals.get(name):
            for item in list(leader.belongings):
                hand_to_trader(state, leader, item, NATIVES[name].group)
            take_off_map(table, leader)
        was = state.denizens[name]
        state.denizens[name] = Denizen(was.place, horse_dead=was.horse_dead)
    for name in natives if state.battle and reason != "killed" else ():
        for character in desert(state, name):
            if character != employer.id or reason == "treachery":
                start_battling(table, NATIVES[name].group, character)


def start_battling(table: RealmTable, group: str, character: str) -> None:
    """8.2.1."""
    battle = table.state.battle
    assert battle
    if group not in battle.battling.setdefault(character, []):
        battle.battling[character].append(group)
        table.emit(Battling(group, character))


def provoke(table: RealmTable, character: Individual, target: str) -> None:
    """8.2.3a, 8.4.2g: a native is lured or attacked. If he is the character's own, his fellows rebel."""
    state = table.state
    if target not in NATIVES:
        return
    group = NATIVES[target].group
    if state.denizens[target].employer == character.id:
        rebels = [name for name in MEMBERS[group] if state.denizens[name].employer == character.id]
        unhire(table, character, rebels, "treachery")
    if not state.denizens[target].employer:
        start_battling(table, group, character.id)


def end_terms(table: RealmTable) -> None:
    """8.9.3."""
    state = table.state
    for employer in state.characters:
        served = [
            name for name in state.hirelings_of(employer.id) if state.denizens[name].hired_until <= state.day
        ]
        unhire(table, employer, served, "term")

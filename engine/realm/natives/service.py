"""7.7.4: how service ends."""

from collections.abc import Sequence

from engine.realm.belongings import as_shown, give_up, hand_to_trader, thaw
from engine.realm.combat.sheets import desert
from engine.realm.content import GROUP_OF, NATIVES, bounty_of
from engine.realm.day.party import lose_followers
from engine.realm.events import Abandoned, Battling, Unhired
from engine.realm.magic.bewitching import castings_on, holds_on
from engine.realm.magic.breaking import end_spell
from engine.realm.state import Denizen, Individual, RealmTable, State
from engine.realm.variants.grudges import remember_treachery


def take_off_map(table: RealmTable, who: Individual) -> None:
    """An individual ceases to be one, and whoever followed him stays behind."""
    state = table.state
    lose_followers(table, who)
    del state.individuals[who.id]
    state.in_front = {item: name for item, name in state.in_front.items() if name != who.id}
    if who.id in state.waiting:
        state.waiting.remove(who.id)
    if state.acting == who.id:
        state.acting = None


def give_sheet(state: State, employer: Individual, name: str) -> None:
    """7.7.2, 7.7.5e: a leader or a controlled monster records turns. He follows until told otherwise."""
    denizen = state.denizens[name]
    who = state.individuals.setdefault(
        name,
        Individual(
            id=name, seat=employer.seat, chits={}, place=denizen.place or "", hidden=False, form=denizen.form
        ),
    )
    who.seat, who.employer, who.last_guide = employer.seat, employer.id, employer.id
    who.road, denizen.form = who.road or denizen.aloft, None


def unhire(table: RealmTable, employer: Individual, denizens: Sequence[str], reason: str) -> None:
    """Treachery to natives costs Fame (8.4.2g, 7.7.5g), and a hireling's death Notoriety (8.7.7)."""
    state = table.state
    if not denizens:
        return
    fame = sum(bounty_of(name) for name in denizens if name in NATIVES) * (reason == "treachery")
    notoriety = sum(map(bounty_of, denizens)) * (reason == "killed")
    employer.fame -= fame
    employer.notoriety -= notoriety
    table.emit(Unhired(employer.id, tuple(denizens), reason, fame, notoriety))
    if reason == "treachery":
        remember_treachery(table, employer, denizens)
    for name in denizens:
        was, form = state.denizens[name], state.figure(name).form
        if leader := state.individuals.get(name):
            _leave_belongings(table, leader)
            take_off_map(table, leader)
        state.denizens[name] = Denizen(was.place, horse_dead=was.horse_dead, form=form, aloft=was.aloft)
    for name in denizens if state.battle and reason != "killed" else ():
        for character in desert(state, name):
            if name in NATIVES and (character != employer.id or reason == "treachery"):
                start_battling(table, NATIVES[name].group, character)


def _leave_belongings(table: RealmTable, leader: Individual) -> None:
    """7.7.2a.4, 7.7.5e.2: a native's go to his group, and a monster's to the ground."""
    state = table.state
    thaw(leader)
    if leader.belongings and leader.id not in NATIVES:
        table.emit(
            Abandoned(leader.id, leader.place, tuple(as_shown(state, item) for item in leader.belongings))
        )
    for item in list(leader.belongings):
        if leader.id in NATIVES:
            hand_to_trader(state, leader, item, NATIVES[leader.id].group)
        else:
            give_up(state, leader, item, leader.place)


def start_battling(table: RealmTable, group: str, character: str) -> None:
    """8.2.1."""
    battle = table.state.battle
    assert battle
    if group not in battle.battling.setdefault(character, []):
        battle.battling[character].append(group)
        table.emit(Battling(group, character))


def provoke(
    table: RealmTable, character: Individual, target: str, *, luring: bool = False, welcome: bool = False
) -> None:
    """8.2.3a, 8.4.2g-h: someone is lured or named as a target.

    That ends his Peace and the character's hold on him, and if he is a hireling his fellows rebel.
    A `welcome` spell is neither treachery nor a cause of battle (10.C.2).
    """
    state = table.state
    for casting in holds_on(state, target, character.id):
        end_spell(table, casting, "broken")
    if not luring:
        break_peace(table, target)
    if target not in state.denizens or welcome:
        return
    if state.denizens[target].employer == character.id and not state.denizens[target].controlled:
        fellows = [
            name for name in state.hirelings_of(character.id) if GROUP_OF.get(name) == GROUP_OF[target]
        ]
        unhire(table, character, fellows, "treachery")
    if target in NATIVES and not state.denizens[target].employer:
        start_battling(table, NATIVES[target].group, character.id)


def break_peace(table: RealmTable, target: str) -> None:
    for casting in castings_on(table.state, target):
        if casting.spell == "peace":
            end_spell(table, casting, "broken")


def end_terms(table: RealmTable, day: int | None = None) -> None:
    """8.9.3: those that run out today, or by an earlier `day`."""
    state = table.state
    for employer in state.characters:
        hired = [name for name in state.hirelings_of(employer.id) if not state.denizens[name].controlled]
        served = [
            name for name in hired if state.denizens[name].hired_until <= (state.day if day is None else day)
        ]
        unhire(table, employer, served, "term")

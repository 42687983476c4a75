"""4.6.8b: the Power of the Pit."""

from engine.core.decisions import Rule
from engine.realm.belongings import active_items, harm_armor, is_card, kill_horse
from engine.realm.chits import active_chits, set_chits, unwounded, with_effort
from engine.realm.content import ACTION_CHITS, GAITS, HORSE_OF, ITEMS, hardiness
from engine.realm.endings import Fate, slay
from engine.realm.rolls import roll
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import Action, ChitState, DiceTable, Weight


def power_of_the_pit(table: RealmTable, target: Individual | str, caster: str | None = None) -> Rule[None]:
    """On a character, or on a denizen, whom the last three results leave alone."""
    state, name = table.state, target if isinstance(target, str) else target.id
    clearing = state.figure(name).place or ""
    characters = [who for who in state.individuals_in(clearing) if not who.employer]
    denizens = state.denizens_in(clearing)
    doomed: list[str] = []
    match roll(table, name, DiceTable.POWER_OF_THE_PIT).result:
        case "fiery_chasm":
            doomed = [
                one for one in (*denizens, *(who.id for who in characters)) if not state.figure(one).hidden
            ]
        case "carried_away":
            doomed = [name]
        case "terror":
            _terrify(table, clearing)
            doomed = [denizen for denizen in denizens if hardiness(denizen)[0] <= Weight.M]
        case affliction if name not in denizens:
            _afflict(table, state.individuals[name], affliction)
    doomed += [who.id for who in characters if not unwounded(who) and who.id not in doomed]
    yield from slay(table, dict.fromkeys(doomed, Fate("pit", (caster,) if caster else ())))


def _afflict(table: RealmTable, who: Individual, affliction: str) -> None:
    if affliction == "blight":
        set_chits(table, who, with_effort(active_chits(who)), ChitState.WOUNDED)
    elif affliction == "forget":
        magic = [chit for chit in active_chits(who) if ACTION_CHITS[chit].action is Action.MAGIC]
        set_chits(table, who, magic, ChitState.FATIGUED)
    else:
        for item in active_items(table.state, who):
            if ITEMS[item].armor and not is_card(item):
                harm_armor(table, who, item, shattering=False)


def _terrify(table: RealmTable, clearing: str) -> None:
    state = table.state
    horses = [
        (name, HORSE_OF[name])
        for name in state.natives_in(clearing)
        if name in HORSE_OF and not state.denizens[name].horse_dead
    ]
    for who in state.individuals_in(clearing):
        bodily = [chit for chit in who.chits if ACTION_CHITS[chit].action in (Action.MOVE, Action.FIGHT)]
        set_chits(
            table,
            who,
            [chit for chit in bodily if ACTION_CHITS[chit].strength <= Weight.M],
            ChitState.WOUNDED,
        )
        horses += [(who.id, item) for item in who.belongings if item in GAITS]
    for owner, horse in horses:
        if hardiness(horse)[0] <= Weight.M:
            kill_horse(table, owner, horse)

"""4.6.8b: the Power of the Pit."""

from engine.core.decisions import Rule
from engine.realm.belongings import active_items, give_up, harm_armor, is_card
from engine.realm.chits import active_chits, set_chits, unwounded, with_effort
from engine.realm.content import ACTION_CHITS, CONTENT, ITEMS, MONSTERS
from engine.realm.endings import kill_denizen, kill_together
from engine.realm.events import HorseKilled
from engine.realm.rolls import roll
from engine.realm.state import OUT_OF_PLAY, Individual, RealmTable
from engine.realm.terms import Action, ChitState, DiceTable, Weight


def power_of_the_pit(table: RealmTable, target: Individual, caster: str | None = None) -> Rule[None]:
    state = table.state
    present = state.individuals_in(target.place)
    doomed: list[Individual] = []
    match roll(table, target, DiceTable.POWER_OF_THE_PIT).result:
        case "fiery_chasm":
            doomed = [who for who in present if not who.hidden]
            _kill_denizens(table, target.place, Weight.T)
        case "carried_away":
            doomed = [target]
        case "terror":
            for who in present:
                _terrify(table, who)
            _kill_denizens(table, target.place, Weight.M)
        case "blight":
            set_chits(table, target, with_effort(active_chits(target)), ChitState.WOUNDED)
        case "forget":
            magic = [chit for chit in active_chits(target) if ACTION_CHITS[chit].action is Action.MAGIC]
            set_chits(table, target, magic, ChitState.FATIGUED)
        case "rust":
            for item in active_items(state, target):
                if ITEMS[item].armor and not is_card(item):
                    harm_armor(table, target, item, shattering=False)
    doomed += [who for who in present if not unwounded(who) and who not in doomed]
    yield from kill_together(table, [(who, "pit", caster) for who in doomed])


def _kill_denizens(table: RealmTable, clearing: str, up_to: Weight) -> None:
    for denizen in table.state.denizens_in(clearing):
        size = MONSTERS[denizen].size if denizen in MONSTERS else CONTENT.natives[denizen].vulnerability
        if size <= up_to:
            kill_denizen(table, denizen)


def _terrify(table: RealmTable, who: Individual) -> None:
    bodily = [chit for chit in who.chits if ACTION_CHITS[chit].action in (Action.MOVE, Action.FIGHT)]
    set_chits(
        table, who, [chit for chit in bodily if ACTION_CHITS[chit].strength <= Weight.M], ChitState.WOUNDED
    )
    for item in list(who.belongings):
        horse = ITEMS[item].horse
        if horse and CONTENT.breeds[horse.breed].vulnerability <= Weight.M:
            give_up(table.state, who, item, OUT_OF_PLAY)
            table.emit(HorseKilled(who.id, item))

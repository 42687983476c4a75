"""10.B.2: denizens that begin a combat dark side up."""

from engine.realm.combat.layout import body_of, counters_of
from engine.realm.combat.sheets import battle_of, is_fickle, present, uncontrolled
from engine.realm.content import NATIVES, table_row
from engine.realm.events import FoesAlerted, SidesRolled
from engine.realm.state import RealmTable, State


def _is_anyone_in_sight(state: State) -> bool:
    hirelings = [
        name for name in state.denizens_in(battle_of(state).clearing) if state.denizens[name].employer
    ]
    return not all(who.hidden for who in (*present(state), *map(state.figure, hirelings)))


def take_starting_sides(table: RealmTable) -> None:
    """Tremendous monsters and horses never turn. In the variant the dice decide, for monsters only."""
    state, battle = table.state, battle_of(table.state)
    if not (state.variant.alerted_monsters or state.variant.unpredictable_monsters):
        return
    counters = tuple(filter(is_fickle, counters_of(state, uncontrolled(state))))
    if state.variant.unpredictable_monsters:
        monsters = tuple(counter for counter in counters if body_of(counter) not in NATIVES)
        dice = tuple((table.dice.die(), table.dice.die()) for _ in monsters)
        battle.dark = [
            counter
            for counter, pair in zip(monsters, dice, strict=True)
            if table_row("change_tactics", max(pair)).result == "change_tactics"
        ]
        if monsters:
            table.emit(SidesRolled(monsters, dice, tuple(battle.dark)))
    elif counters and _is_anyone_in_sight(state):
        battle.dark = list(counters)
        table.emit(FoesAlerted(counters))

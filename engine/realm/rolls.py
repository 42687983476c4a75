"""4.1: rolling on a table."""

from engine.realm.components import Row
from engine.realm.content import NATIVES, table_row
from engine.realm.effects import Roll, effects_on
from engine.realm.events import Rolled
from engine.realm.odds import dice_for, roll_total
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import DiceTable, Purpose, Relationship


def _dice_for(state: State, name: str, roll: Roll) -> tuple[int, int]:
    """4.1.4, 8.4.9g: a native has no modifiers, but for an Archer's aim."""
    if name in NATIVES and roll.table is DiceTable.MISSILE:
        return 1 if NATIVES[name].type == "archer" else 2, 0
    return dice_for(effects_on(state, state.individuals[name]) if name in state.individuals else [], roll)


def _roll(table: RealmTable, name: str, roll: Roll, column: str = "") -> Row:
    count, modifier = _dice_for(table.state, name, roll)
    dice = tuple(table.dice.die() for _ in range(count))
    total = roll_total(dice, modifier)
    row = table_row(roll.table, total, column or "rows")
    table.emit(Rolled(name, roll.table, dice, modifier, total, row.result, row.amount, column, roll.purpose))
    return row


def roll(table: RealmTable, who: Individual | str, on: DiceTable, weapon: str | None = None) -> Row:
    """For an individual, or any denizen by its id."""
    name = who if isinstance(who, str) else who.id
    return _roll(table, name, Roll(on, table.state.figure(name).place or "", weapon))


def roll_meeting(table: RealmTable, who: Individual, purpose: Purpose, level: Relationship) -> Row:
    return _roll(table, who.id, Roll(DiceTable.MEETING, who.place, purpose=purpose), level.name.lower())


def roll_for_attacker(table: RealmTable, who: Individual, *, absent: bool = False) -> int:
    """8.3.5a.2: this roll may exceed 6, and has no modifiers if he is elsewhere."""
    count, modifier = (
        (2, 0) if absent else _dice_for(table.state, who.id, Roll(DiceTable.ASSIGNMENT, who.place))
    )
    dice = tuple(table.dice.die() for _ in range(count))
    table.emit(Rolled(who.id, DiceTable.ASSIGNMENT, dice, modifier, max(dice) + modifier, ""))
    return max(dice) + modifier

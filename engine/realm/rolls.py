"""4.1: rolling on a table."""

from engine.realm.components import Row
from engine.realm.content import table_row
from engine.realm.effects import Roll, effects_on
from engine.realm.events import Rolled
from engine.realm.odds import dice_for, roll_total
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import DiceTable


def _throw(
    table: RealmTable, who: Individual, on: DiceTable, weapon: str | None
) -> tuple[tuple[int, ...], int]:
    count, modifier = dice_for(effects_on(table.state, who), Roll(on, who.place, weapon))
    return tuple(table.dice.die() for _ in range(count)), modifier


def roll(table: RealmTable, who: Individual, on: DiceTable, weapon: str | None = None) -> Row:
    dice, modifier = _throw(table, who, on, weapon)
    total = roll_total(dice, modifier)
    row = table_row(on, total)
    table.emit(Rolled(who.id, on, dice, modifier, total, row.result, row.amount))
    return row


def roll_for_attacker(table: RealmTable, who: Individual) -> int:
    """8.3.5a.2: this roll may exceed 6."""
    dice, modifier = _throw(table, who, DiceTable.ASSIGNMENT, None)
    total = max(dice) + modifier
    table.emit(Rolled(who.id, DiceTable.ASSIGNMENT, dice, modifier, total, ""))
    return total

"""4.1: rolling on a table."""

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, piece_of
from engine.realm.board import tile_of
from engine.realm.components import Row
from engine.realm.content import table_row
from engine.realm.effects import Roll, effects_on
from engine.realm.events import Rolled
from engine.realm.map_chits import make_public
from engine.realm.odds import dice_for, roll_total
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import DiceTable, Purpose, Relationship


def _dice_for(state: State, name: str, roll: Roll) -> tuple[int, int]:
    return dice_for(effects_on(state, name), roll, name)


def _roll(
    table: RealmTable,
    name: str,
    roll: Roll,
    column: str = "",
    red: int | None = None,
    on: DiceTable | None = None,
) -> Row:
    count, modifier = _dice_for(table.state, name, roll)
    dice = (red or table.dice.die(), *(table.dice.die() for _ in range(count - 1)))
    total = roll_total(dice, modifier)
    row = table_row(on or roll.table, total, column or "rows")
    table.emit(
        Rolled(name, on or roll.table, dice, modifier, total, row.result, row.amount, column, roll.purpose)
    )
    return row


def _show_mapped_chits(table: RealmTable, who: Individual) -> tuple[str, ...]:
    """He shows a chit that he has seen to claim a Map's help. Returns the tile's chits that all have seen."""
    state, tile = table.state, tile_of(who.place)
    chits = {name: state.map_chits[name] for name in state.chits_in(tile)}

    def dice(*named: str) -> tuple[int, int]:
        return _dice_for(state, who.id, Roll(DiceTable.LOCATE, who.place, map_chits=named))

    secrets = [name for name, chit in chits.items() if who.seat in chit.seen_by and not chit.public]
    make_public(table, tile, [name for name in secrets if dice(name) != dice()])
    return tuple(name for name, chit in chits.items() if chit.public)


def roll(table: RealmTable, who: Individual | str, on: DiceTable, weapon: str | None = None) -> Row:
    """For an individual, or any denizen by its id."""
    state, name = table.state, who if isinstance(who, str) else who.id
    figure = state.figure(name)
    clearing = (figure.aloft if on is DiceTable.PEER else None) or figure.place or ""
    chits = _show_mapped_chits(table, state.individuals[name]) if on is DiceTable.LOCATE else ()
    return _roll(table, name, Roll(on, clearing, weapon, map_chits=chits))


def roll_magic(table: RealmTable, name: str, on: DiceTable) -> Rule[Row]:
    """On a spell table, or the Missile table for a spell: here the Magic Wand picks the red die."""
    red = yield from pick_red_die(table, name, on)
    return _roll(table, name, Roll(on, table.state.figure(name).place or ""), red=red)


def pick_red_die(table: RealmTable, name: str, on: DiceTable, *, foretell: bool = True) -> Rule[int | None]:
    """`None` without the Magic Wand. If it may `foretell`, a face that settles the result says so."""
    state = table.state
    rolling, red = Roll(on, state.figure(name).place or ""), None
    if any(effect.picks_red_die for effect in effects_on(state, name)):
        count, modifier = _dice_for(state, name, rolling)
        options = []
        for face in range(1, 7):
            sure = foretell and (count == 1 or face == 6)
            result = [("result", table_row(on, roll_total([face], modifier)).result)] * sure
            options.append(Option(f"red:{face}", str(face), None, (("table", on.value), *result)))
        red = int(piece_of((yield from ask(state.individuals[name], Ask.RED_DIE, options))))
        table.reveal()
    return red


def roll_meeting(
    table: RealmTable,
    who: Individual,
    purpose: Purpose,
    level: Relationship,
    on: DiceTable = DiceTable.MEETING,
) -> Row:
    """10.D.2.2.1: whatever helps on the Meeting table helps `on` the Commerce table."""
    rolling = Roll(DiceTable.MEETING, who.place, purpose=purpose)
    return _roll(table, who.id, rolling, level.name.lower(), on=on)


def roll_for_attacker(table: RealmTable, who: Individual, *, absent: bool = False) -> int:
    """8.3.5a.2: this roll may exceed 6, and has no modifiers if he is elsewhere."""
    count, modifier = (
        (2, 0) if absent else _dice_for(table.state, who.id, Roll(DiceTable.ASSIGNMENT, who.place))
    )
    dice = tuple(table.dice.die() for _ in range(count))
    table.emit(Rolled(who.id, DiceTable.ASSIGNMENT, dice, modifier, max(dice) + modifier, ""))
    return max(dice) + modifier

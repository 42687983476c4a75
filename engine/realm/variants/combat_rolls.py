"""10.A.1, 10.A.2, 10.B.3, 10.D.3: the rolls that these rules add to combat, with their modifiers named."""

from collections.abc import Sequence

from engine.core.decisions import Rule
from engine.realm.belongings import active_in
from engine.realm.combat.blows import Blow
from engine.realm.combat.layout import body_of
from engine.realm.components import Row
from engine.realm.content import kind_of, table_row
from engine.realm.effects import EFFECTS, Roll, effects_from, sources_on
from engine.realm.events import Rolled
from engine.realm.odds import dice_for
from engine.realm.rolls import pick_red_die
from engine.realm.state import RealmTable
from engine.realm.terms import Adjustment, DiceTable
from engine.realm.variants import fumbles

FIRE = "fire"
"""The `column` of a roll that the target of a Dragon's head makes."""
_RANGES = {DiceTable.FUMBLE: (1, 10), DiceTable.STUMBLE: (1, 10), DiceTable.OPTIONAL_MISSILE: (-2, 8)}


def _throw(
    table: RealmTable,
    name: str,
    on: DiceTable,
    dice: tuple[int, ...],
    terms: Sequence[Adjustment],
    column: str,
) -> Row:
    modifier, (least, most) = sum(term.amount for term in terms), _RANGES.get(on, (1, 6))
    total = min(most, max(least, max(dice) + modifier))
    row = table_row(on, total)
    table.emit(Rolled(name, on, dice, modifier, total, row.result, row.amount, column, terms=tuple(terms)))
    return row


def roll_adjusted(
    table: RealmTable,
    name: str,
    on: DiceTable,
    terms: Sequence[Adjustment] = (),
    *,
    weapon: str | None = None,
    red: int | None = None,
    column: str = "",
    sources: Sequence[str] | None = None,
) -> Row:
    """With the roller's usual modifiers after these `terms`. Both Missile tables have the same.

    They come from what affects him now, unless their `sources` were settled earlier.
    """
    state = table.state
    usual = DiceTable.MISSILE if on is DiceTable.OPTIONAL_MISSILE else on
    roll = Roll(usual, state.figure(name).place or "", weapon)
    sources = sources_on(state, name) if sources is None else sources
    count, _ = dice_for(effects_from(sources), roll, name)
    own = [Adjustment(one, EFFECTS[one].modifier(roll)) for one in sources if one in EFFECTS]
    dice = (red or table.dice.die(), *(table.dice.die() for _ in range(count - 1)))
    return _throw(table, name, on, dice, [term for term in (*terms, *own) if term.amount], column)


def roll_against_fire(table: RealmTable, blow: Blow) -> int:
    """10.B.3: the target rolls two plain dice. Only time and direction count, under 10.D.3.4."""
    on = DiceTable.MISSILE if blow.adjustment is None else DiceTable.OPTIONAL_MISSILE
    return _throw(table, blow.target, on, (table.dice.die(), table.dice.die()), blow.terms, FIRE).amount


def roll_for_harm(table: RealmTable, blow: Blow) -> Rule[int]:
    """10.D.3.4: the levels by which an adjusted blow's harm changes."""
    name, red, weapon = body_of(blow.attacker), None, None
    if blow.missile and blow.spell:
        red = yield from pick_red_die(table, name, DiceTable.MISSILE, foretell=False)
    elif who := table.state.individuals.get(name):
        weapon = active_in(table.state, who, "weapon")
    on, kind = fumbles.table_for(blow), weapon and kind_of(weapon)
    row = roll_adjusted(table, name, on, blow.terms, weapon=kind, red=red, sources=blow.sources)
    return fumbles.shift_of(row)


def roll_serious_wound(table: RealmTable, name: str) -> int:
    """10.A.1: how many wounds it is."""
    return roll_adjusted(table, name, DiceTable.SERIOUS_WOUND).amount

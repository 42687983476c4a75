"""10.A.2: a shot or a spell from hiding need not give a character away."""

from collections.abc import Sequence

from engine.realm.belongings import active_in
from engine.realm.content import ITEMS
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import DiceTable
from engine.realm.variants.combat_rolls import roll_adjusted

AMBUSH = "ambush"
"""The `column` of its Hide roll."""


def shoots(weapon: str | None) -> bool:
    values = ITEMS[weapon].weapon if weapon else None
    return values is not None and values.missile


def _hides(table: RealmTable, who: Individual) -> bool:
    if not (table.state.variant.ambushes and who.hidden) or table.state.calendar.bars_hiding:
        return False
    return roll_adjusted(table, who.id, DiceTable.HIDE, column=AMBUSH).result == "hidden"


def shoots_unseen(table: RealmTable, who: Individual) -> bool:
    """Whether he stays hidden as he names a target for his weapon."""
    return not who.form and shoots(active_in(table.state, who, "weapon")) and _hides(table, who)


def casts_unseen(table: RealmTable, who: Individual, figures: Sequence[str]) -> bool:
    """Whether he stays hidden as he names these for his spell."""
    return len(figures) == 1 and _hides(table, who)

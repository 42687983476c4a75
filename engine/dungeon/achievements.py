"""Achievement points ("Victoria y Logros")."""

from engine.dungeon.advanced import rivalry
from engine.dungeon.events import Achieved
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Feat, Side

MOST_FOR_SPELLS = 5
_DARK = (Feat.FORTUNE, Feat.TURN, Feat.KNOCKOUT, Feat.OVERTIME)


def achieve(table: DungeonTable, feat: Feat, points: int = 1, by: Figure | None = None) -> None:
    """Score a feat for the side that it belongs to, within its limits."""
    state = table.state
    if feat is Feat.SPELL:
        if state.spell_feats >= MOST_FOR_SPELLS:
            return
        state.spell_feats += 1
    if feat not in _DARK:
        state.achievements += points
        table.emit(Achieved(Side.HEROES, feat, points, state.achievements))
        rivalry.credit(table, points, by)
    elif not (feat is Feat.TURN and state.main_entered):
        state.dark_achievements += points
        table.emit(Achieved(Side.DARK, feat, points, state.dark_achievements))

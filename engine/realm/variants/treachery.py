"""10.B.5: setting a hired native on his own group is treachery."""

from engine.realm.content import NATIVES
from engine.realm.natives.service import provoke
from engine.realm.state import Individual, RealmTable, State


def would_betray(state: State, hireling: str, target: str) -> bool:
    """10.B.5.1: whether he lures, or is deployed against, one of his group whom nobody has hired."""
    if not (state.variant.extended_treachery and hireling in NATIVES and target in NATIVES):
        return False
    hired = not state.denizens[hireling].controlled and not state.denizens[target].employer
    return hired and NATIVES[hireling].group == NATIVES[target].group


def rebels(table: RealmTable, who: Individual, hireling: str, target: str) -> bool:
    """10.B.5.2-3: if so he refuses, and all follows as if he had been attacked himself (8.4.2g)."""
    if betrayed := would_betray(table.state, hireling, target):
        provoke(table, who, hireling, luring=True)
    return betrayed

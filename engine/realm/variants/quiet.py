"""10.B.1: quiet monsters. `combat.layout` has the free grouping of 10.B.1.5."""

from engine.realm.state import Individual, State


def noticed_by_chits(state: State, ending: list[Individual]) -> list[Individual]:
    """10.B.1.1, 10.B.1.4: who turns up the tile's chits, and summons monsters, by ending a turn there."""
    return [who for who in ending if not who.hidden] if state.variant.quiet_monsters else ending

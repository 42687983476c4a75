"""Giving up an adventure that the heroes must live with afterwards ("Final de aventura").

The rulebook has them walk back to the start. This settles that walk at once.
"""

from engine.core.decisions import Rule
from engine.dungeon import rolls, roster
from engine.dungeon.combat import zones
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.state import DungeonTable


def retreat(table: DungeonTable) -> Rule[None]:
    """Out of combat, each hero bears out one of the fallen. In it, one who cannot disengage is cut down."""
    state = table.state
    if not state.in_combat:
        bearers = [hero for hero in state.adventurers if not hero.carrying]
        for hero, body in zip(
            bearers, [one for one in state.party if one.presence == "fallen"], strict=False
        ):
            roster.carry(table, hero, body)
    for hero in [one for one in state.heroes if zones.beside(state, one)]:
        roll = yield from rolls.test(table, hero, Attribute.AGILITY, "disengage", now=(When.DISENGAGING,))
        if not roll.passed:
            yield from roster.knock_out(table, hero)

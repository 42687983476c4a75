"""Giving up an adventure that the heroes must live with afterwards ("Final de aventura").

The rulebook has them walk back to the start. This settles that walk at once.
"""

from engine.core.decisions import Rule
from engine.dungeon import rolls, roster
from engine.dungeon.combat import zones
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.state import DungeonTable


def retreat(table: DungeonTable) -> Rule[None]:
    """A hero who cannot disengage is cut down. The rest bear out the fallen that no enemy is beside."""
    state = table.state
    for hero in [one for one in state.heroes if zones.beside(state, one)]:
        roll = yield from rolls.test(table, hero, Attribute.AGILITY, "disengage", now=(When.DISENGAGING,))
        if not roll.passed:
            yield from roster.knock_out(table, hero)
    bodies = [one for one in state.party if one.presence == "fallen" and not zones.beside(state, one)]
    for hero, body in zip([one for one in state.adventurers if not one.carrying], bodies, strict=False):
        roster.carry(table, hero, body)

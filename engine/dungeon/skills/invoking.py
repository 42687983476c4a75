"""Powers that are cast like spells ("El favor de los dioses", "Música enardecedora")."""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.dungeon import rolls
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.terms import Attribute, Until, When
from engine.dungeon.effects.vocabulary import Bestow, Deed, Power
from engine.dungeon.figures import Figure
from engine.dungeon.magic import casting
from engine.dungeon.state import DungeonTable

_CASTING = frozenset({When.SPELL, When.ATTACKING})


def invoke(
    table: DungeonTable, figure: Figure, source: str, power: Power, by: Attribute
) -> Rule[tuple[Deed, ...]]:
    """The deeds that come of it: none, if it fails."""
    state = table.state
    terms = asking.terms(state, figure, by, _CASTING)
    roll = yield from rolls.test(table, figure, by, "casting", now=_CASTING, terms=terms)
    if power.mana and (roll.passed or roll.fumble):
        changes.change_mana(table, figure, -power.mana)
        if roll.fumble:
            yield from casting.lash_back(table, figure)
        elif not roll.double_six:
            pending = state.fighting.pending
            state.fighting.pending = pending and replace(pending, total=roll.total)
            if (yield from casting.dispelled(table, figure, source.partition(":")[2], figure, roll.total)):
                return ()
    return tuple(_timed(deed, min(roll.dice)) for deed in power.deeds) if roll.passed else ()


def _timed(deed: Deed, turns: int) -> Deed:
    open_ended = isinstance(deed, Bestow) and deed.until is Until.TURNS and not deed.turns
    return deed.model_copy(update={"turns": turns}) if open_ended else deed

"""10.C.1, 10.C.2: spells that tie nothing up, and spells that natives do not resent."""

from engine.realm.chits import chits_that_are, set_chits
from engine.realm.content import NATIVES, SPELLS
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import ChitState

_KINDLY_DURATIONS, _KINDLY_SPELLS = ("day", "combat"), ("peace_with_nature",)


def tire_magic_chits(table: RealmTable, who: Individual) -> None:
    """10.C.1.1: a Magic chit is out of his hand only for the round in which it casts, and then fatigues."""
    cast_with = chits_that_are(who, ChitState.COMMITTED) if table.state.variant.enhanced_magic else []
    who.chits |= dict.fromkeys(cast_with, ChitState.ACTIVE)
    set_chits(table, who, cast_with, ChitState.FATIGUED)


def is_benevolent(spell: str) -> bool:
    """10.C.2.2."""
    return SPELLS[spell].duration in _KINDLY_DURATIONS or spell in _KINDLY_SPELLS


def is_welcome(state: State, spell: str, target: str) -> bool:
    """10.C.2.1: whether a target takes a spell for neither treachery nor an attack."""
    return state.variant.benevolent_spells and target in NATIVES and is_benevolent(spell)

"""10.D.3.4: every hit rolls for its harm, on the Fumble table or the optional Missile table.

This is the arithmetic, which the odds and the table share.
"""

from dataclasses import replace

from engine.realm.combat.blows import Blow, Maneuver
from engine.realm.components import Row
from engine.realm.content import ACTION_CHITS, table_row
from engine.realm.terms import Adjustment, DiceTable, Term
from engine.realm.variants import Variant

UNDERCUT_PENALTY = 4
STANDING_TIME = 8
NEGLIGIBLE = -20
"""A change of level that leaves nothing of any harm."""
_BLUNTED = ("fiery_blast", "lightning_bolt")


def _against(blow: Blow, maneuver: Maneuver, timing: Term, missing: Term) -> list[Adjustment]:
    penalty = UNDERCUT_PENALTY * (blow.lane is not maneuver.lane)
    return [Adjustment(timing, blow.time - maneuver.time), Adjustment(missing, penalty)]


def adjusted(blow: Blow, maneuver: Maneuver | None, riders_own: Maneuver | None = None) -> Blow:
    """10.D.3.4.1-4: the blow with what it adds to its roll, which is settled as it is found to hit."""
    if blow.special:
        return blow
    if maneuver is None:
        terms = [Adjustment(Term.STANDING, blow.time - STANDING_TIME)]
    else:
        terms = _against(blow, maneuver, Term.TIME, Term.UNDERCUT)
        if blow.at_rider and riders_own:
            terms += _against(blow, riders_own, Term.RIDER_TIME, Term.RIDER_UNDERCUT)
    named = tuple(term for term in terms if term.amount)
    return replace(blow, adjustment=sum(term.amount for term in terms), terms=named)


def table_for(blow: Blow) -> DiceTable:
    return DiceTable.OPTIONAL_MISSILE if blow.missile else DiceTable.FUMBLE


def shift_of(row: Row) -> int:
    return NEGLIGIBLE if row.result == "negligible_harm" else row.amount


def shift_for(blow: Blow, roll: int) -> int:
    """The change in an adjusted blow's harm, for the higher die with the roller's own modifiers."""
    return shift_of(table_row(table_for(blow), roll + (blow.adjustment or 0)))


def is_blunted(variant: Variant, spell: str, piece: str, time: int) -> bool:
    """10.D.3.4.5: cast with an alerted chit, these lose a sharpness star."""
    return variant.optional_combat and spell in _BLUNTED and piece in ACTION_CHITS and not time

"""10.D.3.1: anyone may try to run, and anyone may stumble."""

from collections.abc import Sequence

from engine.realm.combat.limits import pursuit
from engine.realm.content import table_row
from engine.realm.effects import Effect, Roll, effects_on
from engine.realm.figures import played_as
from engine.realm.odds import raw_chances
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import MIST, Action, Adjustment, DiceTable, Term
from engine.realm.variants.combat_rolls import roll_adjusted


def terms_for(time: int, pursuers: Sequence[int]) -> tuple[Adjustment, ...]:
    """10.D.3.1.1, for his move time and those of his attackers."""
    return Adjustment(Term.ATTACKERS, len(pursuers)), Adjustment(Term.PURSUIT, time - min(pursuers))


def footing_chance(effects: Sequence[Effect], time: int, pursuers: Sequence[int]) -> float:
    """With nobody at his heels he does not roll."""
    if not pursuers:
        return 1
    adjustment = sum(term.amount for term in terms_for(time, pursuers))
    totals = raw_chances(effects, Roll(DiceTable.STUMBLE, "")).items()
    rows = ((table_row(DiceTable.STUMBLE, total + adjustment), chance) for total, chance in totals)
    return round(sum(chance for row, chance in rows if row.result == "completed"), 12)


def _pursuers(state: State, who: Individual, piece: str) -> list[int]:
    """10.D.3.1.3: only fliers hinder a flier. Nothing hinders mist (8.4.5p.1)."""
    if not (state.variant.optional_combat and state.battle) or who.form == MIST:
        return []
    return pursuit(state, who, flying=played_as(state, who, piece).action is Action.FLY)


def odds_of(state: State, who: Individual, piece: str) -> tuple[tuple[str, int], ...]:
    """For an option that he must roll for: in how many `ways` of 36 it succeeds, and the `adjustment`."""
    if not (pursuers := _pursuers(state, who, piece)):
        return ()
    time = played_as(state, who, piece).time
    ways = round(36 * footing_chance(effects_on(state, who), time, pursuers))
    return ("ways", ways), ("adjustment", sum(term.amount for term in terms_for(time, pursuers)))


def keeps_footing(table: RealmTable, who: Individual, piece: str) -> bool:
    """10.D.3.1.2: whether the run, flight or snatch for which he has played this piece comes off."""
    if not (pursuers := _pursuers(table.state, who, piece)):
        return True
    terms = terms_for(played_as(table.state, who, piece).time, pursuers)
    return roll_adjusted(table, who.id, DiceTable.STUMBLE, terms).result == "completed"

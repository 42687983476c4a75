"""The steps of play, by the names that saves hold. Each phase is a step under its own name."""

from collections.abc import Callable

from engine.core.decisions import Rule
from engine.mistfall import defence, encounters, rounds, setup, travel, turns
from engine.mistfall.ending import QuestOver
from engine.mistfall.events import PhaseBegan
from engine.mistfall.state import MistTable
from engine.mistfall.terms import Phase

_Procedure = Callable[[MistTable], Rule[None] | None]
_PHASES: dict[str, _Procedure] = {
    Phase.REINFORCEMENT: rounds.reinforcement_phase,
    Phase.TRAVEL: travel.travel_phase,
    Phase.PURSUIT: rounds.pursuit_phase,
    Phase.HERO: turns.hero_phase,
    Phase.DEFENCE: defence.defence_phase,
    Phase.ENCOUNTER: encounters.encounter_phase,
    Phase.TIME: rounds.time_phase,
}
STEPS: dict[str, _Procedure] = _PHASES | {
    "muster": setup.muster,
    "deal": setup.deal,
    "round": rounds.new_round,
    "act": turns.act,
    "attack": defence.next_attack,
    "conditions": defence.conditions,
}


def play_step(table: MistTable, name: str) -> Rule[None]:
    if name in _PHASES:
        table.state.phase = Phase(name)
        table.emit(PhaseBegan(table.state.phase))
    try:
        yield from STEPS[name](table) or ()
    except QuestOver:
        return

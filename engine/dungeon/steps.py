"""The steps that the agenda can name. Each takes the table, and then the step's arguments."""

from collections.abc import Callable

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.dungeon import activation, cycle, ending, setup, turns
from engine.dungeon.advanced import hooks
from engine.dungeon.adventures import missions
from engine.dungeon.campaign import steps as campaign
from engine.dungeon.careers import steps as careers
from engine.dungeon.dark import steps as dark
from engine.dungeon.human import steps as human
from engine.dungeon.state import DungeonTable
from engine.dungeon.towns import steps as towns

SET_UP = "set-up"
STEPS: dict[str, Callable[..., Rule[None] | None]] = {
    SET_UP: setup.set_up,
    turns.TURN: turns.begin_turn,
    turns.HEROES: activation.heroes_turn,
    turns.END_TURN: turns.end_turn,
    **dark.STEPS,
    **human.STEPS,
    **careers.STEPS,
    **towns.STEPS,
    **campaign.STEPS,
    cycle.CLOSE: cycle.close,
    cycle.CLEAR: cycle.clear,
    cycle.RETURN: cycle.go_to_town,
    cycle.RETIRE: cycle.retire,
}


def play(table: DungeonTable, step: Step) -> Rule[None]:
    """A step, and then whatever it has brought to an end."""
    state = table.state
    yield from STEPS[step.name](table, *step.args) or ()
    if not state.delving:
        return
    if state.ending is None:
        hooks.arrived(table, state.creatures)
        yield from hooks.settle(table)
        turns.wind_up_combat(table)
        missions.check(table)
        ending.finish_if_deserted(table)
    if state.ending is not None:
        state.agenda[:] = [] if state.options.mode == "adventure" else [Step(cycle.CLOSE)]

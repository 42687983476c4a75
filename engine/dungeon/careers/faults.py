"""What is impossible about the heroes' sheets in a state."""

from collections.abc import Iterator

from engine.dungeon.careers.sheet import is_own
from engine.dungeon.careers.steps import step_fits
from engine.dungeon.state import State


def career_faults(state: State) -> Iterator[str]:
    living = [one.id for one in state.sheets if one.status == "alive"]
    gone = [one.id for one in state.sheets if one.status != "alive"]
    if sorted(gone) != sorted(one.id for one in state.absent) or state.figures.keys() & gone:
        yield "the absent heroes do not match their sheets"
    if (
        not {*filter(is_own, state.figures)}
        <= {*living}
        <= {*state.figures, *(one.id for one in (*state.aside, *state.apart))}
    ):
        yield "the heroes do not match their sheets"
    if state.options.mode != "adventure" and not state.sheets:
        yield "a career has no sheets"
    if any(one.seat not in range(state.seats) for one in state.absent):
        yield "an absent hero has no seat"
    yield from (
        f"the step {step.name} has the wrong arguments" for step in state.agenda if not step_fits(state, step)
    )

"""The campaign's steps. After each, the knocked out meet their fate, and the party may be no more."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.dungeon.campaign import cards, company, outings, parting, recruits, stages, visits, weeks
from engine.dungeon.careers.figures import able
from engine.dungeon.state import DungeonTable

Play: TypeAlias = Callable[..., Rule[None] | None]


def _on_the_road(play: Play, table: DungeonTable, *args: str) -> Rule[None]:
    yield from play(table, *args) or ()
    if table.state.ending is None:
        yield from company.gather(table)
        if not able(table.state):
            table.state.agenda[:] = [Step(stages.REGROUP)]


_ROAD: dict[str, Play] = {
    stages.BEGIN: weeks.begin,
    stages.WEEK: weeks.begin_week,
    stages.PLAN: weeks.plan,
    stages.LEG: weeks.make_leg,
    stages.ROLL: cards.roll,
    stages.ONWARD: weeks.onward,
    stages.CAMP: weeks.camp,
    stages.VISIT: visits.visit,
    stages.VISITED: visits.depart,
    stages.WAYSIDE: visits.call_by_the_wayside,
    stages.HAND_ON: parting.hand_on,
    stages.REGROUP: recruits.regroup,
    stages.WRECK: weeks.wreck,
    stages.COLD: weeks.cold,
    stages.PURSUIT: weeks.pursuit,
    stages.DANGER: weeks.danger,
    stages.SEQUEL: outings.sequel,
}
STEPS: dict[str, Play] = {name: partial(_on_the_road, play) for name, play in _ROAD.items()}
STEPS[stages.OUTING] = outings.begin

"""7.3.1: the Move activity."""

from engine.core.decisions import Rule
from engine.realm.belongings import abandon, too_heavy
from engine.realm.board import Road, phases_to_enter
from engine.realm.endings import leave_map
from engine.realm.events import Climbing, Moved, PhaseCancelled
from engine.realm.hiding import be_spied_on
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import EDGE, Activity


def _way_to(state: State, who: Individual, target: str) -> Road | None:
    if not who.road:
        return state.board.road(who.place, target, who.discoveries)
    if target not in (who.place, who.road):
        return None
    return state.board.road(who.place, who.road, who.discoveries)


def move(table: RealmTable, who: Individual, target: str) -> Rule[None]:
    state = table.state
    road = _way_to(state, who, target)
    if road is None:
        exists = not who.road and any(way.to == target for way in state.board.roads[who.place])
        who.climbed = 0
        table.emit(PhaseCancelled(who.id, Activity.MOVE, "undiscovered-road" if exists else "no-road"))
        return
    who.climbed += 1
    if who.climbed < phases_to_enter(target):
        table.emit(Climbing(who.id, target))
        return
    start = who.road if who.road and target == who.place else who.place
    # 8.3.8d.1: running away has already paid for what he carries.
    if not who.road:
        yield from abandon(table, who, too_heavy(state, who), overweight=True)
        if road.discovery:
            be_spied_on(table, who, start, road.discovery)
    table.emit(Moved(who.id, start, target))
    if target == EDGE:
        leave_map(table, who)
        return
    who.place, who.came_from, who.road, who.entering, who.climbed = target, start, None, False, 0
    if road.discovery:
        be_spied_on(table, who, target, road.discovery)

"""7.3.1: the Move activity."""

from engine.core.decisions import Rule
from engine.realm.belongings import (
    abandon,
    activate,
    drop_what_cannot_serve,
    mount_of,
    refusal_to_abandon,
    refusal_to_activate,
    riding,
    slot_of,
    too_heavy,
)
from engine.realm.board import Road, phases_to_enter
from engine.realm.chits import is_spent
from engine.realm.content import breed_of
from engine.realm.day.party import company_of, followers_of, leave_behind, lose_followers, offer_to_shake_off
from engine.realm.endings import leave_map
from engine.realm.events import Climbing, Moved, PhaseCancelled
from engine.realm.hiding import be_spied_on, discover
from engine.realm.natives.tasks import deliver_missions
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.terms import EDGE, Activity


def _way_to(state: State, who: Individual, target: str) -> Road | None:
    if not who.road:
        return state.board.road(who.place, target, who.discoveries)
    if target not in (who.place, who.road):
        return None
    return state.board.road(who.place, who.road, who.discoveries)


def move(table: RealmTable, who: Individual, phase: Phase) -> Rule[None]:
    state, target = table.state, phase.target
    assert target
    road = _way_to(state, who, target)
    if road is None:
        exists = not who.road and any(way.to == target for way in state.board.roads[who.place])
        who.climbed = 0
        table.emit(PhaseCancelled(who.id, Activity.MOVE, "undiscovered-road" if exists else "no-road"))
        return
    yield from _lose_stragglers(table, who, phase)
    who.climbed += 1
    if who.climbed < phases_to_enter(target):
        table.emit(Climbing(who.id, target))
        return
    start = who.road if who.road and target == who.place else who.place
    company, followers = company_of(state, who), followers_of(state, who)
    # 8.3.8d.1: running away has already paid for what he carries.
    for member in () if who.road else company:
        # What he must leave behind depends on what his face-down cards weigh.
        table.reveal()
        _save_committed_cards(table, member)
        yield from abandon(table, member, too_heavy(state, member), overweight=True)
        _use(table, member, road, start)
    table.emit(Moved(who.id, start, target, tuple(followers)))
    if target == EDGE:
        leave_map(table, who)
        return
    for name in (who.id, *followers):
        state.place(name, target)
    for member in company:
        member.came_from, member.road, member.entering, member.climbed = start, None, False, 0
        _use(table, member, road, target)
        drop_what_cannot_serve(table, member)
        deliver_missions(table, member)


def _save_committed_cards(table: RealmTable, who: Individual) -> None:
    """6.2.4d: he must put on boots or mount a horse rather than drop a card that gave a recorded phase."""
    state = table.state
    for item in list(who.belongings):
        at_risk = any(refusal_to_abandon(who, card) for card in too_heavy(state, who))
        if at_risk and slot_of(item) in ("boots", "horse") and not refusal_to_activate(state, who, item):
            activate(table, who, item)


def _use(table: RealmTable, who: Individual, road: Road, clearing: str) -> None:
    """4.5.6b.1, 7.11.6a.3: spies and followers learn a hidden roadway."""
    if road.discovery:
        discover(table, who, road.discovery, by_spying=True)
        be_spied_on(table, who, clearing, road.discovery)


def _has_pony(state: State, name: str) -> bool:
    horse = riding(state, state.individuals[name]) if name in state.individuals else mount_of(state, name)
    return horse is not None and breed_of(horse).bonus == "double_move"


def _lose_stragglers(table: RealmTable, guide: Individual, phase: Phase) -> Rule[None]:
    """7.11.6a: who cannot come along. Nobody follows a guide off the map."""
    state = table.state
    if not followers_of(state, guide):
        return
    if phase.target == EDGE:
        lose_followers(table, guide)
    if phase.source == riding(state, guide) and _has_pony(state, guide.id):
        leave_behind(
            table, [name for name in followers_of(state, guide) if not _has_pony(state, name)], "outpaced"
        )
    leave_behind(table, [member.id for member in company_of(state, guide) if is_spent(member)], "exhausted")
    yield from offer_to_shake_off(table, guide)

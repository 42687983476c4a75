"""7.3.1: the Move activity."""

from engine.core.decisions import Rule
from engine.realm.belongings import (
    activate,
    drop_what_cannot_serve,
    load,
    mount_of,
    refusal_to_abandon,
    refusal_to_activate,
    riding,
    slot_of,
    too_heavy,
)
from engine.realm.board import Road, phases_to_enter, tile_of
from engine.realm.chits import is_spent
from engine.realm.content import breed_of
from engine.realm.day import plans
from engine.realm.day.budgets import budget_of
from engine.realm.day.flying import BROOM_CHIT, invokes_broom, lent_broom, lightest_move, take_to_the_air
from engine.realm.day.hindrances import wander
from engine.realm.day.party import (
    company_of,
    followers_of,
    leave_behind,
    lose_followers,
    offer_to_shake_off,
    walkers_of,
)
from engine.realm.effects import effects_on
from engine.realm.endings import leave_map
from engine.realm.events import Climbing, Moved, PhaseCancelled
from engine.realm.figures import flies, is_mist, walks_woods
from engine.realm.hiding import be_spied_on, discover
from engine.realm.natives.tasks import deliver_missions
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.terms import EDGE, FOREST, Activity
from engine.realm.variants.dropping import shed


def _way_to(state: State, who: Individual, target: str) -> Road | None:
    """Mist takes any road and a beast needs none (7.3.4), and neither discovers one."""
    discoveries = state.discoveries_of(who)
    if who.road:
        ends = budget_of(state, who).road_ends
        return state.board.road(who.place, who.road, discoveries) or Road(target) if target in ends else None
    known = None if is_mist(state, who.id) else state.board.road(who.place, target, discoveries)
    if known or not who.form:
        return known
    return Road(target) if target in plans.steps_from(state.board, budget_of(state, who), who.place) else None


def _why_not_move(state: State, who: Individual, target: str) -> str | None:
    if _way_to(state, who, target):
        return None
    exists = not who.road and any(way.to == target for way in state.board.roads[who.place])
    return "undiscovered-road" if exists else "no-road"


def move(table: RealmTable, who: Individual, phase: Phase) -> Rule[None]:
    state, target = table.state, phase.target
    assert target
    misled = not who.road and any(effect.misleads for effect in effects_on(state, who))
    if flies(state, who.id) and not who.road:
        reason: str | None = "must-fly"
    elif misled:
        target = (yield from wander(table, who)) or ""
        reason, who.climbed = None if target else "lost", state.calendar.climb - 1
    else:
        reason = _why_not_move(state, who, target)
    if reason:
        who.climbed = 0
        table.emit(PhaseCancelled(who.id, Activity.MOVE, reason))
        return
    if (yield from _is_swept_off(table, who, target)):
        return
    yield from _lose_stragglers(table, who, phase, target)
    who.climbed += 1
    if who.climbed < phases_to_enter(target, state.calendar.climb):
        table.emit(Climbing(who.id, target))
    else:
        yield from _travel(
            table, who, target, (None if misled else _way_to(state, who, target)) or Road(target)
        )


def _is_swept_off(table: RealmTable, who: Individual, target: str) -> Rule[bool]:
    """Broomstick 3: as he plays a Move chit to carry something, he may be made to fly to that tile."""
    state, broom = table.state, lent_broom(table.state, who)
    if not broom or who.road or target == EDGE:
        return False
    table.reveal()
    weight = load(state, who)
    strength = lightest_move(state, who, weight) if weight else None
    if strength is None or not (yield from invokes_broom(table, who, broom, strength)):
        return False
    yield from take_to_the_air(table, who, BROOM_CHIT, tile_of(target))
    return True


def _travel(table: RealmTable, who: Individual, target: str, road: Road) -> Rule[None]:
    state = table.state
    on_a_road = who.road not in (None, FOREST, who.place)
    through_woods = not any(way.to == target for way in state.board.roads[who.place]) and not on_a_road
    start = who.road if who.road and on_a_road and target == who.place else who.place
    company, followers = company_of(state, who), followers_of(state, who)
    # 8.3.8d.1: running away has already paid for what he carries.
    for member in () if who.road else company:
        # What he must leave behind depends on what his face-down cards weigh.
        table.reveal()
        _save_committed_cards(table, member)
        yield from shed(table, member, too_heavy(state, member))
        _use(table, member, road, start)
    table.emit(Moved(who.id, start, target, tuple(followers)))
    if target == EDGE:
        leave_map(table, who)
        return
    for name in (who.id, *followers):
        state.place(name, target)
    for member in company:
        member.came_from = None if through_woods else start
        member.road, member.entering, member.climbed = None, False, 0
        _use(table, member, road, target)
        drop_what_cannot_serve(table, member)
        deliver_missions(table, member)


def _save_committed_cards(table: RealmTable, who: Individual) -> None:
    """6.2.4d: he must put on boots or mount a horse rather than drop a card that gave a recorded phase."""
    state = table.state
    for item in list(who.belongings):
        at_risk = any(refusal_to_abandon(state, who, card) for card in too_heavy(state, who))
        if at_risk and slot_of(item) in ("boots", "horse") and not refusal_to_activate(state, who, item):
            activate(table, who, item)


def _use(table: RealmTable, who: Individual, road: Road, clearing: str) -> None:
    """4.5.6b.1, 7.11.6a.3: spies and followers learn a hidden roadway."""
    if road.discovery:
        discover(table, who, road.discovery, by_spying=True)
        be_spied_on(table, who, clearing, road.discovery)


def _follow_beast(table: RealmTable, guide: Individual, target: str) -> None:
    """7.3.4b: only beasts follow where there is no road, and where there is one they all find it."""
    state = table.state
    road = next((way for way in state.board.roads[guide.place] if way.to == target), None)
    if road is None:
        leave_behind(table, [n for n in walkers_of(state, guide) if not walks_woods(state, n)], "no-road")
    for member in company_of(state, guide)[1:]:
        if road and road.discovery:
            discover(table, member, road.discovery, by_spying=True)


def _has_pony(state: State, name: str) -> bool:
    horse = riding(state, state.individuals[name]) if name in state.individuals else mount_of(state, name)
    return horse is not None and breed_of(horse).bonus == "double_move"


def _lose_stragglers(table: RealmTable, guide: Individual, phase: Phase, target: str) -> Rule[None]:
    """7.11.6a: who cannot come along. Nobody follows a guide off the map."""
    state = table.state
    if not followers_of(state, guide):
        return
    if target == EDGE:
        lose_followers(table, guide)
    if walks_woods(state, guide.id):
        _follow_beast(table, guide, target)
    if phase.source == riding(state, guide) and _has_pony(state, guide.id):
        leave_behind(
            table, [name for name in walkers_of(state, guide) if not _has_pony(state, name)], "outpaced"
        )
    leave_behind(table, [member.id for member in company_of(state, guide) if is_spent(member)], "exhausted")
    yield from offer_to_shake_off(table, guide)

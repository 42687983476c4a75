"""7.2: one phase of a turn."""

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.realm.asking import Ask
from engine.realm.belongings import riding
from engine.realm.board import is_cave
from engine.realm.chits import is_spent
from engine.realm.content import GAITS, NATIVE_HORSES
from engine.realm.day import plans
from engine.realm.day.activities import alert, hide, is_beyond_rest, rest
from engine.realm.day.blocking import block_after_phase, block_with_stragglers
from engine.realm.day.budgets import budget_of
from engine.realm.day.flying import fly, land, land_strays
from engine.realm.day.hindrances import weather_storm
from engine.realm.day.improvising import begin_improvising, choose_phase
from engine.realm.day.move import move
from engine.realm.day.party import company_of, end_stragglers_turns, offer_to_stop
from engine.realm.day.search import peer, search
from engine.realm.effects import EFFECTS, sources_on
from engine.realm.endings import kill_character
from engine.realm.events import PhaseBegan, PhaseCancelled
from engine.realm.magic.breaking import end_phase_spells
from engine.realm.magic.enchanting import enchant
from engine.realm.magic.energizing import keep_commitment, offer_colours
from engine.realm.magic.settling import settle
from engine.realm.map_chits import shelters
from engine.realm.natives.hiring import hire
from engine.realm.natives.market import trade
from engine.realm.rearranging import rearrange
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import MIST, Activity, Curse
from engine.realm.variants.aloft import keeps_him_up, looks_down
from engine.realm.variants.caches import use_cache
from engine.realm.variants.picking_up import pick_up_after_phase
from engine.realm.variants.weather import suffer_phase

FORBIDDEN_BY = {Activity.SEARCH: Curse.EYEMIST, Activity.REST: Curse.ILL_HEALTH}
SHARED = {Activity.REST: rest, Activity.ALERT: alert}
OWN = {
    Activity.SEARCH: search,
    Activity.TRADE: trade,
    Activity.HIRE: hire,
    Activity.ENCHANT: enchant,
    Activity.CACHE: use_cache,
}
OPEN_TO_MIST = (Activity.MOVE, Activity.HIDE, Activity.BLANK)
OPEN_TO_BEASTS = (*OPEN_TO_MIST, Activity.SEARCH, Activity.FLY, Activity.PEER)


def _goes_on(state: State, who: Individual) -> bool:
    return who.id in state.individuals and not who.blocked and not who.asleep


@step("phase")
def play_phase(table: RealmTable, name: str) -> Rule[None]:
    state = table.state
    who = state.individuals.get(name)
    if who is None:
        return
    # 7.3.2b: a horse must already be ridden when the phase that it gives begins.
    mount = riding(state, who)
    yield from _prepare(table, who)
    as_recorded = not who.improvising
    has_phase = _goes_on(state, who) and (as_recorded or (yield from choose_phase(table, who)))
    if has_phase:
        yield from _play(table, who, mount if as_recorded else riding(state, who))
        # The Timeless Jewel, activated as he finds or buys it, frees the phases that he left blank.
        if as_recorded and who.phases_begun == len(who.plan) and _goes_on(state, who):
            begin_improvising(state, who)
    yield from _close_phase(table, who, played=has_phase)
    if name in state.individuals:
        more = who.improvising or who.phases_begun < len(who.plan)
        table.then(Step("phase" if has_phase and more and _goes_on(state, who) else "end_turn", (name,)))
    end_stragglers_turns(table)


def _prepare(table: RealmTable, who: Individual) -> Rule[None]:
    """7.2: his party rearranges and trades, and anyone beside him may play colour chits."""
    state = table.state
    company = [] if who.phantom or (who.road and not who.aloft) else company_of(state, who)
    newly_here = not who.phases_begun or who.plan[who.phases_begun - 1].target is not None
    for member in company:
        if not member.phantom:
            yield from rearrange(table, member, Ask.REARRANGE, newly_here=newly_here)
    for other in state.individuals_in(who.place) if state.castings and not who.road else ():
        if other not in company and not other.asleep:
            yield from offer_colours(table, other)
    who.underground |= is_cave(who.place) and not who.road
    if state.calendar.weather.sheltered:
        who.unsheltered |= bool(who.road) or not (
            is_cave(who.place) or who.place in shelters(state.dwellings)
        )
    begin_improvising(state, who)
    if state.castings and who.plan[who.phases_begun :]:
        keep_commitment(table, who, who.plan[who.phases_begun].source)
    yield from settle(table)


def _play(table: RealmTable, who: Individual, mount: str | None) -> Rule[None]:
    state, phase = table.state, who.plan[who.phases_begun]
    if who.aloft and not keeps_him_up(state, phase.activity):
        yield from _come_down(table, who)
        if not _goes_on(state, who) or who.phases_begun == len(who.plan):
            return
    table.emit(PhaseBegan(who.id, who.phases_begun, phase))
    if not who.phases_begun or who.plan[who.phases_begun - 1].target != phase.target:
        who.climbed = 0
    who.phases_begun += 1
    yield from offer_to_stop(table, who)
    if reason := _why_no_phase(state, who, phase, mount):
        who.climbed = 0
        table.emit(PhaseCancelled(who.id, phase.activity, reason))
    else:
        yield from _do(table, who, phase)


def _come_down(table: RealmTable, who: Individual) -> Rule[None]:
    """7.3.3b: before anything but flying. He can then block and be blocked."""
    land(table, who)
    yield from settle(table)
    if who.id in table.state.individuals:
        yield from block_after_phase(table, who)


def _close_phase(table: RealmTable, who: Individual, *, played: bool) -> Rule[None]:
    """The colours of the clearing where he ends up work before anyone blocks."""
    state = table.state
    next_phases = who.plan[who.phases_begun : who.phases_begun + 1]
    flies_on = played and (
        who.improvising or any(keeps_him_up(state, phase.activity) for phase in next_phases)
    )
    if who.id in state.individuals and who.aloft and not (flies_on and _goes_on(state, who)):
        # Whether he lands tells what he has recorded next.
        table.reveal()
        land(table, who)
        played = True
    land_strays(table)
    yield from settle(table)
    party = company_of(state, who) if state.calendar.weather.special and who.id in state.individuals else []
    if played and who.id in state.individuals:
        yield from block_after_phase(table, who)
        yield from pick_up_after_phase(table, who)
        if not who.blocked and who.id in state.individuals:
            yield from weather_storm(table, who)
    yield from block_with_stragglers(table)
    yield from suffer_phase(table, who, party, played=played)
    end_phase_spells(table)


def _do(table: RealmTable, who: Individual, phase: Phase) -> Rule[None]:
    activity = phase.activity
    if activity is Activity.FLY and who.fled:
        yield from fly(table, who, phase.at or "")
        return
    if is_spent(who) and not who.aloft:
        # 7.8.4: he must rest, and dies if he cannot.
        if activity is not Activity.REST:
            table.emit(PhaseCancelled(who.id, activity, "must-rest"))
        activity, who.climbed = Activity.REST, 0
        if is_beyond_rest(table.state, who):
            yield from kill_character(table, who, "exhaustion")
            return
    elif who.road and not (keeps_him_up(table.state, activity) if who.aloft else activity is Activity.MOVE):
        table.emit(PhaseCancelled(who.id, activity, "on-road"))
        return
    if not _may(table, who, activity):
        return
    if activity in SHARED:
        # 7.11.6f: each character of the party does it for himself.
        for member in company_of(table.state, who):
            if not member.employer and _may(table, member, activity):
                yield from SHARED[activity](table, member)
    else:
        yield from _do_alone(table, who, phase)


def _do_alone(table: RealmTable, who: Individual, phase: Phase) -> Rule[None]:
    match phase.activity:
        case Activity.MOVE:
            yield from move(table, who, phase)
        case Activity.HIDE:
            hide(table, who)
        case Activity.FLY:
            yield from fly(table, who, phase.at or "")
        case Activity.PEER:
            yield from peer(table, who, phase.at or who.place)
        case Activity.REMOTE_ENCHANT:
            yield from enchant(table, who, phase.at)
        case activity if activity in OWN:
            yield from OWN[activity](table, who)


def _may(table: RealmTable, who: Individual, activity: Activity) -> bool:
    """4.6.8a.2, 4.6.9c."""
    reason = None
    if who.form and activity not in (OPEN_TO_MIST if who.form == MIST else OPEN_TO_BEASTS):
        reason = "transmorphized"
    elif FORBIDDEN_BY.get(activity) in who.curses:
        reason = FORBIDDEN_BY[activity].value
    elif activity is Activity.HIDE and table.state.calendar.bars_hiding:
        reason = "no-hiding"
    if reason:
        table.emit(PhaseCancelled(who.id, activity, reason))
    return not reason


def _why_no_phase(state: State, who: Individual, phase: Phase, mount: str | None) -> str | None:
    """6.2.4b, 6.2.4d, 7.3.1c.2: why he turns out not to have this phase at all."""
    if phase.source in GAITS or phase.source in NATIVE_HORSES:
        return None if phase.source == mount == riding(state, who) else "source-gone"
    extra = EFFECTS[phase.source].extra_phase if phase.source in EFFECTS else None
    if extra is None:
        if plans.needs_far_sight(phase) and not (
            looks_down(state, who, phase) or budget_of(state, who).from_afar
        ):
            return (
                "not-overhead"
                if who.phases_begun - 1 in plans.peers_aloft(budget_of(state, who), who.plan)
                else "source-gone"
            )
        if phase.source == plans.SHELTERED and who.unsheltered:
            return "no-shelter"
        return "no-sunlight" if phase.source == plans.SUNLIGHT and who.underground else None
    if phase.source not in sources_on(state, who.id):
        return "wrong-place" if extra.where == "here" else "source-gone"
    here = None if who.road else who.place
    suited = not extra.where or plans.suits(extra, here, budget_of(state, who), phase.at)
    return None if suited else "wrong-place"

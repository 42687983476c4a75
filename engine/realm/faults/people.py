"""Seats, characters and those who serve them agree with each other."""

from collections import Counter
from collections.abc import Iterator

from engine.realm.belongings import active_items, slot_of
from engine.realm.board import TERRAIN
from engine.realm.content import CHARACTERS, CONTENT, NATIVES, kind_of
from engine.realm.faults.allowed import DENIZENS
from engine.realm.hiding import FAMILIAR, PHANTASM
from engine.realm.sets import original
from engine.realm.state import Individual, Phase, State
from engine.realm.terms import CHITS_IN_STAGE, ENHANCED, FULL_STAGE, Activity, Category, Period, Standing
from engine.realm.variants.abilities import chits_of
from engine.realm.variants.length import due
from engine.realm.variants.stages import chits_brought


def people_faults(state: State) -> Iterator[str]:
    playing = [
        (seat.character or "", number)
        for number, seat in enumerate(state.seats)
        if seat.standing is Standing.PLAYING
    ]
    if sorted(playing) != sorted((who.id, who.seat) for who in state.characters):
        yield "the characters do not match the seats"
    dead = [number for number, seat in enumerate(state.seats) if seat.standing is Standing.DEAD]
    if len(set(state.fallen).intersection(dead)) < len(state.fallen):
        yield "a seat waits to start again without having died"
    waiting = state.individuals if state.period in (Period.SUNRISE, Period.DAYLIGHT) else TERRAIN
    if any(name not in waiting for name in state.waiting) or len(set(state.waiting)) < len(state.waiting):
        yield "a turn or a battle is awaited that cannot come"
    for name, who in state.individuals.items():
        if name != who.id or not _is_rightly_named(who):
            yield f"unknown individual {name}"
            return
        yield from _individual(state, who)
        yield from () if who.employer else _character(state, who)
    yield from _denizens(state)


def _is_rightly_named(who: Individual) -> bool:
    if who.phantom:
        return (
            kind_of(who.id) in (FAMILIAR, PHANTASM)
            and who.employer in CHARACTERS
            and who.id.partition("#")[2] == who.employer
        )
    return original(who.id) in (DENIZENS if who.employer else CONTENT.characters)


def _has_right_chits(state: State, who: Individual) -> bool:
    """10.E.5.2, 10.E.5.4: those of his stages, and no more of the next one's than he has earned."""
    printed = chits_of(state.variant, who.id) if who.id in CHARACTERS else []
    if not state.variant.develops:
        return list(who.chits) == printed and (who.first_stage, who.earned) == (
            FULL_STAGE,
            FULL_STAGE * CHITS_IN_STAGE,
        )
    return who.first_stage <= who.stage and list(who.chits) == chits_brought(printed, who.earned, who.chits)


def _individual(state: State, who: Individual) -> Iterator[str]:
    if not _has_right_chits(state, who):
        yield f"{who.id} has the wrong chits"
    if who.phantom and (who.belongings or who.frozen):
        yield f"{who.id} cannot carry anything"
    if who.seat != state.master_of(who).seat:
        yield f"{who.id} is not at his master's seat"
    if not who.place and state.period not in (Period.SETUP, Period.BIRDSONG, Period.OVER):
        yield f"{who.id} is nowhere"
    if who.phases_begun > len(who.plan) or not all(map(_is_well_formed, who.plan)):
        yield f"{who.id} has an impossible record of his day"
    leader, followed = who, {who.id}
    # 6.3.2: those who recorded following each other stop at Sunrise.
    while leader.guide and state.period not in (Period.BIRDSONG, Period.OVER):
        leader = state.individuals[leader.guide]
        if leader.id in followed:
            yield f"{who.id} follows in a circle"
            return
        followed.add(leader.id)


def _is_well_formed(phase: Phase) -> bool:
    if (phase.activity is Activity.MOVE) != (phase.target is not None):
        return False
    if phase.activity is Activity.FLY:
        return phase.at in CONTENT.tiles
    return phase.at is None or (phase.activity in ENHANCED and phase.at in TERRAIN)


def _character(state: State, who: Individual) -> Iterator[str]:
    if len(who.goals) != len(Category) or sum(who.goals.values()) + who.points_owed != due(state, who.seat):
        yield f"{who.id} has impossible victory requirements"
    if who.start not in (None, *CONTENT.characters[who.id].starts):
        yield f"{who.id} cannot start at {who.start}"
    if any(boon.trader not in who.friendship for boon in who.boons):
        yield f"{who.id} owes a boon that cost him nothing"
    slots = Counter(slot for item in active_items(state, who) if (slot := slot_of(item)))
    yield from (f"{who.id} has two of {slot} active" for slot, count in slots.items() if count > 1)


def _denizens(state: State) -> Iterator[str]:
    for name, denizen in state.denizens.items():
        if denizen.dead and denizen.place:
            yield f"{name} is dead, and on the map"
        if not (denizen.employer or denizen.guide or name in state.individuals):
            continue
        if not (denizen.employer and (denizen.place or denizen.aloft)):
            yield f"{name} cannot serve {denizen.employer}"
        leader = state.individuals.get(name)
        leads = denizen.controlled or (name in NATIVES and NATIVES[name].leader)
        if leads != bool(leader) or (
            leader and (leader.employer != denizen.employer or denizen.place not in (None, leader.place))
        ):
            yield f"{name} has a sheet that does not match his counter"

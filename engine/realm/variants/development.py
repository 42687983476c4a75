"""10.E.5: starting at an early stage, and growing in the course of the game."""

from engine.core.decisions import Decision, Option, Rule
from engine.realm.asking import Ask, ask, piece_of
from engine.realm.board import inner_roads
from engine.realm.content import ACTION_CHITS, TILES
from engine.realm.day.phantoms import conjure
from engine.realm.effects import Effect, effects_from
from engine.realm.events import ChitGained, StageReached
from engine.realm.hiding import FAMILIAR
from engine.realm.scoring import score_of
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import CHITS_IN_STAGE, FULL_STAGE, ChitState, Curse
from engine.realm.variants.abilities import chits_of
from engine.realm.variants.careers import career_of, note_progress
from engine.realm.variants.length import due
from engine.realm.variants.stages import advantages_at, most_chits, of_stage, points_gained

MOMENTS = ("next_turn", "sunset", "next_battle", "midnight")
"""The steps before which points are counted: nobody is then in the middle of a turn or a battle."""


def chits_to_start_with(state: State, seat: int, character: str) -> Rule[int]:
    """10.E.5.2-3, 10.E.6.1: how many he has earned, which is three for each stage."""
    variant = state.variant
    if variant.extended_development:
        return career_of(state, seat, character).earned
    if not variant.development:
        return FULL_STAGE * CHITS_IN_STAGE
    if variant.first_stage or (state.quick and not state.day):
        return (variant.first_stage or 1) * CHITS_IN_STAGE
    stages = {
        Option(f"stage:{stage}", character, str(stage), (("points", due(state, seat, stage)),)): stage
        for stage in range(1, FULL_STAGE + 1)
    }
    return stages[(yield Decision(seat, "", Ask.STAGE, tuple(stages)))] * CHITS_IN_STAGE


def learn_roads(state: State, who: Individual, effects: list[Effect]) -> None:
    if any(effect.knows_roads for effect in effects):
        sides = (
            inner_roads(tile, enchanted) for tile in TILES.of(state.realms) for enchanted in (False, True)
        )
        roads = (road.discovery for side in sides for ways in side.values() for road in ways)
        who.discoveries = list(dict.fromkeys((*who.discoveries, *filter(None, roads))))


def _pick_chit(table: RealmTable, who: Individual) -> Rule[None]:
    """10.E.5.4: any of the next stage's that he lacks."""
    printed = chits_of(table.state.variant, who.id)
    lacking = [
        chit for chit in of_stage(printed, len(who.chits) // CHITS_IN_STAGE + 1) if chit not in who.chits
    ]
    options = [Option(f"gain:{chit}", chit, ChitState.ACTIVE.value) for chit in lacking]
    gained = piece_of((yield from ask(who, Ask.NEW_CHIT, options)))
    withered = Curse.WITHER in who.curses and ACTION_CHITS[gained].effort
    chits = who.chits | {gained: ChitState.FATIGUED if withered else ChitState.ACTIVE}
    who.chits = {chit: chits[chit] for chit in printed if chit in chits}
    table.emit(ChitGained(who.id, gained))


def pick_extra_chits(table: RealmTable, who: Individual) -> Rule[None]:
    """10.E.6.3.1: those that he earned between games."""
    while len(who.chits) < min(who.earned, FULL_STAGE * CHITS_IN_STAGE):
        yield from _pick_chit(table, who)
    note_progress(table.state, who)


def develop(table: RealmTable) -> Rule[None]:
    """10.E.5.4.1-2: a chit costs as many points as his stage, and no point pays twice."""
    state = table.state
    for who in state.characters:
        if who.earned >= most_chits(state.variant):
            continue
        points = points_gained(state.variant, score_of(state, who))
        while who.earned < most_chits(state.variant) and points - who.points_spent >= who.stage:
            if who.stage < FULL_STAGE:
                yield from _pick_chit(table, who)
            else:
                table.emit(ChitGained(who.id, None))
            who.points_spent += who.stage
            who.earned += 1
            state.seats[who.seat].chits_won += 1
            note_progress(state, who)
            if not who.earned % CHITS_IN_STAGE:
                _advance(table, who)


def _advance(table: RealmTable, who: Individual) -> None:
    """10.E.5.4.3: a stage brings its advantage, but no arms, spells or friends."""
    table.emit(StageReached(who.id, who.stage))
    had = advantages_at(who.id, who.stage - 1)
    gained = effects_from(advantages_at(who.id, who.stage)[len(had) :])
    learn_roads(table.state, who, gained)
    if any(effect.has_familiar for effect in gained):
        conjure(table, who, FAMILIAR)

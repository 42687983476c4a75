"""10.E.3, 10.E.6.3, 10.E.6.9: games that go on until a character has fulfilled his requirements."""

from dataclasses import replace

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.core.game import Step
from engine.realm.asking import FINISH, Ask, ask
from engine.realm.belongings import abandon, thaw
from engine.realm.endings import depart, end_game
from engine.realm.events import Fulfilled, NextGame
from engine.realm.rearranging import rearrange_for_scoring
from engine.realm.scoring import DEAD_SCORE, score_of
from engine.realm.setup.characters import create_character, fit_out, offer_return
from engine.realm.state import Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import DAYS_IN_WEEK, Standing
from engine.realm.variants.careers import career_of, settle_careers
from engine.realm.variants.seasons import WEEKS_IN_MONTH, week_of

CLAIM, NEXT_MONTH = Option("claim"), Option("next_month")


def has_fulfilled(state: State, who: Individual) -> bool:
    """10.E.3.2-3: no category is below zero, even one with no points on it."""
    if state.variant.end_at_home and (who.road or who.place != who.home):
        return False
    return all(line.score >= 0 for line in score_of(state, who).lines)


def call_for_claims(table: RealmTable) -> Rule[bool]:
    """At Midnight; true if the game is over. Everyone is asked, so that silence tells nothing."""
    state = table.state
    for who in sorted(state.characters, key=lambda who: who.seat):
        claims = has_fulfilled(state, who)
        if state.variant.sudden_death:
            options = (*[CLAIM] * claims, FINISH)
            claims = (yield Decision(who.seat, who.id, Ask.CLAIM, options, False, True, DONE)) == CLAIM
        if claims:
            state.enders.append(who.seat)
            table.emit(Fulfilled(who.id))
    if not state.enders:
        return False
    if state.variant.extended_development and _eve_of_next_month(state) < state.last_day:
        first = next(who for who in state.characters if who.seat == state.enders[0])
        if (yield from ask(first, Ask.NEXT_GAME, (FINISH, NEXT_MONTH))) == NEXT_MONTH:
            return False
    yield from rearrange_for_scoring(table)
    end_game(table, "fulfilled")
    return True


def _eve_of_next_month(state: State) -> int:
    week = week_of(state.day)
    return (week + WEEKS_IN_MONTH - 1 - state.calendar.place_in_month(week)) * DAYS_IN_WEEK


def pass_to_next_game(state: State) -> list[Step]:
    """10.E.6.9: before a day begins. If a game was won last night, the rest of its month goes by."""
    if not state.enders:
        return []
    state.day = _eve_of_next_month(state)
    return [Step("next_game")]


@step("next_game")
def start_next_game(table: RealmTable) -> Rule[None]:
    """The Realm stays as it is. Each character leaves his belongings where he stands, and starts anew."""
    state = table.state
    playing = sorted(state.characters, key=lambda who: who.seat)
    table.emit(NextGame())
    for who in playing:
        thaw(who)
        yield from abandon(table, who, who.belongings)
    settle_careers(table)
    state.enders = []
    state.careers = [replace(career, killed=False) for career in state.careers]
    for seat in state.seats:
        if seat.standing is Standing.LEFT:  # he has had his chit for surviving
            seat.standing, seat.score = Standing.RETIRED, DEAD_SCORE
    for who in playing:
        depart(table, who)
    fresh = [
        create_character(table, who.seat, who.id, career_of(state, who.seat, who.id).earned)
        for who in playing
    ]
    for who in fresh:
        yield from fit_out(table, who)
    for number, seat in enumerate(state.seats):
        if seat.standing is Standing.RETIRED:
            yield from offer_return(table, number)

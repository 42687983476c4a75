"""10.D.1.4-6: the weather of each week, and the harm that it does."""

from collections.abc import Collection
from dataclasses import replace

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN
from engine.realm.chits import (
    ANY_TYPE,
    can_pay_with,
    chits_in_play,
    chits_that_are,
    fatigue_asterisk,
    is_mending,
    take_wound,
    turn_one,
    unwounded,
)
from engine.realm.content import table_row
from engine.realm.endings import Fate, slay
from engine.realm.events import DayBegan, WeatherBit, WeatherTurned
from engine.realm.map_chits import buildings
from engine.realm.natives.service import end_terms
from engine.realm.natives.tasks import expire_tasks, tasks_of
from engine.realm.state import Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import ChitState, Terrain
from engine.realm.variants.seasons import CLEAR, SEASONS, week_of

AT_DAWN, EACH_PHASE = ("cold_dawn", "lowland_dawn"), ("harsh_outdoors", "harsh_mountains")


@step("open_calendar")
def open_calendar(table: RealmTable) -> None:
    """10.D.1.3, 10.D.1.6: chance picks the season if the players have not."""
    state = table.state
    if state.calendar.first_season is None:
        state.calendar = replace(state.calendar, first_season=table.stream("season").pick(SEASONS))
    pick_chit(table)


def pick_chit(table: RealmTable) -> None:
    """10.D.1.6: one of the six numbered chits is put face down on next week."""
    if table.state.calendar.changing:
        table.state.weather_chit, table.state.weather_seen_by = table.dice.die(), []


def begin_day(table: RealmTable, *, anew: bool = False) -> None:
    """6.1.1, 10.D.1.2.2, 10.D.1.5-6: the next day that is played. A game that begins `anew` is clear."""
    state = table.state
    week = week_of(state.day + 1)
    is_new = state.calendar.first_season is not None and (week != state.calendar.week or not state.day)
    if not is_new:
        state.day += 1
        table.emit(DayBegan(state.day))
        return
    numbers = (state.weather_chit, table.dice.die()) if week > 1 and state.weather_chit and not anew else ()
    chit = table_row("weather", max(numbers)).result if numbers else CLEAR
    calendar = state.calendar = replace(state.calendar, week=week, chit=chit)
    state.day = calendar.first_day
    table.emit(DayBegan(state.day))
    table.emit(WeatherTurned(calendar.season or "", chit, week, numbers))
    if numbers or anew:
        pick_chit(table)
    _let_terms_lapse(table)


def _let_terms_lapse(table: RealmTable) -> None:
    """Skipped days count towards terms of hire and time limits."""
    yesterday = table.state.day - 1
    end_terms(table, yesterday)
    for who in table.state.characters:
        expire_tasks(table, who, [one for one in tasks_of(table.state, who) if one.deadline <= yesterday])


def is_harmed_at(special: str | None, clearing: str | None, dwellings: Collection[str]) -> bool:
    """Whether this special weather tires someone in a clearing or, given none, on a road or in the air."""
    terrain = TERRAIN.get(clearing or "")
    if special in ("cold_dawn", "harsh_outdoors"):
        return terrain is not Terrain.CAVE and clearing not in dwellings
    if special == "lowland_dawn":
        return terrain not in (Terrain.CAVE, Terrain.MOUNTAIN)
    return special == "harsh_mountains" and terrain is Terrain.MOUNTAIN


def _is_exposed(state: State, who: Individual) -> bool:
    """Only characters have chits, and those of someone transmorphized are frozen (4.6.9e)."""
    if who.id not in state.individuals or who.employer or who.form or who.entering:
        return False
    return is_harmed_at(state.calendar.weather.special, None if who.road else who.place, buildings(state))


def dawn_steps(state: State) -> list[Step]:
    return [Step("harsh_dawn")] * (state.calendar.weather.special in AT_DAWN)


@step("harsh_dawn")
def harsh_dawn(table: RealmTable) -> Rule[None]:
    """The calendar's notes 1 and 4."""
    for who in sorted(table.state.characters, key=lambda who: who.seat):
        yield from _suffer(table, who, 1)


def suffer_phase(
    table: RealmTable, guide: Individual, party: list[Individual], *, played: bool
) -> Rule[None]:
    """The calendar's notes 2 and 5: for the phase just ended, and for those that a block has cancelled."""
    state = table.state
    if state.calendar.weather.special not in EACH_PHASE:
        return
    cancelled = (len(guide.plan) - guide.phases_begun) * guide.blocked
    stragglers = [state.individuals[name] for name in state.stragglers if name in state.individuals]
    for who in party:
        yield from _suffer(table, who, played + cancelled)
    for who in stragglers:
        yield from _suffer(table, who, played and who not in party)


def _suffer(table: RealmTable, who: Individual, asterisks: int) -> Rule[None]:
    """4.2.4e: asterisks go first, then colour chits. With no chit in play at all, he is wounded."""
    state = table.state
    if not asterisks or not _is_exposed(state, who):
        return
    table.emit(WeatherBit(who.id, state.calendar.season or "", asterisks))
    for _ in range(asterisks):
        if chits := can_pay_with(state, who, ANY_TYPE):
            yield from fatigue_asterisk(table, who, chits)
        elif colours := chits_that_are(who, ChitState.ENCHANTED):
            yield from turn_one(table, who, Ask.FATIGUE, colours)
        elif not chits_in_play(who) and unwounded(who):
            yield from take_wound(table, who)
    if not unwounded(who) and not is_mending(state, who):
        yield from slay(table, {who.id: Fate("weather")})

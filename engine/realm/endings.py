"""Chapter 9: dying, leaving, and the end of the game."""

from engine.core.decisions import Rule
from engine.realm.belongings import abandon, give_up
from engine.realm.combat.sheets import leave_sheet, remove_denizen
from engine.realm.events import DenizenKilled, Died, GameEnded, LeftMap
from engine.realm.scoring import DEAD_SCORE, score_of
from engine.realm.state import OUT_OF_PLAY, Denizen, Individual, RealmTable, State
from engine.realm.terms import Period, Standing


def _remove(state: State, who: Individual) -> None:
    del state.individuals[who.id]
    if who.id in state.waiting:
        state.waiting.remove(who.id)
    if state.acting == who.id:
        state.acting = None


def kill_character(table: RealmTable, who: Individual, cause: str, killer: str | None = None) -> Rule[None]:
    """9.1.1. After a suicide the seat sits out a day (9.2.2a)."""
    state = table.state
    table.emit(Died(who.id, who.seat, cause, killer))
    yield from abandon(table, who, who.belongings)
    if battle := state.battle:
        leave_sheet(battle, who.id)
        del battle.fighters[who.id]
        battle.eventful = True
    _remove(state, who)
    seat = state.seats[who.seat]
    seat.standing, seat.score = Standing.DEAD, DEAD_SCORE
    seat.returns_on = state.day + (2 if cause == "suicide" else 1)
    state.fallen.append(who.seat)


def kill_together(table: RealmTable, deaths: list[tuple[Individual, str, str | None]]) -> Rule[None]:
    """9.1.2b: chance decides who picks a new character first."""
    for who, cause, killer in table.dice.shuffled(deaths):
        if who.id in table.state.individuals:
            yield from kill_character(table, who, cause, killer)


def kill_denizen(table: RealmTable, denizen: str, killers: tuple[str, ...] = ()) -> None:
    """8.7.6."""
    table.state.denizens[denizen] = Denizen(dead=True)
    if battle := table.state.battle:
        remove_denizen(battle, denizen)
        battle.eventful = True
    table.emit(DenizenKilled(denizen, killers))


def leave_map(table: RealmTable, who: Individual) -> None:
    """9.2.2b."""
    state = table.state
    seat = state.seats[who.seat]
    seat.standing, seat.score = Standing.LEFT, score_of(state, who)
    for item in list(who.belongings):
        give_up(state, who, item, OUT_OF_PLAY)
    _remove(state, who)
    table.emit(LeftMap(who.id, who.seat, seat.score.total))


def end_game(table: RealmTable, reason: str) -> None:
    """9.3.1."""
    state = table.state
    for who in state.individuals.values():
        state.seats[who.seat].score = score_of(state, who)
    state.agenda.clear()
    state.period, state.battle, state.acting, state.waiting = Period.OVER, None, None, []
    table.emit(GameEnded(reason))


def victors(state: State) -> tuple[int, ...]:
    """9.3.2j."""
    totals = final_totals(state)
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


def final_totals(state: State) -> tuple[int, ...]:
    return tuple((seat.score or DEAD_SCORE).total for seat in state.seats)

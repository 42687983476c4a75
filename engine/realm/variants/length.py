"""10.E.2: victory points for any length of game, and agreeing to a longer one or to another player."""

from engine.core.game import Step
from engine.realm.content import CONTENT
from engine.realm.events import GameExtended, JoinAgreed
from engine.realm.state import RealmTable, State
from engine.realm.terms import FULL_STAGE, Period, Standing
from engine.realm.variants.seasons import MOST_WEEKS
from engine.realm.variants.several import additional_points
from engine.realm.variants.stages import points_required

JOIN = "join"
EXTENSIONS = {f"extend:{weeks}": weeks for weeks in (1, 2, 4)}
"""The commands that lengthen a game, each with its weeks."""


def due(state: State, seat: int, stage: int | None = None) -> int:
    """10.E.2.5: the points that a seat's characters assign, for the weeks since it joined.

    They also depend on the `stage` at which a character starts, by default that of its present one.
    """
    player = state.seats[seat]
    if stage is None:
        who = state.individuals.get(player.character or "")
        stage = who.first_stage if who and who.seat == seat else FULL_STAGE
    usual = state.points_from(1 if state.variant.is_open_ended else player.first_week)
    return points_required(state.variant, usual, stage, additional_points(state, seat))


def agreements(state: State) -> list[str]:
    """The commands on offer, besides ending the game."""
    if not state.day or state.dying or state.period is Period.OVER:
        return []
    morning_to_come = state.day < state.last_day or state.period is Period.BIRDSONG
    has_room = len(state.seats) + state.newcomers < len(CONTENT.characters) and not state.solitaire
    longer = [name for name, weeks in EXTENSIONS.items() if state.last_week + weeks <= MOST_WEEKS]
    return longer + [JOIN] * (morning_to_come and has_room)


def is_seating(state: State) -> bool:
    """A newcomer has a seat, but no character yet to be scored."""
    return any(seat.standing is Standing.JOINING for seat in state.seats)


def agree(table: RealmTable, command: str) -> None:
    """Points are assigned, and newcomers seated, in the next Birdsong to end."""
    state = table.state
    if command == JOIN:
        state.newcomers += 1
        table.emit(JoinAgreed())
        return
    before = {who.id: due(state, who.seat) for who in state.characters}
    state.weeks += EXTENSIONS[command]
    state.weeks_added += EXTENSIONS[command]
    for who in state.characters:
        who.points_owed += due(state, who.seat) - before[who.id]
    for chit in state.visitors:
        if chit.holder:
            chit.deadline = min(state.last_day, max(chit.deadline, chit.full_term))
    table.emit(GameExtended(EXTENSIONS[command], state.last_day))


def late_steps(state: State) -> list[Step]:
    """What these agreements leave to be done before the sun rises."""
    owed = any(who.points_owed for who in state.characters)
    return [Step("more_goals")] * owed + [Step("join")] * bool(state.newcomers)

"""10.E.2.5-6: the end of a Birdsong at which a player joins, or the points of an extension are assigned."""

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.realm.asking import Ask, ask, piece_of, place_of
from engine.realm.setup.characters import bring_in, pick_character
from engine.realm.setup.goals import recommended
from engine.realm.state import RealmTable, Seat
from engine.realm.steps import step
from engine.realm.terms import Category
from engine.realm.variants.seasons import week_of


@step("join")
def join(table: RealmTable) -> Rule[None]:
    """He starts as a dead player starts again (9.1.2), and records today like everyone else."""
    state = table.state
    state.newcomers -= 1
    seat = len(state.seats)
    state.seats.append(Seat(first_week=week_of(state.day), joined=True))
    name = yield from pick_character(state, seat)
    yield from bring_in(table, seat, name)
    table.then(Step("plan", (name,)))


@step("more_goals")
def assign_more_points(table: RealmTable) -> Rule[None]:
    """The points already assigned stay where they are: the details of `done` say how many."""
    state = table.state
    for who in sorted((who for who in state.characters if who.points_owed), key=lambda who: who.seat):
        fixed = dict(who.goals)
        for category, points in recommended(who.id, who.points_owed, state.variant.scope).items():
            who.goals[category] += points
        who.points_owed = 0
        finish = Option(DONE, details=tuple((category.value, fixed[category]) for category in Category))
        while True:
            shifts = [
                Option(f"shift:{source}:{goal}", source.value, goal.value)
                for source in Category
                for goal in state.variant.categories
                if who.goals[source] > fixed[source] and goal is not source
            ]
            chosen = yield from ask(who, Ask.GOALS, [*shifts, finish], private=True, default=DONE)
            if chosen is finish:
                break
            who.goals[Category(piece_of(chosen))] -= 1
            who.goals[Category(place_of(chosen))] += 1

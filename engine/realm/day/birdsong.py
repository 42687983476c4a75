"""6.1, 6.2: a new day, and recording it."""

from dataclasses import replace
from functools import cache

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.board import TERRAIN, Board, is_cave
from engine.realm.chits import active_chits
from engine.realm.day import plans
from engine.realm.effects import effects_on
from engine.realm.endings import end_game
from engine.realm.events import DayBegan
from engine.realm.map_chits import buildings
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import EDGE, Activity, Period

BASIC_PHASES = SUNLIGHT_PHASES = 2
CLEAR = Option("clear")
_IN_PLACE = {
    Phase(activity): Option(f"add:{activity}", activity.value, "plan")
    for activity in Activity
    if activity is not Activity.MOVE
}
_A_CAVE, _NO_CAVE = (next(place for place in TERRAIN if is_cave(place) == cave) for cave in (True, False))


@step("birdsong")
def birdsong(table: RealmTable) -> None:
    state = table.state
    state.day += 1
    state.period = Period.BIRDSONG
    table.emit(DayBegan(state.day))
    returning = [seat for seat in state.fallen if state.seats[seat].returns_on <= state.day]
    table.then(*(Step("restart", (str(seat),)) for seat in returning), Step("gather"))


@step("gather")
def gather(table: RealmTable) -> None:
    state = table.state
    if not state.individuals and not state.fallen:
        end_game(table, "nobody-left")
        return
    in_seat_order = sorted(state.individuals.values(), key=lambda who: who.seat)
    table.then(*(Step("plan", (who.id,)) for who in in_seat_order), Step("sunrise"))


def budget_of(state: State, who: Individual) -> plans.Budget:
    """6.2.2. Someone on the road is not in a cave (8.3.8d.2)."""
    effects = effects_on(state, who)
    sunless = (is_cave(who.place) and not who.road) or any(effect.forgoes_sunlight for effect in effects)
    return plans.Budget(
        basic=BASIC_PHASES,
        sunlight=0 if sunless else SUNLIGHT_PHASES,
        extras=tuple(effect.extra_phase for effect in effects if effect.extra_phase),
        place=who.place,
        road=who.road,
        entering=who.entering,
        must_rest=not active_chits(who),
        discoveries=tuple(who.discoveries),
        dwellings=buildings(state),
    )


@step("plan")
def record_day(table: RealmTable, name: str) -> Rule[None]:
    """6.2.3, 6.2.4."""
    state = table.state
    who, board = state.individuals[name], state.board
    budget = budget_of(state, who)
    while True:
        chosen = yield from ask(who, Ask.PLAN, _options(board, budget, who), private=True)
        if chosen.id == DONE:
            who.planned = True
            return
        if chosen is CLEAR:
            plan = []
        elif chosen.verb == "pin":
            plan = _pinned(who.plan, piece_of(chosen), int(place_of(chosen).partition(":")[2]))
        elif chosen.piece == who.id:
            plan = [*who.plan, Phase(Activity.MOVE, chosen.place)]
        else:
            plan = [*who.plan, Phase(Activity(piece_of(chosen)))]
        who.plan = plans.sourced(board, budget, plan)


def _pinned(plan: list[Phase], source: str, index: int) -> list[Phase]:
    freed = [replace(phase, pinned=False) if phase.source == source else phase for phase in plan]
    freed[index] = replace(freed[index], source=source, pinned=True)
    return freed


@cache
def _move(name: str, target: str, near: bool) -> Option:
    return Option(f"add:move:{target}", name, target, (("near", True),) if near else ())


def _options(board: Board, budget: plans.Budget, who: Individual) -> list[Option]:
    plan = who.plan
    options = [option for phase, option in _IN_PLACE.items() if not plans.refusal(board, budget, plan, phase)]
    here = plans.destination(board, budget, plan)
    if here is None:
        ends = [
            end
            for end in budget.road_ends
            if not plans.refusal(board, budget, plan, Phase(Activity.MOVE, end))
        ]
        options += [_move(who.id, end, True) for end in ends]
    else:
        # 6.2.4e: any move may be recorded, and all that matters is whether it is into a cave.
        may_enter = [
            not plans.refusal(board, budget, plan, Phase(Activity.MOVE, to)) for to in (_NO_CAVE, _A_CAVE)
        ]
        if any(may_enter):
            near = [road.to for road in board.usable_roads(here, budget.discoveries)]
            options += [_move(who.id, to, to in near) for to in (*TERRAIN, EDGE) if may_enter[is_cave(to)]]
    for extra in budget.extras:
        for index, phase in enumerate(plan if extra.where else ()):
            if phase.source != extra.source and plans.fits(budget, _pinned(plan, extra.source, index)):
                options.append(Option(f"pin:{extra.source}:{index}", extra.source, f"phase:{index}"))
    if plan:
        options.append(CLEAR)
    if not plans.opening_refusal(board, budget, plan, None):
        options.append(FINISH)
    return options

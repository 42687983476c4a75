"""6.1, 6.2: a new day, and recording it."""

from dataclasses import replace
from functools import cache, lru_cache

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.belongings import riding
from engine.realm.board import TERRAIN, Board, is_cave
from engine.realm.chits import is_spent
from engine.realm.content import GAITS, NATIVE_HORSES, breed_of
from engine.realm.day import plans
from engine.realm.effects import ExtraPhase, effects_on
from engine.realm.endings import end_game
from engine.realm.events import DayBegan
from engine.realm.map_chits import buildings
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import EDGE, Activity, Period

BASIC_PHASES = SUNLIGHT_PHASES = 2
CLEAR = Option("clear")
STAY = "stay"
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
    for denizen in state.denizens.values():
        denizen.hidden = False
    in_seat_order = sorted(state.characters, key=lambda who: who.seat)
    table.then(*(Step("plan", (who.id,)) for who in in_seat_order), Step("sunrise"))


def budget_of(state: State, who: Individual) -> plans.Budget:
    """6.2.2, 6.2.5, 7.3.2b. Someone on the road is not in a cave (8.3.8d.2)."""
    effects = effects_on(state, who)
    sunless = (is_cave(who.place) and not who.road) or any(effect.forgoes_sunlight for effect in effects)
    extras = [effect.extra_phase for effect in effects if effect.extra_phase]
    horse = riding(state, who)
    bonus = breed_of(horse).bonus if horse else None
    if horse and bonus == "extra_move_phase":
        extras.append(ExtraPhase(horse, Activity.MOVE))
    return plans.Budget(
        basic=BASIC_PHASES,
        sunlight=0 if sunless else SUNLIGHT_PHASES,
        extras=tuple(extras),
        place=who.place,
        road=who.road,
        entering=who.entering,
        must_rest=is_spent(who),
        discoveries=tuple(who.discoveries),
        dwellings=buildings(state),
        pony=horse if bonus == "double_move" else None,
    )


def guides_for(state: State, name: str) -> list[str]:
    """6.2.7, 6.3.1: whom an individual or underling may follow."""
    figure = state.figure(name)
    if isinstance(figure, Individual) and (figure.road or is_spent(figure)):
        return []
    return [guide.id for guide in state.individuals_in(figure.place or "") if guide.id != name]


@step("plan")
def record_day(table: RealmTable, name: str) -> Rule[None]:
    """6.2.3-7, 6.3.1: a character's day and his hirelings'. They start by following yesterday's guides."""
    state, board = table.state, table.state.board
    character, hirelings = state.individuals[name], state.hirelings_of(name)
    planners = [
        character,
        *(state.individuals[leader] for leader in hirelings if leader in state.individuals),
    ]
    for hireling in hirelings:
        figure, guides = state.figure(hireling), guides_for(state, hireling)
        if figure.last_guide:
            figure.guide = next((guide for guide in (figure.last_guide, name) if guide in guides), None)
    proposed = {hireling: state.figure(hireling).guide for hireling in hirelings}
    budgets = {who.id: budget_of(state, who) for who in planners}
    who = character
    while True:
        options = _options(board, budgets[who.id], who) + _company_options(state, who, planners, hirelings)
        if not plans.opening_refusal(board, budgets[name], character.plan, None):
            options.append(FINISH)
        chosen = yield from ask(who, Ask.PLAN, options, private=True)
        if chosen.id == DONE:
            break
        if chosen.verb == "switch":
            who = state.individuals[piece_of(chosen)]
        elif chosen.verb == "escort":
            state.denizens[piece_of(chosen)].guide = None if chosen.place == STAY else chosen.place
        else:
            who.guide = chosen.place if chosen.verb == "follow" else None
            who.plan = plans.sourced(board, budgets[who.id], _revised(who, chosen))
    for who in planners:
        who.planned = True
    # A guide who is merely elsewhere today is not forgotten.
    for hireling in hirelings:
        figure = state.figure(hireling)
        if (
            figure.guide
            or proposed[hireling]
            or (hireling in state.individuals and state.individuals[hireling].plan)
        ):
            figure.last_guide = figure.guide


def _revised(who: Individual, chosen: Option) -> list[Phase]:
    if chosen.verb == "pin":
        return _pinned(who.plan, piece_of(chosen), int(place_of(chosen).partition(":")[2]))
    if chosen.verb != "add":
        return []
    added = (
        Phase(Activity.MOVE, chosen.place) if chosen.piece == who.id else Phase(Activity(piece_of(chosen)))
    )
    return [*who.plan, added]


def _company_options(
    state: State, who: Individual, planners: list[Individual], hirelings: list[str]
) -> list[Option]:
    options = [
        Option(f"follow:{guide}", who.id, guide) for guide in guides_for(state, who.id) if guide != who.guide
    ]
    options += [Option(f"switch:{other.id}", other.id, "planner") for other in planners if other is not who]
    for underling in hirelings:
        if underling not in state.individuals:
            now = state.denizens[underling].guide or STAY
            guides = [guide for guide in (*guides_for(state, underling), STAY) if guide != now]
            options += [Option(f"escort:{underling}:{guide}", underling, guide) for guide in guides]
    return options


def _pinned(plan: list[Phase], source: str, index: int) -> list[Phase]:
    """An extra phase moves to `index`; a pony, which can pay for many, just takes one more."""
    once = source not in NATIVE_HORSES and source not in GAITS
    freed = [replace(phase, pinned=False) if once and phase.source == source else phase for phase in plan]
    freed[index] = replace(freed[index], source=source, pinned=True)
    return freed


@cache
def _move(name: str, target: str, near: bool) -> Option:
    return Option(f"add:move:{target}", name, target, (("near", True),) if near else ())


@lru_cache(maxsize=2048)
def _moves(name: str, near: tuple[str, ...], above: bool, below: bool, may_leave: bool) -> tuple[Option, ...]:
    places = (*TERRAIN, EDGE) if may_leave else TERRAIN
    return tuple(_move(name, to, to in near) for to in places if (below if is_cave(to) else above))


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
            near = tuple(road.to for road in board.usable_roads(here, budget.discoveries))
            options += _moves(who.id, near, may_enter[0], may_enter[1], who.employer is None)
    movable = [extra.source for extra in budget.extras if extra.where]
    for source in [*movable, budget.pony] if budget.pony else movable:
        legs = plans.walk(board, budget, plan)
        for index, phase in enumerate(plan):
            suitable = phase.source != source and (
                phase.target if source == budget.pony else legs[index].start
            )
            if suitable and plans.fits(budget, _pinned(plan, source, index)):
                options.append(Option(f"pin:{source}:{index}", source, f"phase:{index}"))
    return [*options, CLEAR] if plan or who.guide else options

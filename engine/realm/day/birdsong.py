"""6.1, 6.2: a new day, and recording it."""

from dataclasses import replace

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.board import Board
from engine.realm.chits import is_spent
from engine.realm.content import GAITS, NATIVE_HORSES, kind_of
from engine.realm.day import plans
from engine.realm.day.budgets import budget_of, phase_options
from engine.realm.day.improvising import improvises
from engine.realm.day.phantoms import conjure_phantasms
from engine.realm.endings import end_game
from engine.realm.hiding import PHANTASM
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import MIST, Period
from engine.realm.variants.sudden_death import pass_to_next_game
from engine.realm.variants.turning import turn_tiles
from engine.realm.variants.weather import begin_day, dawn_steps

CLEAR = Option("clear")
STAY = "stay"


@step("birdsong")
def birdsong(table: RealmTable) -> None:
    state = table.state
    state.period = Period.BIRDSONG
    anew = pass_to_next_game(state)
    begin_day(table, anew=bool(anew))
    turn_tiles(table)
    returning = [seat for seat in state.fallen if state.seats[seat].returns_on <= state.day]
    table.then(
        *anew, *(Step("restart", (str(seat),)) for seat in returning), *dawn_steps(state), Step("gather")
    )


@step("gather")
def gather(table: RealmTable) -> None:
    state = table.state
    if not (state.characters or state.fallen or state.newcomers):
        end_game(table, "nobody-left")
        return
    for denizen in state.denizens.values():
        denizen.hidden = False
    conjure_phantasms(table)
    in_seat_order = sorted(state.characters, key=lambda who: who.seat)
    table.then(*(Step("plan", (who.id,)) for who in in_seat_order), Step("sunrise"))


def guides_for(state: State, name: str) -> list[str]:
    """6.2.7, 6.3.1: whom an individual or underling may follow."""
    figure = state.figure(name)
    if isinstance(figure, Individual) and (figure.road or is_spent(figure) or kind_of(name) == PHANTASM):
        return []
    here = state.individuals_in(figure.place or "")
    return [guide.id for guide in here if guide.id != name and guide.form != MIST]


@step("plan")
def record_day(table: RealmTable, name: str) -> Rule[None]:
    """6.2.3-7, 6.3.1: a character's day and his hirelings'. They start by following yesterday's guides."""
    state = table.state
    character = state.individuals[name]
    hirelings = [*state.hirelings_of(name), *(phantom.id for phantom in state.phantoms_of(name))]
    planners = [
        character,
        *(state.individuals[leader] for leader in hirelings if leader in state.individuals),
    ]
    for hireling in hirelings:
        figure, guides = state.figure(hireling), guides_for(state, hireling)
        if figure.last_guide:
            figure.guide = next((guide for guide in (figure.last_guide, name) if guide in guides), None)
    proposed = {hireling: state.figure(hireling).guide for hireling in hirelings}
    yield from (_choose_guides if state.variant.improvise else _record)(state, planners, hirelings)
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


def _record(state: State, planners: list[Individual], hirelings: list[str]) -> Rule[None]:
    board, budgets = state.board, {who.id: budget_of(state, who) for who in planners}
    who = character = planners[0]
    while True:
        options = _options(board, budgets[who.id], who) + _company_options(state, who, planners, hirelings)
        unfinished = plans.opening_refusal(board, budgets[character.id], character.plan, None)
        if not unfinished or improvises(state, character):
            options.append(FINISH)
        chosen = yield from ask(who, Ask.PLAN, options, private=True)
        if chosen.id == DONE:
            return
        if chosen.verb not in ("switch", "escort"):
            who.plan = plans.sourced(board, budgets[who.id], _revised(who, chosen))
        who = _marshal(state, who, chosen)


def _choose_guides(state: State, planners: list[Individual], hirelings: list[str]) -> Rule[None]:
    """1.3: following is all that is left to record, and it is not asked about where nobody could follow."""
    who, routine = planners[0], True
    if not any(guides_for(state, name) for name in (who.id, *hirelings)):
        return
    while True:
        options = [*_company_options(state, who, planners, hirelings), *[CLEAR] * bool(who.guide), FINISH]
        chosen = yield from ask(who, Ask.COMPANY, options, private=True, routine=routine, default=DONE)
        if chosen.id == DONE:
            return
        who, routine = _marshal(state, who, chosen), False


def _marshal(state: State, who: Individual, chosen: Option) -> Individual:
    """Notes what a choice does to who follows whom, and returns whose day is now in hand."""
    if chosen.verb == "switch":
        return state.individuals[piece_of(chosen)]
    if chosen.verb == "escort":
        state.denizens[piece_of(chosen)].guide = None if chosen.place == STAY else chosen.place
    else:
        who.guide = chosen.place if chosen.verb == "follow" else None
    return who


def _revised(who: Individual, chosen: Option) -> list[Phase]:
    if chosen.verb == "pin":
        return _pinned(who.plan, piece_of(chosen), int(place_of(chosen).partition(":")[2]))
    if chosen.verb != "add":
        return []
    return [*who.plan, plans.phase_of(chosen)]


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


def _options(board: Board, budget: plans.Budget, who: Individual) -> list[Option]:
    plan = who.plan
    here = plans.destination(board, budget, plan)
    options = phase_options(board, budget, who, here, plans.judge(board, budget, plan, here))
    movable = {extra.source: extra for extra in budget.extras if extra.where}
    for source in [*movable, budget.pony] if budget.pony else movable:
        legs = plans.walk(board, budget, plan)
        for index, phase in enumerate(plan):
            suitable = phase.source != source and (
                phase.target
                if source == budget.pony
                else legs[index].start and plans.covers(movable[source], phase)
            )
            if suitable and plans.fits(budget, _pinned(plan, source, index)):
                options.append(Option(f"pin:{source}:{index}", source, f"phase:{index}"))
    return [*options, CLEAR] if plan or who.guide else options

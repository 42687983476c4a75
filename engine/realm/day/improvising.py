"""Choosing each phase as it comes, by Prophecy, the Timeless Jewel or agreement (1.3)."""

from dataclasses import replace

from engine.core.decisions import DONE, Rule
from engine.realm.asking import FINISH, Ask, ask
from engine.realm.board import is_cave
from engine.realm.content import GAITS
from engine.realm.day import plans
from engine.realm.day.budgets import budget_of, phase_options
from engine.realm.day.party import followers_of
from engine.realm.effects import effects_on
from engine.realm.state import Individual, Phase, RealmTable, State
from engine.realm.terms import Activity
from engine.realm.variants.aloft import looks_down


def improvises(state: State, who: Individual) -> bool:
    return any(effect.improvises for effect in effects_on(state, who))


def begin_improvising(state: State, who: Individual) -> None:
    """A character who has the power sets the rest of his record aside."""
    if not who.improvising and not who.employer and improvises(state, who):
        who.improvising = True
        del who.plan[who.phases_begun :]


def plain_phases_left(who: Individual, budget: plans.Budget) -> list[str]:
    """6.2.2: the source of each Basic, Sunlight and Sheltered phase that he has yet to use."""
    used, sunlight = [done.source for done in who.plan], 0 if who.underground else budget.sunlight
    granted = {
        plans.BASIC: budget.basic,
        plans.SUNLIGHT: sunlight,
        plans.SHELTERED: 0 if who.unsheltered else budget.sheltered,
    }
    return [source for source, count in granted.items() for _ in range(count - used.count(source))]


def source_for(state: State, who: Individual, budget: plans.Budget, phase: Phase) -> str | None:
    """What would pay for one more phase: the narrowest source first, and only one horse a day."""
    used, here = [done.source for done in who.plan], None if who.road else who.place
    into_cave = phase.target is not None and is_cave(phase.target)
    forfeited = (plans.SUNLIGHT,) if into_cave else (plans.SHELTERED,) * plans.leaves_shelter(budget, phase)
    if phase.activity in budget.barred or any(source in used for source in forfeited):
        return None
    horse = next((source for source in used if source in GAITS), None)
    extras = [
        extra
        for extra in budget.extras
        if extra.source not in used
        and plans.covers(extra, phase)
        and plans.suits(extra, here, budget, phase.at)
    ]
    sources = [
        e.source
        for e in sorted(extras, key=lambda e: e.activity is None)
        if not (horse and e.source in GAITS)
    ]
    if budget.from_afar or not plans.needs_far_sight(phase) or looks_down(state, who, phase):
        sources += [one for one in plain_phases_left(who, budget) if one not in forfeited]
    moves = [done.source for done in who.plan if done.activity is Activity.MOVE]
    if (
        budget.pony
        and phase.activity is Activity.MOVE
        and moves
        and horse in (None, budget.pony)
        and moves[-1] != horse
    ):
        # The pony would leave followers behind.
        sources.insert(len(sources) if followers_of(state, who) else 0, budget.pony)
    return next(iter(sources), None)


def choose_phase(table: RealmTable, who: Individual) -> Rule[bool]:
    """Add his next phase to his record. Says whether there is one: every turn has at least a blank."""
    state, budget = table.state, budget_of(table.state, who)

    def allows(phase: Phase) -> bool:
        if budget.aloft:
            return phase.at in budget.aloft and phase.activity is Activity.FLY
        first = Activity.REST if budget.must_rest else Activity.MOVE if budget.road else phase.activity
        return phase.activity is first and source_for(state, who, budget, phase) is not None

    options = phase_options(state.board, budget, who, who.aloft or budget.start, allows)
    may_stop = not options or not (budget.aloft or budget.road or (budget.must_rest and not who.plan))
    finish = replace(FINISH, details=(("left", len(plain_phases_left(who, budget))),))
    chosen = yield from ask(who, Ask.PHASE, options + [finish] * may_stop)
    if chosen.id == DONE and who.plan:
        return False
    phase = Phase(Activity.BLANK) if chosen.id == DONE else plans.phase_of(chosen)
    who.plan.append(replace(phase, source=source_for(state, who, budget, phase) or plans.BASIC))
    if chosen.id == DONE:
        who.improvising = False
    return True


def forfeit_phase(state: State, who: Individual, activity: Activity) -> bool:
    """Use up a phase that he could have spent on this activity, if he has one."""
    source = source_for(state, who, budget_of(state, who), Phase(activity))
    if source:
        who.plan.append(Phase(Activity.BLANK, source=source))
        who.phases_begun += 1
    return source is not None

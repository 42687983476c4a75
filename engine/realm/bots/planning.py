"""Putting a day together: of all short routes, with their hides and chores, the one that promises most."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.core.bots import Advice
from engine.core.decisions import DONE
from engine.realm.board import is_cave, phases_to_enter
from engine.realm.bots.chores import Chore, Chores
from engine.realm.bots.errands import Errand, Errands
from engine.realm.bots.perils import FLIGHT, Perils
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import PHASE
from engine.realm.bots.ways import NEVER, SEARCHES_FOR_A_ROAD
from engine.realm.content import GAITS, breed_of
from engine.realm.day import plans
from engine.realm.day.plans import Budget
from engine.realm.effects import ExtraPhase
from engine.realm.map_chits import shelters
from engine.realm.state import Phase
from engine.realm.terms import EDGE, ENHANCED, Activity, Curse, DiceTable
from engine.realm.variants.weather import AT_DAWN, is_harmed_at
from engine.realm.views import View

HIDE = Phase(Activity.HIDE)
MOST_HIDES = 3
ERRANDS_TRIED = 3
SLOWEST_RATE = 1.2
Step = tuple[Phase, float]
"""A phase, and what it brings if he gets to do it."""


@dataclass(frozen=True, slots=True)
class Day:
    steps: tuple[Step, ...]
    end: str
    promise: float

    @property
    def phases(self) -> list[Phase]:
        return [phase for phase, _ in self.steps]


class Planner:
    def __init__(self, situation: Situation, budget: Budget, hidden: bool = False) -> None:
        self._situation, self._board, self._hidden = situation, situation.view.board, hidden
        self._budget = replace(
            budget, extras=tuple(filter(lambda extra: _is_sure(extra, budget), budget.extras))
        )
        self._chores, self._perils = Chores(situation), Perils(situation)
        self._errands = Errands(situation, self._budget, self._chores)
        self._hiding: dict[str, float] = {}
        self.days = self._choose()
        """The best first."""

    def _choose(self) -> list[Day]:
        """An errand on which no day is worth setting out gives way to the next, and then to boldness."""
        *errands, lying_low = self._errands.ranked()
        for boldness in (1, 3):
            for errand in errands[:ERRANDS_TRIED]:
                days = self._set_out(errand, boldness)
                if not self._is_idle(days[0]):
                    return days
        return self._set_out(lying_low, 1)

    def _set_out(self, errand: Errand, boldness: float) -> list[Day]:
        self.errand, self._rate = errand, boldness * max(SLOWEST_RATE, errand.rate)
        self._ahead = self._errands.ways.towards(errand.places)
        self._first_night = self._errands.first_night(errand)
        days = (day for opening, route in self._routes() for day in self._days(opening, route))
        return sorted(days, key=lambda day: -day.promise)

    def _is_idle(self, day: Day) -> bool:
        start, places = self._budget.place, self.errand.places
        if (
            self._budget.road
            or self._hidden
            or day.end in places
            or sum(gain for _, gain in day.steps) > PHASE
        ):
            return False
        return day.end not in self._ahead or self._ahead[day.end].days >= self._ahead[start].days

    def _routes(self) -> Iterator[tuple[list[Phase], list[str]]]:
        """What the rules make him do first, and then the clearings that he goes on to."""
        budget = self._budget
        if budget.road:
            openings = [_moves(budget, [end]) for end in budget.road_ends if end != EDGE]
            partial = [openings[0][:count] for count in range(len(openings[0]), 1, -1)]
            attempt = next((one for one in partial if plans.fits(budget, one)), openings[0][:1])
            openings = [opening for opening in openings if plans.fits(budget, opening)] or [attempt]
        else:
            openings = [[Phase(Activity.REST)] * budget.must_rest]
        for opening in openings:
            start = (opening[0].target if opening else None) or budget.place
            routes = [[start]]
            for route in routes:
                yield opening, route
                for onward in () if budget.must_fly else plans.steps_from(self._board, budget, route[-1]):
                    if (
                        onward != EDGE
                        and onward not in route
                        and plans.fits(budget, opening + _moves(budget, [*route[1:], onward]))
                    ):
                        routes.append([*route, onward])

    def _days(self, opening: list[Phase], route: list[str]) -> Iterator[Day]:
        """He hides before he moves, unless he can step away from monsters first."""
        slips_away = len(route) > 1 and route[0] in self._situation.monsters and not opening
        for before in (0, 1) if slips_away else (0,):
            first, rest = (
                _moves(self._budget, route[1 : 1 + before]),
                _moves(self._budget, route[1 + before :]),
            )
            for hides in range(
                before, 1 if self._hidden or self._situation.view.calendar.bars_hiding else MOST_HIDES + 1
            ):
                phases = [*opening, *first, *[HIDE] * hides, *rest]
                if not plans.fits(self._budget, phases):
                    break
                yield self._judge(self._filled(phases, route, len(opening)), route)

    def _filled(self, phases: list[Phase], route: list[str], opened: int) -> list[Step]:
        """Business where he starts comes before he leaves; all other chores, where he ends."""
        steps: list[Step] = [(phase, 0) for phase in phases]
        parting = (
            self._chores.dealings(route[0])[:1]
            if len(route) > 1 and route[0] in self._situation.traders
            else []
        )
        for chore in parting:
            trial = [*steps[:opened], (Phase(chore.activity), chore.gain), *steps[opened:]]
            if chore.gain > 2 * PHASE and route[-1] not in self._situation.traders and self._fits(trial):
                steps = trial
        for chore in self._chores_at(route[-1]):
            more = [(Phase(chore.activity), chore.gain / chore.phases)] * chore.phases
            again = chore.activity is Activity.ENCHANT and any(
                one.activity is chore.activity for one, _ in steps
            )
            if chore.activity not in self._budget.barred and not again and self._fits(steps + more):
                steps += more
        return steps

    def _fits(self, steps: Sequence[Step]) -> bool:
        return plans.fits(self._budget, [phase for phase, _ in steps])

    def _chores_at(self, clearing: str) -> list[Chore]:
        chores, ways = self._chores.at(clearing), self._errands.ways
        road = self._ahead[clearing].via if clearing in self._ahead else None
        if not (road and ways.is_secret(road)) or self._chores.prospector.blind:
            return chores
        found = self._rate * ways.phase_in(clearing)
        seeking = [
            Chore(Activity.SEARCH, found * (1.1 - turn / SEARCHES_FOR_A_ROAD / 4)) for turn in range(4)
        ]
        return sorted(chores + seeking, key=lambda chore: -chore.gain / chore.phases)

    def _hide_chance(self, clearing: str) -> float:
        if clearing not in self._hiding:
            squeaks = Curse.SQUEAK in self._situation.who.curses
            self._hiding[clearing] = (
                0 if squeaks else self._situation.chances(DiceTable.HIDE, clearing)["hidden"]
            )
        return self._hiding[clearing]

    def _judge(self, steps: list[Step], route: list[str]) -> Day:
        """7.12.2: whoever ends a phase in sight of monsters goes no further."""
        here, climbed, promise = route[0], 0, 0.0
        behind = (
            next((end for end in self._budget.road_ends if end != here), None) if self._budget.road else None
        )
        hidden, seen = (1.0, 0.0) if self._hidden else (0.0, 1.0)
        for phase, gain in steps:
            promise += (hidden + seen) * gain
            if phase is HIDE:
                vanished = seen * self._hide_chance(here)
                hidden, seen = hidden + vanished, seen - vanished
                promise += 0.001
            elif phase.target:
                climbed += 1
                if climbed == phases_to_enter(phase.target, self._budget.climb):
                    behind, here, climbed = behind if here == phase.target else here, phase.target, 0
            promise -= self._exposure(here, at_dawn=False)
            on_the_road = climbed and self._budget.road and here == phase.target
            if seen and here in self._situation.monsters and not on_the_road:
                promise += seen * (self._exposed(here, behind) + self._outlook_when_caught(here, behind))
                seen = 0
        ambush = 0 if behind in self._situation.monsters else self._perils.evening(here).hidden
        promise += (
            hidden * ambush + seen * self._exposed(here, behind) + (hidden + seen) * self._outlook(here)
        )
        return Day(tuple(steps), here, promise - self._exposure(here, at_dawn=True))

    def _exposure(self, clearing: str, *, at_dawn: bool) -> float:
        """10.D.1: what harsh weather costs him there. The fewer asterisks he has left, the dearer each is."""
        who, special = self._situation.who, self._situation.view.calendar.weather.special
        if (special in AT_DAWN) != at_dawn or not is_harmed_at(special, clearing, self._budget.dwellings):
            return 0
        left = sum(who.values_of(chit).effort for chit in who.chits if chit in who.pieces)
        return 0 if who.form else PHASE * (1 + 4 / (1 + left))

    def _exposed(self, here: str, behind: str | None) -> float:
        return (
            self._perils.cornered(here)
            if behind in self._situation.monsters
            else self._perils.evening(here).exposed
        )

    def _outlook_when_caught(self, here: str, behind: str | None) -> float:
        """If he will run, he has not really arrived."""
        runs = self._perils.fight(self._situation.monsters[here], False) <= -FLIGHT
        return min(self._outlook(here), self._outlook(behind)) if runs and behind else self._outlook(here)

    def _outlook(self, clearing: str) -> float:
        """For the days after."""
        days = self._ahead[clearing].days if clearing in self._ahead else NEVER * bool(self._ahead)
        to_come = self._first_night - self._rate * (days + 0.15 * is_cave(clearing)) if days else 0
        return self._errands.discovery(clearing) + to_come

    def advice(self, day: Day, option: str, then: Sequence[str]) -> Advice:
        errand, moved = self.errand, day.end != self._budget.place
        busiest = max(day.steps, key=lambda step: step[1], default=(HIDE, 0))[0].activity
        stays = not moved and day.end not in errand.places
        if stays and busiest in (Activity.REST, Activity.TRADE, Activity.HIRE, Activity.ENCHANT):
            return Advice(option, f"plan-{busiest}", then=tuple(then))
        start, end = (self._ahead.get(place) for place in (self._budget.place, day.end))
        if start and end and end.days > start.days:
            return Advice(option, "plan-step-aside", then=tuple(then))
        notes = {
            "on_the_way": bool(errand.places) and day.end not in errand.places,
            "hides": day.phases.count(HIDE),
            "guarded": day.end in self._situation.monsters and errand.reason != "hunt" and HIDE in day.phases,
        }
        return Advice(option, f"plan-{errand.reason}", (*errand.values, *notes.items()), tuple(then))

    def wanted_road(self) -> str | None:
        """The kind of secret road that he needs to find where he stands."""
        here = self._situation.who.place
        road = self._ahead[here].via if here in self._ahead else None
        return road.kind if road and self._errands.ways.is_secret(road) else None


def _moves(budget: Budget, clearings: Sequence[str]) -> list[Phase]:
    return [Phase(Activity.MOVE, to) for to in clearings for _ in range(phases_to_enter(to, budget.climb))]


def _is_sure(extra: ExtraPhase, budget: Budget) -> bool:
    return extra.activity not in ENHANCED and (not extra.where or plans.suits(extra, budget.start, budget))


def usual_budget(situation: Situation) -> Budget:
    """Outside Birdsong the view has none."""
    who, view = situation.who, situation.view
    sunless = (is_cave(who.place) and not who.road) or any(one.forgoes_sunlight for one in situation.effects)
    horses = [item.id for item in who.belongings if item.active and item.id in GAITS]
    weather, roofs = view.calendar.weather, shelters(view.dwellings)
    return Budget(
        basic=weather.basic,
        sunlight=0 if sunless else weather.sunlight,
        sheltered=weather.sheltered if not who.road and (is_cave(who.place) or who.place in roofs) else 0,
        shelters=roofs,
        climb=view.calendar.climb,
        extras=tuple(effect.extra_phase for effect in situation.effects if effect.extra_phase),
        place=who.place,
        road=who.road,
        entering=who.road == EDGE,
        discoveries=situation.own.discoveries,
        dwellings=tuple(view.dwellings.values()),
        pony=next((horse for horse in horses if breed_of(horse).bonus == "double_move"), None),
        form=who.form,
    )


_latest: list[tuple[View, Planner]] = []


def _planner_for(situation: Situation, budget: Budget) -> Planner:
    """He is asked again after each phase that he records, and nothing else has changed."""
    unplanned = replace(situation.view, own=replace(situation.own, plan=()), owned={})
    for view, planner in _latest[:]:
        if view == unplanned:
            return planner
    planner = Planner(situation, budget)
    _latest[:] = [(unplanned, planner)]
    return planner


def plan_day(situation: Situation) -> Advice:
    own = situation.own
    if not situation.is_his_own_choice:
        return situation.say(f"switch:{own.id}", "own-day-first")
    assert own.budget
    if own.budget.aloft:
        first, *rest = [
            f"add:fly:{own.budget.aloft[0]}",
            *["add:hide"] * (own.budget.basic + own.budget.sunlight - 1),
        ]
        return situation.say(DONE, "plan-land") if own.plan else situation.say(first, "plan-land", rest)
    planner = _planner_for(situation, own.budget)
    day = planner.days[0]
    wanted, recorded = list(map(plans.option_id, day.phases)), list(map(plans.option_id, own.plan))
    begun = wanted[: len(recorded)] == recorded and not situation.who.guide
    todo = wanted[len(recorded) :] if begun else ["clear", *wanted]
    return planner.advice(day, todo[0] if todo else DONE, todo[1:])


def next_phase(situation: Situation) -> Advice:
    """1.3, Prophecy: he plans the rest of the day afresh before each phase."""
    if not situation.is_his_own_choice:
        return situation.say(DONE if situation.can(DONE) else situation.decision.options[0], "stay-put")
    who, budget = situation.who, usual_budget(situation)
    used = [phase.source for phase in who.phases]
    caves = any(is_cave(phase.target or "") for phase in who.phases)
    budget = replace(
        budget,
        basic=max(0, budget.basic - used.count(plans.BASIC)),
        sunlight=0 if caves else max(0, budget.sunlight - used.count(plans.SUNLIGHT)),
        sheltered=max(0, budget.sheltered - used.count(plans.SHELTERED)),
        extras=tuple(extra for extra in budget.extras if extra.source not in used),
        barred=tuple(
            one for one in Activity if not any(f"add:{one}" in o.id for o in situation.offered("add"))
        ),
    )
    last = who.phases[-1].target if who.phases else None
    climbing = (
        last
        and phases_to_enter(last) > 1
        and sum(phase.target == last for phase in who.phases) % budget.climb
    )
    if climbing and situation.can(f"add:move:{last}"):
        return situation.say(f"add:move:{last}", "finish-climb")
    planner = Planner(situation, budget, who.hidden)
    for day in planner.days:
        option = plans.option_id(day.phases[0]) if day.steps else DONE
        if situation.can(option):
            return planner.advice(day, option, ())
    return situation.let_pass()

"""Turns the planner's gestures into the engine's options, and foresees where a plan leads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine import Refusal
from engine.realm.belongings import CARPET
from engine.realm.board import CLEARINGS, TERRAIN, phases_to_enter, tile_of
from engine.realm.content import CREATURES, values_of
from engine.realm.day import plans
from engine.realm.odds import hide_chance
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Action, Activity, Curse, Weight
from engine.realm.variants.aloft import airborne
from engine.realm.views import CastingView, View
from game.realm.board import people


@dataclass(frozen=True, slots=True)
class Journey:
    """The Move or Fly phases that lead to a goal, of which the first `fitting` can be recorded today."""

    steps: tuple[str, ...]
    fitting: int
    refusal: Refusal | None

    @property
    def phases(self) -> list[Phase]:
        return [phase_to(step) for step in self.steps[: self.fitting]]


def phase_to(place: str) -> Phase:
    """One flies to a tile, and moves to anything else."""
    return Phase(Activity.FLY, at=place) if place in CLEARINGS else Phase(Activity.MOVE, place)


class Draft:
    """The plan of one of the viewer's individuals. Make a new one whenever the view changes.

    It is made for the shape and the wings that the `woken` spells will give him.
    """

    def __init__(
        self,
        view: View,
        name: str,
        budget: plans.Budget,
        plan: Sequence[Phase] = (),
        guides: Sequence[str] = (),
        woken: Sequence[CastingView] = (),
    ) -> None:
        self.view = view
        self.board = view.board
        self.who = view.individuals[name]
        self.form = next((casting.form for casting in woken if casting.form), self.who.form)
        self._carpet = any(casting.spell == CARPET for casting in woken)
        if self.form != self.who.form:
            budget = replace(budget, form=self.form, can_fly=CREATURES[self.form or ""].flies)
        elif self._carpet and not self.form:
            budget = replace(budget, can_fly=True)
        self.budget = budget
        self.plan = list(plan)
        self.guides = [guide for guide in guides if guide != self.who.guide]
        self.end = plans.destination(self.board, self.budget, self.plan)
        self._journeys: dict[str, Journey | None] = {}

    @classmethod
    def at_birdsong(cls, view: View, name: str, woken: Sequence[CastingView] = ()) -> "Draft":
        own = view.owned[name]
        assert own.budget
        return cls(view, name, own.budget, own.plan, own.guides, woken)

    def legs(self, plan: Sequence[Phase]) -> list[plans.Leg]:
        return plans.walk(self.board, self.budget, plan)

    def sourced(self, plan: Sequence[Phase]) -> list[Phase]:
        return plans.sourced(self.board, self.budget, plan)

    # ---- changing it
    def refusal_to_add(self, plan: Sequence[Phase], phase: Phase) -> Refusal | None:
        return plans.refusal(self.board, self.budget, plan, phase)

    def refusal(self, plan: Sequence[Phase]) -> Refusal | None:
        """Why a whole plan could not be recorded, phase by phase."""
        loose = _unpinned(plan)
        found = (self.refusal_to_add(loose[:index], phase) for index, phase in enumerate(loose))
        return next(filter(None, found), None)

    def options_for(self, plan: Sequence[Phase]) -> list[str]:
        """The choices that make this the plan, keeping the sources that the player has pinned."""
        if list(plan[: len(self.plan)]) == self.plan:
            return [plans.option_id(phase) for phase in plan[len(self.plan) :]]
        options = ["clear", *map(plans.option_id, plan)]
        for index, (phase, loose) in enumerate(zip(plan, self.sourced(_unpinned(plan)), strict=True)):
            if phase.pinned and phase.source != loose.source and plans.fits(self.budget, plan):
                options.append(f"pin:{phase.source}:{index}")
        return options

    @property
    def must_land(self) -> bool:
        """8.3.8e.2: he flew out of a fight, and has yet to say where he comes down."""
        return bool(self.budget.aloft) and self.who.fled and not self.plan

    @property
    def only_flies(self) -> bool:
        return self.must_land or self.budget.must_fly

    def journey(self, goal: str) -> Journey | None:
        """To a tile by air; to a clearing by known roads, or failing those by undiscovered ones."""
        if goal not in self._journeys:
            steps: list[str] | None
            if goal in CLEARINGS:
                steps = self._flight(goal)
            else:
                steps = self._route(self.budget, goal) or self._route(self._hopeful, goal)
            self._journeys[goal] = self._fit(steps) if steps else None
        return self._journeys[goal]

    def _flight(self, tile: str) -> list[str]:
        if self.must_land:
            ways = [
                [first, *plans.flight(self.board, first, tile) * (first != tile)]
                for first in self.budget.aloft
            ]
            return min(ways, key=len) if self.budget.can_fly or tile in self.budget.aloft else []
        return plans.flight(self.board, self.end, tile) if self.end else []

    def _route(self, budget: plans.Budget, goal: str) -> list[str] | None:
        """After a flight, from the luckiest landing."""
        if self.end is None or self.end not in CLEARINGS:
            return plans.route(self.board, budget, self.plan, goal)
        landings = (replace(budget, place=place, road=None, aloft=()) for place in CLEARINGS[self.end])
        routes = (plans.route(self.board, landed, [], goal) for landed in landings)
        return min(filter(None, routes), key=len, default=None)

    def step(self, target: str) -> Journey:
        """Straight along one road, known or not."""
        return self._fit([target] * phases_to_enter(target, self.budget.climb))

    def _fit(self, steps: list[str]) -> Journey:
        plan, fitting, refusal = list(self.plan), 0, None
        for count, step in enumerate(steps, 1):
            if refusal := self.refusal_to_add(plan, phase_to(step)):
                break
            plan.append(phase_to(step))
            # Half a climb is wasted, unless he must spend it to get off the road (8.3.8d.1).
            if self.end is None or steps[count : count + 1] != [step]:
                fitting = count
        return Journey(tuple(steps), fitting, refusal)

    @cached_property
    def _hopeful(self) -> plans.Budget:
        hidden = (road.discovery for roads in self.board.roads.values() for road in roads)
        return replace(self.budget, discoveries=tuple(dict.fromkeys(filter(None, hidden))))

    def _fits_today(self, goal: str) -> bool:
        journey = self.journey(goal)
        return journey is not None and journey.fitting == len(journey.steps)

    @cached_property
    def within_reach(self) -> frozenset[str]:
        """The clearings that known ways lead to in the phases left."""
        reached: set[str] = set()
        frontier = [] if self.only_flies else list(self._neighbours(self.end))
        for place in frontier:
            if place in TERRAIN and place not in reached and place != self.end and self._fits_today(place):
                reached.add(place)
                frontier += self._neighbours(place)
        return frozenset(reached)

    @cached_property
    def within_flight(self) -> frozenset[str]:
        return frozenset(filter(self._fits_today, CLEARINGS.of(self.view.realms)))

    def _neighbours(self, place: str | None) -> Sequence[str]:
        if place is None:
            return self.budget.road_ends
        starts = CLEARINGS.get(place, (place,))
        return [to for start in starts for to in plans.steps_from(self.board, self.budget, start)]

    @cached_property
    def ventures(self) -> list[str]:
        """Where undiscovered roads, and the road off the map, lead from the end of the plan."""
        roads = () if self.only_flies else self.board.roads.get(self.end or "", ())
        known = self._neighbours(self.end)
        return [
            road.to for road in roads if (not self.who.employer if road.to == EDGE else road.to not in known)
        ]

    # ---- foreseeing
    @property
    def lift(self) -> Weight | None:
        """The strength of his best Fly chit."""
        chits = [*map(self.who.values_of, self.who.pieces), *[values_of(f"{CARPET}.fly")] * self._carpet]
        return max((chit.strength for chit in chits if chit.action is Action.FLY), default=None)

    def _in_the_air(self, plan: Sequence[Phase]) -> list[int]:
        """10.A.3: the phases other than Fly that he does without landing."""
        return airborne(plan, lands_first=self.who.fled) if self.view.variant.flying_activities else []

    def stays_up(self, plan: Sequence[Phase], index: int) -> bool:
        """Whether someone who is flying in this phase is still flying in the next."""
        flies_on = index + 1 < len(plan) and plan[index + 1].activity is Activity.FLY
        return flies_on or index + 1 in self._in_the_air(plan)

    def landing_after(self, plan: Sequence[Phase], index: int) -> str | None:
        """The tile in which he comes down as this phase ends, if he does."""
        flying = plan[index].activity is Activity.FLY or index in self._in_the_air(plan)
        if not flying or self.stays_up(plan, index):
            return None
        return next(phase.at for phase in plan[index::-1] if phase.activity is Activity.FLY)

    def landing_chance(self, tile: str, target: str) -> float:
        """7.3.3b.1: that he lands in the target of his next Move, or one step from it."""
        lucky = [place for place in CLEARINGS[tile] if target in (place, *self._neighbours(place))]
        return len(lucky) / len(CLEARINGS[tile])

    def hide_chance(self, place: str | None) -> float:
        if self.view.calendar.bars_hiding:
            return 0.0
        if place is None or tile_of(place) not in CLEARINGS or Curse.SQUEAK in self.who.curses:
            return 0.0
        clearings = CLEARINGS.get(place, (place,))
        return sum(hide_chance(self.who.effects, clearing) for clearing in clearings) / len(clearings)

    def hidden_after(self, plan: Sequence[Phase]) -> float:
        """7.1.2, 7.4.1: a turn begins unhidden, and any one success hides him until he flies (7.3.3a)."""
        exposed = 1.0
        for phase, leg in zip(plan, self.legs(plan), strict=True):
            if phase.activity is Activity.HIDE:
                exposed *= 1 - self.hide_chance(leg.start)
            elif phase.activity is Activity.FLY:
                exposed = 1.0
        return 1 - exposed

    def partners(self, phase: Phase, leg: plans.Leg) -> list[str] | None:
        """Who is there today for a Trade or Hire phase; `None` for any other, or after a flight."""
        if leg.start in CLEARINGS:
            return None
        if phase.activity is Activity.TRADE:
            return people.traders_in(self.view, leg.start or EDGE)
        if phase.activity is Activity.HIRE:
            return people.groups_for_hire(self.view, leg.start or EDGE, self.who.employer or self.who.id)
        return None


def _unpinned(plan: Sequence[Phase]) -> list[Phase]:
    return [Phase(phase.activity, phase.target, at=phase.at) for phase in plan]

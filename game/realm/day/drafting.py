"""Turns the planner's gestures into the engine's options, and foresees how a plan may go."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine import Refusal
from engine.realm.board import TERRAIN, phases_to_enter
from engine.realm.content import ITEMS, kind_of
from engine.realm.day import plans
from engine.realm.odds import hide_chance
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity, Curse
from engine.realm.views import View
from game.realm import words
from game.realm.board import people
from game.realm.board.dangers import monsters_in
from game.words import _


@dataclass(frozen=True, slots=True)
class Journey:
    """The Move phases that lead to a goal, of which the first `fitting` can be recorded today."""

    steps: tuple[str, ...]
    fitting: int
    refusal: Refusal | None

    @property
    def phases(self) -> list[Phase]:
        return [Phase(Activity.MOVE, step) for step in self.steps[: self.fitting]]


@dataclass(frozen=True, slots=True)
class Caution:
    """A `grave` one must be confirmed before the day begins."""

    text: str
    grave: bool


class Draft:
    """The plan of one of the viewer's individuals. Make a new one whenever the view changes."""

    def __init__(self, view: View, name: str) -> None:
        own = view.owned[name]
        assert own.budget
        self.view = view
        self.board = view.board
        self.budget = own.budget
        self.plan = list(own.plan)
        self.who = view.individuals[name]
        self.guides = [guide for guide in own.guides if guide != self.who.guide]
        self.end = plans.destination(self.board, self.budget, self.plan)
        self._journeys: dict[str, Journey | None] = {}

    def legs(self, plan: Sequence[Phase]) -> list[plans.Leg]:
        return plans.walk(self.board, self.budget, plan)

    def sourced(self, plan: Sequence[Phase]) -> list[Phase]:
        return plans.sourced(self.board, self.budget, plan)

    # ---- changing it
    def refusal(self, plan: Sequence[Phase]) -> Refusal | None:
        """Why a whole plan could not be recorded, phase by phase."""
        loose = _unpinned(plan)
        found = (plans.refusal(self.board, self.budget, loose[:i], phase) for i, phase in enumerate(loose))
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

    def journey(self, goal: str) -> Journey | None:
        """By known roads, or failing those by roads that are yet to be discovered."""
        if goal not in self._journeys:
            steps = plans.route(self.board, self.budget, self.plan, goal)
            if steps is None:
                steps = plans.route(self.board, self._hopeful, self.plan, goal)
            self._journeys[goal] = self._fit(steps) if steps else None
        return self._journeys[goal]

    def step(self, target: str) -> Journey:
        """Straight along one road, known or not."""
        return self._fit([target] * phases_to_enter(target))

    def _fit(self, steps: list[str]) -> Journey:
        plan, fitting, refusal = list(self.plan), 0, None
        for count, step in enumerate(steps, 1):
            if refusal := plans.refusal(self.board, self.budget, plan, Phase(Activity.MOVE, step)):
                break
            plan.append(Phase(Activity.MOVE, step))
            # Half a climb is wasted, unless he must spend it to get off the road (8.3.8d.1).
            if self.end is None or steps[count : count + 1] != [step]:
                fitting = count
        return Journey(tuple(steps), fitting, refusal)

    @cached_property
    def _hopeful(self) -> plans.Budget:
        hidden = (road.discovery for roads in self.board.roads.values() for road in roads)
        return replace(self.budget, discoveries=tuple(dict.fromkeys(filter(None, hidden))))

    @cached_property
    def within_reach(self) -> frozenset[str]:
        """The clearings that known roads lead to in the phases left."""
        reached: set[str] = set()
        frontier = list(self._neighbours(self.end))
        for place in frontier:
            if place in TERRAIN and place not in reached and place != self.end:
                journey = self.journey(place)
                if journey and not journey.refusal:
                    reached.add(place)
                    frontier += self._neighbours(place)
        return frozenset(reached)

    def _neighbours(self, place: str | None) -> Sequence[str]:
        if place is None:
            return self.budget.road_ends
        roads = self.board.usable_roads(place, self.budget.discoveries) if place in TERRAIN else ()
        return [road.to for road in roads]

    @cached_property
    def ventures(self) -> list[str]:
        """Where undiscovered roads, and the road off the map, lead from the end of the plan."""
        roads = self.board.roads.get(self.end or "", ())
        known = self._neighbours(self.end)
        return [
            road.to for road in roads if (not self.who.employer if road.to == EDGE else road.to not in known)
        ]

    # ---- foreseeing
    def hide_chance(self, place: str | None) -> float:
        if place not in TERRAIN or place is None or Curse.SQUEAK in self.who.curses:
            return 0.0
        return hide_chance(self.who.effects, place)

    def hidden_after(self, plan: Sequence[Phase]) -> float:
        """7.1.2, 7.4.1: a turn begins unhidden, and any one success hides him for the day."""
        exposed = 1.0
        for phase, leg in zip(plan, self.legs(plan), strict=True):
            if phase.activity is Activity.HIDE:
                exposed *= 1 - self.hide_chance(leg.start)
        return 1 - exposed

    @cached_property
    def cautions(self) -> list[Caution]:
        if self.who.guide:
            return list(filter(None, [self._circle()]))
        legs = self.legs(self.plan)
        found = [_leg_caution(number, leg) for number, leg in enumerate(legs, 1)]
        found += map(self._nobody_there, self.plan, legs)
        found += [self._blocking(legs), self._load(legs), self._outpacing(), *map(self._curse, self.plan)]
        if self.end == EDGE:
            found.append(
                Caution(_("Leaving the map ends your game, with the score that you have then."), True)
            )
        return list(dict.fromkeys(filter(None, found)))

    def partners(self, phase: Phase, leg: plans.Leg) -> list[str] | None:
        """Who is there today for a Trade or Hire phase; `None` for any other."""
        if phase.activity is Activity.TRADE:
            return people.traders_in(self.view, leg.start or EDGE)
        if phase.activity is Activity.HIRE:
            return people.groups_for_hire(self.view, leg.start or EDGE, self.who.employer or self.who.id)
        return None

    def _nobody_there(self, phase: Phase, leg: plans.Leg) -> Caution | None:
        """Only the end of somebody else's turn could bring anyone in time (7.13.4-5)."""
        if self.partners(phase, leg) != [] or leg.start is None:
            return None
        trading = phase.activity is Activity.TRADE
        text = (
            _("There is nobody to trade with at {place}.")
            if trading
            else _("There is nobody to hire at {place}.")
        )
        return Caution(text.format(place=words.name(leg.start)), len(self.view.individuals) == 1)

    def _circle(self) -> Caution | None:
        """6.3.2."""
        guide = self.who.guide
        for _step in self.view.individuals:
            if guide == self.who.id:
                return Caution(_("Those who follow each other in a circle do nothing all day."), True)
            guide = guide and self.view.individuals[guide].guide
        return None

    def _outpacing(self) -> Caution | None:
        """7.11.6a."""
        if not any(phase.source == self.budget.pony for phase in self.plan):
            return None
        view = self.view
        followers = (
            name
            for name in {**view.individuals, **view.denizens}
            if people.guide_of(view, name) == self.who.id
        )
        slow = [name for name in followers if not people.rides_a_pony(view, name)]
        text = _("The pony's extra move will leave behind: {followers}.")
        return Caution(text.format(followers=words.counted(slow)), True) if slow else None

    def _blocking(self, legs: list[plans.Leg]) -> Caution | None:
        """7.12.2. A day with nothing recorded still has one blank phase."""
        for count, end in enumerate([leg.end for leg in legs] or [self.end], 1):
            monsters = [
                monster
                for monster in monsters_in(self.view, end or EDGE)
                if not any(effect.wards_off(kind_of(monster)) for effect in self.who.effects)
            ]
            if end and monsters and not self.hidden_after(self.plan[:count]):
                text = _("The monsters at {place} will block you and attack, unless you hide first.")
                return Caution(text.format(place=words.name(end)), False)
        return None

    def _load(self, legs: list[plans.Leg]) -> Caution | None:
        heavy = [item.id for item in self.who.belongings if ITEMS[item.id].weight > self.who.can_carry]
        if not heavy or all(leg.start in (None, leg.end) for leg in legs):
            return None
        text = _("You will leave behind what is too heavy to move with: {items}.")
        return Caution(text.format(items=", ".join(map(words.name, heavy))), True)

    def _curse(self, phase: Phase) -> Caution | None:
        curse = _FOILED_BY.get(phase.activity)
        if curse is None or curse not in self.who.curses:
            return None
        text = _("The curse {curse} will waste a phase of this plan.")
        return Caution(text.format(curse=words.name(curse)), True)


_FOILED_BY = {Activity.SEARCH: Curse.EYEMIST, Activity.REST: Curse.ILL_HEALTH, Activity.HIDE: Curse.SQUEAK}


def _unpinned(plan: Sequence[Phase]) -> list[Phase]:
    return [Phase(phase.activity, phase.target) for phase in plan]


def leg_trouble(warning: str) -> str:
    return {
        "no-road": _("No road leads there from where you will be."),
        "undiscovered-road": _("It takes a road that you must first discover by searching."),
        "half-climb": _("A mountain takes two Move phases in a row."),
        "wrong-place": _("This extra phase cannot be used where you will be."),
    }[warning]


def _leg_caution(number: int, leg: plans.Leg) -> Caution | None:
    if leg.warning is None:
        return None
    doomed = leg.warning != "undiscovered-road"
    text = _("Phase {number} will fail. {why}") if doomed else _("Phase {number} may fail. {why}")
    return Caution(text.format(number=number, why=leg_trouble(leg.warning)), doomed)

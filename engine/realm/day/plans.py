"""Which plans may be recorded and where they lead, as pure functions that the table shares."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.decisions import Refusal
from engine.realm.board import Board, is_cave, phases_to_enter
from engine.realm.content import ITEMS, NATIVE_HORSES
from engine.realm.effects import ExtraPhase
from engine.realm.state import Phase
from engine.realm.terms import EDGE, Activity

BASIC, SUNLIGHT = "basic", "sunlight"


@dataclass(frozen=True, slots=True)
class Budget:
    """6.2.2: the phases an individual may record, and what he knows as he does so."""

    basic: int
    sunlight: int
    extras: tuple[ExtraPhase, ...]
    place: str
    road: str | None = None
    entering: bool = False
    must_rest: bool = False
    discoveries: tuple[str, ...] = ()
    dwellings: tuple[str, ...] = ()
    pony: str | None = None

    @property
    def road_ends(self) -> tuple[str, ...]:
        return (self.place,) if self.entering or not self.road else (self.place, self.road)


@dataclass(frozen=True, slots=True)
class Leg:
    """Where a phase begins and ends if all goes well; `None` is on the road.

    `warning`: no-road, undiscovered-road, half-climb or wrong-place.
    """

    start: str | None
    end: str | None
    warning: str | None = None


def suits(extra: ExtraPhase, place: str | None, dwellings: Sequence[str]) -> bool:
    """6.2.4b: whether an extra phase may begin here."""
    if extra.where is None:
        return True
    return place is not None and (is_cave(place) if extra.where == "cave" else place in dwellings)


def walk(board: Board, budget: Budget, phases: Sequence[Phase]) -> list[Leg]:
    """Follow a plan across the map, hoping that undiscovered roads are found in time (6.2.4e)."""
    legs: list[Leg] = []
    here, climbed = None if budget.road else budget.place, 0
    extras = {extra.source: extra for extra in budget.extras}
    for index, phase in enumerate(phases):
        start, warning, target = here, None, phase.target
        climbed = climbed if index and phases[index - 1].target == target else 0
        if phase.source in extras and not suits(extras[phase.source], here, budget.dwellings):
            warning = "wrong-place"
        elif target is not None:
            warning = _road_warning(board, budget, here, target)
            if warning != "no-road":
                climbed += 1
                if climbed == phases_to_enter(target):
                    here, climbed = target, 0
                elif index + 1 == len(phases) or phases[index + 1].target != target:
                    warning = "half-climb"
        legs.append(Leg(start, here, warning))
    return legs


def _road_warning(board: Board, budget: Budget, here: str | None, target: str) -> str | None:
    if here is None:
        return None if target in budget.road_ends else "no-road"
    if all(road.to != target for road in board.roads.get(here, ())):
        return "no-road"
    return None if board.road(here, target, budget.discoveries) else "undiscovered-road"


def destination(board: Board, budget: Budget, phases: Sequence[Phase]) -> str | None:
    """Where a plan ends; `None` is still on the road."""
    return walk(board, budget, phases)[-1].end if phases else None if budget.road else budget.place


def sunlight_phases(budget: Budget, phases: Sequence[Phase]) -> int:
    """6.2.2b: a move into a cave forfeits them."""
    return 0 if any(phase.target and is_cave(phase.target) for phase in phases) else budget.sunlight


def pony_moves(budget: Budget, phases: Sequence[Phase]) -> list[int] | None:
    """6.2.4c: the phases that the pony can pay for, or `None` if those pinned to it do not alternate."""
    moves = [index for index, phase in enumerate(phases) if budget.pony and phase.activity is Activity.MOVE]
    pinned = [index for index in moves if phases[index].pinned and phases[index].source == budget.pony]
    paid: list[int] = []
    for before, index, after in zip([None, *moves], moves, [*moves[1:], None], strict=False):
        may_follow = before is not None and before not in paid
        if index in pinned and not may_follow:
            return None
        if index in pinned or (may_follow and not phases[index].pinned and after not in pinned):
            paid.append(index)
    return paid


def fits(budget: Budget, phases: Sequence[Phase]) -> bool:
    on_pony = pony_moves(budget, phases) if budget.pony else []
    if on_pony is None:
        return False
    pinned = [phase.source for phase in phases if phase.pinned]
    uncovered = [
        phase.activity for index, phase in enumerate(phases) if not phase.pinned and index not in on_pony
    ]
    room = budget.basic + sunlight_phases(budget, phases)
    for extra in budget.extras:
        if extra.source in pinned:
            continue
        if extra.activity is None:
            room += 1
        elif extra.activity in uncovered:
            uncovered.remove(extra.activity)
    return len(uncovered) <= room


def opening_refusal(
    board: Board, budget: Budget, phases: Sequence[Phase], added: Phase | None
) -> Refusal | None:
    """What must come first in the day. No `added` phase means ending the plan here."""
    if budget.must_rest and not phases:
        return None if added and added.activity is Activity.REST else Refusal("must-rest", "7.8.4")
    if budget.road and destination(board, budget, phases) is None:
        climbing = phases[-1].target if phases else None
        ends = (climbing,) if climbing else budget.road_ends
        can_go_on = any(fits(budget, [*phases, Phase(Activity.MOVE, end)]) for end in ends)
        if can_go_on and (added is None or added.target not in ends):
            return (
                Refusal("must-enter", "10.E.1.6")
                if budget.entering
                else Refusal("must-leave-road", "8.3.8d.1")
            )
    return None


def refusal(board: Board, budget: Budget, phases: Sequence[Phase], added: Phase) -> Refusal | None:
    """Why a phase may not be added to the end of a plan."""
    if phases and phases[-1].target == EDGE and destination(board, budget, phases) == EDGE:
        return Refusal("off-the-map", "9.2.2b")
    if opening := opening_refusal(board, budget, phases, added):
        return opening
    if fits(budget, [*phases, added]):
        return None
    if added.target and fits(budget, [*phases, Phase(Activity.MOVE)]):
        return Refusal("cave-after-sunlight", "6.2.2b")
    return Refusal("no-phase-left", "6.2.2")


def sourced(board: Board, budget: Budget, phases: Sequence[Phase]) -> list[Phase]:
    """6.2.4d: a plan that fits, with each phase's source noted.

    Cards and phases tied to a place are used only when needed, since they bind the player.
    """
    sources = [phase.source if phase.pinned else "" for phase in phases]
    room = budget.basic + sunlight_phases(budget, phases)
    # The pony pays last, since it leaves followers behind, so its phases are kept clear for it.
    on_pony = [index for index in pony_moves(budget, phases) or () if not sources[index]]
    bare = [Phase(phase.activity, phase.target) for phase in phases]
    starts = [leg.start for leg in walk(board, budget, bare)] if any(e.where for e in budget.extras) else []

    def reluctance(extra: ExtraPhase) -> tuple[bool, bool, bool]:
        hopeless = extra.where is not None and not any(
            suits(extra, start, budget.dwellings) for start in starts
        )
        return extra.activity is None, hopeless, extra.source in ITEMS

    for extra in sorted(budget.extras, key=reluctance):
        binds = extra.source in ITEMS or extra.source in NATIVE_HORSES or extra.where is not None
        if extra.source in sources or (binds and sources.count("") <= room):
            continue
        free = [
            i for i, phase in enumerate(phases) if not sources[i] and extra.activity in (None, phase.activity)
        ]
        free = [index for index in free if index not in on_pony] or free
        if extra.where:
            free = [i for i in free if suits(extra, starts[i], budget.dwellings)] or free[-1:]
        if free:
            sources[free[0]] = extra.source
    for index in on_pony:
        if budget.pony and not sources[index] and sources.count("") > room:
            sources[index] = budget.pony
    plain = iter([BASIC] * budget.basic + [SUNLIGHT] * budget.sunlight)
    return [
        Phase(phase.activity, phase.target, source or next(plain), phase.pinned)
        for phase, source in zip(phases, sources, strict=True)
    ]


def unused_sources(budget: Budget, phases: Sequence[Phase]) -> list[str]:
    """The source of each phase that a sourced plan leaves free."""
    left = [BASIC] * budget.basic + [SUNLIGHT] * sunlight_phases(budget, phases)
    left += [extra.source for extra in budget.extras]
    for phase in phases:
        if phase.source != budget.pony:
            left.remove(phase.source)
    moves = [phase.source for phase in phases if phase.activity is Activity.MOVE]
    return [*left, budget.pony] if budget.pony and moves and moves[-1] != budget.pony else left


def route(board: Board, budget: Budget, phases: Sequence[Phase], goal: str) -> list[str] | None:
    """The targets of the Move phases that lead on from a plan to `goal` by known roads.

    It takes the fewest phases and, between equals, keeps out of caves. It may not fit the day.
    """
    here = destination(board, budget, phases)
    # A climb that the plan has begun needs one phase less.
    begun = phases[-1].target if phases and walk(board, budget, phases)[-1].warning == "half-climb" else None
    if here in (goal, EDGE):
        return [] if here == goal else None
    firsts = [road.to for road in board.usable_roads(here, budget.discoveries)] if here else budget.road_ends
    queue = []
    for first in firsts:
        steps = [first] * (phases_to_enter(first) - (first == begun))
        queue.append((len(steps), int(is_cave(first)), steps))
    heapq.heapify(queue)
    seen = {here}
    while queue:
        _, caves, steps = heapq.heappop(queue)
        place = steps[-1]
        if place == goal:
            return steps
        if place not in seen and place != EDGE:
            seen.add(place)
            for road in board.usable_roads(place, budget.discoveries):
                further = steps + [road.to] * phases_to_enter(road.to)
                heapq.heappush(queue, (len(further), caves + is_cave(road.to), further))
    return None


def option_id(phase: Phase) -> str:
    """The option that adds this phase to a plan."""
    return f"add:move:{phase.target}" if phase.target else f"add:{phase.activity}"

"""Which plans may be recorded and where they lead, as pure functions that the table shares."""

import heapq
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter

from engine.core.decisions import Option, Refusal
from engine.core.frozen import frozen
from engine.realm.board import CAVES, CLEARINGS, TERRAIN, Board, is_cave, phases_to_enter, tile_of
from engine.realm.content import CREATURES, ITEMS, NATIVE_HORSES, SPELLS
from engine.realm.effects import ExtraPhase
from engine.realm.state import Phase
from engine.realm.terms import EDGE, ENHANCED, FOREST, MIST, Activity, Terrain
from engine.realm.variants.aloft import airborne, in_view_from

BASIC, SUNLIGHT, SHELTERED = "basic", "sunlight", "sheltered"
_AT = attrgetter("at")
_phase = lru_cache(maxsize=4096, typed=True)(Phase)


@frozen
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
    barred: tuple[Activity, ...] = ()
    from_afar: bool = False
    """His regular phases may peer into, or enchant, any clearing."""
    form: str | None = None
    """What he moves as: his form, or the monster that he is."""
    can_fly: bool = False
    aloft: tuple[str, ...] = ()
    """8.3.8e.2: having flown away, the tiles in one of which he must land."""
    looks_down: bool = False
    """10.A.3: in the air, his regular phases may peer into the clearings below and around him."""
    sheltered: int = 0
    """10.D.1.2.3b: phases for a turn spent in caves and in the `shelters`, which are buildings."""
    shelters: tuple[str, ...] = ()
    climb: int = 2
    """10.D.1.2.4: the Move phases that a mountain takes."""

    @property
    def must_fly(self) -> bool:
        """7.3.3e-f."""
        return self.form is not None and CREATURES[self.form].flies

    @property
    def start(self) -> str | None:
        return self.aloft[0] if self.aloft else None if self.road else self.place

    @property
    def road_ends(self) -> tuple[str, ...]:
        if self.road == FOREST:
            return CLEARINGS[tile_of(self.place)]
        if self.road == self.place:
            return (self.place,)
        return (self.place,) if self.entering or not self.road else (self.place, self.road)


@frozen
class Leg:
    """Where a phase begins and ends if all goes well; `None` is on the road, and a tile is wherever he lands.

    `warning`: no-road, undiscovered-road, half-climb, wrong-place, must-fly, cannot-fly, too-far, or
    unsure-landing (the road is there only if he lands in the right clearing).
    """

    start: str | None
    end: str | None
    warning: str | None = None


_leg = lru_cache(maxsize=4096)(Leg)


def suits(extra: ExtraPhase, place: str | None, budget: Budget, at: str | None = None) -> bool:
    """6.2.4b: whether an extra phase may begin here. The Telescope looks only `at` another clearing."""
    if extra.where in ("cave", "mountain"):
        return TERRAIN.get(place or "") == extra.where and place != at
    return extra.where is None or place in (
        budget.dwellings if extra.where == "dwelling" else (budget.place,)
    )


def covers(extra: ExtraPhase, phase: Phase) -> bool:
    """6.2.4a: whether an extra phase can be used for this. One for any activity is for no enhanced one."""
    if extra.activity is None:
        return phase.activity not in ENHANCED
    at_a_peak = extra.where != "mountain" or TERRAIN.get(phase.at or "") is Terrain.MOUNTAIN
    return extra.activity is phase.activity and at_a_peak


def needs_far_sight(phase: Phase) -> bool:
    return phase.at is not None and phase.activity is not Activity.FLY


def peers_aloft(budget: Budget, phases: Sequence[Phase]) -> list[int]:
    """10.A.3: the Peer phases of a plan that need nothing but his being in the air."""
    if not budget.looks_down:
        return []
    flown = airborne(phases, lands_first=bool(budget.aloft))
    return [index for index in flown if (at := phases[index].at) and not is_cave(at)]


def steps_from(board: Board, budget: Budget, here: str) -> list[str]:
    """Where a Move can take him by ways that he knows, or that his form opens (7.3.4, Melt into Mist)."""
    if here not in TERRAIN:
        return []
    roads = board.roads[here] if budget.form == MIST else board.usable_roads(here, budget.discoveries)
    woods = CLEARINGS[tile_of(here)] if budget.form and CREATURES[budget.form].walks_woods else ()
    return [to for to in dict.fromkeys((*(road.to for road in roads), *woods)) if to != here]


def tiles_in_reach(board: Board, here: str) -> list[str]:
    """7.3.3a: of one Fly phase, from a clearing or a tile."""
    return [] if here == EDGE else [tile_of(here), *board.neighbours(tile_of(here))]


def walk(board: Board, budget: Budget, phases: Sequence[Phase]) -> list[Leg]:
    """Follow a plan across the map, hoping that undiscovered roads are found in time (6.2.4e)."""
    legs: list[Leg] = []
    here, climbed = budget.start, 0
    extras = {extra.source: extra for extra in budget.extras}
    for index, phase in enumerate(phases):
        start, warning, target = here, None, phase.target
        climbed = climbed if index and phases[index - 1].target == target else 0
        if phase.source in extras and not suits(extras[phase.source], here, budget, phase.at):
            warning = "wrong-place"
        elif phase.activity is Activity.FLY:
            if here is None or phase.at not in tiles_in_reach(board, here):
                warning = "too-far"
            else:
                here, warning = (
                    phase.at,
                    None if budget.can_fly or (budget.aloft and not index) else "cannot-fly",
                )
        elif target is not None:
            warning = _road_warning(board, budget, here, target)
            if warning not in ("no-road", "must-fly"):
                climbed += 1
                if climbed == phases_to_enter(target, budget.climb):
                    here, climbed = target, 0
                elif index + 1 == len(phases) or phases[index + 1].target != target:
                    warning = "half-climb"
        legs.append(_leg(start, here, warning))
    return legs


def _road_warning(board: Board, budget: Budget, here: str | None, target: str) -> str | None:
    if here is None:
        return None if target in budget.road_ends else "no-road"
    if budget.must_fly:
        return "must-fly"
    if here in CLEARINGS:
        possible = any(target in steps_from(board, budget, clearing) for clearing in CLEARINGS[here])
        return "unsure-landing" if possible else "no-road"
    if target in steps_from(board, budget, here):
        return None
    return "undiscovered-road" if any(road.to == target for road in board.roads.get(here, ())) else "no-road"


def destination(board: Board, budget: Budget, phases: Sequence[Phase]) -> str | None:
    """Where a plan ends; `None` is still on the road."""
    for phase in phases:
        if phase.target is not None or phase.at is not None:
            return walk(board, budget, phases)[-1].end
    return budget.start


def sunlight_phases(budget: Budget, phases: Sequence[Phase]) -> int:
    """6.2.2b: a move into a cave forfeits them."""
    for phase in phases:
        if phase.target in CAVES:
            return 0
    return budget.sunlight


def leaves_shelter(budget: Budget, phase: Phase) -> bool:
    """10.D.1.2.3b."""
    if phase.target is None:
        return phase.activity is Activity.FLY
    return phase.target not in CAVES and phase.target not in budget.shelters


def sheltered_phases(budget: Budget, phases: Sequence[Phase]) -> int:
    return (
        0 if not budget.sheltered or any(leaves_shelter(budget, one) for one in phases) else budget.sheltered
    )


def regular_phases(budget: Budget, phases: Sequence[Phase]) -> int:
    """Those that a plan leaves him for any activity."""
    return budget.basic + sunlight_phases(budget, phases) + sheltered_phases(budget, phases)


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
    regular, spare = regular_phases(budget, phases), 0
    if not budget.pony:
        if len(phases) > regular + len(budget.extras):
            return False
        if len(phases) <= regular and not any(map(_AT, phases)):
            return True
    if overhead := peers_aloft(budget, phases):
        # They are paid for as Fly phases are.
        phases = [Phase(Activity.FLY) if index in overhead else one for index, one in enumerate(phases)]
    on_pony = pony_moves(budget, phases) if budget.pony else []
    if on_pony is None:
        return False
    pinned = [phase.source for phase in phases if phase.pinned]
    uncovered = [phase for index, phase in enumerate(phases) if not phase.pinned and index not in on_pony]
    for extra in budget.extras:
        if extra.source in pinned:
            continue
        if extra.activity is None:
            spare += 1
        elif covered := [phase for phase in uncovered if covers(extra, phase)]:
            uncovered.remove(covered[0])
    enhanced = [phase for phase in uncovered if phase.activity in ENHANCED]
    if not budget.from_afar and any(map(needs_far_sight, enhanced)):
        return False
    return len(enhanced) <= regular and len(uncovered) <= regular + spare


def opening_refusal(
    board: Board, budget: Budget, phases: Sequence[Phase], added: Phase | None
) -> Refusal | None:
    """What must come first in the day. No `added` phase means ending the plan here."""
    if budget.aloft and not phases:
        return None if added and added.at in budget.aloft else Refusal("must-land", "8.3.8e.2")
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
    if added.activity in budget.barred:
        return Refusal("activity-barred", "6.2.5")
    if opening := opening_refusal(board, budget, phases, added):
        return opening
    if fits(budget, [*phases, added]):
        overhead = len(phases) in peers_aloft(budget, [*phases, added]) and not budget.from_afar
        tile = destination(board, budget, phases) if overhead else None
        in_view = tile and tile in CLEARINGS and added.at in in_view_from(board, tile)
        return Refusal("not-overhead", "10.A.3") if overhead and not in_view else None
    if needs_far_sight(added) and not budget.from_afar and fits(budget, [*phases, Phase(Activity.BLANK)]):
        if budget.looks_down and budget.can_fly and added.activity is Activity.PEER:
            return Refusal("not-overhead", "10.A.3")
        return Refusal("needs-far-sight", "6.2.1a")
    if budget.sheltered and leaves_shelter(budget, added) and fits(budget, [*phases, Phase(Activity.MOVE)]):
        return Refusal("leaves-shelter", "10.D.1.2.3")
    if added.target and fits(budget, [*phases, Phase(Activity.MOVE)]):
        return Refusal("cave-after-sunlight", "6.2.2b")
    return Refusal("no-phase-left", "6.2.2")


def judge(board: Board, budget: Budget, phases: Sequence[Phase], end: str | None) -> Callable[[Phase], bool]:
    """Whether a phase may be added to a plan that leads to `end`, for asking about many of them."""
    regular = regular_phases(budget, phases)
    roomy = len(phases) < regular and not budget.sheltered
    unbound = end not in (None, EDGE) and (phases or not (budget.aloft or budget.must_rest))
    plain = unbound and not budget.pony and not any(map(_AT, phases))
    full = len(phases) >= regular + len(budget.extras)

    def allows(added: Phase) -> bool:
        if plain and (full or added.activity in budget.barred):
            return False
        if plain and roomy and added.target not in CAVES and not (added.at and needs_far_sight(added)):
            return True
        return fits(budget, [*phases, added]) if plain else not refusal(board, budget, phases, added)

    return allows


def sourced(board: Board, budget: Budget, phases: Sequence[Phase]) -> list[Phase]:
    """6.2.4d: a plan that fits, with each phase's source noted.

    Cards and phases tied to a place are used only when needed, since they bind the player.
    """
    sources = [phase.source if phase.pinned else "" for phase in phases]
    if budget.extras or budget.pony:
        _spend_extras(board, budget, phases, sources)
    plain = iter([BASIC] * budget.basic + [SUNLIGHT] * budget.sunlight + [SHELTERED] * budget.sheltered)
    return [
        _phase(phase.activity, phase.target, source or next(plain), phase.pinned, phase.at)
        for phase, source in zip(phases, sources, strict=True)
    ]


def _spend_extras(board: Board, budget: Budget, phases: Sequence[Phase], sources: list[str]) -> None:
    room = regular_phases(budget, phases)
    # The pony pays last, since it leaves followers behind, so its phases are kept clear for it.
    on_pony = [index for index in (budget.pony and pony_moves(budget, phases)) or () if not sources[index]]
    starts: list[str | None] = []
    if any(extra.where for extra in budget.extras):
        bare = [_phase(phase.activity, phase.target, "", False, phase.at) for phase in phases]
        starts = [leg.start for leg in walk(board, budget, bare)]

    def reluctance(extra: ExtraPhase) -> tuple[bool, bool, bool]:
        hopeless = extra.where is not None and not any(suits(extra, start, budget) for start in starts)
        return extra.activity is None, hopeless, extra.source in ITEMS

    for extra in sorted(budget.extras, key=reluctance):
        binds = (
            extra.source in ITEMS
            or extra.source in NATIVE_HORSES
            or extra.source in SPELLS
            or extra.where is not None
        )
        needed = extra.activity is Activity.PEER and not budget.from_afar
        if extra.source in sources or (binds and not needed and sources.count("") <= room):
            continue
        free = [i for i, phase in enumerate(phases) if not sources[i] and covers(extra, phase)]
        free = [index for index in free if index not in peers_aloft(budget, phases)]
        free = [index for index in free if index not in on_pony] or free
        if extra.where:
            free = [i for i in free if suits(extra, starts[i], budget, phases[i].at)] or free[-1:]
        if free:
            sources[free[0]] = extra.source
    for index in on_pony:
        if budget.pony and not sources[index] and sources.count("") > room:
            sources[index] = budget.pony


def unused_sources(budget: Budget, phases: Sequence[Phase]) -> list[str]:
    """The source of each phase that a sourced plan leaves free."""
    left = [BASIC] * budget.basic + [SUNLIGHT] * sunlight_phases(budget, phases)
    left += [SHELTERED] * sheltered_phases(budget, phases)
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
    # A climb that the plan has begun needs fewer phases.
    begun = phases[-1].target if phases and walk(board, budget, phases)[-1].warning == "half-climb" else None
    climbed = next((n for n, phase in enumerate(reversed(phases)) if phase.target != begun), len(phases))
    if here in (goal, EDGE):
        return [] if here == goal else None
    firsts = steps_from(board, budget, here) if here else budget.road_ends
    queue = []
    for first in firsts:
        steps = [first] * max(1, phases_to_enter(first, budget.climb) - climbed * (first == begun))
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
            for to in steps_from(board, budget, place):
                further = steps + [to] * phases_to_enter(to, budget.climb)
                heapq.heappush(queue, (len(further), caves + is_cave(to), further))
    return None


def option_id(phase: Phase) -> str:
    """The option that adds this phase to a plan."""
    place = phase.target or phase.at
    return f"add:{phase.activity}:{place}" if place else f"add:{phase.activity}"


def phase_of(option: Option) -> Phase:
    """The phase that an option adds."""
    return _phase_of(option.id)


@lru_cache(maxsize=1024)
def _phase_of(option_id: str) -> Phase:
    name, _, place = option_id.removeprefix("add:").partition(":")
    activity = Activity(name)
    return Phase(activity, place) if activity is Activity.MOVE else Phase(activity, at=place or None)


def flight(board: Board, start: str, goal: str) -> list[str]:
    """The tiles of the fewest Fly phases from a clearing or a tile to the tile `goal`."""
    ways = [[tile] for tile in tiles_in_reach(board, start)]
    seen = {way[-1] for way in ways}
    for way in ways:
        if way[-1] == goal:
            return way
        onward = [tile for tile in board.neighbours(way[-1]) if tile not in seen]
        seen.update(onward)
        ways += [[*way, tile] for tile in onward]
    return []

"""6.2.2, 6.2.5: the phases that an individual has, and the options that record them."""

from collections.abc import Callable
from functools import cache, lru_cache

from engine.core.decisions import Option
from engine.realm.belongings import riding
from engine.realm.board import CLEARINGS, TERRAIN, Board, is_cave, tile_of
from engine.realm.chits import MAGIC_CHITS, is_spent
from engine.realm.content import MONSTERS, breed_of
from engine.realm.day import plans
from engine.realm.day.flying import may_come_to_fly
from engine.realm.effects import ExtraPhase, effects_from, sources_on
from engine.realm.hiding import is_familiar
from engine.realm.magic.bewitching import castings_on
from engine.realm.map_chits import buildings, shelters
from engine.realm.sets import Series
from engine.realm.state import Individual, Phase, State
from engine.realm.terms import EDGE, ENHANCED, Activity, Terrain
from engine.realm.variants.aloft import in_view_from
from engine.realm.variants.artifacts import owns_artifact

BASIC_PHASES = SUNLIGHT_PHASES = 2
_IN_PLACE = [
    (Phase(activity), Option(f"add:{activity}", activity.value, "plan"))
    for activity in Activity
    if activity not in (Activity.MOVE, Activity.FLY, Activity.REMOTE_ENCHANT)
]
_UNENHANCED = [(phase, option) for phase, option in _IN_PLACE if phase.activity not in ENHANCED]
_A_CAVE, _NO_CAVE = (next(place for place in TERRAIN if is_cave(place) == cave) for cave in (True, False))
_PEAKS = Series(place for place, terrain in TERRAIN.items() if terrain is Terrain.MOUNTAIN)
_SAMPLE_MOVES = (Phase(Activity.MOVE, _NO_CAVE), Phase(Activity.MOVE, _A_CAVE))
_ENCHANTING = (Activity.ENCHANT, Activity.REMOTE_ENCHANT)


def _barred(state: State, who: Individual) -> tuple[Activity, ...]:
    """6.2.5, 7.10.1."""
    if who.phantom:
        allowed = (
            Activity.MOVE,
            Activity.PEER,
            Activity.BLANK,
            *([] if is_familiar(who) else [Activity.ENCHANT]),
        )
        return tuple(activity for activity in Activity if activity not in allowed)
    if who.id in MONSTERS:
        return (Activity.TRADE, Activity.HIRE, *_ENCHANTING)
    return () if not MAGIC_CHITS.isdisjoint(who.chits) or owns_artifact(state, who) else _ENCHANTING


def _is_at_hand(who: Individual, extra: ExtraPhase, inert: list[str]) -> bool:
    """For one who chooses as he goes: a spell must be working, and a clearing's phase his since Birdsong."""
    return extra.source not in inert and (extra.where != "here" or extra.source in who.local_phases)


def budget_of(state: State, who: Individual) -> plans.Budget:
    """6.2.2, 7.3.2b. An inert spell's phase counts too (6.2.2c.2). The road is no cave (8.3.8d.2)."""
    sources = [] if who.phantom else sources_on(state, who.id)
    effects = effects_from(sources)
    inert = [c.spell for c in castings_on(state, who.id) if not c.energized and c.spell not in sources]
    sunless = (is_cave(who.place) and not who.road) or any(effect.forgoes_sunlight for effect in effects)
    barred = _barred(state, who) + state.variant.activities_left_out
    barred += () if state.variant.caches else (Activity.CACHE,)
    granted = dict.fromkeys(effect.extra_phase for effect in effects + effects_from(inert))
    extras = [extra for extra in granted if extra and extra.activity not in barred]
    if who.improvising:
        extras = [extra for extra in extras if _is_at_hand(who, extra, inert)]
    horse = riding(state, who)
    bonus = breed_of(horse).bonus if horse else None
    if horse and bonus == "extra_move_phase":
        extras.append(ExtraPhase(horse, Activity.MOVE))
    weather = state.calendar.weather
    roofs = shelters(state.dwellings) if weather.sheltered else ()
    return plans.Budget(
        basic=weather.basic,
        sunlight=0 if sunless else weather.sunlight,
        sheltered=weather.sheltered if not who.road and (is_cave(who.place) or who.place in roofs) else 0,
        shelters=roofs,
        climb=state.calendar.climb,
        extras=tuple(extras),
        place=who.place,
        road=None if who.aloft else who.road,
        entering=who.entering,
        must_rest=is_spent(who),
        discoveries=tuple(state.discoveries_of(who)),
        dwellings=buildings(state),
        pony=horse if bonus == "double_move" else None,
        barred=barred,
        from_afar=any(effect.works_from_afar for effect in effects),
        form=who.form or (who.id if who.id in MONSTERS else None),
        can_fly=may_come_to_fly(state, who),
        aloft=(who.aloft, tile_of(who.place)) if who.aloft and who.fled else (),
        looks_down=state.variant.flying_activities,
    )


@cache
def _move(name: str, target: str, near: bool) -> Option:
    return Option(f"add:move:{target}", name, target, (("near", True),) if near else ())


@cache
def _far_moves(name: str, above: bool, below: bool, may_leave: bool, realms: int) -> dict[str, Option]:
    places = (*TERRAIN.of(realms), EDGE) if may_leave else TERRAIN.of(realms)
    return {to: _move(name, to, False) for to in places if (below if is_cave(to) else above)}


@lru_cache(maxsize=2048)
def _moves(
    name: str, near: tuple[str, ...], above: bool, below: bool, may_leave: bool, realms: int
) -> tuple[Option, ...]:
    far = _far_moves(name, above, below, may_leave, realms)
    return tuple((far | {to: _move(name, to, True) for to in near if to in far}).values())


@cache
def _remote(activity: Activity, place: str, near: bool = False) -> Option:
    return Option(f"add:{activity}:{place}", activity.value, place, (("near", True),) if near else ())


@lru_cache(maxsize=256)
def _flights(near: tuple[str, ...], realms: int) -> tuple[Option, ...]:
    return tuple(_remote(Activity.FLY, tile, tile in near) for tile in CLEARINGS.of(realms))


@cache
def _sample_flight(landings: tuple[str, ...]) -> Phase:
    return Phase(Activity.FLY, at=next(tile for tile in CLEARINGS if tile not in landings))


def phase_options(
    board: Board, budget: plans.Budget, who: Individual, here: str | None, allows: Callable[[Phase], bool]
) -> list[Option]:
    """6.2.4e: any phase may be recorded, however hopeless. For a Move, only entering a cave matters."""
    options = [option for phase, option in (_IN_PLACE if who.phantom else _UNENHANCED) if allows(phase)]
    if here is None:
        return options + [
            _move(who.id, end, True) for end in budget.road_ends if allows(Phase(Activity.MOVE, end))
        ]
    above, below = (True, True) if budget.sheltered else map(allows, _SAMPLE_MOVES)
    if above or below:
        near = () if budget.must_fly else tuple(plans.steps_from(board, budget, here))
        moves = _moves(who.id, near, above, below, who.employer is None, board.realms)
        # 10.D.1.2.3b: with Sheltered phases, buildings matter too.
        options += [one for one in moves if allows(plans.phase_of(one))] if budget.sheltered else moves
    if allows(_sample_flight(budget.aloft)):
        options += _flights(tuple(plans.tiles_in_reach(board, here)) if budget.can_fly else (), board.realms)
    elif budget.aloft:
        options += [
            _remote(Activity.FLY, tile, True) for tile in budget.aloft if allows(Phase(Activity.FLY, at=tile))
        ]
    for activity in (Activity.PEER, Activity.REMOTE_ENCHANT) if budget.from_afar or budget.extras else ():
        if budget.from_afar or any(extra.activity is activity for extra in budget.extras):
            far_peak = next(peak for peak in _PEAKS if peak != here)
            anywhere, peaks = (allows(Phase(activity, at=place)) for place in (_A_CAVE, far_peak))
            seen = TERRAIN.of(board.realms) if anywhere else _PEAKS.of(board.realms) if peaks else ()
            options += [_remote(activity, at) for at in seen if at != here or allows(Phase(activity, at=at))]
    if budget.looks_down and here in CLEARINGS:
        overhead = (at for at in in_view_from(board, here) if allows(Phase(Activity.PEER, at=at)))
        options = list(dict.fromkeys((*options, *(_remote(Activity.PEER, at) for at in overhead))))
    return options

"""Where the party goes next, and who does what is to be done there. Every hero reaches the same answer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from engine.dungeon import rolls
from engine.dungeon.adventures import missions
from engine.dungeon.bots import tending, valuing
from engine.dungeon.bots.reasons import Why
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.exploring import resting
from engine.dungeon.exploring.fixtures import has_something_for
from engine.dungeon.figures import Figure
from engine.dungeon.footing import GAPS, has_room, in_water
from engine.dungeon.items.components import Furnishing
from engine.dungeon.items.content import CELL, CHEST, FIXTURES, RESTS
from engine.dungeon.pieces import Door, Obstacle
from engine.dungeon.routes import costs_to, routes
from engine.dungeon.terms import DoorKind, DoorState, Ground, Square, around, place_of, span
from engine.dungeon.turns import stroke
from engine.dungeon.views import View

FAR = 500
_DETOUR, DARING = 7, 25


@dataclass(frozen=True, slots=True)
class Errand:
    why: Why
    squares: tuple[Square, ...]
    """Those from which it can be done."""
    verbs: tuple[str, ...] = ()
    """Of the options that do it, the best first."""
    place: str | None = None
    piece: str | None = None
    worker: str | None = None
    """With none, it is for every hero."""
    gathers: bool = False
    """It may start a fight, so the party closes up first."""


def costs_for(view: View, hero: Figure, squares: tuple[Square, ...]) -> tuple[dict[Square, int], bool]:
    """The movement needed from each square, and whether the hero will have to jump, climb or swim."""
    costs = costs_to(view, hero, squares)
    return (costs, False) if hero.square in costs else (costs_to(view, hero, squares, daring=True), True)


def remoteness(view: View, hero: Figure, squares: tuple[Square, ...]) -> int:
    costs, daring = costs_for(view, hero, squares)
    return costs.get(hero.square, FAR) + DARING * (
        daring and view.board.grid.ground[hero.square] is not Ground.PIT
    )


def errand_of(view: View) -> Errand | None:
    """If the others hem in the hero who should do it, it falls to the nearest who can."""
    errand, active = _nearest(view), view.figures.get(view.active or "")
    if errand is None:
        return None
    arrived = active and active.act.spent and active.square in errand.squares
    if active and arrived and errand.why is not Why.WAY_OUT and _can_do(view, active, errand):
        return replace(errand, worker=active.id)
    if errand.worker is None or not _is_hemmed_in(view, view.figures[errand.worker], errand):
        return errand
    able = (hero for hero in view.adventurers if _can_do(view, hero, errand))
    nearest = min(able, key=lambda hero: remoteness(view, hero, errand.squares))
    return replace(errand, worker=None if errand.why is Why.WAY_OUT else nearest.id)


def _can_do(view: View, hero: Figure, errand: Errand) -> bool:
    """What is there for each hero is of no more use to one who has had it."""
    if hero.owner:
        return False
    if errand.why is Why.REST and (point := view.board.fixture(errand.place or "")):
        return resting.would_help(view, hero, point)
    fixture = view.board.fixture(errand.place or "") if "examine" in errand.verbs else None
    return fixture is None or has_something_for(fixture, hero)


def _is_hemmed_in(view: View, hero: Figure, errand: Errand) -> bool:
    if hero.square in errand.squares or all(
        span(a, b) > 1 for one in view.allies_of(hero) for a in hero.squares for b in one.squares
    ):
        return False
    costs, _ = costs_for(view, hero, errand.squares)
    here, pace = costs.get(hero.square, FAR), asking.attribute(view, hero, Attribute.MOVE)
    ways = routes(view, hero, max(1, stroke(view, hero) if in_water(view, hero) else pace))
    blocked = any(costs.get(square, FAR) < here for one in view.allies_of(hero) for square in one.squares)
    return blocked and all(costs.get(square, FAR) >= here for square in ways)


def _nearest(view: View) -> Errand | None:
    """The nearest to the party as a whole, so that each step towards it confirms the choice."""
    heroes = view.adventurers

    def distance(errand: Errand) -> float:
        return sum(remoteness(view, hero, errand.squares) for hero in heroes) / len(heroes)

    rests = [] if view.fought else [(distance(one), one) for one in _rests(view)]
    if near := [pair for pair in rests if pair[0] <= 2 * _DETOUR]:
        return min(near, key=lambda pair: pair[0])[1]
    if not view.fought and view.quest.turn_limit is None:
        detours = [(distance(one), one) for one in _detours(view) if one.squares]
        if near := [pair for pair in detours if pair[0] <= _DETOUR + len(heroes) / 2]:
            return min(near, key=lambda pair: pair[0])[1]
    for errands in (_rescue(view), _mission(view), _doors(view), _hunting(view)):
        found = [(distance(one) + DARING * ("jump" in one.verbs), one) for one in errands if one.squares]
        if found := [pair for pair in found if pair[0] < FAR]:
            return min(found, key=lambda pair: pair[0])[1]
    return None


def _rescue(view: View) -> Iterator[Errand]:
    if (cell := view.board.fixture(CELL)) and not cell.used:
        squares = (*_beside(view, cell.squares), *cell.squares)
        yield Errand(Why.MISSION, squares, ("unbar",), CELL, None, _toughest(view).id)


def _mission(view: View) -> Iterator[Errand]:
    quest, goals = view.quest, missions.goals(view)
    if view.accomplished or quest.bearer is not None or quest.kind == "escape":
        yield Errand(Why.WAY_OUT, goals, ("leave",), worker=None if view.accomplished else quest.bearer)
    elif quest.kind == "slay":
        yield Errand(Why.MISSION, goals)
    else:
        when = (When.LOCK,) if quest.test is Attribute.DEXTERITY else ()
        worker = _ablest(view, quest.test, *when) if quest.test else _toughest(view)
        for goal in goals:
            yield Errand(Why.MISSION, _beside(view, (goal,)), ("attend",), place_of(goal), None, worker.id)


def _doors(view: View) -> Iterator[Errand]:
    toughest = _toughest(view)
    for door in view.board.doors:
        if door.state is DoorState.UNEXPLORED and (squares := _threshold(view, door)):
            worker, verbs = _opener(view, view.board.obstacle_on(door.id), toughest)
            trap = view.board.trap_at(squares[0])
            if trap and trap.disarm is not None and set(squares) <= set(trap.squares):
                handler = _ablest(view, Attribute.DEXTERITY, When.TRAP)
                yield Errand(Why.CROSS, _beside(view, trap.squares), ("disarm",), worker=handler.id)
            elif firm := tuple(one for one in squares if view.board.grid.ground[one] not in GAPS):
                yield Errand(Why.EXPLORE, firm, verbs, door.id, None, worker.id, gathers=True)
            elif door.kind is DoorKind.ARCH:
                yield from _leaps(view, door)


def _leaps(view: View, arch: Door) -> Iterator[Errand]:
    """A pit lies before it, so the way on is a jump into the unknown."""
    grid, worker = view.board.grid, _ablest(view, Attribute.AGILITY, When.JUMP)
    for edge in arch.edges:
        pit, beyond = edge if edge[0] in grid.ground else edge[::-1]
        squares = tuple(
            one for one in _beside(view, (pit,)) if span(one, beyond) > 1 and one in grid.links(pit)
        )
        yield Errand(Why.CROSS, squares, ("jump",), place_of(beyond), None, worker.id, gathers=True)


def _hunting(view: View) -> Iterator[Errand]:
    yield Errand(Why.CLOSE_IN, tuple(one.square for one in view.creatures))


def _detours(view: View) -> Iterator[Errand]:
    board = view.board
    for lying in board.dropped:
        for hero in view.adventurers:
            if tending.misses(hero, lying.item):
                squares = _beside(view, (lying.square,))
                yield Errand(Why.REARM, squares, ("take",), None, lying.item, hero.id)
    for fixture in board.fixtures:
        kind, worker, verbs = FIXTURES[fixture.kind], None, ("examine",)
        if fixture.kind == CHEST:
            if not fixture.used and board.obstacle_on(fixture.id) is None:
                worker, verbs = _ablest(view, Attribute.DEXTERITY, When.LOCK), ("open",)
                worker = worker if worker.wounds < 2 else None
        elif kind.trigger == "examine":
            keen = [
                hero
                for hero in view.adventurers
                if has_something_for(fixture, hero) and _promises(view, hero, kind, fixture.outcome)
            ]
            if fixture.served:  # those who have had their share may stand in the way of the rest
                keen = [hero for hero in keen if _has_clear_way(view, hero, _beside(view, fixture.squares))]
            worker = max(keen, key=lambda hero: hero.wounds, default=None)
        if worker is not None:
            yield Errand(Why.TREASURE, _beside(view, fixture.squares), verbs, fixture.id, None, worker.id)


def _rests(view: View) -> Iterator[Errand]:
    """Against the clock, only for a hero who has lost half its Vitality."""
    for point in (one for one in view.board.fixtures if one.kind in RESTS):
        squares, hurried = (*_beside(view, point.squares), *point.squares), view.quest.turn_limit is not None
        weary = [
            hero
            for hero in view.adventurers
            if resting.would_help(view, hero, point)
            and (not hurried or hero.wounds >= asking.vitality_left(view, hero))
            and (not point.served or _has_clear_way(view, hero, squares))
        ]
        if weary:
            worker = max(weary, key=lambda hero: hero.wounds)
            yield Errand(Why.REST, squares, (resting.VERB,), point.id, None, worker.id)


def _has_clear_way(view: View, hero: Figure, squares: tuple[Square, ...]) -> bool:
    """It can get there in one move, or without squeezing past anyone."""
    if all(span(hero.square, square) > 2 * _DETOUR for square in squares):
        return False
    ways = [way for square, way in routes(view, hero, 2 * _DETOUR).items() if square in squares]
    pace, others = asking.attribute(view, hero, Attribute.MOVE), {one.square for one in view.allies_of(hero)}
    return hero.square in squares or any(way.cost <= pace or others.isdisjoint(way.path) for way in ways)


def _promises(view: View, hero: Figure, kind: Furnishing, outcome: int | None) -> bool:
    """Whether some row of its table would heal the hero, or bring Fortune or a remedy."""
    rows = kind.outcomes if outcome is None else kind.outcomes[outcome : outcome + 1]
    if any(row.wakes for row in rows) or (outcome is None and asking.vitality_left(view, hero) < 2):
        return False
    return any(
        (row.fortune and not kind.attribute)
        or 0 < valuing.healing(row.deeds) <= hero.wounds + 2 * (hero.wounds > 1) > 1
        or any(tending.heals(item) > 2 for item in row.items)
        for row in rows
    )


def _opener(view: View, obstacle: Obstacle | None, toughest: Figure) -> tuple[Figure, tuple[str, ...]]:
    if obstacle is None or obstacle.disarm is None or obstacle.failed:
        return toughest, ("open", "reveal", "smash")
    if obstacle.kind == "trap":
        return _ablest(view, Attribute.DEXTERITY, When.TRAP), ("disarm", "open", "reveal")
    if obstacle.kind == "lock":
        return _ablest(view, Attribute.DEXTERITY, When.LOCK), ("pick",)
    return _ablest(view, Attribute.INTELLIGENCE, When.RIDDLE), ("solve",)


def _threshold(view: View, door: Door) -> tuple[Square, ...]:
    return tuple(square for square in door.squares if square in view.board.grid.ground)


def _beside(view: View, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    grid = view.board.grid
    near = dict.fromkeys(one for square in squares for one in around(square) if one in grid.ground)
    return tuple(
        one
        for one in near
        if one not in squares
        and has_room(grid, 1, one)
        and grid.ground[one] in (Ground.FLOOR, Ground.DIFFICULT)
        and any(grid.touching(one, square) and grid.floors[one] == grid.floors[square] for square in squares)
    )


def _toughest(view: View) -> Figure:
    return _best(view, lambda hero: valuing.toughness(view, hero))


def _ablest(view: View, attribute: Attribute, *now: When) -> Figure:
    return _best(view, lambda hero: rolls.bonus(view, hero, attribute, now))


def _best(view: View, merit: Callable[[Figure], int]) -> Figure:
    heroes = view.adventurers
    return heroes[0] if len(heroes) == 1 else max(heroes, key=merit)

"""Getting the party to its errand, and doing it."""

from engine.core.bots import Advice
from engine.core.decisions import Decision, Option
from engine.dungeon.bots import prudence, tending
from engine.dungeon.bots.errands import FAR, Errand, costs_for, errand_of
from engine.dungeon.bots.menu import Menu, number
from engine.dungeon.bots.reasons import Why, advice
from engine.dungeon.figures import Figure
from engine.dungeon.footing import in_pit, in_water
from engine.dungeon.routes import costs_to, routes
from engine.dungeon.terms import LARGE, Square, place_of, span
from engine.dungeon.views import View

MOST_ROUNDS = 250
_CLOSE, _STRAGGLING, _HALTING = 2, 6, 3


def whose_turn(view: View, decision: Decision) -> Advice:
    if decision.option("finish"):
        return advice("finish", Why.FINISH)
    if view.round > MOST_ROUNDS and decision.option("withdraw"):
        return advice("withdraw", Why.GIVE_UP)
    if decision.option("withdraw") and prudence.should_retreat(view):
        return advice("withdraw", Why.RETREAT)
    waiting = [hero for hero in view.heroes if decision.option(f"activate:{hero.id}")]
    if view.fought:
        creatures = view.creatures
        first = min(waiting, key=lambda hero: min(view.distance(one, hero) for one in creatures))
        return advice(f"activate:{first.id}", Why.GOES_NEXT)
    errand = errand_of(view)
    if errand is None:
        return advice("withdraw", Why.GIVE_UP)
    busy = [hero for hero in waiting if tending.has_chores(view, hero)]
    if not busy and not view.corpses and (march := _march(view, decision, errand, waiting)):
        return advice(march, errand.why)

    def order(hero: Figure) -> tuple[bool, bool, int]:
        away = costs_for(view, hero, errand.squares)[0].get(hero.square, FAR)
        last = hero.id == errand.worker if errand.gathers else hero.id != errand.worker and away > 0
        return hero not in busy, last, away

    return advice(f"activate:{min(waiting, key=order).id}", Why.GOES_NEXT)


def pursue(view: View, hero: Figure, menu: Menu, errand: Errand) -> Advice | None:
    # A companion that waited by the way out would only block it.
    if errand.worker not in (None, hero.id) and not (hero.owner and errand.why is Why.WAY_OUT):
        return _escort(view, hero, menu, errand)
    deed = menu.first(*errand.verbs, piece=errand.piece, place=errand.place)
    if deed and (deed.verb != "leave" or not set(hero.squares).isdisjoint(errand.squares)):
        return None if errand.gathers and _has_stragglers(view, hero, errand) else advice(deed, errand.why)
    return approach(view, hero, menu, errand.squares, errand.why)


def approach(
    view: View,
    hero: Figure,
    menu: Menu,
    goals: tuple[Square, ...],
    why: Why,
    keep_off: tuple[Square, ...] = (),
) -> Advice | None:
    """The move that gets nearest; or, where walking gets no nearer, a way past what is in the way."""
    costs, daring = costs_for(view, hero, goals)
    here = costs.get(hero.square, FAR)
    if in_pit(view, hero):
        return _nearest(menu.squares("climb"), costs, FAR + 1, Why.CROSS)
    moves = {square: one for square, one in menu.squares("move").items() if square not in keep_off}
    safe = {square: one for square, one in moves.items() if not one.detail("trap")}
    walk = _nearest(safe, costs, here, why)
    if (in_water(view, hero) or (daring and walk is None)) and (swim := menu.first("swim")):
        return advice(swim, Why.CROSS)
    if walk is not None:
        return walk
    traps = [one for one in view.board.obstacles for square in one.squares if costs.get(square, FAR) < here]
    if not daring and not traps:
        return None
    for place, option in menu.squares("disarm").items():
        if costs.get(place, FAR) < here and number(option, "needs") - number(option, "bonus") <= 7:
            return advice(option, Why.CROSS)
    if why is Why.KEEP_TOGETHER:
        moves = {square: one for square, one in moves.items() if span(square, hero.square) == 1}
    return _past(view, hero, menu, moves, costs, here)


def _past(
    view: View, hero: Figure, menu: Menu, moves: dict[Square, Option], costs: dict[Square, int], here: int
) -> Advice | None:
    """Jump; failing that, and with a whole activation to spare, set the trap off."""
    jumps = {square: one for square, one in menu.squares("jump").items() if view.figure_at(square) is None}
    if jump := _nearest(jumps, costs, here, Why.CROSS):
        return jump
    if hero.act.spent or hero.act.acted or any(span(hero.square, one.square) == 1 for one in view.creatures):
        return None
    return _nearest(moves, costs, here, Why.CROSS)


def _nearest(options: dict[Square, Option], costs: dict[Square, int], here: int, why: Why) -> Advice | None:
    nearer = [square for square in options if costs.get(square, FAR) < here]
    if not nearer:
        return None
    return advice(
        options[min(nearer, key=lambda one: (costs.get(one, FAR), number(options[one], "cost")))], why
    )


def _escort(view: View, hero: Figure, menu: Menu, errand: Errand) -> Advice | None:
    costs, _ = costs_for(view, hero, errand.squares)
    worker = view.figures[str(errand.worker)]
    if hero.owner and hero.size >= LARGE:
        return _bring_up_the_rear(view, hero, menu, errand, costs.get(worker.square, 0))
    girth = int(hero.size >= LARGE)

    def clear(square: Square) -> bool:
        """A large figure may fill any square beside the one that it moves by."""
        return all(span(square, one) > girth for one in errand.squares)

    if not clear(hero.square) and set(worker.squares).isdisjoint(errand.squares):
        aside = [
            one for square, one in menu.squares("move").items() if clear(square) and not one.detail("trap")
        ]
        return advice(min(aside, key=lambda one: number(one, "cost")), Why.MAKE_WAY) if aside else None
    if costs.get(hero.square, FAR) <= (_CLOSE if errand.gathers else _STRAGGLING) and not in_pit(view, hero):
        return None
    # It leaves the worker room to walk up, to jump a trap or to open a door.
    room = tuple(
        square
        for square in menu.squares("move")
        if costs.get(square, FAR) < 1 + girth + bool(view.board.obstacles)
    )
    return approach(view, hero, menu, errand.squares, Why.KEEP_TOGETHER, room)


def _bring_up_the_rear(view: View, hero: Figure, menu: Menu, errand: Errand, lead: int) -> Advice | None:
    """A large companion fills a corridor, so it keeps behind the worker, who has `lead` to go."""
    costs, moves = costs_for(view, hero, errand.squares)[0], menu.squares("move")
    ahead = tuple(square for square in moves if costs.get(square, FAR) <= lead + 1)
    if costs.get(hero.square, FAR) > lead:
        return approach(view, hero, menu, errand.squares, Why.KEEP_TOGETHER, ahead)
    back = [one for square, one in moves.items() if square not in ahead and not one.detail("trap")]
    return advice(min(back, key=lambda one: number(one, "cost")), Why.MAKE_WAY) if back else None


def _has_stragglers(view: View, worker: Figure, errand: Errand) -> bool:
    """Those who are far behind, and still coming."""
    return any(
        hero.act.spent and costs_for(view, hero, errand.squares)[0].get(hero.square, 0) > _STRAGGLING
        for hero in view.allies_of(worker)
    )


def _march(view: View, decision: Decision, errand: Errand, waiting: list[Figure]) -> Option | None:
    """To a little short of the errand, if it is a long walk for all and someone can set out now."""
    hero = waiting[0]
    costs = costs_to(view, hero, errand.squares)
    away = [costs.get(one.square, -1) for one in view.heroes]
    if min(away) <= _STRAGGLING or any(in_pit(view, one) or in_water(view, one) for one in view.heroes):
        return None
    grid, square = view.board.grid, hero.square
    while costs[square] > _HALTING:
        square = min(grid.links(square), key=lambda one: costs.get(one, FAR))
    onward = costs_to(view, hero, (square,))
    here = onward.get(hero.square, 0)
    if any(onward.get(one, here) < here and not view.board.trap_at(one) for one in routes(view, hero)):
        return decision.option(f"march:{place_of(square)}")
    return None

"""The heroes' turn: who goes next, and all that the active hero may do ("Activación de personajes")."""

from collections.abc import Callable, Iterable, Iterator

from engine.core.decisions import DONE, Detail, Option, Rule
from engine.core.game import Step
from engine.dungeon import ending, marching, moving, roster, turns
from engine.dungeon.advanced import actions, beasts
from engine.dungeon.adventures import missions
from engine.dungeon.asking import Ask, ask, ask_party
from engine.dungeon.careers import rescue
from engine.dungeon.combat import offers, zones
from engine.dungeon.companions import limits
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Trait
from engine.dungeon.exploring import doors, fixtures, gaps, resting, searching
from engine.dungeon.figures import Figure
from engine.dungeon.footing import in_pit, in_water
from engine.dungeon.heading import headings
from engine.dungeon.items import gear, kit
from engine.dungeon.routes import costs_to, is_watched, points_left, routes, safety_zone
from engine.dungeon.scene import Scene
from engine.dungeon.skills import stunts
from engine.dungeon.spending import has_action
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import DIRECTIONS, Ending, Ground, Side, path_of, path_text, place_of, square_of

Performer = Callable[[DungeonTable, Figure, Option], Rule[None]]
_IDLE = frozenset(
    {
        DONE,
        "face",
        "equip",
        "stow",
        "drop",
        "give",
        "pay",
        "declare",
        "withhold",
        "tether",
        "lead",
        "unload",
    }
)
"""Verbs that are no reason to keep a spent hero waiting."""


def heroes_turn(table: DungeonTable) -> Rule[None]:
    """One choice of it."""
    state = table.state
    waiting = [hero for hero in state.heroes if not (hero.act.over or actions.sits_out(state, hero))]
    active = state.figures.get(state.active or "")
    if active is None and not waiting:
        table.then(Step(turns.END_TURN, (Side.DARK.value,)))
        return
    table.then(Step(turns.HEROES))
    if active is not None and active.act.over:
        yield from turns.tread_water(table, active)
        turns.end_activation(table, active)
    elif state.march is not None:
        yield from marching.advance(table)
    elif active is not None:
        yield from _act(table, active)
    else:
        yield from _choose_next(table, waiting)


def _choose_next(table: DungeonTable, waiting: list[Figure]) -> Rule[None]:
    state, calm = table.state, not table.state.in_combat
    options = [Option(f"activate:{hero.id}", hero.id) for hero in waiting]
    options.append(Option("end_turn"))
    options.append(Option("finish" if state.accomplished and calm else "withdraw"))
    fresh = not any(hero.act.over for hero in state.heroes)
    if state.accomplished and not calm:
        options.pop()
    plain = len(waiting) == 1 and not (calm and (fresh or state.accomplished))
    if calm:
        options += marching.options(state, waiting[0])
    chosen = yield from ask_party(Ask.NEXT, options, routine=options[0].id if plain else None)
    if chosen.verb == "activate":
        yield from turns.begin_activation(table, state.figures[str(chosen.piece)])
    elif chosen.verb == "march":
        state.march = square_of(str(chosen.place))
    elif chosen.verb == "end_turn":
        for hero in waiting:
            if hero.here and not hero.act.over:
                yield from turns.begin_activation(table, hero)
                yield from turns.tread_water(table, hero)
                turns.end_activation(table, hero)
    else:
        ending.finish(table, Ending.WON if chosen.verb == "finish" else Ending.WITHDREW)


def _act(table: DungeonTable, hero: Figure) -> Rule[None]:
    state = table.state
    menu = {option.id: (option, performer) for option, performer in choices(state, hero)}
    options = [option for option, _ in menu.values()]
    could_turn = state.fought and any(option.verb == "face" for option in options)
    idle = not could_turn and all(option.verb in _IDLE for option in options) and not has_action(hero)
    chosen = yield from ask(hero, Ask.ACT, options, routine=DONE if idle else None)
    yield from menu[chosen.id][1](table, hero, chosen)


def choices(state: State, hero: Figure) -> Iterator[tuple[Option, Performer]]:
    """Each option of the active hero, with the rule that carries it out."""
    yield Option(DONE), _move
    if not asking.can_act(state, hero):
        return
    calm, engaged = not state.in_combat, bool(zones.beside(state, hero))
    overloaded = gear.burden(hero, len(state.party) == 1) > 1
    menus: list[tuple[Iterable[Option], Performer]] = [(kit.options(state, hero, calm, engaged), kit.perform)]
    if not overloaded:
        menus += [
            (offers.options(state, hero), offers.perform),
            (_moves(state, hero, calm, engaged), _move),
            (actions.options(state, hero), actions.perform),
            (gaps.options(state, hero), gaps.perform),
            (stunts.options(state, hero), stunts.perform),
        ]
    if not (overloaded or engaged or in_pit(state, hero)):
        menus += [
            (doors.options(state, hero, calm), doors.perform),
            (searching.options(state, hero, calm), searching.perform),
            (fixtures.options(state, hero, calm), fixtures.perform),
            (resting.options(state, hero, calm), resting.perform),
            (rescue.options(state, hero), rescue.perform),
            (missions.options(state, hero), missions.perform),
        ]
    for options, performer in menus:
        for option in options:
            errand = performer not in _UNHINDERED
            if actions.allows(state, hero, option, errand=errand) and limits.allows(state, hero, option):
                yield option, performer


def may_turn(scene: Scene, figure: Figure) -> bool:
    """ "Encaramientos": not away from an adjacent enemy that it has attacked."""
    foe = scene.figures.get(figure.act.facing_foe or "")
    return foe is None or not foe.here or not zones.adjacent(scene, figure, foe)


def _moves(state: State, hero: Figure, calm: bool, engaged: bool) -> Iterator[Option]:
    act = hero.act
    yield from _walks(state, hero)
    if may_turn(state, hero):
        for facing in range(len(DIRECTIONS)):
            if facing != hero.facing:
                yield Option(f"face:{facing}", hero.id, None, (("facing", facing),))
    if beasts.stands_still(state, hero):
        return
    if any(square in state.board.exits for square in hero.squares) and not zones.holders(state, hero):
        yield Option("leave", hero.id, None, (("nearer", 1),) if hero.square in headings(state) else ())
    if act.spent or act.halted or act.allowance is not None:
        return
    if can_swim(state, hero):
        yield Option("swim", hero.id)
    grounded = in_pit(state, hero) or in_water(state, hero)
    if not (engaged or grounded or hero.carrying) and beasts.may_run(state, hero):
        yield Option("run", hero.id)
    if calm and not act.acted:
        yield from marching.options(state, hero)


def _walks(state: State, hero: Figure) -> Iterator[Option]:
    found = routes(state, hero)
    if not found:
        return
    safe = safety_zone(state, hero)
    costs = costs_to(state, hero, headings(state), daring=True)
    here = costs.get(hero.square)
    watched = is_watched(state, hero.square)
    traps = {square for trap in state.board.obstacles for square in trap.squares}
    for square, route in found.items():
        place = place_of(square)
        details: list[tuple[str, Detail]] = [("path", path_text(route.path)), ("cost", route.cost)]
        if route.leaves:
            details.append(("leaves", True))
        if route.engages:
            details.append(("engages", True))
        if not (hero.act.exposed or safe.issuperset(route.path) or (watched and is_watched(state, square))):
            details.append(("risky", True))
        if square in traps:
            details.append(("trap", True))
        if here is not None and costs.get(square, here) < here:
            details.append(("nearer", here - costs[square]))
        yield Option(f"move:{place}", hero.id, place, tuple(details))


def can_swim(scene: Scene, hero: Figure) -> bool:
    grid = scene.board.grid
    if Ground.WATER not in grid.grounds or asking.has(scene, hero, Trait.CANNOT_SWIM_OR_JUMP):
        return False
    reach = max(points_left(scene, hero), turns.stroke(scene, hero) + 1, 1)
    return any(grid.ground[square] is Ground.WATER for square in grid.spread(hero.squares, reach))


def _move(table: DungeonTable, hero: Figure, option: Option) -> Rule[None]:
    verb = option.verb
    if verb == "move":
        yield from moving.walk(table, hero, path_of(str(option.detail("path"))))
    elif verb == "face":
        moving.face(table, hero, int(option.detail("facing") or 0))
    elif verb == "run":
        yield from moving.run(table, hero)
    elif verb == "swim":
        yield from moving.swim(table, hero)
    elif verb == "march":
        table.state.march = square_of(str(option.place))
    elif verb == "leave":
        roster.dismiss(table, hero)
    else:
        hero.spend(over=True)


_UNHINDERED = (kit.perform, offers.perform, actions.perform, _move)
"""What is done from the saddle as on foot."""

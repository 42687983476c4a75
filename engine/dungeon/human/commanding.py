""" "Activar personajes": a creature is activated as a hero is, but does not explore."""

from collections.abc import Callable, Iterable, Iterator

from engine.core.decisions import DONE, Detail, Option, Rule
from engine.dungeon import moving, routes, spending
from engine.dungeon.activation import can_swim, may_turn
from engine.dungeon.advanced import actions, beasts
from engine.dungeon.asking import Ask, ask
from engine.dungeon.combat import offers, zones
from engine.dungeon.dark import thieving
from engine.dungeon.dark.events import ErrandChosen
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Trait
from engine.dungeon.exploring import doors, gaps, revealing
from engine.dungeon.exploring.attempts import at_door, by_door, within_reach
from engine.dungeon.figures import Figure
from engine.dungeon.footing import in_pit, in_water
from engine.dungeon.human import arming, hooks
from engine.dungeon.items import gear, kit
from engine.dungeon.pieces import Door
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import DIRECTIONS, DoorState, path_of, path_text, place_of

Performer = Callable[[DungeonTable, Figure, Option], Rule[None]]
_ALARM = f"trait:{Trait.SENTRY}"
_IDLE = frozenset({DONE, "declare", "withhold", "dismiss", "equip", arming.UNVEIL})


def act(table: DungeonTable, creature: Figure) -> Rule[None]:
    menu = {option.id: (option, performer) for option, performer in _choices(table.state, creature)}
    options = [option for option, _ in menu.values()]
    idle = all(option.verb in _IDLE for option in options)
    chosen = yield from ask(creature, Ask.ACT, options, routine=DONE if idle else None)
    yield from menu[chosen.id][1](table, creature, chosen)


def pace(scene: Scene, creature: Figure) -> int:
    """The movement that it has left. Under a roof, it flies at half its Move."""
    left, spent = routes.points_left(scene, creature), creature.act.spent
    cramped = creature.status.flying and not scene.board.section_at(creature.square).outdoors
    return max(0, max(1, (left + spent) // 2) - spent) if left and cramped else left


def _choices(state: State, creature: Figure) -> Iterator[tuple[Option, Performer]]:
    yield Option(DONE), _move
    if not asking.can_act(state, creature):
        return
    menus: list[tuple[Iterable[Option], Performer]] = [
        (offers.options(state, creature), offers.perform),
        (arming.options(state, creature), arming.perform),
        (_walks(state, creature), _move),
        (_moves(state, creature), _move),
        (actions.options(state, creature), actions.perform),
        (gaps.options(state, creature), gaps.perform),
        (_errands(state, creature), _run_errand),
    ]
    for options, performer in menus:
        for option in options:
            if actions.allows(state, creature, option, errand=performer in (gaps.perform, _run_errand)):
                yield option, performer


def _walks(scene: Scene, creature: Figure) -> Iterator[Option]:
    if creature.act.acted and zones.holders(scene, creature):
        return  # disengaging comes before the action
    for square, route in routes.routes(scene, creature, pace(scene, creature)).items():
        details: list[tuple[str, Detail]] = [("path", path_text(route.path)), ("cost", route.cost)]
        details += [(name, True) for name, so in (("leaves", route.leaves), ("engages", route.engages)) if so]
        yield Option(f"move:{place_of(square)}", creature.id, place_of(square), tuple(details))


def _moves(scene: Scene, creature: Figure) -> Iterator[Option]:
    spent = creature.act
    for facing in range(len(DIRECTIONS)) if may_turn(scene, creature) else ():
        if facing != creature.facing:
            yield Option(f"face:{facing}", creature.id, None, (("facing", facing),))
    if spent.spent or spent.halted or spent.allowance is not None or beasts.stands_still(scene, creature):
        return
    flying = creature.status.flying
    winged = not spent.acted and asking.has(scene, creature, Trait.FLIES)
    if winged and (flying or not zones.holders(scene, creature)):
        yield Option("land" if flying else "take_off", creature.id)
    if not flying and can_swim(scene, creature):
        yield Option("swim", creature.id)
    hindered = zones.beside(scene, creature) or in_pit(scene, creature) or in_water(scene, creature)
    if not hindered and beasts.may_run(scene, creature):
        yield Option("run", creature.id)


def _errands(state: State, creature: Figure) -> Iterator[Option]:
    """Explored doors, and a thief's trade."""
    near = zones.beside(state, creature)
    for door in state.board.doors if spending.has_quick(creature) and not near else ():
        if by_door(state, creature, door) and doors.can_swing(state, door):
            yield Option(f"{'close' if door.is_open else 'open'}:{door.id}", creature.id, door.id)
    if not near:
        yield from _chores(state, creature)
    loot = thieving.loot_of(state, creature)
    if loot is None or not spending.has_action(creature):
        return
    if loot.victim is not None:
        yield Option("flee", creature.id)
    else:
        yield from (Option(f"steal:{hero.id}", creature.id, hero.id) for hero in near if hero.coins)


def _chores(state: State, creature: Figure) -> Iterator[Option]:
    """What it can use up, a barricade, and once only, a sentry's unexplored door."""
    if spending.has_quick(creature) and not state.options.purchases:  # the advanced rules offer these too
        usable = (
            item for item in dict.fromkeys(creature.pack) if (card := gear.card_of(item)) and card.deeds
        )
        yield from (Option(f"use:{item}", item, creature.id) for item in usable)
    if not spending.has_action(creature):
        return
    for fixture in state.board.fixtures:
        if fixture.moved and within_reach(state, creature, fixture.squares):
            yield Option(f"smash:{fixture.id}", creature.id, fixture.id)
    if asking.has(state, creature, Trait.SENTRY) and _ALARM not in creature.status.used:
        for door in state.board.doors:
            free = door.state is DoorState.UNEXPLORED and not state.board.obstacle_on(door.id)
            if free and at_door(creature, door):
                yield Option(f"open:{door.id}", creature.id, door.id)


def _raise_alarm(table: DungeonTable, sentry: Figure, door: Door) -> Rule[None]:
    """ "Centinela": those beyond lose the initiative, and wait for the next turn."""
    spending.use_action(sentry)
    sentry.status.used += (_ALARM,)
    if section := revealing.open_on(table, sentry, door):
        for name in (yield from hooks.section_revealed(table, sentry, section, False)):
            table.state.figures[name].spend(over=True)


def _move(table: DungeonTable, creature: Figure, option: Option) -> Rule[None]:
    if option.verb == "move":
        yield from moving.walk(table, creature, path_of(str(option.detail("path"))))
    elif option.verb == "face":
        moving.face(table, creature, int(option.detail("facing") or 0))
    elif option.verb == "run":
        yield from moving.run(table, creature)
    elif option.verb == "swim":
        yield from moving.swim(table, creature)
    elif option.verb == DONE:
        creature.spend(over=True)
    else:
        creature.status.flying = not creature.status.flying
        table.emit(ErrandChosen(creature.id, "take_off" if creature.status.flying else "land"))


def _run_errand(table: DungeonTable, creature: Figure, option: Option) -> Rule[None]:
    state, loot = table.state, thieving.loot_of(table.state, creature)
    door = state.board.door(option.place or "")
    if option.verb in ("use", "smash"):
        yield from (kit.perform if option.verb == "use" else doors.perform)(table, creature, option)
    elif door and door.state is DoorState.UNEXPLORED:
        yield from _raise_alarm(table, creature, door)
    elif door:
        doors.swing(table, creature, door)
    elif loot and option.verb == "steal":
        yield from thieving.pick_pocket(table, creature, state.figures[str(option.place)], loot)
    elif loot:
        spending.use_action(creature)
        yield from thieving.escape(table, creature, loot)

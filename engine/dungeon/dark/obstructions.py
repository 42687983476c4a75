"""What a creature does about a gap, a barricade or an unexplored door, and with what it can use up."""

from engine.core.decisions import Option, Rule
from engine.dungeon import moving, routes, spending
from engine.dungeon.combat import zones
from engine.dungeon.dark import plans
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Trait
from engine.dungeon.effects.vocabulary import Cure, Deed, Heal, Refresh
from engine.dungeon.exploring import doors, gaps, revealing
from engine.dungeon.exploring.attempts import at_door, within_reach
from engine.dungeon.figures import Figure
from engine.dungeon.grid import FAR
from engine.dungeon.items import gear, kit
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DoorState, Square, square_of


def use_up(table: DungeonTable, figure: Figure) -> Rule[None]:
    """ "Objetos consumibles": the dearest that would do it any good, as soon as it can."""
    state = table.state
    cards = {item: card for item in figure.pack if (card := gear.card_of(item)) and card.deeds}
    useful = [item for item, card in cards.items() if any(_helps(figure, deed) for deed in card.deeds)]
    if useful and spending.has_quick(figure) and not zones.beside(state, figure):
        item = max(useful, key=lambda one: cards[one].price)
        yield from kit.perform(table, figure, Option(f"use:{item}", item, figure.id))


def jump(table: DungeonTable, figure: Figure, costs: dict[Square, int]) -> Rule[bool]:
    """Over a gap, to a free square that is nearer to the heroes."""
    state = table.state
    ways = {square_of(str(one.place)): one for one in gaps.options(state, figure) if one.verb == "jump"}
    nearer = [
        to for to in ways if costs.get(to, FAR) < costs.get(figure.square, 0) and not state.figure_at(to)
    ]
    if nearer:
        yield from gaps.perform(table, figure, ways[min(nearer, key=costs.__getitem__)])
    return bool(nearer)


def break_through(table: DungeonTable, figure: Figure) -> Rule[bool]:
    """It makes for furniture that the heroes have moved, and breaks it like a door."""
    state = table.state
    barricades = [one for one in state.board.fixtures if one.moved]
    if not barricades or not (
        yield from _reach(table, figure, [at for one in barricades for at in one.squares])
    ):
        return False
    near = [one for one in barricades if within_reach(state, figure, one.squares)]
    if near and _is_free(table, figure):
        yield from doors.perform(table, figure, Option(f"smash:{near[0].id}", figure.id, near[0].id))
    return True


def raise_alarm(table: DungeonTable, figure: Figure) -> Rule[bool]:
    """ "Centinela": it opens one unexplored door of its section. Those beyond lose the initiative."""
    # The Dark Player's hooks bring creatures on, and those are activated here.
    from engine.dungeon.dark import hooks

    state, mark = table.state, f"trait:{Trait.SENTRY}"
    if mark in figure.status.used or not asking.has(state, figure, Trait.SENTRY):
        return False
    own = state.board.section_at(figure.square).glyphs()
    unexplored = [one for one in state.board.doors if one.state is DoorState.UNEXPLORED]
    shut = [one for one in unexplored if not state.board.obstacle_on(one.id)]
    if not (yield from _reach(table, figure, [at for one in shut for at in one.squares if at in own])):
        return False
    door = next((one for one in shut if at_door(figure, one)), None)
    if door and _is_free(table, figure):
        spending.use_action(figure)
        figure.status.used += (mark,)
        if section := revealing.open_on(table, figure, door):
            yield from hooks.section_revealed(table, figure, section, False)
    return True


def _helps(figure: Figure, deed: Deed) -> bool:
    if isinstance(deed, Cure):
        return not set(deed.conditions).isdisjoint(figure.status.conditions)
    if isinstance(deed, Refresh):
        return figure.mana < figure.attributes.mana
    return bool(figure.wounds) or not isinstance(deed, Heal)


def _is_free(table: DungeonTable, figure: Figure) -> bool:
    state = table.state
    return asking.can_act(state, figure) and spending.has_action(figure) and not zones.beside(state, figure)


def _reach(table: DungeonTable, figure: Figure, goals: list[Square]) -> Rule[bool]:
    """Walk towards the nearest. Returns whether there is a way to any."""
    state = table.state
    costs = routes.costs_to(state, figure, goals)
    if figure.square not in costs or zones.beside(state, figure):
        return False
    ways = routes.routes(state, figure, plans.pace(state, figure))
    if nearer := [to for to in ways if costs.get(to, FAR) < costs[figure.square]]:
        yield from moving.walk(
            table, figure, ways[min(nearer, key=lambda to: (costs[to], ways[to].cost))].path
        )
    return True

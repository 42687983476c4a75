"""Items change hands, slots and owners. Nothing here costs an action: see `kit` for that."""

from dataclasses import replace

from engine.dungeon.events import GearChanged
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.pieces import Dropped
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Slot, design_of


def displaced_by(figure: Figure, item: str) -> list[str]:
    """What must go into the pack to make room for it. A weapon replaces a weapon before anything else."""
    if gear.slot_of(item) is Slot.BODY:
        armour = gear.armour_of(item) is not None
        return [
            worn
            for worn in figure.body
            if design_of(worn) == design_of(item) or (armour and gear.armour_of(worn))
        ]
    armed = gear.weapon_of(item) is not None
    held = sorted(figure.hands, key=lambda one: (gear.weapon_of(one) is not None) != armed)
    leaving = [one for one in held if gear.shield_of(one) and gear.shield_of(item)]
    for one in held:
        freed = sum(gear.hands_for(gone) for gone in leaving)
        if (
            gear.free_hands(figure) + freed < gear.hands_for(item)
            and one not in leaving
            and gear.hands_for(one)
        ):
            leaving.append(one)
    return leaving


def rival_magic(figure: Figure, item: str) -> str | None:
    """The equipped magic item of the same type that keeps this one in the pack."""
    kind = gear.magic_type(item)
    staying = (one for one in figure.hands + figure.body if one not in displaced_by(figure, item))
    return next((one for one in staying if gear.magic_type(one) == kind), None) if kind else None


def equip(table: DungeonTable, figure: Figure, item: str) -> None:
    for leaving in displaced_by(figure, item):
        _take_out(figure, leaving)
        figure.pack += (leaving,)
    _take_out(figure, item)
    if gear.slot_of(item) is Slot.BODY:
        figure.body += (item,)
    else:
        figure.hands += (item,)
    tell(table, figure, "equipped", item)


def stow(table: DungeonTable, figure: Figure, item: str) -> None:
    _take_out(figure, item)
    figure.pack += (item,)
    tell(table, figure, "stowed", item)


def receive(table: DungeonTable, figure: Figure, item: str, how: str = "received") -> None:
    """A weapon that was empty, or has been thrown in this combat, is so in any hands."""
    statuses = [hero.status for hero in table.state.party]
    if any(item in status.unloaded for status in statuses):
        for status in statuses:
            status.unloaded = tuple(one for one in status.unloaded if one != item)
        figure.status.unloaded += (item,)
    if any(item in status.thrown for status in statuses):
        figure.status.thrown += (item,)
    figure.pack += (item,)
    tell(table, figure, how, item)


def lose(table: DungeonTable, figure: Figure, item: str, how: str = "lost") -> None:
    _take_out(figure, item)
    tell(table, figure, how, item)


def drop(table: DungeonTable, figure: Figure, item: str) -> None:
    """On to its own square. Between adventures there is none, and it is lost."""
    state = table.state
    lying = Dropped(item, figure.square, item in figure.lit)
    if state.board.sections:
        state.board = replace(state.board, dropped=(*state.board.dropped, lying))
    lose(table, figure, item, "dropped")


def pick_up(table: DungeonTable, figure: Figure, lying: Dropped) -> str:
    """Returns the id that it has now: a creature's items have no numbers, and a hero's do."""
    state = table.state
    left = list(state.board.dropped)
    left.remove(lying)
    state.board = replace(state.board, dropped=tuple(left))
    item = lying.item if "#" in lying.item or not figure.is_hero else state.numbered(lying.item)
    receive(table, figure, item, "took")
    return item


def add_coins(table: DungeonTable, figure: Figure, coins: int) -> None:
    figure.coins += coins
    tell(table, figure, "coins", None)


def tell(table: DungeonTable, figure: Figure, how: str, item: str | None) -> None:
    gear_now = figure.hands, figure.body, figure.pack, figure.lit
    table.emit(GearChanged(figure.id, how, item, *gear_now, figure.coins, table.state.board.dropped))


def _take_out(figure: Figure, item: str) -> None:
    """A creature may hold two of the same id, and loses only one."""
    for slot in Slot:
        items = list(getattr(figure, slot))
        if item in items:
            items.remove(item)
            setattr(figure, slot, tuple(items))
            break
    figure.lit = tuple(one for one in figure.lit if one != item)

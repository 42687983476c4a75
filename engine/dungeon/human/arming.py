"""A commanded creature's weapons ("Pifias", "Acciones rápidas"), and its Leader's secret item."""

from collections.abc import Iterator

from engine.core.decisions import Option, Rule
from engine.dungeon import spending
from engine.dungeon.combat import snatching, zones
from engine.dungeon.dark import leader
from engine.dungeon.figures import Figure
from engine.dungeon.human.hand import human_of
from engine.dungeon.items import gear, handling, kit
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Slot, Square, span

UNVEIL = "unveil"


def options(state: State, creature: Figure) -> Iterator[Option]:
    """Picking up arms under an enemy's nose is one of combat's options."""
    engaged = bool(zones.beside(state, creature))
    if creature.leader and human_of(state).item:
        yield Option(UNVEIL)
    if creature.act.equipping or spending.has_quick(creature):
        for item in dict.fromkeys(creature.pack):
            if gear.weapon_of(item) or (gear.shield_of(item) and not engaged):
                yield Option(f"equip:{item}", item, Slot.HANDS.value)
    if spending.has_quick(creature) and not engaged:
        for item, lying in snatching.arms_near(state, creature).items():
            if not snatching.is_guarded(state, creature, lying):
                yield Option(f"take:{item}", item, Slot.PACK.value)


def perform(table: DungeonTable, creature: Figure, option: Option) -> Rule[None]:
    if option.verb == UNVEIL:
        _unveil(table, creature)
    else:
        yield from kit.perform(table, creature, option)


def threatened(table: DungeonTable, squares: tuple[Square, ...], radius: int, melee: bool) -> None:
    """The Leader's item is shown before it could protect it. Of weapons, only one that parries can."""
    item = human_of(table.state).item
    weapon = gear.weapon_of(item) if item else None
    if item is None or (weapon and not (melee and weapon.melee)):
        return
    for one in table.state.creatures:
        if one.leader and any(span(square, at) <= radius for square in squares for at in one.squares):
            _unveil(table, one)


def _unveil(table: DungeonTable, chief: Figure) -> None:
    """It has had it all along, so this takes no action."""
    human = human_of(table.state)
    item, human.item = str(human.item), None
    leader.equip(chief, item)
    handling.tell(table, chief, "equipped", item)
    table.reveal()

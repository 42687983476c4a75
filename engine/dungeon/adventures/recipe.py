"""What a standard dungeon holds, by the rulebook's advice on designing adventures."""

from engine.core.frozen import frozen
from engine.dungeon.adventures.sheet import Sheet
from engine.dungeon.dark.content import CREATURES, OBSTACLES


@frozen
class Recipe:
    """Besides these, there is a large room and the main one."""

    corridors: int
    rooms: int
    furniture: int
    elements: int


def recipe_for(heroes: int, party_value: int) -> Recipe:
    extra, seasoned = max(0, heroes - 3), party_value // 50
    return Recipe(6 + 2 * extra + seasoned, 4 + 2 * extra + seasoned, 3 + extra, 3 + extra)


def difficulty_of(sheet: Sheet) -> int:
    """What it costs to place all that the sheet names."""
    creatures = [*(one for one in sheet.creatures if not one.free), *([sheet.leader] if sheet.leader else [])]
    cards = [*(one.kind for one in sheet.traps), *(door.obstacle for door in sheet.doors if door.obstacle)]
    return sum(CREATURES[one.kind].value for one in creatures) + sum(OBSTACLES[card].cost for card in cards)

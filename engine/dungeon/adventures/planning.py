"""From a sheet to the pieces that the rules lay on the board."""

from engine.dungeon import pieces
from engine.dungeon.adventures.sheet import Doorway, Sheet
from engine.dungeon.items.content import CHEST
from engine.dungeon.terms import DoorKind, Light


def door_id(index: int) -> str:
    return f"door#{index + 1}"


def plan_of(sheet: Sheet) -> pieces.Plan:
    sections = tuple(
        pieces.Section(
            name, one.at, one.rows, one.kind, one.theme, one.main, Light.DARK if one.dark else Light.LIT
        )
        for name, one in sheet.sections.items()
    )
    doors = tuple(pieces.Door(door_id(index), one.edges, _kind(one)) for index, one in enumerate(sheet.doors))
    things = [(one.kind, one.squares) for one in sheet.fixtures] + [(CHEST, (at,)) for at in sheet.chests]
    fixtures = tuple(
        pieces.Fixture(f"{kind}#f{number}", kind, squares) for number, (kind, squares) in enumerate(things, 1)
    )
    return pieces.Plan(sections, doors, fixtures, sheet.start, sheet.mission.exits)


def _kind(door: Doorway) -> DoorKind:
    return DoorKind.REINFORCED if door.reinforced and door.kind == "door" else DoorKind(door.kind)

"""The editor's words for pieces, faults and advice."""

from engine.dungeon.adventures.appraisal import Advice
from engine.dungeon.adventures.homemade import Homemade
from engine.dungeon.adventures.review import Fault
from engine.dungeon.adventures.sheet import Doorway, Section
from engine.dungeon.dark.content import CREATURES, OBSTACLES
from game.dungeon import words
from game.dungeon.editor.pieces import Piece
from game.dungeon.language import _, ngettext
from game.ui import Tip
from game.words import N_

FAULTS = {
    "no_sections": N_("Drag a room or a corridor on to the map."),
    "no_entrance": N_("The heroes need an entrance."),
    "no_main": N_("One room must be the main room."),
    "no_leader": N_("The mission needs a Leader."),
    "no_exit": N_("The mission needs a way out."),
    "no_objective": N_("The mission needs an objective."),
    "no_title": N_("Give it a title, and write its story in words."),
    "second_main": N_("This is a second main room."),
    "stray_objective": N_("The mission has no use for this objective."),
    "numeral": N_("A row of this section reads as a vast number, which a save cannot hold."),
    "overlap": N_("Two sections overlap."),
    "loose_door": N_("This door does not join two sections."),
    "crowded": N_("Two things are in the same place."),
    "outside": N_("This lies outside every section."),
    "through_wall": N_("This runs through a wall."),
    "foe_at_entrance": N_("No enemy can wait in the heroes' first section."),
    "main_at_entrance": N_("The entrance cannot be in the main room."),
    "open_obstacle": N_("An archway cannot be locked or trapped."),
    "blocked_door": N_("This doorway is blocked."),
    "bad_ground": N_("This is not on firm ground."),
    "section": N_("No way leads to this section. Add a door."),
    "start": N_("Part of the entrance is cut off."),
    "exit": N_("This way out cannot be reached on foot, without secret doors."),
    "objective": N_("This objective cannot be reached on foot, without secret doors."),
    "leader": N_("The Leader cannot be reached on foot, without secret doors."),
    "chest": N_("This chest cannot be reached on foot."),
    "fixture": N_("Nobody can stand next to this."),
}
ADVICE = {
    "more_reserve": N_("For its extra rooms, raise the extra Reserve to {amount}."),
    "more_coins": N_("For its extra rooms, raise the reward to {amount} coins."),
    "overdrawn": N_("It costs {amount} more than the Dark Player has, which will begin in debt."),
    "unaffordable": N_("It costs {amount} more than the Dark Player has, so some enemies may not appear."),
    "dear_creature": N_("This creature costs over half the Dark Player's budget."),
    "little_time": N_("Time is short. About {amount} turns would suit its size."),
    "awkward_corridors": N_("Over a third of the corridors are narrow or difficult."),
    "double_entrance": N_("A large or main room should have a double doorway."),
    "double_doors": N_("Add a double door for every four single ones."),
    "misplaced_trap": N_("This trap's card is not meant for such a section."),
    "main_chest": N_("Put a chest in the main room."),
    "other_chest": N_("Put a chest outside the main room."),
    "no_rest": N_("A dungeon this large needs resting points or a recovery point."),
    "mixed_rests": N_("Use resting points or recovery points, but not both."),
    "needless_recovery": N_("A recovery point is meant for a dungeon of over {amount} sections."),
    "misplaced_rest": N_("A resting point belongs in a corner of a large section."),
}
TALLIES = {
    "corridors": N_("Corridors"),
    "rooms": N_("Rooms"),
    "large_rooms": N_("Large rooms"),
    "furniture": N_("Furniture"),
    "elements": N_("Elements"),
    "chests": N_("Chests"),
}
MISSIONS = {
    "slay": N_("Slay the Leader"),
    "retrieve": N_("Fetch a relic"),
    "rescue": N_("Free captives"),
    "seal": N_("Seal rifts"),
    "escape": N_("Escape"),
}
_OWN = {
    "entrance": (N_("Entrance"), N_("The heroes begin on these five squares, and may leave by them.")),
    "floor": (N_("Floor"), N_("Paint it next to a section to make that larger.")),
    "dais": (N_("Dais"), N_("A raised floor, reached by stairs.")),
    "void": (N_("Cut away"), N_("Takes a square out of its section.")),
}
_DOUBLE_DOORS = {
    "door": N_("Double door"),
    "reinforced": N_("Double, reinforced"),
    "arch": N_("Double archway"),
    "secret": N_("Double secret door"),
}
_SOURCES = {
    "fixture": "fixture",
    "chest": "fixture",
    "trap": "card",
    "creature": "creature",
    "leader": "creature",
}


def title_of(adventure: Homemade) -> str:
    return adventure.title.strip() or _("Untitled")


def fault_text(fault: Fault) -> str:
    text = _(FAULTS[fault.what])
    smaller = ngettext("With {count} hero: {fault}", "With {count} heroes: {fault}", fault.heroes)
    return smaller.format(count=fault.heroes, fault=text) if fault.heroes else text


def advice_text(advice: Advice) -> str:
    return _(ADVICE[advice.what]).format(amount=advice.amount)


def door_kind(door: Doorway) -> str:
    return "reinforced" if door.reinforced and door.kind == "door" else door.kind


def name_of(piece: Piece) -> str:
    part = piece.part
    if isinstance(part, Section):
        room = _("Main room") if part.main else _("Large room") if part.large else _("Room")
        return f"{_('Corridor') if part.kind == 'corridor' else room} {len(part.rows[0])}×{len(part.rows)}"
    if isinstance(part, Doorway) and not part.obstacle and part.double:
        return _(_DOUBLE_DOORS[door_kind(part)])
    return _(_OWN[piece.kind][0]) if piece.kind in _OWN else words.name(_source(piece))


def cost_of(piece: Piece) -> int:
    """What it adds to the difficulty."""
    if piece.sort in ("creature", "leader"):
        return 0 if getattr(piece.part, "free", False) else CREATURES[piece.kind].value
    card = piece.part.obstacle if isinstance(piece.part, Doorway) else piece.sort == "trap" and piece.kind
    return OBSTACLES[card].cost if card else 0


def tip_of(piece: Piece) -> Tip:
    if isinstance(piece.part, Section):
        return Tip(name_of(piece), words.name(f"theme:{piece.part.theme}"))
    text = _(_OWN[piece.kind][1]) if piece.kind in _OWN else words.describe(_source(piece))
    return Tip(name_of(piece), text)


def _source(piece: Piece) -> str:
    if isinstance(piece.part, Doorway):
        return f"card:{piece.part.obstacle}" if piece.part.obstacle else f"term:{door_kind(piece.part)}"
    return f"{_SOURCES.get(piece.sort, 'term')}:{piece.kind}"

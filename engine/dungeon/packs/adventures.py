"""A pack's adventures. They are written, and reviewed, as those of the editor are."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from engine.core.content import Component
from engine.core.packs import Reading, Where
from engine.core.packs.model import Story
from engine.core.packs.reading import validated
from engine.dungeon.adventures import review
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.adventures.homemade import Draft
from engine.dungeon.adventures.sheet import Sheet
from engine.dungeon.dark.components import CHAMPION
from engine.dungeon.dark.content import CREATURES, FACTION_OF, FACTIONS, OBSTACLES
from engine.dungeon.items.content import CELL, CHEST, FIXTURES
from engine.dungeon.packs.gear import own

BRIEFINGS: dict[str, str] = {}


class Cover(Component):
    briefing: Story = ""


def read(pack: Reading) -> None:
    for name, cover in pack.pieces(Cover, "adventures", apart=tuple(Sheet.model_fields)).items():
        where = pack.where(name)
        written = {
            key: deepcopy(value) for key, value in pack.table(*where).items() if key in Sheet.model_fields
        }
        for place, holder, field, among in _names(pack, written):
            if field in holder:
                holder[field] = pack.refer((*where, *place, field), holder[field], among)
        draft = validated(Draft, written, where)
        for fault in review.sheet_faults(draft):
            square = ", ".join(map(str, fault.square or ()))
            pack.need(False, where, f"map:{fault.what}" + ":placed" * bool(square), square=square)
        ADVENTURES[name] = validated(Sheet, draft.model_dump(mode="json"), where)
        BRIEFINGS[name] = cover.briefing


def _names(pack: Reading, sheet: dict[str, Any]) -> Iterator[tuple[Where, dict[str, Any], str, list[str]]]:
    """Each field that names a piece, and what it may name. The model refuses whatever is misshapen."""
    creatures, cards = own(pack, FACTION_OF), own(pack, OBSTACLES)
    yield (), sheet, "faction", own(pack, FACTIONS)
    if isinstance(leader := sheet.get("leader"), dict):
        champions = [one for one in creatures if CREATURES[one].level == CHAMPION]
        yield from ((("leader",), leader, field, champions) for field in ("kind", "lesser"))
    for table, field, among in (
        ("creatures", "kind", creatures),
        ("fixtures", "kind", [one for one in FIXTURES if one not in (CHEST, CELL)]),
        ("traps", "kind", [one for one in cards if OBSTACLES[one].kind == "trap"]),
        ("doors", "obstacle", [one for one in cards if "door" in OBSTACLES[one].places]),
    ):
        things = sheet.get(table)
        for index, thing in enumerate(things if isinstance(things, list) else ()):
            if isinstance(thing, dict):
                yield (table, index), thing, field, among

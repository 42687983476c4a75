"""What a content pack may add to the dungeon. docs/packs-dungeon.md describes it.

Each table is read in the light of those before it, so pieces join the `Stock`s as they are read. Their ids
end in their pack's digest, and so nothing can find those of a pack that is then refused.
"""

import re
from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter

from engine.core.packs import Pack, Reading, Shelf, key_of
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.packs import adventures, dark, gear, heroes

LONGEST_KEY = 24
_TABLES = (
    *("weapons", "shields", "armours", "items", "lores", "spells", "heroes", "creatures", "factions"),
    *("obstacles", "powers", "encounters", "adventures"),
)
_KNOWN: dict[str, Pack] = {}


def _read(pack: Reading) -> Pack:
    pack.only(*_TABLES)
    for table in _TABLES:
        for key in pack.table(table):
            is_plain = re.fullmatch(f"[a-z][a-z0-9_]{{0,{LONGEST_KEY - 1}}}", key_of(pack.pack.id_of(key)))
            pack.need(is_plain, (table, key), "key", limit=LONGEST_KEY)
    for read in (gear.read, heroes.read_spells, heroes.read, dark.read_factions, dark.read_cards):
        read(pack)
    adventures.read(pack)
    return pack.pack


SHELF = Shelf(_read, lambda pack: _KNOWN.update({pack.digest: pack}))


def needed_by(sheets: Iterable[HeroSheet]) -> list[Pack]:
    """The packs that these heroes, their spells or their gear come from."""
    named = (name for one in sheets for name in (one.ready, *one.spells, *one.items, *one.hatred))
    digests = dict.fromkeys(name.partition("#")[0].partition("__")[2] for name in named)
    return [_KNOWN[digest] for digest in digests if digest]


def written_packs(sheets: Iterable[HeroSheet]) -> list[dict[str, Any]]:
    """To keep beside the sheets, so that no hero depends on a pack staying installed."""
    return [pack.model_dump(mode="json") for pack in needed_by(sheets)]


def admit(written: object) -> None:
    """What `written_packs` gave. Raises a ValidationError or a PackError if it is not sound."""
    if written:
        SHELF.admit(TypeAdapter(tuple[Pack, ...]).validate_python(written))

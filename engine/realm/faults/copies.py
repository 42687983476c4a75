"""10.E.7.2: a copy is allowed wherever its original is, if its set is in the game."""

import re
from collections.abc import Container

from engine.realm.board import TERRAIN
from engine.realm.content import CHARACTERS, CONTENT, COUNTERS, ITEMS, TREASURES
from engine.realm.sets import MARK, original, set_of

_COPIED: tuple[Container[str], ...] = (
    *(COUNTERS, ITEMS, TERRAIN, CONTENT.tiles, CONTENT.map_chits, CONTENT.dwellings, CONTENT.groups),
    *(CONTENT.visitors, CONTENT.appearances, CONTENT.boxes, CONTENT.characters),
)


_OF_A_PACK = re.compile(r"[a-z0-9_]+__[a-z0-9]+")


def as_shipped(name: str, packs: tuple[str, ...]) -> str:
    """A piece of one of these packs is allowed wherever a shipped one of its sort is."""

    def stand_in(found: re.Match[str]) -> str:
        if found[0] in CHARACTERS.of(1, packs):
            return "amazon"
        if found[0] in TREASURES.of(1, packs):
            return "7_league_boots" if TREASURES[found[0]].acts_as else "lucky_charm"
        return "?"

    return _OF_A_PACK.sub(stand_in, name) if "__" in name else name


def is_stray_copy(name: str, known: Container[object], realms: int, *, exact: bool) -> bool:
    """`exact` is for what the state itself lists, where an original does not vouch for its copy."""
    piece = name[: name.index(MARK) + 2]
    # A phantom and a curse are named for their owner.
    exists = any(piece in table or piece.partition("#")[2] in table for table in _COPIED)
    return not (exists and set_of(name) <= realms and (name if exact else original(name)) in known)

"""10.E.7.2: a copy is allowed wherever its original is, if its set is in the game."""

from collections.abc import Container

from engine.realm.board import TERRAIN
from engine.realm.content import CONTENT, COUNTERS, ITEMS
from engine.realm.sets import MARK, original, set_of

_COPIED: tuple[Container[str], ...] = (
    *(COUNTERS, ITEMS, TERRAIN, CONTENT.tiles, CONTENT.map_chits, CONTENT.dwellings, CONTENT.groups),
    *(CONTENT.visitors, CONTENT.appearances, CONTENT.boxes, CONTENT.characters),
)


def is_stray_copy(name: str, known: Container[object], realms: int, *, exact: bool) -> bool:
    """`exact` is for what the state itself lists, where an original does not vouch for its copy."""
    piece = name[: name.index(MARK) + 2]
    # A phantom and a curse are named for their owner.
    exists = any(piece in table or piece.partition("#")[2] in table for table in _COPIED)
    return not (exists and set_of(name) <= realms and (name if exact else original(name)) in known)

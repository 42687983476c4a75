"""10.B.3: the heads of Tremendous Dragons breathe fire."""

from functools import cache

from engine.realm.components import Counter, Face
from engine.realm.content import CONTENT, COUNTERS, FORM_FACES, OWNER_OF, kind_of
from engine.realm.variants import Variant

_FIRE_LENGTHS = {kind: part.fire_length for kind, part in CONTENT.parts.items() if part.fire_length}


def _fiery(face: Face, kind: str) -> Face:
    return face.model_copy(update={"length": _FIRE_LENGTHS[kind], "fire": True})


def breathes_fire(variant: Variant, counter: str) -> bool:
    return variant.dragon_heads and counter in OWNER_OF and kind_of(counter) in _FIRE_LENGTHS


@cache
def _fiery_head(head: str) -> Counter:
    values, kind = COUNTERS[head], kind_of(head)
    return Counter(name=values.name, light=_fiery(values.light, kind), dark=_fiery(values.dark, kind))


def printed(variant: Variant, counter: str) -> Counter:
    """A counter's values before any magic."""
    return _fiery_head(counter) if breathes_fire(variant, counter) else COUNTERS[counter]


@cache
def form_face(piece: str, fiery: bool) -> Face:
    """A character who has absorbed a Dragon breathes its fire."""
    kind = piece.partition(".")[0]
    return _fiery(FORM_FACES[piece], kind) if fiery and kind in _FIRE_LENGTHS else FORM_FACES[piece]

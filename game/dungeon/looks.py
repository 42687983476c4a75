"""The look of every piece, whether it ships or comes from a pack."""

from zlib import crc32

from art.dungeon import looks
from art.staging import Look
from engine.core.packs import LABELS, key_of
from engine.dungeon.combat.content import ARMOURS, HEROES, LORES, SHIELDS, SPELLS, WEAPONS
from engine.dungeon.dark.content import ENCOUNTERS, FACTION_OF, OBSTACLES, POWERS
from engine.dungeon.items.content import ITEMS
from game.dungeon.words.names import resolve
from game.packs import pieces

_GROUNDS = ("#6c3c58", "#2c607c", "#7c5c28", "#485488", "#506c38", "#8c4034")
_CALLINGS = {"fighter": "helmet", "seeker": "hooded-head", "spellcaster": "tome"}


def look_of(source: str) -> Look:
    kind, key = resolve(source)
    return pieces.look_of(key, _usual(kind, key)) if key in LABELS else looks.look(kind, key)


def _ground(key: str) -> str:
    return _GROUNDS[crc32(key_of(key).encode()) % len(_GROUNDS)]


def _usual(kind: str, key: str) -> Look:
    """That of a shipped piece of its sort."""
    if kind == "hero":
        return Look(_CALLINGS[HEROES[key].group], _ground(key), scene="hall")
    if kind == "creature":
        faction = FACTION_OF[key]
        return Look("monster-skull", LABELS[faction].colour or _ground(faction), scene="cave")
    if kind == "spell":
        first = LORES[SPELLS[key].lore][0]
        return Look("tome", _ground(first)) if first in LABELS else looks.look(kind, first)
    if key in OBSTACLES and OBSTACLES[key].kind == "trap":
        return Look("bear-trap", _ground(key), scene="cave")
    if kind == "card":
        like = next(
            name for name, one in OBSTACLES.items() if key not in OBSTACLES or one.kind == OBSTACLES[key].kind
        )
        return looks.look(
            kind, like if key in OBSTACLES else "enemies" if key in ENCOUNTERS else next(iter(POWERS))
        )
    return looks.look(kind, _like(key)) if kind == "item" else looks.UNPICTURED


def _like(key: str) -> str:
    if weapon := WEAPONS.get(key):
        return "claws" if weapon.natural else "broadsword" if weapon.melee else "longbow"
    if key in SHIELDS or key in ARMOURS:
        return "shield" if key in SHIELDS else "chain_mail"
    item = ITEMS[key]
    veil = item.veil or (None if item.deeds else "unknown_amulet")
    return next(name for name, one in ITEMS.items() if one.veil == veil and (veil or one.potion))

"""The looks of characters and belongings, whether they ship or come from a pack."""

from zlib import crc32

from art.realm import looks
from engine.core.packs import key_of
from engine.realm.content import CHARACTERS as EVERY_CHARACTER
from engine.realm.content import TREASURES
from game.packs.pieces import look_of
from game.packs.tables import WithPacks

_ENAMELS = ("#7a3c64", "#2c6c8c", "#8c6428", "#4c5c9c", "#5c7c3c", "#9c4438")
_LIKE = {
    "boots": "quick_boots",
    "gloves": "handy_gloves",
    "armor": "golden_arm_band",
    "enchanted": "golden_icon",
    "treasure": "glowing_gem",
}


def _character(piece: str) -> looks.Look:
    enamel = _ENAMELS[crc32(key_of(piece).encode()) % len(_ENAMELS)]
    return look_of(piece, looks.Look("hooded-head", enamel))


def _treasure(piece: str) -> looks.Look:
    card = TREASURES[piece]
    return look_of(piece, looks.TREASURES[card.power or _LIKE[card.kind]])


CHARACTERS = WithPacks(looks.CHARACTERS, _character, EVERY_CHARACTER)
BELONGINGS = WithPacks(looks.BELONGINGS, _treasure, TREASURES)

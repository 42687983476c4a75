"""Every sound is computed, from noise and sine waves: `effects` has the short ones, `ambience` the loops."""

from enum import Enum, auto

RATE = 24_000  # samples a second, in one channel


class Sound(Enum):
    CLICK = auto()
    LIFT = auto()
    PLACE = auto()
    REFUSAL = auto()
    DICE = auto()
    STEP = auto()
    TILE = auto()
    CARD = auto()
    COINS = auto()
    DOOR = auto()
    SWISH = auto()
    BLOW = auto()
    CLANG = auto()
    FALL = auto()
    SPELL = auto()
    HEAL = auto()
    MENACE = auto()
    DISCOVERY = auto()
    BELL = auto()
    ENDING = auto()


class Ambience(Enum):
    HEARTH = auto()
    WOODS = auto()
    MOOR = auto()
    CAVERN = auto()

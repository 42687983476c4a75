"""A short code, such as R42D-9K4M-7Q, from which a friend deals the same game.

In Crockford's base 32, it holds the game's letter, the seed's length and sign, the seed, the options, and two
check symbols, which catch any one wrong symbol and any two swapped. The options are one number in which the
defaults are zero and later options take higher bits, so a code outlives the release that made it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine import GameError, Match
from game import catalog

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
GROUP = 4
LONGEST = 80
"""Of what may be typed, with any spaces."""
_BASE = len(SYMBOLS)
_NEGATIVE = _BASE // 2
_CHECK_LENGTH, _CHECK_PRIME = 2, 1021
_LOOK_ALIKES = str.maketrans("OIL", "011")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212_.]")


class CodeError(GameError):
    """A seed code cannot be read or made."""


class Field(NamedTuple):
    """An option that a code holds. Its `values` start with the default, and fit in so many `bits`.

    One that has outgrown them has a later field too, for its other values.
    """

    key: str
    values: Sequence[Any]
    bits: int


@dataclass(frozen=True, slots=True)
class Deal:
    game: str
    seed: int
    options: Mapping[str, Any]


def _fields(game: str) -> Sequence[Field]:
    fields: Sequence[Field] = catalog.part(game, "sharing").FIELDS
    return fields


def _spell(number: int, least: int = 0) -> str:
    text = ""
    while number:
        number, digit = divmod(number, _BASE)
        text = SYMBOLS[digit] + text
    return text.rjust(least, SYMBOLS[0])


def _read(text: str) -> int:
    return sum(SYMBOLS.index(symbol) * _BASE**place for place, symbol in enumerate(reversed(text)))


def _check(body: str) -> str:
    return _spell(_read(body) * _BASE**_CHECK_LENGTH % _CHECK_PRIME, _CHECK_LENGTH)


def can_encode(match: Match) -> bool:
    """Not a game with an option that no code can hold, such as an adventure of one's own."""
    if match.game not in catalog.CODE_LETTERS or len(_spell(abs(match.seed))) >= _NEGATIVE:
        return False
    fields, options = _fields(match.game), match.options
    if options.get("packs"):
        return False
    held = {one.key for one in fields if options.get(one.key, one.values[0]) in one.values}
    return held == {one.key for one in fields}


def encode(match: Match) -> str:
    if not can_encode(match):
        raise CodeError("code-impossible")
    packed, fields = 0, _fields(match.game)
    for field in reversed(fields):
        value = match.options.get(field.key, field.values[0])
        elsewhere = any(value in one.values for one in fields if one.key == field.key and one is not field)
        packed = packed << field.bits | (0 if elsewhere else field.values.index(value))
    seed = _spell(abs(match.seed))
    size = SYMBOLS[len(seed) + _NEGATIVE * (match.seed < 0)]
    body = catalog.CODE_LETTERS[match.game] + size + seed + _spell(packed)
    code = body + _check(body)
    return "-".join(code[start : start + GROUP] for start in range(0, len(code), GROUP))


def resembles_code(text: str) -> bool:
    """As opposed to a misspelt game or file. It may still have a typo."""
    letters = "".join(catalog.CODE_LETTERS.values())
    return re.fullmatch(rf"[{letters}][\doil][a-z\d -]{{2,}}", text.strip(), re.IGNORECASE) is not None


def decode(text: str) -> Deal:
    """Forgives case, spaces, dashes, and O for 0 and I or L for 1."""
    code = _SEPARATORS.sub("", text).upper().translate(_LOOK_ALIKES)
    if stray := next((symbol for symbol in code if symbol not in SYMBOLS), None):
        raise CodeError("code-symbol", symbol=stray)
    body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
    if len(body) < 2 or len(code) > LONGEST or check != _check(body):
        raise CodeError("code-typo")
    negative, length = divmod(SYMBOLS.index(body[1]), _NEGATIVE)
    if len(body) < 2 + length:
        raise CodeError("code-typo")
    game = next((game for game, letter in catalog.CODE_LETTERS.items() if letter == body[0]), None)
    if game is None:
        raise CodeError("code-newer")
    seed = _read(body[2 : 2 + length])
    return Deal(game, -seed if negative else seed, _unpack(_fields(game), _read(body[2 + length :])))


def _unpack(fields: Sequence[Field], packed: int) -> dict[str, Any]:
    options = {}
    for field in fields:
        packed, index = divmod(packed, 1 << field.bits)
        if index >= len(field.values):
            raise CodeError("code-newer")
        if index or field.key not in options:
            options[field.key] = field.values[index]
    if packed:
        raise CodeError("code-newer")
    return options

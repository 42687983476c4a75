"""A pack as it travels, and what is known of its pieces."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from engine.core.content import Component
from engine.core.errors import ContentError

MOST_PACKS = 8
"""In one match."""
_DIGEST_LENGTH = 12

V = TypeVar("V")


class PackError(ContentError):
    """Its values include `file` and `field`, where they are known, and `near` for a likely misspelling."""


def unaccented(text: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))


def plain(name: str) -> str:
    """A name whatever its letter case, accents and spaces."""
    return re.sub(r"[\W_]+", "_", unaccented(name).casefold()).strip("_")


def nearest(name: object, known: Iterable[str]) -> str:
    """What was probably meant, or nothing."""
    spelt = {plain(each): each for each in known}
    return next((spelt[found] for found in get_close_matches(plain(str(name)[:80]), spelt, 1, 0.7)), "")


def _one_line(text: object) -> object:
    if not isinstance(text, str):
        return text
    words = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(filter(str.isprintable, words)).strip()


Name = Annotated[str, Field(min_length=1, max_length=32), BeforeValidator(_one_line)]
Text = Annotated[str, Field(max_length=200), BeforeValidator(_one_line)]
Story = Annotated[str, Field(max_length=400), BeforeValidator(_one_line)]


class Label(Component):
    """How a piece reads and looks. All of it is plain text, and none of it is translated."""

    name: Name
    plural: Name | None = None
    text: Text = ""
    picture: Annotated[str, Field(pattern=r"^([0-9a-f]{32})?$")] = ""
    """The digest of a picture's file, which does not travel with the pack."""
    icon: Text = ""
    colour: Annotated[str, Field(pattern=r"^(#[0-9a-fA-F]{6})?$", alias="background")] = ""


LABELS: dict[str, Label] = {}
"""Of every piece that has been learnt, by id."""


class Pack(Component):
    """What one pack adds to one game: its TOML tables, with `plain` keys and digests for its pictures."""

    name: Name
    tables: dict[str, Any]

    @cached_property
    def digest(self) -> str:
        text = json.dumps([self.name, self.tables], default=str)
        # With a letter first, as a save refuses text such as 12e345 for a vast number.
        return "p" + sha256(text.encode()).hexdigest()[:_DIGEST_LENGTH]

    def id_of(self, key: str) -> str:
        return f"{plain(key)}__{self.digest}"


Packs = Annotated[tuple[Pack, ...], Field(max_length=MOST_PACKS, exclude_if=lambda packs: not packs)]
"""The type of a game's `packs` option. A match without packs does not mention it."""


def digests(packs: Iterable[Pack]) -> tuple[str, ...]:
    return tuple(pack.digest for pack in packs)


def key_of(piece: str) -> str:
    """An id as its pack spells it."""
    return piece.partition("__")[0]


class Lookup(dict[str, V]):
    """Lists and counts only the shipped pieces, but finds those of packs too when asked by id."""

    def __init__(self, shipped: Mapping[str, V]) -> None:
        super().__init__(shipped)
        self._all: dict[Any, V] = dict(shipped)

    def learn(self, pieces: Mapping[str, V]) -> None:
        self._all.update(pieces)

    def __missing__(self, piece: str) -> V:
        return self._all[piece]

    def __contains__(self, piece: object) -> bool:
        return piece in self._all or dict.__contains__(self, piece)

    def get(self, piece: str, default: Any = None, /) -> Any:
        return dict.get(self, piece, self._all.get(piece, default))

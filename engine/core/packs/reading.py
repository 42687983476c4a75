"""Turning a pack's tables into a game's components, or into an error that names the field and the fault."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, Generic, NoReturn, TypeAlias, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from engine.core.packs.model import LABELS, Label, Pack, PackError, key_of, nearest, plain

Where: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
M = TypeVar("M", bound=BaseModel)
P = TypeVar("P")

MOST_PIECES = 500
MOST_LISTED = 40
LONGEST_KEY = 40
USUAL_NUMBERS = range(21)
_LABEL_FIELDS = tuple(field.alias or name for name, field in Label.model_fields.items())
_FAULTS = {
    "pack-missing": "missing",
    "pack-not-number": "int_type int_parsing int_from_float finite_number int_parsing_size",
    "pack-not-text": "string_type string_unicode",
    "pack-not-switch": "bool_type bool_parsing",
    "pack-not-list": "tuple_type list_type frozen_set_type",
    "pack-not-table": "dict_type model_type model_attributes_type",
    "pack-too-small": "greater_than_equal",
    "pack-too-great": "less_than_equal",
    "pack-too-few": "too_short",
    "pack-too-many": "too_long",
    "pack-empty-text": "string_too_short",
    "pack-long-text": "string_too_long",
}
_KEY_OF_FAULT = {kind: key for key, kinds in _FAULTS.items() for kind in kinds.split()}


def fail(where: Where, key: str, **values: object) -> NoReturn:
    raise PackError(key, where=where, **values)


def validated(model: type[M], data: object, where: Where, also: Iterable[str] = ()) -> M:
    """A word from a fixed list may be in any letter case. `also` are fields that were read elsewhere."""
    respelt: set[str] = set()
    while True:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            # A misspelt field also leaves the right one missing.
            fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        word = fault["input"]
        meant = [each for each in _choices(fault) if isinstance(word, str) and plain(each) == plain(word)]
        if not meant or word in respelt:
            _refuse(fault, where, [*_fields(model, fault["loc"][:-1]), *also])
        respelt.add(word)
        data = _respell(data, word, meant[0])


def _choices(fault: ErrorDetails) -> list[str]:
    expected = str(fault.get("ctx", {}).get("expected", ""))
    return [word or number for word, number in re.findall(r"'([^']*)'|(\d+)", expected)]


def _respell(data: Any, word: str, meant: str) -> Any:
    if isinstance(data, dict):
        return {meant if key == word else key: _respell(value, word, meant) for key, value in data.items()}
    if isinstance(data, list):
        return [_respell(value, word, meant) for value in data]
    return meant if data == word else data


def _fields(model: type[BaseModel], inside: Where) -> list[str]:
    for part in inside:
        if isinstance(part, str) and part in model.model_fields:
            model = next(_models_in(model.model_fields[part].annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _refuse(fault: ErrorDetails, where: Where, fields: list[str]) -> NoReturn:
    kind, value, facts = fault["type"], fault["input"], fault.get("ctx", {})
    where += tuple(part for part in fault["loc"] if part != "[key]")
    if kind == "extra_forbidden":
        fail(where, "pack-unknown-field", known=fields, near=nearest(where[-1], fields))
    if choices := _choices(fault):
        fail(where, "pack-unknown-word", value=value, known=choices, near=nearest(value, choices))
    if where[-1:] == ("background",):
        fail(where, "pack-bad-colour", value=value)
    if kind == "value_error":
        fail(where, "pack-rule", rule=str(facts["error"]))
    limit = next((facts[name] for name in ("ge", "le", "min_length", "max_length") if name in facts), "")
    fail(where, _KEY_OF_FAULT.get(kind, "pack-bad-value"), value=value, limit=limit)


class Reading:
    """One pack's part for one game, while that game reads it. Every method may raise a PackError."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.labels: dict[str, Label] = {}
        self._places: dict[str, Where] = {}

    def only(self, *known: str, inside: Where = ()) -> None:
        """Refuses any other table."""
        for name in self.table(*inside):
            if name not in known:
                fail((*inside, name), "pack-unknown-field", known=known, near=nearest(name, known))

    def table(self, *where: str | int) -> dict[str, Any]:
        """As it was written; empty if it was not."""
        found = self.pack.tables
        for depth, name in enumerate(where, 1):
            found = found.get(str(name), {})
            if not isinstance(found, dict):
                fail(where[:depth], "pack-not-table")
        return found

    def replaced(self, *decks: str) -> frozenset[str]:
        """Those of these decks that the pack's `replace` lists."""
        names = self.pack.tables.get("replace", [])
        names = names if isinstance(names, list) else [names]
        return frozenset(self.refer(("replace",), name, decks) for name in names)

    def pieces(
        self, model: type[M], *where: str | int, limits: Mapping[str, range] = {}, apart: Collection[str] = ()
    ) -> dict[str, M]:
        """The pieces of a table, by id, less their labels and any fields to be read `apart`.

        Every number must be in the `limits` for its field's name, or else in USUAL_NUMBERS.
        """
        found = {}
        for key in self.table(*where):
            place, written = (*where, key), self.table(*where, key)
            rules = {name: value for name, value in written.items() if name not in (*_LABEL_FIELDS, *apart)}
            piece = self.part(model, rules, place, limits, (*_LABEL_FIELDS, *apart))
            found[self.label(place)] = piece
        return found

    def part(
        self,
        model: type[M],
        data: object,
        where: Where,
        limits: Mapping[str, range],
        also: Iterable[str] = (),
    ) -> M:
        """Anything that has no label."""
        part = validated(model, data, where, also)
        _keep_within(part.model_dump(mode="json", exclude_unset=True), where, limits)
        return part

    def label(self, place: Where) -> str:
        """Takes note of the piece written there, and gives its id."""
        key, written = str(place[-1]), self.table(*place)
        piece = self.pack.id_of(key)
        if not 0 < len(plain(key)) <= LONGEST_KEY:
            fail(place, "pack-bad-key", limit=LONGEST_KEY)
        if piece in self.labels:
            fail(place, "pack-twice", other=".".join(map(str, self._places[piece])))
        if len(self.labels) == MOST_PIECES:
            fail(place, "pack-too-many-pieces", limit=MOST_PIECES)
        label = {name: written[name] for name in _LABEL_FIELDS if name in written}
        self.labels[piece], self._places[piece] = validated(Label, label, place), place
        return piece

    def where(self, piece: str, *fields: str | int) -> Where:
        return (*self._places[piece], *fields)

    def refer(self, where: Where, name: object, *among: Iterable[str]) -> str:
        """The id that a name stands for: list the pack's own pieces first, then the shipped ones."""
        known = {plain(key_of(piece)): piece for pieces in reversed(among) for piece in pieces}
        if plain(str(name)) not in known:
            fail(where, "pack-unknown-word", value=name, known=list(known), near=nearest(name, known))
        return known[plain(str(name))]

    def need(self, holds: object, where: Where, rule: str, **values: object) -> None:
        """`rule` is a key that the front end words, in that game's `packs.rule_text`."""
        if not holds:
            fail(where, "pack-rule", rule=rule, **values)


def _keep_within(value: object, where: Where, limits: Mapping[str, range], field: str = "") -> None:
    if isinstance(value, dict):
        for name, inner in value.items():
            _keep_within(inner, (*where, name), limits, name)
    elif isinstance(value, list):
        if len(value) > MOST_LISTED:
            fail(where, "pack-too-many", limit=MOST_LISTED)
        for index, inner in enumerate(value):
            _keep_within(inner, (*where, index), limits, field)
    elif type(value) is int and value not in (allowed := limits.get(field, USUAL_NUMBERS)):
        fail(where, "pack-out-of-range", value=value, least=allowed[0], most=allowed[-1])


class Shelf(Generic[P]):
    """The packs that one game has learnt in this process, by digest.

    `read` checks a pack and changes nothing; `learn` adds what it gave to the game's `Lookup`s.
    """

    def __init__(self, read: Callable[[Reading], P], learn: Callable[[P], None]) -> None:
        self._read, self._learn = read, learn
        self._parts: dict[str, P] = {}
        self._labels: dict[str, dict[str, Label]] = {}

    def __getitem__(self, digest: str) -> P:
        return self._parts[digest]

    def labels(self, digest: str) -> Mapping[str, Label]:
        return self._labels[digest]

    def admit(self, packs: tuple[Pack, ...]) -> tuple[Pack, ...]:
        """The validator of the `packs` option. It drops repeats."""
        for pack in packs:
            if pack.digest not in self._parts:
                reading = Reading(pack)
                part = self._read(reading)
                self._learn(part)
                LABELS.update(reading.labels)
                self._labels[pack.digest], self._parts[pack.digest] = reading.labels, part
        return tuple({pack.digest: pack for pack in packs}.values())

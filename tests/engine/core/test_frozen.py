"""`frozen` must behave as the standard library's frozen dataclass does."""

import copy
import inspect
from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace

import pytest
from pydantic import TypeAdapter

from engine.core.frozen import frozen


def declare(decorator):
    @decorator
    class Piece:
        name: str
        size: int = 1
        marks: tuple[str, ...] = ()

    return Piece


@pytest.mark.parametrize(
    "observe",
    [
        lambda kind: repr(kind("pawn", marks=("a",))),
        lambda kind: hash(kind("pawn", 2)),
        lambda kind: (kind("a") == kind("a", 1), kind("a") == kind("a", 2), kind("a") == ("a", 1, ())),
        lambda kind: asdict(replace(kind("pawn"), size=3)),
        lambda kind: asdict(copy.deepcopy(kind("pawn", 2))),
        lambda kind: str(inspect.signature(kind)),
        lambda kind: (kind.__slots__, kind.__match_args__),
        lambda kind: asdict(TypeAdapter(kind).validate_json('{"name": "pawn", "marks": ["a"]}')),
    ],
)
def test_it_agrees_with_a_frozen_dataclass(observe):
    assert observe(declare(frozen)) == observe(declare(dataclass(frozen=True, slots=True)))


def test_a_value_cannot_be_changed():
    piece = declare(frozen)("pawn")
    with pytest.raises(FrozenInstanceError):
        piece.size = 2
    with pytest.raises(FrozenInstanceError):
        del piece.size


def test_a_field_that_it_cannot_fill_is_refused():
    class Bag:
        things: list[str] = field(default_factory=list)

    with pytest.raises(TypeError, match="ordinary dataclass"):
        frozen(Bag)

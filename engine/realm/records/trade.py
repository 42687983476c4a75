"""Trading and hiring in progress."""

from dataclasses import dataclass, field

from engine.core.frozen import frozen
from engine.realm.terms import (
    Purpose,
)


@frozen
class Boon:
    trader: str
    price: int


@dataclass(slots=True, kw_only=True)
class Market:
    """A Trade or Hire phase, or an evening's meeting, in progress. `price` is the basic price."""

    who: str
    trader: str
    purpose: Purpose
    selling: bool = False
    item: str | None = None
    spell: str | None = None
    natives: list[str] = field(default_factory=list)
    price: int = 0
    multiplier: int = 0
    basket: list[str] = field(default_factory=list)
    """The belongings that he is selling, or paying with."""


@dataclass(slots=True)
class Offer:
    """What one side of a deal gives."""

    items: list[str] = field(default_factory=list)
    gold: int = 0
    discoveries: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)

"""Items, treasures, furniture and special elements, loaded once."""

from importlib.resources import files
from typing import Self

from pydantic import model_validator

from engine.core.content import Component, read_content
from engine.dungeon.items.components import Furnishing, Haul, Item, Treasure
from engine.dungeon.stock import Stock

CHEST, CELL = "chest", "cell"


class Content(Component):
    items: dict[str, Item]
    treasures: dict[str, Treasure]
    fixtures: dict[str, Furnishing]

    @model_validator(mode="after")
    def _names_what_exists(self) -> Self:
        hauls: list[tuple[str, Haul]] = [*self.treasures.items()]
        hauls += [(name, row) for name, fixture in self.fixtures.items() for row in fixture.outcomes]
        named = [(name, item) for name, haul in hauls for item in haul.items]
        named += [(name, item.veil) for name, item in self.items.items() if item.veil]
        for name, item in named:
            if item not in self.items:
                raise ValueError(f"{name} names {item}, which does not exist")
        return self


CONTENT = read_content(files("engine.dungeon.items") / "data", Content)
ITEMS, TREASURES, FIXTURES = Stock(CONTENT.items), CONTENT.treasures, CONTENT.fixtures
FURNITURE = tuple(name for name, one in FIXTURES.items() if one.group == "furniture")
ELEMENTS = tuple(name for name, one in FIXTURES.items() if one.group == "element")
RESTS = tuple(name for name, one in FIXTURES.items() if one.rest)

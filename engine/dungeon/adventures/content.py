"""The ready adventures, loaded once, and fitted to a party."""

from collections.abc import Iterable
from importlib.resources import files
from typing import TypeVar

from pydantic import ConfigDict, Field

from engine.core.content import Component, read_content
from engine.dungeon.adventures.sheet import Placed, Sheet
from engine.dungeon.dark.content import FACTIONS, counterpart
from engine.dungeon.stock import Stock

P = TypeVar("P", bound=Placed)
FIRST = "toll_house"
SMALL_PARTY = 2


class Shelf(Component):
    """Each table is an adventure."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Sheet] = Field(init=False)


_SHEETS = read_content(files("engine.dungeon.adventures") / "data", Shelf).__pydantic_extra__
ADVENTURES = Stock({FIRST: _SHEETS[FIRST], **_SHEETS})


def fitted(sheet: Sheet, heroes: int, faction: str = "") -> Sheet:
    """The sheet without what is meant for a larger party, and with another faction's creatures if asked."""
    sections = {name: one for name, one in sheet.sections.items() if one.heroes <= heroes}
    squares = {square for square, name in sheet.owners().items() if name in sections}

    def kept(things: Iterable[P]) -> tuple[P, ...]:
        return tuple(one for one in things if one.at in squares)

    def recast(kind: str) -> str:
        return counterpart(kind, faction) if faction and kind in FACTIONS[sheet.faction].creatures else kind

    leader = sheet.leader
    if leader is not None:
        kind = leader.lesser if leader.lesser and heroes <= SMALL_PARTY else leader.kind
        leader = leader.model_copy(update={"kind": recast(kind), "lesser": None})
    return sheet.model_copy(
        update={
            "faction": faction or sheet.faction,
            "leader": leader,
            "sections": sections,
            "doors": tuple(door for door in sheet.doors if door.a in squares and door.b in squares),
            "fixtures": kept(sheet.fixtures),
            "chests": tuple(square for square in sheet.chests if square in squares),
            "traps": kept(sheet.traps),
            "creatures": tuple(
                one.model_copy(update={"kind": recast(one.kind)})
                for one in kept(sheet.creatures)
                if one.heroes <= heroes
            ),
        }
    )

"""The adventure sheet: a map, who holds it, and what the heroes must do there.

A sheet is whole in itself, so a state can hold one that was generated or drawn. `x` grows to the right and
`y` downwards. A wall runs along every edge of a section, except where there is a doorway.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from engine.core.content import Component
from engine.core.errors import Reason
from engine.dungeon.dark.components import CHAMPION
from engine.dungeon.dark.content import CREATURES, FACTIONS, OBSTACLES
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.items.content import CELL, FIXTURES
from engine.dungeon.terms import LARGE_SECTION, MOST_HEROES

Coordinate = Annotated[int, Field(ge=0, le=199)]
Spot: TypeAlias = tuple[Coordinate, Coordinate]
Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Theme: TypeAlias = Literal[
    "passage", "hall", "barracks", "store", "crypt", "shrine", "library", "cave", "cistern", "forge", "cells",
    "throne", "meadow", "woods", "crags",
]  # fmt: skip

VOID, FLOOR, PILLAR, DIFFICULT, WATER, CHASM = " ", ".", "#", ",", "~", "v"
RAISED, STAIRS = "12345", "abcde"
"""Floors and steps, by height."""


class Section(Component):
    kind: Literal["room", "corridor"] = "room"
    theme: Theme = "passage"
    at: Spot
    rows: Annotated[
        tuple[Annotated[str, Field(pattern=r"^[ .#,~v1-5a-e]{1,24}$")], ...],
        Field(min_length=1, max_length=24),
    ]
    main: bool = False
    dark: bool = False
    heroes: Annotated[int, Field(ge=1, le=MOST_HEROES)] = 1
    """With a smaller party, it is left out with all that is in it."""

    def glyphs(self) -> Iterator[tuple[tuple[int, int], str]]:
        for down, row in enumerate(self.rows):
            for across, glyph in enumerate(row):
                if glyph != VOID:
                    yield (self.at[0] + across, self.at[1] + down), glyph

    @property
    def large(self) -> bool:
        return sum(len(row) - row.count(VOID) for row in self.rows) > LARGE_SECTION


class Doorway(Component):
    """On the edge between two squares. An arch is open, with exploration arrows before it."""

    a: Spot
    b: Spot
    kind: Literal["door", "arch", "secret"] = "door"
    double: bool = False
    """It also takes the next edge, to the right or below."""
    reinforced: bool = False
    obstacle: Name | None = None
    """A card that is always played on it."""

    @property
    def edges(self) -> tuple[tuple[tuple[int, int], tuple[int, int]], ...]:
        (ax, ay), (bx, by) = self.a, self.b
        across, down = abs(ay - by), abs(ax - bx)
        second = (ax + across, ay + down), (bx + across, by + down)
        return ((self.a, self.b), second) if self.double else ((self.a, self.b),)

    @model_validator(mode="after")
    def _joins_neighbours(self) -> Self:
        if abs(self.a[0] - self.b[0]) + abs(self.a[1] - self.b[1]) != 1:
            raise ValueError("a doorway joins two squares that share an edge")
        return self


class Placed(Component):
    kind: Name
    at: Spot


class Furnished(Placed):
    turned: bool = False
    """Its length runs downwards."""

    @property
    def squares(self) -> tuple[tuple[int, int], ...]:
        width, depth = FIXTURES[self.kind].footprint[:: -1 if self.turned else 1]
        return tuple((self.at[0] + x, self.at[1] + y) for y in range(depth) for x in range(width))


class Posted(Placed):
    free: bool = False
    heroes: Annotated[int, Field(ge=1, le=MOST_HEROES)] = 1
    """With a smaller party, it is left out."""


class Leader(Placed):
    lesser: Name | None = None
    """Takes its place against one or two heroes."""


class Mission(Component):
    """slay      knock out the Leader
    retrieve  take the objective, and carry it back to a start square
    rescue    free each objective
    seal      close each objective
    escape    bring every standing hero to an exit
    """

    kind: Literal["slay", "retrieve", "rescue", "seal", "escape"]
    objectives: tuple[Spot, ...] = ()
    test: Attribute | None = None
    """What attending to an objective takes, besides an action."""
    exits: tuple[Spot, ...] = ()
    turn_limit: Annotated[int, Field(ge=1, le=999)] | None = None

    @model_validator(mode="after")
    def _has_its_goal(self) -> Self:
        if bool(self.objectives) != (self.kind in ("retrieve", "rescue", "seal")):
            raise ValueError("missions to retrieve, rescue and seal have objectives, and no others do")
        if self.kind == "retrieve" and len(self.objectives) > 1:
            raise ValueError("a mission retrieves one thing")
        if self.kind == "escape" and not self.exits:
            raise ValueError("a mission to escape has exits")
        return self


class Reward(Component):
    """For accomplishing the mission."""

    coins: Annotated[int, Field(ge=0, le=500)] = 0
    """For the party."""
    experience: Annotated[int, Field(ge=0, le=5)] = 0
    """For each hero."""


class Sheet(Component):
    faction: Name
    mission: Mission
    leader: Leader | None = None
    start: Annotated[tuple[Spot, ...], Field(min_length=MOST_HEROES)]
    sections: Annotated[dict[Name, Section], Field(min_length=1, max_length=60)]
    doors: tuple[Doorway, ...] = ()
    fixtures: tuple[Furnished, ...] = ()
    """Furniture and special elements."""
    chests: tuple[Spot, ...] = ()
    traps: tuple[Placed, ...] = ()
    creatures: tuple[Posted, ...] = ()
    """Paid for when they are revealed."""
    reserve: Annotated[int, Field(ge=-99, le=99)] = 0
    """Added to the Dark Player's."""
    prepaid: bool = False
    """The creatures and traps are paid for at the start instead."""
    reward: Reward = Reward()

    @model_validator(mode="after")
    def _is_laid_out(self) -> Self:
        for name in self._unknown():
            raise ValueError(
                Reason.keyed(f"{name} does not exist, or cannot be used so", "unknown-name", name=name)
            )
        for fault in self._faults():
            raise ValueError(fault)
        return self

    def _unknown(self) -> Iterator[str]:
        if self.faction not in FACTIONS:
            yield self.faction
        yield from (one.kind for one in self.fixtures if one.kind not in FIXTURES or one.kind == CELL)
        yield from (one.kind for one in self.creatures if one.kind not in CREATURES)
        laid = [*(one.kind for one in self.traps), *(door.obstacle for door in self.doors)]
        cards = {name: OBSTACLES[name] for name in laid if name and name in OBSTACLES}
        traps = [name for name, card in cards.items() if card.kind == "trap"]
        on_doors = [None, *(name for name, card in cards.items() if "door" in card.places)]
        yield from (one.kind for one in self.traps if one.kind not in traps)
        yield from (str(door.obstacle) for door in self.doors if door.obstacle not in on_doors)
        for name in (self.leader.kind, self.leader.lesser) if self.leader else ():
            if name is not None and (name not in CREATURES or CREATURES[name].level != CHAMPION):
                yield name

    def _faults(self) -> Iterator[str]:
        owner: dict[tuple[int, int], str] = {}
        for name, section in self.sections.items():
            for square, _glyph in section.glyphs():
                if owner.setdefault(square, name) != name:
                    yield f"{name} overlaps {owner[square]} at {square}"
        for door in self.doors:
            sides = {(owner.get(a), owner.get(b)) for a, b in door.edges}
            if len(sides) > 1 or any(None in pair or pair[0] == pair[1] for pair in sides):
                yield f"the doorway at {door.a} does not join two sections"
        taken: set[tuple[int, int]] = set()
        for square in self.spots():
            if square not in owner:
                yield f"{square} is in no section"
            if square in taken:
                yield f"two things are on {square}"
            taken.add(square)
        if len({owner[square] for square in self.start}) > 1:
            yield "the heroes start in one section"
        if sum(section.main for section in self.sections.values()) != 1:
            yield "one section is the main one"
        if self.mission.kind == "slay" and self.leader is None:
            yield "a mission to slay needs a Leader"

    def spots(self) -> Iterator[tuple[int, int]]:
        """Each square that has something on it."""
        yield from (*self.start, *self.chests, *self.mission.objectives, *self.mission.exits)
        yield from (square for one in self.fixtures for square in one.squares)
        yield from (one.at for one in (*self.traps, *self.creatures))
        if self.leader is not None:
            yield self.leader.at

    def owners(self) -> dict[tuple[int, int], str]:
        """The section of each square."""
        return {square: name for name, section in self.sections.items() for square, _ in section.glyphs()}

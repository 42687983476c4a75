"""A sheet as a list of pieces, each of which can be picked up, turned and put down."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from engine.dungeon.adventures.homemade import Draft
from engine.dungeon.adventures.sheet import Doorway, Furnished, Placed, Section
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.terms import Square

Sort: TypeAlias = Literal[
    "section", "door", "entrance", "exit", "objective", "chest", "fixture", "trap", "creature", "leader",
    "ground",
]  # fmt: skip
GRID = 200
"""Squares to a side."""


class Entrance(Placed):
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Piece:
    sort: Sort
    part: Section | Doorway | Placed
    name: str = ""
    """A section's, once it is on the map."""

    @property
    def kind(self) -> str:
        return self.part.kind

    @property
    def at(self) -> Square:
        return self.part.a if isinstance(self.part, Doorway) else self.part.at

    @property
    def squares(self) -> tuple[Square, ...]:
        part = self.part
        if isinstance(part, Section):
            return tuple(square for square, _glyph in part.glyphs())
        if isinstance(part, Doorway):
            return tuple(square for edge in part.edges for square in edge)
        return part.squares if isinstance(part, Furnished | Entrance) else (part.at,)

    @property
    def turns(self) -> bool:
        if isinstance(self.part, Furnished):
            return len(set(FIXTURES[self.kind].footprint)) > 1
        return self.sort == "section"

    def altered(self, **changes: Any) -> "Piece":
        return replace(self, part=self.part.model_copy(update=changes))

    def turned(self) -> "Piece":
        """A quarter clockwise, keeping its corner. A door looks to the next side of its square."""
        part = self.part
        if isinstance(part, Section):
            return self.altered(rows=tuple("".join(row) for row in zip(*part.rows[::-1], strict=True)))
        if isinstance(part, Doorway):
            (x, y), (far_x, far_y) = part.a, part.b
            return self.altered(b=(x - (far_y - y), y + far_x - x))
        return self.altered(turned=not part.turned) if isinstance(part, Furnished) and self.turns else self

    def carried(self, to: Callable[[Square], Square]) -> "Piece":
        """Where it lies once its section has been moved or turned."""
        squares, part = [to(square) for square in self.squares], self.part
        if isinstance(part, Doorway):
            a, b = min(sorted(pair) for pair in zip(squares[::2], squares[1::2], strict=True))
            return self.altered(a=a, b=b)
        if isinstance(part, Entrance):
            return self.altered(at=squares[0], squares=tuple(squares))
        if isinstance(part, Furnished):
            columns, rows = (len(set(axis)) for axis in zip(*squares, strict=True))
            width, depth = FIXTURES[part.kind].footprint
            return self.altered(at=min(squares), turned=(columns, rows) != (width, depth))
        return self.altered(at=to(part.at))


def token(sort: Sort, kind: str = "", at: Square = (0, 0)) -> Piece:
    return Piece(sort, Placed(kind=kind or sort, at=at))


def entrance(squares: Sequence[Square]) -> Piece:
    return Piece("entrance", Entrance.model_construct(kind="entrance", at=squares[0], squares=tuple(squares)))


def pieces_of(sheet: Draft) -> list[Piece]:
    """In the order in which they are drawn."""
    return list(_pieces(sheet))


def _pieces(sheet: Draft) -> Iterator[Piece]:
    yield from (Piece("section", one, name) for name, one in sheet.sections.items())
    if sheet.start:
        yield entrance(sheet.start)
    yield from (token("exit", at=at) for at in sheet.mission.exits)
    yield from (Piece("fixture", one) for one in sheet.fixtures)
    yield from (token("chest", at=at) for at in sheet.chests)
    yield from (Piece("trap", one) for one in sheet.traps)
    yield from (token("objective", sheet.mission.kind, at) for at in sheet.mission.objectives)
    yield from (Piece("door", one) for one in sheet.doors)
    yield from (Piece("creature", one) for one in sheet.creatures)
    if sheet.leader:
        yield Piece("leader", sheet.leader)


def assembled(sheet: Draft, pieces: Sequence[Piece]) -> Draft:
    """The sheet with these pieces in place of its own."""

    def parts(sort: Sort) -> tuple[object, ...]:
        return tuple(one.part for one in pieces if one.sort == sort)

    def squares(sort: Sort) -> tuple[Square, ...]:
        return tuple(square for one in pieces if one.sort == sort for square in one.squares)

    goals = {"objectives": squares("objective"), "exits": squares("exit")}
    return sheet.model_copy(
        update={
            "sections": {one.name: one.part for one in pieces if one.sort == "section"},
            "start": squares("entrance"),
            "mission": sheet.mission.model_copy(update=goals),
            "leader": next(iter(parts("leader")), None),
            "doors": parts("door"),
            "fixtures": parts("fixture"),
            "chests": squares("chest"),
            "traps": parts("trap"),
            "creatures": parts("creature"),
        }
    )


def centred(sheet: Draft) -> Draft:
    """In the middle of the grid, so that it can grow on every side."""
    xs, ys = zip(*sheet.owners(), strict=True)
    east, south = (GRID - min(xs) - max(xs)) // 2, (GRID - min(ys) - max(ys)) // 2
    return assembled(
        sheet, [one.carried(lambda at: (at[0] + east, at[1] + south)) for one in pieces_of(sheet)]
    )

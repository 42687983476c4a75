"""Whether a sheet can be completed. It shares nothing with the generator, and asks little of the heroes:
they walk squarely and on dry ground, climb on nothing, and need find no secret door."""

from collections.abc import Iterator

from engine.core.frozen import frozen
from engine.dungeon.adventures.sheet import DIFFICULT, FLOOR, RAISED, STAIRS, Sheet
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.terms import Square


@frozen
class Flaw:
    """`what` cannot be reached, or for `blocked_door` and `bad_ground` should not be as it is."""

    what: str
    square: Square


def flaws(sheet: Sheet) -> list[Flaw]:
    walk = _Walk(sheet)
    return [*_misplaced(sheet, walk), *_unreached(sheet, walk)]


class _Walk:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.owner = sheet, sheet.owners()
        self.glyph = {square: glyph for one in sheet.sections.values() for square, glyph in one.glyphs()}
        blocked = {square for one in sheet.fixtures if FIXTURES[one.kind].height for square in one.squares}
        dry = FLOOR + DIFFICULT + RAISED + STAIRS
        self.free = {square for square, glyph in self.glyph.items() if glyph in dry} - blocked

    def reached(self, *, secrets: bool) -> set[Square]:
        doors = [door for door in self.sheet.doors if secrets or door.kind != "secret"]
        ways = {frozenset(edge) for door in doors for edge in door.edges}
        found = {self.sheet.start[0]}
        edge = list(found)
        while edge:
            here = edge.pop()
            for there in _beside(here):
                if there in found or there not in self.free or not self._level(here, there):
                    continue
                if self.owner[here] == self.owner[there] or frozenset((here, there)) in ways:
                    found.add(there)
                    edge.append(there)
        return found

    def _level(self, a: Square, b: Square) -> bool:
        glyphs = self.glyph[a], self.glyph[b]
        first, second = (1 + max(RAISED.find(glyph), STAIRS.find(glyph)) for glyph in glyphs)
        return abs(first - second) <= any(glyph in STAIRS for glyph in glyphs)


def _beside(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def _misplaced(sheet: Sheet, walk: _Walk) -> Iterator[Flaw]:
    for door in sheet.doors:
        squares = (square for edge in door.edges for square in edge)
        yield from (Flaw("blocked_door", square) for square in squares if square not in walk.free)
    for square in sheet.spots():
        if walk.glyph[square] not in FLOOR + DIFFICULT + RAISED + STAIRS:
            yield Flaw("bad_ground", square)


def _unreached(sheet: Sheet, walk: _Walk) -> Iterator[Flaw]:
    openly, at_all = walk.reached(secrets=False), walk.reached(secrets=True)
    mission = sheet.mission
    needed = [("start", square) for square in sheet.start] + [("exit", square) for square in mission.exits]
    needed += [("objective", square) for square in mission.objectives]
    needed += [("leader", sheet.leader.at)] if sheet.leader else []
    yield from (Flaw(what, square) for what, square in needed if square not in openly)
    yield from (Flaw("chest", square) for square in sheet.chests if square not in at_all)
    entered = {walk.owner[square] for square in at_all}
    yield from (Flaw("section", one.at) for name, one in sheet.sections.items() if name not in entered)
    for fixture in sheet.fixtures:
        near = (other for square in fixture.squares for other in _beside(square) if other in at_all)
        if not any(walk.owner[other] == walk.owner[fixture.at] for other in near):
            yield Flaw("fixture", fixture.at)

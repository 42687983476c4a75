"""What can be done to a sheet. Each change gives a new one, or is refused with a reason for the player."""

import math
from dataclasses import replace
from itertools import count

from engine.dungeon.adventures.homemade import MOST_SECTIONS, MOST_SQUARES, MOST_THINGS, Draft
from engine.dungeon.adventures.review import WITH_OBJECTIVES, joins_two_sections
from engine.dungeon.adventures.sheet import (
    CHASM,
    DIFFICULT,
    FLOOR,
    PILLAR,
    RAISED,
    STAIRS,
    VOID,
    WATER,
    Doorway,
    Leader,
    Section,
)
from engine.dungeon.dark.content import FACTION_OF, counterpart
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.terms import MOST_HEROES, Square, around
from game.dungeon.editor.pieces import GRID, Piece, assembled, entrance, pieces_of
from game.dungeon.language import _
from game.ui import Point

GROUNDS = {
    "floor": FLOOR,
    "rock": PILLAR,
    "difficult": DIFFICULT,
    "water": WATER,
    "chasm": CHASM,
    "stairs": STAIRS[0],
    "dais": RAISED[0],
    "void": VOID,
}
USUAL_TESTS = {"rescue": Attribute.DEXTERITY, "seal": Attribute.INTELLIGENCE}
LONGEST_SIDE = 24
_UNSOUND = PILLAR + WATER + CHASM + VOID


class Refused(Exception):
    """Its text is for the player."""


# ---- where a piece would go
def aimed(sheet: Draft, piece: Piece, aim: Point, grip: Square) -> Piece:
    """The piece with its square `grip` under `aim`, which counts in squares."""
    x, y = math.floor(aim[0]), math.floor(aim[1])
    if isinstance(piece.part, Doorway):
        return _on_nearest_wall(sheet, piece, piece.part, aim)
    if piece.sort == "entrance":
        return entrance(_huddle(sheet, (x, y)))
    return piece.altered(at=(x - grip[0], y - grip[1]))


def _on_nearest_wall(sheet: Draft, piece: Piece, door: Doorway, aim: Point) -> Piece:
    """Of walls that are as near as each other, the first from the side to which it is turned."""
    x, y, owners = math.floor(aim[0]), math.floor(aim[1]), sheet.owners()
    east, south, sites = door.b[0] - door.a[0], door.b[1] - door.a[1], []
    for _side in range(4):
        away = round(math.dist(aim, (x + (1 + east) / 2, y + (1 + south) / 2)), 2)
        for back in range(1 + door.double):
            near = x - back * abs(south), y - back * abs(east)
            a, b = sorted([near, (near[0] + east, near[1] + south)])
            site = door.model_copy(update={"a": a, "b": b})
            sites.append((not joins_two_sections(site, owners), away, site))
        east, south = -south, east
    return replace(piece, part=min(sites, key=lambda site: site[:2])[2])


def _huddle(sheet: Draft, square: Square) -> list[Square]:
    """The free squares nearest to one, in its section."""
    name = sheet.owners().get(square)
    taken = set(sheet.spots()) - set(sheet.start)
    glyphs = sheet.sections[name].glyphs() if name else ()
    free, found = {one for one, glyph in glyphs if glyph not in _UNSOUND} - taken, [square]
    for here in found:
        found += [one for one in around(here)[::2] if one in free and one not in found]
    return sorted(found, key=lambda one: math.dist(one, square))[:MOST_HEROES]


# ---- changes
def put(sheet: Draft, piece: Piece, origin: Piece | None = None, turns: int = 0) -> tuple[Draft, Piece]:
    """Adds a piece, or has it replace its `origin`. Returns it as it lies on the new sheet."""
    changed, piece = _put(sheet, piece, origin, turns)
    if changed.things > MOST_THINGS:
        raise Refused(_("An adventure holds at most {count} things.").format(count=MOST_THINGS))
    if changed.area > MOST_SQUARES:
        raise Refused(_("An adventure holds at most {count} squares.").format(count=MOST_SQUARES))
    return changed, piece


def _put(sheet: Draft, piece: Piece, origin: Piece | None, turns: int) -> tuple[Draft, Piece]:
    if not all(0 <= axis < GRID for square in (piece.at, *piece.squares) for axis in square):
        raise Refused(_("That is beyond the edge of the map."))
    if piece.sort == "ground":
        return _painted(sheet, piece.at, GROUNDS[piece.kind]), piece
    if piece.sort == "objective" and not origin:
        sheet = with_mission(sheet, piece.kind)
    pieces = pieces_of(sheet)
    others = [one for one in pieces if one != origin and not _gives_way(one, piece)]
    if isinstance(piece.part, Section):
        return _with_section(sheet, others, piece, origin, turns)
    _check_place(assembled(sheet, others), piece)
    others.insert(pieces.index(origin) if origin else len(others), piece)
    return assembled(sheet, others), piece


def removed(sheet: Draft, piece: Piece) -> Draft:
    """A section takes its doors and all that is in it."""
    floor = set(piece.squares) if piece.sort == "section" else set()
    kept = (one for one in pieces_of(sheet) if one.sort == "section" or floor.isdisjoint(one.squares))
    return assembled(sheet, [one for one in kept if one != piece])


def with_mission(sheet: Draft, kind: str) -> Draft:
    """The objectives stay for as long as the mission has a use for them."""
    mission = sheet.mission
    if mission.kind == kind:
        return sheet
    objectives = mission.objectives[: 1 if kind == "retrieve" else None] if kind in WITH_OBJECTIVES else ()
    changes = {"kind": kind, "objectives": objectives, "test": USUAL_TESTS.get(kind)}
    return sheet.model_copy(update={"mission": mission.model_copy(update=changes)})


def with_faction(sheet: Draft, faction: str) -> Draft:
    """Its creatures take the places of the last faction's."""

    def recast(kind: str) -> str:
        return counterpart(kind, faction) if FACTION_OF.get(kind) == sheet.faction else kind

    pieces = pieces_of(sheet)
    for index, one in enumerate(pieces):
        if isinstance(one.part, Leader):
            pieces[index] = one.altered(
                kind=recast(one.kind), lesser=one.part.lesser and recast(one.part.lesser)
            )
        elif one.sort == "creature":
            pieces[index] = one.altered(kind=recast(one.kind))
    return assembled(sheet, pieces).model_copy(update={"faction": faction})


def is_unique(piece: Piece) -> bool:
    return piece.sort in ("entrance", "leader") or (piece.sort, piece.kind) == ("objective", "retrieve")


def _gives_way(old: Piece, new: Piece) -> bool:
    """A new door replaces the one on its wall."""
    if isinstance(old.part, Doorway) and isinstance(new.part, Doorway):
        return not set(map(frozenset, old.part.edges)).isdisjoint(map(frozenset, new.part.edges))
    return old.sort == new.sort and is_unique(new)


def _check_place(sheet: Draft, piece: Piece) -> None:
    owners = sheet.owners()
    if isinstance(piece.part, Doorway):
        if not joins_two_sections(piece.part, owners):
            raise Refused(_("A door goes on a wall where two sections meet."))
        return
    names = {owners.get(square) for square in piece.squares}
    if len(names) > 1 or (name := names.pop()) is None:
        raise Refused(_("It must lie wholly in one room or corridor."))
    glyphs = dict(sheet.sections[name].glyphs())
    if any(glyphs[square] in _UNSOUND for square in piece.squares):
        raise Refused(_("It needs firm ground."))
    if not set(piece.squares).isdisjoint(sheet.spots()):
        raise Refused(_("Something else is already there."))
    if piece.sort == "entrance" and len(piece.squares) < MOST_HEROES:
        raise Refused(_("The entrance needs five free squares."))


def _with_section(
    sheet: Draft, others: list[Piece], piece: Piece, origin: Piece | None, turns: int
) -> tuple[Draft, Piece]:
    sections = [one for one in others if one.sort == "section"]
    if len(sections) >= MOST_SECTIONS:
        raise Refused(_("An adventure holds at most {count} sections.").format(count=MOST_SECTIONS))
    floor = set(piece.squares)
    if any(not floor.isdisjoint(one.squares) for one in sections):
        raise Refused(_("Sections cannot overlap."))
    names = (f"section_{number}" for number in count(1))
    piece = replace(piece, name=piece.name or next(one for one in names if one not in sheet.sections))
    if isinstance(piece.part, Section) and piece.part.main:
        others = [one.altered(main=False) if one.sort == "section" else one for one in others]
    others.insert(list(sheet.sections).index(origin.name) if origin else len(sections), piece)
    if origin and isinstance(origin.part, Section):
        others = _moved_with(origin.part, piece.at, turns, others, assembled(sheet, others).owners())
    return assembled(sheet, others), piece


def _moved_with(
    was: Section, corner: Square, turns: int, pieces: list[Piece], owners: dict[Square, str]
) -> list[Piece]:
    """What is in a section goes with it. A door goes too, if only that keeps it on a wall."""
    floor = dict(was.glyphs())

    def to(square: Square) -> Square:
        x, y, width, depth = square[0] - was.at[0], square[1] - was.at[1], len(was.rows[0]), len(was.rows)
        for _turn in range(turns % 4):
            x, y, width, depth = depth - 1 - y, x, depth, width
        return corner[0] + x, corner[1] + y

    def hung(door: Piece) -> bool:
        return isinstance(door.part, Doorway) and joins_two_sections(door.part, owners)

    def moved(piece: Piece) -> Piece:
        if piece.sort == "section":
            return piece
        if piece.sort != "door":
            return piece.carried(to) if floor.keys() >= set(piece.squares) else piece
        follows = not floor.keys().isdisjoint(piece.squares) and not hung(piece) and hung(piece.carried(to))
        return piece.carried(to) if follows else piece

    return [moved(one) for one in pieces]


def _painted(sheet: Draft, square: Square, glyph: str) -> Draft:
    """Beside a section, it makes that one square larger."""
    owners = sheet.owners()
    near = (square, *(around(square)[::2] if glyph != VOID else ()))
    name = next((owners[one] for one in near if one in owners), None)
    if name is None:
        raise Refused(_("Paint the ground in a section, or next to one."))
    if glyph in _UNSOUND and square in sheet.spots():
        raise Refused(_("Something else is already there."))
    glyphs = dict(sheet.sections[name].glyphs()) | {square: glyph}
    kept = [one for one, ground in glyphs.items() if ground != VOID]
    if not kept:
        raise Refused(_("That is the section's last square."))
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*kept, strict=True))
    if max(len(xs), len(ys)) > LONGEST_SIDE:
        raise Refused(_("A section is at most {count} squares across.").format(count=LONGEST_SIDE))
    rows = tuple("".join(glyphs.get((x, y), VOID) for x in xs) for y in ys)
    section = sheet.sections[name].model_copy(update={"at": (xs[0], ys[0]), "rows": rows})
    return sheet.model_copy(update={"sections": sheet.sections | {name: section}})

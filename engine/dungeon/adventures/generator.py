"""A new adventure from dice alone, to the rulebook's recipe."""

from dataclasses import dataclass, field

from engine.core.dice import Dice
from engine.dungeon.adventures.digging import SPINE, Cell, Diggings, dig
from engine.dungeon.adventures.recipe import recipe_for
from engine.dungeon.adventures.sheet import (
    DIFFICULT,
    FLOOR,
    PILLAR,
    WATER,
    Doorway,
    Furnished,
    Leader,
    Mission,
    Posted,
    Section,
    Sheet,
    Theme,
)
from engine.dungeon.dark.components import CHAMPION, ELITE
from engine.dungeon.dark.content import CREATURES, FACTIONS
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.items.content import ELEMENTS, FIXTURES, FURNITURE
from engine.dungeon.terms import Square, around, span

ROOM_THEMES: tuple[Theme, ...] = (
    "barracks",
    "store",
    "crypt",
    "shrine",
    "library",
    "cave",
    "cistern",
    "cells",
)
HALL_THEMES: tuple[Theme, ...] = ("hall", "crypt", "cave", "forge", "cistern")
ROUGH_GROUND = {"cave": DIFFICULT, "crypt": DIFFICULT, "forge": DIFFICULT, "cistern": WATER}
TURNS_PER_SECTION = 5
GUARDED_FROM = 4
"""Heroes, against whom the Leader has a bodyguard."""
START = ((1, 0), (1, 1), (0, 0), (0, 1), (2, 0))


@dataclass(slots=True)
class _Room:
    """A section being furnished."""

    cell: Cell
    theme: Theme
    kept: set[Square]
    """Squares that must stay clear, and within reach of each other."""
    glyphs: dict[Square, str] = field(default_factory=dict)
    filled: set[Square] = field(default_factory=set)

    def fill(self, squares: list[Square]) -> bool:
        """Block these squares, unless that cuts the room in two or hems something in."""
        floor = set(self.cell.squares) - self.filled
        crowded = any(near in self.filled for square in squares for near in around(square))
        if crowded or not floor.issuperset(squares) or not self.kept.isdisjoint(squares):
            return False
        if not _is_whole(floor.difference(squares)):
            return False
        self.filled.update(squares)
        return True

    def spot(self, away_from: Square, dice: Dice) -> Square:
        """One of the free squares farthest from another, which is then kept."""
        free = [one for one in self.cell.squares if one not in self.filled and one not in self.kept]
        square = max(dice.shuffled(free), key=lambda one: span(one, away_from))
        self.kept.add(square)
        return square


def generate(dice: Dice, heroes: int, party_value: int, faction: str = "") -> Sheet:
    recipe = recipe_for(heroes, party_value)
    faction = faction or dice.pick(list(FACTIONS))
    made = dig(recipe, dice)
    left, top = _bring_to_origin(made)
    doors = tuple(Doorway(a=gap.a, b=gap.b, kind=gap.kind, double=gap.double) for gap in made.gaps)
    thresholds = {square for door in doors for edge in door.edges for square in edge}
    sections = [_Room(cell, _theme(cell, dice), thresholds.intersection(cell.squares)) for cell in made.cells]
    rooms = [one for one in sections if one.cell.kind in ("room", "large")]
    main, gate = sections[len(SPINE) - 1], doors[len(SPINE) - 2].a

    leader = _leader(main, gate, faction)
    mission = _mission(main, rooms, gate, len(sections), dice)
    hoards = [main, *dice.shuffled(rooms)[: 1 + heroes // 4]]
    chests = tuple(room.spot(min(room.kept), dice) for room in hoards)
    for room in (main, *rooms):
        _shape(room, dice)
    for corridor in dice.shuffled(one for one in sections[1:] if one.cell.kind == "corridor")[:1]:
        corridor.glyphs = dict.fromkeys(dice.shuffled(corridor.cell.squares)[:4], DIFFICULT)
    kinds = dice.shuffled(FURNITURE)[: recipe.furniture] + dice.shuffled(ELEMENTS)[: recipe.elements]
    kinds.sort(key=lambda kind: -sum(FIXTURES[kind].footprint))
    fixtures = tuple(_furnish(kind, [*rooms, main], dice) for kind in kinds)
    return Sheet(
        faction=faction,
        mission=mission,
        leader=leader,
        start=tuple((x - left, y - top) for x, y in START),
        sections={f"section_{number}": _section(one) for number, one in enumerate(sections, 1)},
        doors=doors,
        fixtures=fixtures,
        chests=chests,
        creatures=(_bodyguard(leader, gate, faction),),
    )


def _bring_to_origin(made: Diggings) -> Square:
    left, top = min(cell.x for cell in made.cells), min(cell.y for cell in made.cells)
    for cell in made.cells:
        cell.x, cell.y = cell.x - left, cell.y - top
    for gap in made.gaps:
        gap.a, gap.b = (gap.a[0] - left, gap.a[1] - top), (gap.b[0] - left, gap.b[1] - top)
    return left, top


def _theme(cell: Cell, dice: Dice) -> Theme:
    if cell.is_corridor:
        return "passage"
    return (
        "throne" if cell.kind == "main" else dice.pick(HALL_THEMES if cell.kind == "large" else ROOM_THEMES)
    )


def _leader(main: _Room, gate: Square, faction: str) -> Leader:
    """Far from the door, with room around it for a large figure."""
    cell = main.cell
    inner = [one for one in cell.squares if set(cell.squares).issuperset(around(one))]
    middle = cell.x + cell.width // 2, cell.y + cell.depth // 2
    square = max(inner, key=lambda one: (span(one, gate), -abs(one[0] - middle[0]) - abs(one[1] - middle[1])))
    main.kept.update([square, *around(square)])
    champions = [one for one in FACTIONS[faction].creatures if CREATURES[one].level == CHAMPION]
    champions.sort(key=lambda one: CREATURES[one].value)
    return Leader(kind=champions[-1], lesser=champions[0], at=square)


def _bodyguard(leader: Leader, gate: Square, faction: str) -> Posted:
    kind = next(one for one in FACTIONS[faction].creatures if CREATURES[one].level == ELITE)
    square = min(around(leader.at), key=lambda one: span(one, gate))
    return Posted(kind=kind, at=square, free=True, heroes=GUARDED_FROM)


def _mission(main: _Room, rooms: list[_Room], gate: Square, sections: int, dice: Dice) -> Mission:
    prize = main.spot(gate, dice)
    others = tuple(room.spot(min(room.kept), dice) for room in dice.shuffled(rooms[1:])[:2])
    return dice.pick(
        [
            Mission(kind="slay"),
            Mission(kind="retrieve", objectives=(prize,)),
            Mission(kind="rescue", objectives=(*others, prize), test=Attribute.DEXTERITY),
            Mission(
                kind="seal",
                objectives=(*others, prize),
                test=Attribute.INTELLIGENCE,
                turn_limit=TURNS_PER_SECTION * sections,
            ),
            Mission(kind="escape", exits=(prize,)),
        ]
    )


def _shape(room: _Room, dice: Dice) -> None:
    """Pillars in a hall, and a patch of rough ground in one corner."""
    cell = room.cell
    if min(cell.width, cell.depth) >= 6 and room.theme != "cistern":
        inset = 1 if min(cell.width, cell.depth) == 6 else 2
        for x in (cell.x + inset, cell.x + cell.width - 1 - inset):
            for y in (cell.y + inset, cell.y + cell.depth - 1 - inset):
                if room.fill([(x, y)]):
                    room.glyphs[x, y] = PILLAR
    if glyph := ROUGH_GROUND.get(room.theme):
        x, y = cell.x + dice.below(2) * (cell.width - 1), cell.y + dice.below(2) * (cell.depth - 1)
        patch = [one for one in cell.squares if abs(one[0] - x) + abs(one[1] - y) <= cell.width // 4]
        if glyph == DIFFICULT or room.fill(patch):
            room.glyphs = dict.fromkeys(patch, glyph) | room.glyphs


def _furnish(kind: str, rooms: list[_Room], dice: Dice) -> Furnished:
    """In the emptiest room that has space, and against a wall if it can be."""
    for room in sorted(dice.shuffled(rooms), key=lambda one: len(one.filled) / len(one.cell.squares)):
        floor = set(room.cell.squares)
        for square in sorted(dice.shuffled(room.cell.squares), key=lambda one: floor.issuperset(around(one))):
            turned = square[0] in (room.cell.x, room.cell.x + room.cell.width - 1)
            piece = Furnished(kind=kind, at=square, turned=turned and len(set(FIXTURES[kind].footprint)) > 1)
            if room.fill(list(piece.squares)):
                return piece
    raise AssertionError(f"the recipe's rooms have no space for {kind}")


def _is_whole(floor: set[Square]) -> bool:
    edge = [floor.pop()]
    while edge:
        joined = floor.intersection(around(edge.pop())[::2])
        floor -= joined
        edge += joined
    return not floor


def _section(room: _Room) -> Section:
    cell = room.cell
    rows = tuple(
        "".join(room.glyphs.get((cell.x + x, cell.y + y), FLOOR) for x in range(cell.width))
        for y in range(cell.depth)
    )
    kind = "corridor" if cell.is_corridor else "room"
    return Section(kind=kind, theme=room.theme, at=(cell.x, cell.y), rows=rows, main=cell.kind == "main")

"""Pieces as the table draws them, on the map and in the palette."""

import math
from zlib import crc32

import pygame

from art.dungeon import rooms
from art.palette import CREAM, GOLD, INK, RED, TEAL, VIOLET
from art.studio import Subject
from engine.dungeon.adventures.review import WITH_OBJECTIVES
from engine.dungeon.adventures.sheet import Doorway, Section
from engine.dungeon.dark.content import OBSTACLES
from engine.dungeon.pieces import Door, Fixture
from engine.dungeon.terms import DoorKind, Square
from game.dungeon import sprites
from game.dungeon.board import ground, marks
from game.dungeon.board.lens import SQUARE, Lens, area_of
from game.dungeon.board.things import OBSTACLE_ICONS
from game.dungeon.editor.changes import GROUNDS
from game.dungeon.editor.pieces import Piece
from game.dungeon.editor.wording import door_kind
from game.ui import Rect, Ui

DETAILS = (32, *ground.DETAILS)


def _painting(section: Section, doorways: tuple[Square, ...] = ()) -> Subject:
    """It does not depend on where the section lies, so that moving it costs no painting."""
    art = rooms.RoomArt(
        section.rows, section.theme, crc32(section.theme.encode()), not section.dark, doorways
    )
    return Subject(rooms.room, (art,), art.bounds)


def _draw_plainly(ui: Ui, section: Section, floor: Rect) -> None:
    side, (left, top) = floor.w / len(section.rows[0]), section.at
    for (x, y), glyph in section.glyphs():
        square = Rect(floor.x + (x - left) * side, floor.y + (y - top) * side, side, side)
        ui.fill(square, ground.MORTAR)
        ui.fill(square.inset(side / 24), ground.STAND_INS.get(glyph, ground.FLAGSTONE))


def floor_of(section: Section) -> Rect:
    """In board units."""
    x, y = section.at
    return area_of([(x, y), (x + len(section.rows[0]) - 1, y + len(section.rows) - 1)])


class Floors:
    """While a section is painted again, its last picture stands in."""

    def __init__(self, lens: Lens) -> None:
        self._lens = lens
        self._last: dict[str, tuple[Subject, pygame.Surface]] = {}

    def draw(self, name: str, section: Section, doorways: tuple[Square, ...]) -> None:
        lens, ui = self._lens, self._lens.ui
        floor, subject = lens.camera.rect_to_screen(floor_of(section)), _painting(section, doorways)
        if not ui.visible.overlaps(floor.inset(-lens.side)):
            return
        detail = next((one for one in DETAILS if one >= lens.side * ui.scale * 0.92), DETAILS[-1])
        if picture := ui.studio.get(subject, detail / sprites.SQUARE):
            self._last[name] = subject, picture
        elif name in self._last and self._last[name][0].bounds == subject.bounds:
            picture = self._last[name][1]
        if picture is None:
            _draw_plainly(ui, section, floor)
            return
        into = floor.inset(-rooms.MARGIN * lens.camera.zoom * SQUARE / sprites.SQUARE)
        size = math.ceil(into.w * ui.scale), math.ceil(into.h * ui.scale)
        smooth = None if lens.zooming else ui.stretched_soon(picture, size)
        ui.blit(smooth or pygame.transform.scale(picture, size), into.corner)


def draw_thing(lens: Lens, piece: Piece) -> None:
    if piece.sort == "entrance":
        for square in piece.squares:
            _draw_in(lens.ui, piece, lens.rect(square), lens.side)
    else:
        _draw_in(lens.ui, piece, lens.rect(*piece.squares), lens.side)


def draw_sample(ui: Ui, piece: Piece, rect: Rect) -> None:
    """As large as fits."""
    part = piece.part
    if piece.sort == "ground":
        part = Section(at=(0, 0), rows=("...", f".{GROUNDS[piece.kind]}.", "..."), theme="hall")
    if isinstance(part, Section):
        area = floor_of(part)
        scale = min(rect.w / area.w, rect.h / area.h, 1 if piece.sort == "ground" else 12 / SQUARE)
        floor, subject = rect.centred(area.w * scale, area.h * scale), _painting(part)
        into, detail = floor.inset(-rooms.MARGIN * scale), DETAILS[0] / sprites.SQUARE
        if not ui.picture(subject.painter, *subject.args, bounds=subject.bounds, into=into, detail=detail):
            _draw_plainly(ui, part, floor)
        return
    area = area_of(piece.squares)
    columns, rows = area.w / SQUARE, area.h / SQUARE
    side = math.floor(min(rect.w / columns, rect.h / (1 if piece.sort == "door" else rows)))
    _draw_in(ui, piece, rect.centred(columns * side, rows * side), side)


def _draw_in(ui: Ui, piece: Piece, rect: Rect, side: int) -> None:
    small = max(14, round(side * 0.46))
    if isinstance(door := piece.part, Doorway):
        wall = (side * 0.7, 1) if door.a[1] == door.b[1] else (1, side * 0.7)
        ui.wash(rect.inset(*wall), CREAM + "58", 4)  # from afar, a door is as grey as its wall
        sprites.door(ui, Door("", door.edges, DoorKind(door_kind(door))), rect)
        if door.obstacle:
            icon = OBSTACLE_ICONS[OBSTACLES[door.obstacle].kind]
            ui.paint(marks.badge, small, RED, icon, at=rect.centre, size=small)
        elif door.kind == "secret":
            ui.paint(marks.badge, small, VIOLET, "eye", at=rect.centre, size=small)
    elif piece.sort in ("fixture", "chest"):
        sprites.fixture(ui, Fixture("", piece.kind, piece.squares), rect)
    elif piece.sort in ("creature", "leader"):
        sprites.figure(ui, piece.kind, rect.centre, side * 0.86)
        if piece.sort == "leader":
            ui.icon("crown", (rect.cx, rect.cy - side * 0.36), small + 4, GOLD, INK)
    elif piece.sort == "trap":
        sprites.mark(ui, "trap", rect)
        sprites.tile(ui, f"card:{piece.kind}", rect.inset(side / 7))
    elif piece.sort == "entrance":
        ui.paint(marks.landing, side, TEAL, at=rect.centre, size=side)
        ui.icon("shoe-prints", rect.centre, round(side * 0.56), CREAM, INK)
    else:
        sprites.mark(ui, piece.kind if piece.kind in (*WITH_OBJECTIVES, "exit") else "retrieve", rect)

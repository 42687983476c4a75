"""The painted rooms, kept cheap to draw however the camera moves."""

import math
import re
from functools import lru_cache

import pygame

from art.dungeon import gloom
from art.studio import Subject
from engine.dungeon.board import Board
from engine.dungeon.pieces import Section
from engine.dungeon.terms import Light
from game.dungeon import sprites
from game.dungeon.board.lens import SQUARE, Lens, area_of
from game.ui import Rect, Ui

GLOOM = Subject(gloom.gloom, (), gloom.BOUNDS)
FLAGSTONE, MORTAR = "#66564a", "#332a26"
STAND_INS = {"#": MORTAR, "v": gloom.DARK, "~": "#2f5a6a", ",": "#54483a"}
DETAILS = (48, 72, 112, 176)  # pixels to a square
SHADE = {Light.LIT: 0.0, Light.GLOOM: 0.1, Light.DARK: 0.28}


@lru_cache(maxsize=128)
def _runs(section: Section, glyphs: str) -> tuple[Rect, ...]:
    """The rows of squares whose glyphs match, in board units."""
    left, top = section.at
    return tuple(
        Rect((left + run.start()) * SQUARE, (top + y) * SQUARE, len(run[0]) * SQUARE, SQUARE)
        for y, row in enumerate(section.rows)
        for run in re.finditer(glyphs + "+", row)
    )


def draw_ground(lens: Lens, board: Board, dawning: tuple[str, float] | None) -> None:
    """A section that is `dawning` is so far on its way out of the dark."""
    ui, camera = lens.ui, lens.camera
    if smoke := ui.studio.get(GLOOM, 1.0):
        ui.cover(ui.stretched(smoke, ui.to_pixels(camera.viewport).size, True), camera.viewport.corner)
    else:
        ui.fill(camera.viewport, gloom.DARK)
    for section in board.sections:
        _draw_section(ui, lens, board, section)
    for section in board.sections:
        shade = SHADE[section.light]
        if dawning and dawning[0] == section.id:
            shade = 1 - (1 - shade) * dawning[1]
        for run in _runs(section, "[^ ]") if shade else ():
            ui.darken(camera.rect_to_screen(run), shade)


def order_rooms(lens: Lens, board: Board, shown: int) -> None:
    """Has those that are about to be revealed painted meanwhile."""
    for section in board.sections[shown:]:
        _painting(lens, board, section)


def _painting(lens: Lens, board: Board, section: Section) -> tuple[Subject, pygame.Surface | None]:
    owners = board.grid.sections
    doorways = tuple(door for door in board.doors if any(owners.get(one) == section for one in door.edges[0]))
    subject = sprites.room(section, doorways)
    detail = next((one for one in DETAILS if one >= lens.side * lens.ui.scale * 0.92), DETAILS[-1])
    return subject, lens.ui.studio.get(subject, detail / sprites.SQUARE)


def _draw_section(ui: Ui, lens: Lens, board: Board, section: Section) -> None:
    camera, (left, top) = lens.camera, section.at
    floor = Rect(left * SQUARE, top * SQUARE, len(section.rows[0]) * SQUARE, len(section.rows) * SQUARE)
    if not ui.visible.overlaps(camera.rect_to_screen(floor.inset(-SQUARE))):
        return
    subject, picture = _painting(lens, board, section)
    if picture is None:
        _draw_stand_in(ui, lens, section)
        return
    x, y, w, h = (length * SQUARE / sprites.SQUARE for length in subject.bounds)
    into = camera.rect_to_screen(Rect(floor.x + x, floor.y + y, w, h))
    size = math.ceil(into.w * ui.scale), math.ceil(into.h * ui.scale)
    smooth = None if lens.zooming else ui.stretched_soon(picture, size)
    ui.blit(smooth or pygame.transform.scale(picture, size), into.corner)


def _draw_stand_in(ui: Ui, lens: Lens, section: Section) -> None:
    for run in _runs(section, "[^ ]"):
        ui.fill(lens.camera.rect_to_screen(run.inset(-5)), MORTAR)
    for square, glyph in section.glyphs().items():
        ui.fill(lens.camera.rect_to_screen(area_of([square]).inset(1.5)), STAND_INS.get(glyph, FLAGSTONE))

"""The painted rooms, kept cheap to draw however the camera moves."""

import math
import re
from functools import lru_cache

import pygame

from art.dungeon import gloom
from art.studio import Subject
from engine.dungeon.board import Board
from engine.dungeon.pieces import Door, Section
from engine.dungeon.terms import Light
from game.dungeon import sprites
from game.dungeon.board.lens import SQUARE, Lens
from game.ui import Rect, Ui

GLOOM = Subject(gloom.gloom, (), gloom.BOUNDS)
FLAGSTONE, PILLAR = "#6b5a48", "#2c2420"
DETAILS = (48, 72, 112, 176)  # pixels to a square
SHADE = {Light.LIT: 0.0, Light.GLOOM: 0.3, Light.DARK: 0.58}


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
    doorways: dict[str, list[Door]] = {section.id: [] for section in board.sections}
    for door in board.doors:
        for square in door.edges[0]:
            if beside := board.grid.sections.get(square):
                doorways[beside.id].append(door)
    for section in board.sections:
        _draw_section(ui, lens, section, tuple(doorways[section.id]))
    for section in board.sections:
        shade = SHADE[section.light]
        if dawning and dawning[0] == section.id:
            shade = 1 - (1 - shade) * dawning[1]
        for run in _runs(section, "[^ ]") if shade else ():
            ui.darken(camera.rect_to_screen(run), shade)


def _draw_section(ui: Ui, lens: Lens, section: Section, doorways: tuple[Door, ...]) -> None:
    subject, unit = sprites.room(section, doorways), SQUARE / sprites.SQUARE
    x, y, w, h = (length * unit for length in subject.bounds)
    into = lens.camera.rect_to_screen(Rect(section.at[0] * SQUARE + x, section.at[1] * SQUARE + y, w, h))
    if not ui.visible.overlaps(into):
        return
    detail = next((one for one in DETAILS if one >= lens.side * ui.scale * 0.92), DETAILS[-1])
    picture = ui.studio.get(subject, detail / sprites.SQUARE)
    if picture is None:
        for glyphs, colour in (("[^ ]", FLAGSTONE), ("[#v]", PILLAR)):
            for run in _runs(section, glyphs):
                ui.fill(lens.camera.rect_to_screen(run), colour)
        return
    size = math.ceil(into.w * ui.scale), math.ceil(into.h * ui.scale)
    smooth = None if lens.zooming else ui.stretched_soon(picture, size)
    ui.blit(smooth or pygame.transform.scale(picture, size), into.corner)

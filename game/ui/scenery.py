"""A painted scene behind a table."""

import pygame

from game.ui.controls import Ui
from game.ui.geometry import Point, Rect


def fill_with_scene(ui: Ui, rect: Rect, picture: pygame.Surface | None, shape: Point, stand_in: str) -> None:
    """It is cropped to `rect` rather than squeezed. The colour stands in until it is painted and fitted."""
    cover = max(rect.w / shape[0], rect.h / shape[1])
    into = rect.centred(shape[0] * cover, shape[1] * cover)
    fitted = picture and ui.stretched_soon(picture, ui.to_pixels(into).size, solid=True)
    with ui.clip(rect):
        if fitted:
            ui.cover(fitted, into.corner)
        else:
            ui.fill(rect, stand_in)

"""A kind of place, as the backdrop of a fight or of the set-up."""

import pygame

from art.kingdom import backdrops
from art.studio import Subject
from game.ui import Rect, Ui

SCENE = (0, 0, 1600, 720)


def draw_scenery(ui: Ui, rect: Rect, site: str) -> None:
    """It is cropped rather than squeezed."""
    cover = max(rect.w / SCENE[2], rect.h / SCENE[3])
    into = rect.centred(SCENE[2] * cover, SCENE[3] * cover)
    picture = order_scenery(ui, site)
    fitted = picture and ui.stretched_soon(picture, ui.to_pixels(into).size, solid=True)
    with ui.clip(rect):
        if fitted:
            ui.cover(fitted, into.corner)
        else:
            ui.fill(rect, backdrops.STAND_IN)


def order_scenery(ui: Ui, site: str) -> pygame.Surface | None:
    return ui.studio.get(Subject(backdrops.battlefield, (*SCENE[2:], str(site)), SCENE), 1.0)

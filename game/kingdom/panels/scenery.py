"""A kind of place, as the backdrop of a fight or of the set-up."""

import pygame

from art.kingdom import backdrops
from art.studio import Subject
from game.ui import Rect, Ui
from game.ui.scenery import fill_with_scene

SCENE = (0, 0, 1600, 720)


def draw_scenery(ui: Ui, rect: Rect, site: str) -> None:
    fill_with_scene(ui, rect, order_scenery(ui, site), SCENE[2:], backdrops.STAND_IN)


def order_scenery(ui: Ui, site: str) -> pygame.Surface | None:
    return ui.studio.get(Subject(backdrops.battlefield, (*SCENE[2:], str(site)), SCENE), 1.0)

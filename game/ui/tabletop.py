"""The planks on which the map lies."""

from collections.abc import Hashable
from weakref import WeakValueDictionary

import pygame

from art import widgets
from art.studio import Subject
from art.tabletop import tabletop
from game.ui.controls import Ui
from game.ui.geometry import Rect
from game.words import _

WOOD = "#553620"
TABLETOP = (0, 0, 1600, 900)
PLANKS = Subject(tabletop, TABLETOP[2:], TABLETOP)
_LEAST_CUT = 0.9  # of the picture's width and height; for less, it is shrunk instead


class Tabletop:
    def __init__(self, surface: Subject = PLANKS, stand_in: str = WOOD) -> None:
        """A game may bring a `surface` of its own, painted over TABLETOP."""
        self._surface, self._stand_in = surface, stand_in
        self._cuts = WeakValueDictionary[Hashable, pygame.Surface]()  # kept only while the canvas shows them
        self._bare = False  # it has been shown without its planks, so they can wait a little longer

    def prepare(self, ui: Ui) -> None:
        """Has it painted before it is wanted."""
        ui.studio.get(self._surface, 1.0)

    def draw(self, ui: Ui, rect: Rect) -> None:
        wood = ui.studio.get(self._surface, 1.0)
        planks = wood and self._fitted(ui, wood, ui.to_pixels(rect).size)
        self._bare = planks is None
        if planks:
            ui.cover(planks, rect.corner)
        else:
            ui.fill(rect, self._stand_in)
        ui.paint(widgets.compass, 0, 0, 62, _("N"), at=(rect.x + 100, rect.y + 170), size=170)

    def _fitted(self, ui: Ui, wood: pygame.Surface, size: tuple[int, int]) -> pygame.Surface | None:
        if all(
            _LEAST_CUT <= wanted / whole <= 1 for wanted, whole in zip(size, wood.get_size(), strict=True)
        ):
            return self._cuts.setdefault((wood, size), wood.subsurface((0, 0), size))
        return (ui.stretched_soon if self._bare else ui.stretched)(wood, size, True)

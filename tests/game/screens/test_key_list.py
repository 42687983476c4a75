import pygame

from game.screens.keys import shortcuts
from game.ui.gestures import Hotkey


def test_a_line_does_not_repeat_its_key(driver):
    centre = Hotkey(pygame.K_c, label="Centre the map on the hero (C).")
    assert shortcuts([centre]) == [("C", "Centre the map on the hero")]

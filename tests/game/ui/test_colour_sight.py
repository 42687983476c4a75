"""What is marked can be seen without hue. WCAG 2.1 asks for a contrast of 3 in a mark, and 4.5 in text."""

import numpy as np
import pygame
import pytest

from art import widgets
from art.kingdom.colours import COLOURS, EMBLEMS
from art.palette import CREAM, FADED, GREEN, INK, LEATHER, PAPER, RED, TEAL, VIOLET, legible_on, rgb
from game.dungeon.board import marks
from game.dungeon.board.ground import FLAGSTONE
from game.mistfall import sprites
from game.ui import Rect
from tests.game.driver import Driver
from tests.game.eyes import SIGHTS, contrast, seen

PLACE = Rect(100, 100, 100, 139)


def pixels_of(folder, ground, *draws):
    """The same corner of the screen after each way of drawing on a ground."""

    class Sample:
        def draw(self, ui):
            ui.fill(ui.rect, ground)
            self.more(ui)

    with Driver(folder) as driver:
        for draw in draws:
            sample = Sample()
            sample.more = draw
            driver.app.show(sample)
            driver.settle()
            yield pygame.surfarray.array3d(driver.app.display.surface.subsurface(40, 40, 160, 190))


def stands_out(marked, plain):
    """As many pixels as there are round the place differ plainly in lightness, to every eye."""
    return all((contrast(marked, plain, sight) >= 3).sum() >= PLACE.w + PLACE.h for sight in SIGHTS)


@pytest.mark.parametrize("sight", SIGHTS)
def test_greys_look_the_same_to_every_eye(sight):
    greys = np.repeat(np.arange(256)[:, None], 3, axis=1)
    assert np.abs(seen(greys, sight) - greys).max() <= 1
    assert contrast("#000000", "#ffffff", sight) == pytest.approx(21, 0.01)


@pytest.mark.parametrize("sight", ["protanopia", "deuteranopia"])
def test_red_and_green_both_turn_yellowish(sight):
    for colour in ("#ff0000", "#00ff00"):
        red, green, blue = seen(rgb(colour), sight).astype(int)
        assert abs(red - green) < 30 and blue < green / 2


@pytest.mark.parametrize("sight", SIGHTS)
def test_inks_can_be_read_on_parchment(sight):
    assert all(contrast(ink, PAPER, sight) >= 4.5 for ink in (INK, FADED))
    assert all(contrast(ink, PAPER, sight) >= 3 for ink in (RED, GREEN, TEAL, VIOLET))  # bold figures
    assert contrast(TEAL, CREAM, sight) >= 3  # a chosen chip beside one that is pointed at
    assert contrast(marks.FOE, FLAGSTONE, sight) >= 3


def test_each_of_the_kingdoms_peoples_has_its_own_legible_emblem():
    assert len({EMBLEMS[people] for people in COLOURS}) == len(COLOURS)
    assert all(contrast(dye, legible_on(dye), sight) >= 3 for dye in COLOURS.values() for sight in SIGHTS)


@pytest.mark.parametrize("ground", [PAPER, LEATHER, FLAGSTONE])
def test_a_legal_place_and_the_focus_stand_out(ground, tmp_path):
    draws = (
        lambda ui: None,
        lambda ui: ui.glow(PLACE),
        lambda ui: ui.paint_in(PLACE, widgets.focus_ring, False),
    )
    plain, lit, focused = pixels_of(tmp_path, ground, *draws)
    assert stands_out(lit, plain) and stands_out(focused, plain)


@pytest.mark.parametrize("turn", [0, 4])
def test_a_playable_card_of_mistfall_stands_out(turn, tmp_path):
    def card(ui):
        sprites.card(ui, "healing_draught", PLACE, turn)

    def playable(ui):
        sprites.rim(ui, PLACE, turn)
        card(ui)

    assert stands_out(*pixels_of(tmp_path, LEATHER, playable, card))

"""Scale, sprites, bars and motion."""

import pygame
import pytest

from art.paths import box
from game.ui import Button, Motion, Rect, Ui, dice_roll, prompt_bar
from game.ui.bars import prompt_place
from game.ui.geometry import choose_scale
from game.ui.sprites import Sprites
from tests.game.driver import Driver


class Sketch:
    def __init__(self, draw):
        self.draw = draw


@pytest.mark.parametrize(("window", "scale"), [((1280, 720), 0.8), ((1920, 1080), 1), ((3840, 2160), 2)])
def test_the_scale_of_common_windows(window, scale):
    assert choose_scale(window) == scale


@pytest.mark.parametrize("preference", [0.5, 1, 2])
@pytest.mark.parametrize("window", [(1280, 720), (1366, 768), (1280, 1024), (2560, 1080), (3840, 2160)])
def test_the_smallest_layout_always_fits_and_text_stays_legible(window, preference):
    scale = choose_scale(window, preference)
    assert window[0] / scale >= 1600 and window[1] / scale >= 900 and 15 * scale >= 12


def test_sprites_used_longest_ago_are_forgotten_first():
    sprites, made = Sprites(budget=2 * 400), []
    for key in "abacab":
        sprites.get(key, lambda key=key: made.append(key) or pygame.Surface((10, 10)))
    assert made == list("abcb") and sprites.used == 800


def test_a_painter_runs_once_and_lands_where_it_is_put(tmp_path):
    calls = []

    def square(pen, colour):
        calls.append(colour)
        pen.fill(box(-10, -10, 20, 20), colour)

    def draw(ui):
        ui.fill(ui.rect, "#000000")
        ui.paint(square, "#ff0000", at=(100, 100), size=20)
        ui.paint(square, "#ff0000", at=(200, 100), size=20, alpha=0.5)

    with Driver(tmp_path, screen=Sketch(draw), size=(3840, 2160)) as driver:
        driver.app.draw()
        reds = [driver.app.display.surface.get_at((x, 200)).r for x in (179, 180, 219, 220, 400)]
    assert calls == ["#ff0000"] and reds == pytest.approx([0, 255, 255, 0, 128], abs=1)


def test_a_long_prompt_grows_instead_of_leaving_its_area(tmp_path):
    area, placed = Rect(0, 52, 900, 600), []

    def draw(ui):
        placed.append(
            prompt_bar(ui, area, "hood", "A long title " * 3, "Words. " * 60, [Button("ok", "OK", print)])
        )

    with Driver(tmp_path, screen=Sketch(draw)) as driver:
        ribbon = placed[-1]
        assert ribbon.clipped(area) == pytest.approx(ribbon) and ribbon.h > 100
        assert ribbon.contains(driver.point("ok"))


def test_dice_tumble_and_can_be_skipped(tmp_path):
    still, rolls = [], [1]
    screen = Sketch(lambda ui: still.append(dice_roll(ui, rolls[-1], (200, 200), [2, 6], counted=1)))
    with Driver(tmp_path, screen=screen, animation="normal") as driver:
        assert (still[0], still[-1]) == (False, True)
        rolls.append(2)
        driver.app.draw()
        driver.ui.motion.skip()
        driver.frame()
        assert still[-2:] == [False, True]


def test_a_glide_starts_in_place_then_travels_at_the_chosen_speed():
    now = [0.0]
    motion = Motion(lambda: now[0], speed=2)
    assert motion.glide("pawn", (0, 0), 1) == (0, 0) and not motion.busy
    assert motion.glide("pawn", (100, 0), 1) == (0, 0)
    now[0] = 0.25
    assert 0 < motion.glide("pawn", (100, 0), 1)[0] < 100
    now[0] = 0.5
    assert motion.glide("pawn", (100, 0), 1) == (100, 0) and not motion.busy


@pytest.mark.parametrize(("words", "fits"), [(3, True), (25, True), (80, False)])
def test_a_prompt_shrinks_to_its_room_and_then_grows_but_is_never_cut(tmp_path, words, fits):
    area, text, placed = Rect(0, 52, 900, 600), "Words. " * words, []

    def draw(ui):
        placed.append(prompt_bar(ui, area, "hood", "Title", text, room=82))

    with Driver(tmp_path, screen=Sketch(draw)) as driver:
        assert driver.shows(text) and (placed[-1].h <= 82) == fits
        assert placed[-1] == prompt_place(area, "Title", text, room=82)


def test_chips_stay_on_one_row_in_the_width_that_they_ask_for():
    labels = dict(enumerate(("Juego 1", "Un nombre bastante largo", "3")))
    width, one_row = Ui.chips_width(labels), Ui.chips_height({0: "1"}, 100)
    assert Ui.chips_height(labels, width) == one_row < Ui.chips_height(labels, width - 3)

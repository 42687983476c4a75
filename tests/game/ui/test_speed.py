"""The shortcuts that keep frames quick must not change what is shown."""

from random import Random

import pygame
import pytest

import engine
from art import widgets
from art.palette import linear
from art.paths import box
from art.pen import Pen
from game.library import Library
from game.settings import Folders
from game.ui import Rect
from game.ui.layers import changes, lay
from game.ui.ration import Ration
from game.ui.sprites import Sprites
from game.warming import warm_up
from tests.game.driver import Driver
from tests.game.ui.test_drawing import Sketch

WHOLE = (0, 0, 120, 90)


def square(pen, colour):
    pen.fill(box(-10, -10, 20, 20), colour)


def test_redrawing_only_the_changes_gives_the_same_picture_as_redrawing_all():
    chance, sprites = Random(1), []
    for colour in ("#ff000080", "#00ff00c0", "#0000ff"):
        pen = Pen(-12, -12, 24, 24)
        square(pen, colour)
        sprites.append(pen.sprite())

    def any_layer():
        place = (chance.randrange(-10, 110), chance.randrange(-10, 80), 24, 24)
        clip = chance.choice([WHOLE, (20, 10, 60, 50)])
        return chance.choice(
            [
                (chance.choice(sprites), place, clip, pygame.BLEND_PREMULTIPLIED, chance.choice([1, 0.5])),
                ("#806040", place, clip, 0, 1),
                ((150, 150, 150), place, clip, pygame.BLEND_RGB_MULT, 1),
            ]
        )

    patched, whole = (pygame.Surface(WHOLE[2:], depth=32) for _surface in range(2))
    old, things = [], [any_layer() for _layer in range(12)]
    for _frame in range(1500):
        for _edit in range(chance.randint(1, 3)):
            kind, place = chance.choice("amrd"), chance.randrange(len(things))
            if kind == "m":
                things.insert(chance.randrange(len(things)), things.pop(place))
            elif kind == "d" or len(things) > 30:
                things[place : place + 1] = [] if len(things) > 5 else [any_layer()]
            else:
                things.insert(chance.randrange(len(things)), things[place] if kind == "r" else any_layer())
        new = [("#202020", WHOLE, WHOLE, 0, 1), *things]
        for patch in changes(old, new):
            lay(patched, new, patch)
        lay(whole, new, whole.get_rect())
        assert patched.get_buffer().raw == whole.get_buffer().raw
        old = new
    assert changes(old, old) == []


def test_a_frame_with_no_time_left_shows_a_likeness_and_asks_for_another(tmp_path):
    look = {"colour": "#ff0000", "zoom": 1, "hurried": False}

    def draw(ui):
        if look["hurried"]:
            ui.ration.forgo()
        ui.paint(square, look["colour"], at=(100, 100), size=20)
        ui.paint(square, "#00ff00", at=(200, 100), size=20, zoom=look["zoom"])

    with Driver(tmp_path, screen=Sketch(draw), size=(1920, 1080)) as driver:

        def shown():
            driver.app.draw()
            return [driver.app.display.surface.get_at((x, 100))[:3] for x in (100, 215)], driver.ui.dirty

        driver.ui.ration = Ration(enforced=True)
        look.update(colour="#0000ff", zoom=2, hurried=True)
        (kept, enlarged), again = shown()
        assert kept == (255, 0, 0) and enlarged[1] > 240 and again
        driver.ui.forget_gestures()  # as when the screen passes to another player
        assert shown() == ([(0, 0, 255), (0, 255, 0)], False)


def test_what_a_frame_needs_is_kept_beyond_the_budget_until_it_is_not_needed():
    sprites, made = Sprites(budget=400), []
    for keys in ("abc", "dabc", "a", "a", "a"):
        sprites.begin_frame((100, 100))
        for key in keys:
            sprites.get(key, lambda key=key: made.append(key) or pygame.Surface((10, 10)))
    assert made == list("abcd") and sprites.used == 400


def test_a_panel_of_any_height_fills_its_rectangle(tmp_path):
    rects = [Rect(50 + 220 * index, 100, 160, h) for index, h in enumerate((60, 96, 97, 120, 121, 400))]
    screen = Sketch(lambda ui: [ui.parchment(rect) for rect in rects])
    with Driver(tmp_path, screen=screen, size=(1920, 1080)) as driver:
        for rect in rects:
            inside, below = (driver.app.display.surface.get_at((rect.cx, rect.bottom + dy)) for dy in (-4, 4))
            assert inside.r > 150 and below.r < 60


def test_warming_up_leaves_no_mark_on_the_menu(tmp_path, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    with Driver(tmp_path) as driver:
        driver.ui.sprites = Sprites()
        driver.app.draw()
        before, sprites = driver.app.display.surface.get_buffer().raw, driver.ui.sprites.used
        list(warm_up("realm", driver.ui))
        driver.app.draw()
        assert driver.app.display.surface.get_buffer().raw == before and driver.ui.sprites.used > sprites


def test_a_downward_fill_looks_like_any_other():
    def painted(fill):
        pen = Pen(-5, -5, 130, 100, 0.8)
        fill(pen, box(0, 0, 120, 90, 12), linear(0, 0, 0, 90, ["#204080e8", "#101020b8"]))
        return pen.pixels.astype(int)

    assert abs(painted(Pen.fill_downward) - painted(Pen.fill)).mean() < 0.2


def test_a_large_glow_is_stretched_to_look_as_if_painted(tmp_path):
    rect = Rect(100, 100, 600, 300)

    def shown(glow):
        with Driver(tmp_path, screen=Sketch(lambda ui: (ui.fill(ui.rect, "#000000"), glow(ui)))) as driver:
            return pygame.surfarray.array3d(driver.app.display.surface).astype(int)

    painted = shown(lambda ui: ui.paint_in(rect, widgets.glow, False))
    assert painted.any() and abs(shown(lambda ui: ui.glow(rect)) - painted).max() < 16


@pytest.mark.parametrize(("left", "expected"), [(None, True), ("realm", True), ("kingdom", False)])
def test_a_game_is_warmed_up_unless_another_waits_to_be_continued(tmp_path, monkeypatch, left, expected):
    warmed = []
    monkeypatch.setattr("game.app.warm_up", lambda game, _ui: warmed.append(game) or ())
    monkeypatch.setattr("game.app.warm_up_any", lambda _ui: warmed.append("any") or ())
    monkeypatch.setattr("game.unseen.paint_ahead", lambda _app, _game: ())
    if left:
        engine.save(engine.new_match(left, 1, 1), Library(Folders.inside(tmp_path).saves).new_autosave().path)
    with Driver(tmp_path) as driver:
        list(driver.app._warming_steps("realm"))
    assert warmed == ["realm" if expected else "any"]


def test_a_new_layout_is_never_shown_half_painted(tmp_path):
    greys, hurried = ["#ffffff"], True

    def draw(ui):
        if hurried:
            ui.ration.forgo()
        for index, grey in enumerate(greys):
            ui.paint(square, grey, at=(20 + 25 * index, 20 + len(greys)), size=20)

    with Driver(tmp_path, screen=Sketch(draw), size=(1920, 1080)) as driver:
        surface, driver.ui.ration = driver.app.display.surface, Ration(True, clock=lambda: 0.0)
        before = surface.get_buffer().raw
        greys[:] = ["#" + f"{level:02x}" * 3 for level in range(100, 160)]
        driver.app.draw()
        assert surface.get_buffer().raw == before and driver.ui.dirty
        hurried = False
        driver.app.draw()
        assert [surface.get_at((20 + 25 * index, 80)).r for index in range(60)] == list(range(100, 160))


def test_gaps_left_by_a_zoom_are_filled_over_several_frames_and_not_in_one_long_one():
    ration = Ration(enforced=True, clock=lambda: 0.0)
    overwhelmed = []
    for zooming, gaps in ((True, 60), (False, 50), (False, 0), (False, 50)):
        ration.begin_frame()
        if zooming:
            ration.prefer_likenesses()
        for _gap in range(gaps):
            ration.owe(urgent=True)
        overwhelmed.append(ration.overwhelmed)
        ration.end_frame(seen=True)
    assert overwhelmed == [False, False, False, True]

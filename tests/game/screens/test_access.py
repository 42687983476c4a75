import pygame
import pytest

import engine
from game import catalog
from game.settings import Folders, load_settings
from game.ui import Camera, Motion, Rect
from tests.benchmarks.typists import KeyMonkey
from tests.game.driver import Driver
from tests.game.typist import Typist


def at_a_table(folder):
    driver = Driver(folder, engine.new_match("kingdom", 1, 2))
    driver.app.change_settings(hints=False)
    return driver


def test_f2_lists_the_keys_of_the_screen_beneath_and_shuts_again(tmp_path):
    with at_a_table(tmp_path) as driver:
        driver.key(pygame.K_F2)
        assert all(map(driver.shows, ("Pick up, and put down", "Ctrl+Z", "Undo", "Suggest")))
        driver.key(pygame.K_F2)
        assert not driver.app.overlays


def test_the_menu_lists_the_tables_keys_and_not_its_own(tmp_path):
    with at_a_table(tmp_path) as driver:
        driver.click("menu")
        driver.click("menu:keys")
        assert driver.shows("Ctrl+Z") and not driver.shows("Resume")


def test_f6_visits_each_kind_of_thing_once_even_those_that_can_only_be_read(tmp_path):
    with Driver(tmp_path, engine.new_match("dungeon", 1, 2)) as driver:
        regions, seen = driver.ui.gestures.regions.values(), []
        kinds = {one.id.partition(":")[0] for one in regions if one.operable or one.tip or one.inspect}
        for _kind in kinds:
            driver.key(pygame.K_F6)
            seen.append(driver.ui.gestures.focused)
        assert {region.id.partition(":")[0] for region in seen} == kinds
        while driver.ui.gestures.focused.operable:
            driver.key(pygame.K_F6)
        driver.key(pygame.K_i)
        assert driver.ui.gestures.inspected


def test_reduced_motion_takes_as_long_but_nothing_travels():
    now = [0.0]
    motion = Motion(lambda: now[0])
    motion.reduced = True
    motion.glide("pawn", (0, 0))
    assert motion.glide("pawn", (90, 0), 1) == (90, 0)
    now[0] = 0.1
    assert motion.glide("pawn", (90, 0), 1) == (90, 0) and motion.busy


def test_reduced_motion_is_remembered(tmp_path):
    with Driver(tmp_path) as driver:
        driver.click("title:settings")
        driver.click("reduced-motion")
        assert driver.ui.motion.reduced
    assert load_settings(Folders.inside(tmp_path).settings_file)[0].reduced_motion


@pytest.mark.parametrize("game", engine.games())
def test_pieces_are_moved_and_choices_made_with_keys_alone(game, tmp_path):
    with Typist(tmp_path, engine.new_match(game, 1, 1, catalog.entry(game).quick_options)) as typist:
        monkey = KeyMonkey(typist, 1)
        while not any(key[1:2] == ("drag",) and key[-1] == "moved" for key in +monkey.tried):
            assert len(monkey.trail) < 80, "no piece was moved"
            monkey.act()


def test_settings_go_back_to_the_games_menu_after_a_change_of_language(tmp_path):
    with at_a_table(tmp_path) as driver:
        for name in ("menu", "menu:settings", "language:es", "language:en"):
            driver.click(name)
        driver.key(pygame.K_ESCAPE)
        assert driver.has("menu:resume")
        driver.key(pygame.K_ESCAPE)
        assert not driver.app.overlays


def test_the_first_menu_opens_on_the_game_last_chosen(tmp_path):
    with Driver(tmp_path) as driver:
        driver.click("title:game:mistfall")
    with Driver(tmp_path) as driver:
        assert driver.app.screen.game == "mistfall"
        driver.app.change_settings(game="chess")
    with Driver(tmp_path) as driver:
        assert driver.app.screen.game == "realm"


def test_the_first_tab_at_a_table_goes_to_the_piece_that_can_move(tmp_path):
    with Driver(tmp_path, engine.new_match("realm", 1, 1, catalog.entry("realm").quick_options)) as driver:
        driver.key(pygame.K_TAB)
        assert driver.ui.gestures.focus == "me"


def test_a_map_that_is_still_gliding_does_not_carry_the_focus_out_of_sight(tmp_path):
    class Board:
        camera = Camera()

        def draw(self, ui):
            with ui.board("map", ui.rect, self.camera):
                for name, x in (("far", 5000), ("near", 0)):
                    ui.region(name, Rect.around(self.camera.to_screen((x, 0)), 40), lambda: None)

    with Driver(tmp_path, screen=Board(), animation="normal") as driver:
        driver.key_down(pygame.K_TAB)
        driver.key(pygame.K_TAB)
        near = driver.ui.gestures.focused
        assert near.id == "near" and driver.ui.rect.contains(near.rect.centre)

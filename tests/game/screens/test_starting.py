"""From the title menu to a table, and the settings."""

import pygame
import pytest

from game.app import App, screenshot
from game.display import Display
from game.settings import Folders, Settings
from tests.game.driver import Driver
from tests.game.parlour import new_parlour


def fill(driver, name, text):
    driver.click(name)
    driver.type(text)


def test_quick_start_is_one_click(driver):
    assert not driver.has("title:continue")
    driver.click("title:quick")
    assert driver.session.decision.kind == "stake" and driver.session.match.options == {"rounds": 2}


def test_a_new_game_takes_sixteen_named_seats_options_and_a_seed(driver):
    driver.click("title:new")
    for _ in range(15):
        driver.click("players:more")
    assert not driver.has("players:more")
    fill(driver, "name:0", " Ñuño {x} ")
    fill(driver, "name:15", "Zoë")
    fill(driver, "seed", "42")
    driver.click("option:rounds:1")
    driver.click("start")
    match, names = driver.session.match, driver.session.names
    assert (match.players, match.seed, match.options) == (16, 42, {"rounds": 1})
    assert (names[0], names[1], names[15]) == ("Ñuño {x}", "Player 2", "Zoë")
    assert driver.shows("Pass to Ñuño {x}")


def test_an_open_table_has_no_curtain(driver):
    for name in ("title:new", "players:more", "open-table", "start"):
        driver.click(name)
    assert driver.has("gold") and not driver.has("curtain")


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("seed", "1e3", "whole number"),
        ("name:1", "player 1", "Two players are called"),
        ("option:rounds:0", "", "“rounds” cannot be “0”"),
    ],
)
def test_a_bad_entry_is_explained_and_the_form_stays(driver, field, text, message):
    driver.click("title:new")
    driver.click("players:more")
    fill(driver, field, text)
    driver.click("start")
    assert driver.shows(message) and driver.has("name:1")


def test_a_whole_game_for_two_shows_no_secret_to_the_next_player(driver):
    driver.app.play(new_parlour(2, rounds=1))
    driver.settle()
    driver.click("curtain")
    driver.click("peek")
    assert driver.shows("Peeked")
    driver.drag("gold", "table")
    driver.ui.toast("Peeked, in a message")
    for _stop in driver.ids():  # by keys, as a click would dismiss the message anyway
        if driver.ui.gestures.focus != "done":
            driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert driver.shows("Pass to Player 2") and not driver.shows("Peeked")
    driver.key(pygame.K_SPACE)
    assert driver.shows("Rolled") and not driver.shows("Peeked")
    driver.click("done")
    assert driver.session.result.winners == (0,)


def test_undo_and_shift_and_stops_from_the_table(driver):
    driver.click("title:quick")
    driver.drag("gold", "table")
    driver.key(pygame.K_z, pygame.KMOD_LCTRL)
    assert driver.has("gold")
    driver.key(pygame.K_ESCAPE)
    for name in ("menu:habits", "habit:wait:ask", "back", "menu:resume"):
        driver.click(name)
    driver.key_down(pygame.K_LSHIFT)
    driver.click("done")
    driver.key_up(pygame.K_LSHIFT)
    driver.click("hush")
    assert driver.session.decision.kind == "wait"


def test_a_games_own_menu_entry_asks_first(driver):
    for name in ("title:quick", "menu", "menu:end", "dialog:no"):
        driver.click(name)
    assert driver.session.result is None
    driver.click("menu:end")
    driver.click("dialog:yes")
    assert driver.session.result and not driver.app.overlays


def test_credits_name_the_designer_and_quit_quits(driver):
    driver.click("title:credits")
    assert driver.shows("by nobody in particular") and driver.shows("unofficial, non-commercial")
    driver.click("back")
    driver.click("title:quit")
    assert not driver.app.running


def test_settings_apply_at_once_and_are_remembered(driver, tmp_path):
    driver.app.display = Display((1920, 1080))
    for name in ("title:settings", "scale:1.2", "animation:fast"):
        driver.app.draw()
        driver.click(name)
    driver.key(pygame.K_F11)
    assert driver.ui.size == pytest.approx((1600, 900))
    again = App(Display((1280, 720)), Folders.inside(tmp_path))
    assert again.settings == Settings(ui_scale=1.2, full_screen=True, animation="fast")


@pytest.mark.parametrize(
    ("content", "kept"), [(b"\xff{", False), (b"[]", False), (b'{"ui_scale": 99, "full_screen": true}', True)]
)
def test_a_damaged_settings_file_keeps_what_it_can(driver, tmp_path, content, kept):
    path = Folders.inside(tmp_path).settings_file
    path.parent.mkdir()
    path.write_bytes(content)
    with Driver(tmp_path) as again:
        assert again.shows("settings file was damaged")
        assert (again.app.settings.ui_scale, again.app.settings.full_screen) == (1, kept)


def test_the_loop_runs_in_a_window_until_it_is_closed(driver, tmp_path, open_window):
    app = App(open_window(), Folders.inside(tmp_path))
    app.play(new_parlour())
    driver.post(pygame.QUIT)
    app.loop()
    assert "Round 1" in app.ui.texts and app.display.surface.get_width() >= 1280


def test_the_same_match_gives_the_same_screenshot(driver, tmp_path):
    paths = [tmp_path / "a.png", tmp_path / "b.png"]
    for path in paths:
        screenshot(new_parlour(), (1400, 800), path)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert pygame.image.load(paths[0]).get_size() == (1400, 800)

"""Autosaves, named saves and the list of them."""

import pygame

import engine
from tests.game.driver import Driver
from tests.game.parlour import new_parlour


def clicks(driver, *names):
    for name in names:
        driver.click(name)


def save_as(driver, title):
    clicks(driver, "menu", "menu:save")
    driver.type(title)
    driver.key(pygame.K_RETURN)


def stakes(driver):
    driver.session.finish_saving()
    return sorted(engine.load(game.path).view(None)[2] for game in driver.app.library.games())


def test_continue_resumes_after_the_last_choice_in_the_same_file(driver, tmp_path):
    driver.click("title:quick")
    driver.drag("gold", "table")
    driver.app.close()
    with Driver(tmp_path) as again:
        assert again.shows("Round 1")
        again.click("title:continue")
        again.drag("silver", "table")
        assert stakes(again) == [("gold", "silver")]


def test_a_new_game_leaves_the_last_ones_autosave(driver):
    driver.click("title:quick")
    driver.drag("gold", "table")
    clicks(driver, "menu", "menu:title", "title:quick")
    assert stakes(driver) == [(), ("gold",)]


def test_a_finished_game_is_not_continued(driver):
    clicks(driver, "title:quick", "done", "done", "menu", "menu:title")
    assert not driver.has("title:continue")


def test_loading_shows_the_curtain_first(driver):
    driver.app.play(new_parlour(2))
    driver.settle()
    clicks(driver, "curtain", "peek", "menu", "menu:title")
    driver.press("title:continue")
    driver.release("title:continue")
    assert driver.has("curtain") and not driver.shows("Peeked")


def test_a_name_never_becomes_a_path_and_its_save_is_not_played_over(driver, tmp_path):
    driver.click("title:quick")
    save_as(driver, "../../año: 1?")
    assert [path.parent for path in tmp_path.rglob("save-*")] == [driver.app.library.folder]
    clicks(driver, "menu", "menu:title", "title:load")
    assert driver.shows("../../año: 1?")
    driver.click("save:1")
    driver.drag("gold", "table")
    assert stakes(driver) == [(), (), ("gold",)]


def test_saving_over_a_name_asks_first(driver):
    driver.click("title:quick")
    save_as(driver, "Mine")
    driver.drag("gold", "table")
    save_as(driver, "mine")
    driver.click("dialog:no")
    assert stakes(driver) == [(), ("gold",)]
    clicks(driver, "save", "dialog:yes")
    assert stakes(driver) == [("gold",), ("gold",)]


def test_deleting_asks_first(driver):
    clicks(driver, "title:quick", "menu", "menu:title", "title:load", "delete:0", "dialog:no")
    assert len(driver.app.library.games()) == 1
    clicks(driver, "delete:0", "dialog:yes", "back")
    assert driver.app.library.games() == [] and not driver.has("title:continue")


def test_a_damaged_save_is_explained_and_left_alone(driver):
    driver.click("title:quick")
    save_as(driver, "Mine")
    clicks(driver, "menu", "menu:title", "title:load", "delete:0", "dialog:yes", "back")
    path = driver.app.library.path_of("Mine")
    path.write_bytes(path.read_bytes()[:200])
    clicks(driver, "title:load", "save:0")
    assert driver.shows("is damaged or incomplete") and path.stat().st_size == 200


def test_a_failing_save_is_reported_and_play_goes_on(driver):
    driver.app.library.folder.write_text("a file where the folder should be")
    driver.click("title:quick")
    driver.session.finish_saving()
    driver.settle()
    assert driver.shows("could not be saved")
    driver.drag("gold", "table")
    assert driver.session.view[2] == ("gold",)
    save_as(driver, "Mine")
    assert driver.shows("The game was not saved")
    clicks(driver, "dialog:ok", "back", "menu:quit")
    assert driver.app.running and driver.shows("Leave without saving?")
    driver.click("dialog:yes")
    assert not driver.app.running

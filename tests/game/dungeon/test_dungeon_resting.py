"""Places to rest and a captive's cell at the table, through real mouse and key events."""

import pygame

from tests.engine.dungeon.careers.test_rescue import at_the_cell
from tests.engine.dungeon.scene import Scene
from tests.game.dungeon.mouse_player import tab_to


def sit(driver, square):
    scene = Scene().fixture("resting_point", (0, 0))
    hero, _ = scene.plain("brannoch", square, wounds=5), scene.plain("hild", (9, 7))
    driver.app.change_settings(animation="off")
    driver.app.play(scene.act(hero).match)
    driver.settle()
    return hero


def test_one_click_walks_up_and_rests(driver):
    hero = sit(driver, (2, 2))
    driver.click("fixture:resting_point")
    assert (hero.square, hero.wounds) == ((1, 1), 3)


def test_a_hero_rests_by_keyboard_and_a_second_rest_is_refused(driver):
    hero = sit(driver, (1, 1))
    tab_to(driver, "act:repose:resting_point")
    driver.key(pygame.K_SPACE)
    assert hero.wounds == 3
    driver.click("fixture:resting_point")
    assert hero.wounds == 3 and "already rested" in driver.ui.remarks.toast[0]


def test_a_click_opens_a_cell_and_a_key_chooses_the_freed_heros_injury(driver):
    scene, _ = at_the_cell()
    driver.app.change_settings(animation="off")
    driver.app.play(scene.match)
    driver.settle()
    scene.dice += [3, 4]
    driver.click("fixture:cell")
    assert scene.state.figures["odrun"].here and driver.shows("an attribute of your choice")
    driver.key(pygame.K_1)
    assert [one.what for one in scene.state.sheets[1].injuries] == ["move"]

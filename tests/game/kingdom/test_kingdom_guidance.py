"""The Quest's table says what comes next, and forgives the slips of a first game."""

import pygame
import pytest

from engine.kingdom.content import CARDS
from tests.engine.kingdom.scene import Scene
from tests.game.kingdom.mouse_player import new_match


@pytest.fixture
def table(driver):
    def sit(scene):
        driver.app.change_settings(animation="off")
        driver.app.play(getattr(scene, "match", scene))
        driver.settle()
        return driver

    return sit


def test_enter_does_not_give_up_the_prize_of_a_duel(table):
    scene = Scene(duels=True).give("short_sword", seat=1).set(1, hearts=1).begin()
    driver = table(scene.do("duel:1").do("attack", 3, 1))
    driver.key(pygame.K_RETURN)
    assert scene.decision.kind == "pick" and driver.has("act:done")


def test_fight_it_out_stands_below_flee(table):
    driver = table(Scene().fight("orc_lair", 1))
    assert driver.region("act:attack").rect.y < driver.region("act:flee").rect.y
    assert driver.region("act:flee").rect.y < driver.region("act:press").rect.y


def test_starting_cards_are_counted_and_gear_may_be_dropped_among_those_in_use(table):
    match = new_match(1, archetypes=("warrior",), colours=("white",))
    driver = table(match)
    assert driver.shows("card 1 of 2")
    potion = next(name for name in driver.ids("ware:") if "healing_potion" in name)
    driver.drag(potion, "zone:active")
    assert driver.shows("goes in your pack") and not match.view(0).heroes[0].cards
    driver.drag("ware:short_sword", "zone:active")
    assert match.view(0).heroes[0].active == ("short_sword",) and driver.shows("card 2 of 2")


def test_whoever_looks_at_a_token_among_people_is_told_how_to_see_it(table):
    driver = table(Scene().place("orc_lair", face_up=False).give("old_map").begin("travel"))
    driver.drag("card:old_map", "slot:use:old_map")
    driver.click("spot:1,0")
    assert driver.shows("hold down Peek")


def test_a_carrier_at_home_is_told_to_end_the_turn(table):
    legend = next(card for card in CARDS if CARDS[card].kind == "legend")
    driver = table(Scene().carry(legend).begin())
    assert driver.shows("End your turn to deliver") and not driver.shows("Carry it home!")


def test_the_chances_of_a_duel_show_before_the_challenge(table):
    driver = table(Scene(duels=True).set(square="0,0,n").set(1, square="0,0,n").begin())
    assert driver.has("act:duel:1") and driver.shows("You die")


def test_the_extra_square_of_a_card_shows_under_the_die(table):
    driver = table(Scene().give("striding_boots").begin("travel").do("roll", 1))
    assert driver.shows("up to +1")

"""The chances at the table, through the mouse."""

import pygame
import pytest

from game.realm.roll_odds import percent
from tests.game.realm.combat.arena import go_on_to, hire, play, staged

WOLF, TROLL = "wolf_a#1", "heavy_troll#1"


def figure_of(driver, label):
    """A bar's figure is drawn just before its label."""
    return driver.ui.texts[driver.ui.texts.index(label) - 1]


def test_the_bars_follow_the_play_and_the_chit_in_hand(sit):
    """8.4.6, 8.4.8: bare, she is hit one time in three; flipped (11 in 36), the Wolf's harm kills her."""
    scene = staged("amazon", WOLF).bare("amazon").give("amazon", "short_sword#1")
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    assert (figure_of(driver, "You kill the Wolf"), figure_of(driver, "You die")) == ("0%", "31%")
    driver.lift(scene.chit("amazon", "MOVE M4"))
    driver.hover("maneuver:swing")
    assert (figure_of(driver, "You live, but wounded"), figure_of(driver, "You die")) == ("23%", "10%")
    driver.drop("maneuver:swing")
    play(driver, scene, "amazon", "FIGHT M4* swing")
    # In her own lane her longer weapon kills it before it strikes (8.4.9a).
    assert (figure_of(driver, "You kill the Wolf"), figure_of(driver, "You die")) == ("33%", "0%")


def test_another_characters_sealed_play_is_left_out_and_said_to_be(sit, table):
    """8.4.5e. Of two who roll alike, each draws a foe one time in two (8.3.5a)."""
    scene = staged("amazon dwarf", WOLF, strict=False)
    driver = sit(scene)
    go_on_to(driver, scene, "lure")
    assert driver.shows("picks your side with a chance of 50%")
    scene.choose("lure_all")
    while scene.decision.kind != "melee":
        scene.choose(f"target:{WOLF}" if scene.decision.kind == "target" else "done")
    driver = table(scene)
    go_on_to(driver, scene, "melee")
    assert driver.shows("incomplete")
    assert driver.shows("leave out what is played in secret by: Dwarf")


def test_a_hirelings_sheet_shows_both_fates(sit):
    scene = hire(staged("amazon", WOLF, hidden=True), "amazon", "r7")
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    assert driver.shows("The Wolf dies")


def test_before_running_or_fighting_it_says_whether_she_can_win(sit):
    """8.4.9e: armor takes her sword's star, and Medium harm does not kill a Heavy Troll."""
    scene = staged("amazon", TROLL)
    driver = sit(scene)
    go_on_to(driver, scene, "encounter")
    assert driver.shows("No: your blows cannot kill")
    assert driver.shows("Armor blunts your blows: you cannot kill the Heavy Troll")
    assert driver.shows("You can run instead of fighting")


def test_the_map_gives_a_verdict_and_its_reasons(table):
    """8.4.9a: the Great Sword outreaches a Troll, and a suit of armor takes its blows."""
    driver = table(staged("white_knight").monsters("deep_woods.4", TROLL).birdsong())
    driver.hover("stack:deep_woods.4:monsters")
    driver.wait(1)
    assert driver.shows("Can I beat this? Yes")
    driver.right_click("stack:deep_woods.4:monsters")
    assert driver.shows("an estimate")
    assert driver.shows("your blow lands first.")
    driver.key(pygame.K_ESCAPE)


def test_a_spell_shows_its_table(sit):
    """4.1.1: the higher of two dice is a 1 once in 36, and a 6 eleven times."""
    scene = staged("sorceror", TROLL).teach("sorceror", "transform")
    driver = sit(scene.set_chits("sorceror", "enchanted", "MAGIC IV5*"))
    go_on_to(driver, scene, "encounter")
    driver.hover("spell:transform")
    assert (figure_of(driver, "Dragon"), figure_of(driver, "Frog")) == ("3%", "31%")


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (1 / 216, "<1%"), (215 / 216, ">99%"), (1, "100%")])
def test_rounding_never_makes_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_the_chance_of_a_kill_says_that_it_counts_a_hirelings_blow(sit):
    scene = hire(staged("amazon", WOLF, hidden=True), "amazon", "r7")
    driver = sit(scene)
    go_on_to(driver, scene, "target")
    driver.drag("attention", WOLF)
    go_on_to(driver, scene, "melee")
    assert driver.shows("also counts the blows of") and not driver.shows("You kill the Wolf")

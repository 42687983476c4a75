"""Every choice of a round, made with the mouse and keyboard."""

from itertools import combinations

import pygame
import pytest

from engine.realm import events as e
from game.habits import Answer
from tests.game.realm.combat.arena import GOBLINS, NO_CHANGE, go_on_to, play, staged

WOLF, OTHER_WOLF = "wolf_a#1", "wolf_a#2"


def test_a_plain_round_with_fatigue_takes_five_gestures(sit):
    """8.5.1: two asterisks fatigue one. 8.4.8: the Wolf, in another lane and no faster, misses."""
    scene = staged("amazon", WOLF)
    driver = sit(scene)
    driver.key(pygame.K_RETURN)
    play(driver, scene, "amazon", "FIGHT M4* swing", "MOVE M3* smash")
    assert driver.shows("will fatigue you")
    scene.roll(*NO_CHANGE)
    driver.key(pygame.K_RETURN)
    driver.click(scene.chit("amazon", "MOVE M3*"))
    assert driver.gestures == 5
    assert scene.faces("amazon", "fatigued") == ["MOVE M3*"]
    assert driver.shows("Evening, round 2")
    assert driver.shows("The Wolf misses the Amazon")


def test_last_round_is_repeated_with_one_key(sit):
    scene = staged("amazon", WOLF)
    driver = sit(scene)
    driver.click("commit")
    play(driver, scene, "amazon", "FIGHT L4 swing", "MOVE M4 smash")
    scene.roll(*NO_CHANGE, *NO_CHANGE)
    driver.click("commit")
    while scene.decision.kind != "melee":
        driver.click("commit")
    driver.key(pygame.K_r)
    driver.click("commit")
    first, second = scene.events(e.PlayRevealed)
    assert first == second


def test_the_shield_foes_and_target_are_moved_and_a_chit_is_taken_back(sit):
    scene = staged("amazon", WOLF, OTHER_WOLF)
    driver = sit(scene)
    driver.click("commit")
    shield = next(item for item in scene["amazon"].belongings if item.startswith("shield"))
    driver.drag(shield, "shield:smash")
    driver.drag(WOLF, "foes:smash")
    driver.drag("attention", OTHER_WOLF)
    play(driver, scene, "amazon", "FIGHT L4 swing", "MOVE M4 smash")
    driver.drag(scene.chit("amazon", "MOVE M4"), "hand")
    battle = driver.session.view.battle
    fighter = battle.fighters["amazon"]
    assert (fighter.target, fighter.play.shield_lane, fighter.play.maneuver) == (OTHER_WOLF, "smash", None)
    assert battle.sheets["amazon"].lanes[WOLF] == "smash"


def test_a_fight_chit_with_no_target_alerts_the_weapon(sit):
    """8.4.5h.2."""
    scene = staged("amazon", WOLF)
    driver = sit(scene)
    driver.click("commit")
    driver.click("attention")
    driver.drag(scene.chit("amazon", "FIGHT L4"), "weapon")
    play(driver, scene, "amazon", maneuver="MOVE M4 smash")
    scene.roll(*NO_CHANGE)
    driver.click("commit")
    assert [turned.alerted for turned in scene.events(e.WeaponTurned)] == [True]


def test_a_chit_that_is_too_slow_to_run_says_so(sit):
    """8.3.7a.1: time 4 does not beat the Troll's move of 4, and time 3 does."""
    scene = staged("amazon", "heavy_troll#1")
    driver = sit(scene)
    slow, quick = scene.chit("amazon", "MOVE M4"), scene.chit("amazon", "MOVE M3*")
    assert driver.region(slow).piece is None
    driver.click(slow)
    assert driver.shows(driver.region(slow).disabled)
    driver.drag(quick, driver.targets(quick)[0])
    assert scene.events(e.RanAway)
    assert driver.shows("Escape")


def test_undoing_an_escape_brings_the_battle_back(sit):
    scene = staged("amazon", "heavy_troll#1")
    driver = sit(scene)
    quick = scene.chit("amazon", "MOVE M3*")
    driver.drag(quick, driver.targets(quick)[0])
    driver.click("undo")
    assert driver.shows("Stand and fight")
    assert not driver.shows("Escape")


@pytest.mark.parametrize(
    ("face", "place", "event"),
    [("FIGHT H4*", "weapon", e.WeaponTurned), ("BERSERK T4**", "berserk", e.WentBerserk)],
)
def test_encounter_actions_are_drags(sit, face, place, event):
    """8.3.7."""
    scene = staged("berserker", "ogre#1")
    driver = sit(scene)
    driver.drag(scene.chit("berserker", face), place)
    assert len(scene.events(event)) == 1
    assert driver.shows("Played")


def test_changing_gear_opens_the_tray(sit):
    scene = staged("amazon", WOLF)
    driver = sit(scene)
    driver.click("belongings")
    assert scene.decision.kind == "ready"
    assert driver.shows("Evening, round 1")
    assert not driver.has("commit")


def test_staying_hidden_takes_one_click(sit):
    scene = staged("amazon", WOLF, hidden=True)
    driver = sit(scene)
    driver.click("commit")
    assert scene.decision.kind == "plan"
    assert not driver.shows("Evening, round")


def test_monsters_are_lured_singly_or_all_at_once(sit):
    """8.3.4."""
    scene = staged("amazon dwarf", WOLF, OTHER_WOLF, "ogre#1")
    driver = sit(scene)
    driver.drag(OTHER_WOLF, "sheet:amazon")
    assert driver.session.view.battle.sheets["amazon"].attackers == (OTHER_WOLF,)
    driver.click("lure_all")
    assert len(driver.session.view.battle.sheets["amazon"].attackers) == 3


def test_sealed_plays_stay_behind_the_curtain(sit):
    """8.4.5e."""
    scene = staged("amazon dwarf", WOLF)
    driver = sit(scene)
    driver.click(WOLF)
    while scene.decision.kind != "target":
        driver.click("commit")
    driver.drag("attention", WOLF)
    driver.click(WOLF)
    driver.click("curtain")
    play(driver, scene, "amazon", "FIGHT L4 swing", "MOVE M4 smash")
    driver.click("commit")
    assert not driver.has(WOLF)
    driver.click("curtain")
    driver.click("tab:amazon")
    assert driver.shows("Sealed until everyone has committed")
    assert not driver.ids("amazon#")


def test_an_empty_evening_shows_nothing_unless_a_stop_is_set(sit):
    scene = staged("amazon")
    driver = sit(scene)
    assert scene.decision.kind == "plan"
    assert not driver.shows("Evening, round")
    driver.session.set_answer(0, "encounter", Answer.ASK)
    scene.roll(6)
    driver.session.choose("done")
    driver.ui.dirty = True
    driver.settle()
    assert driver.shows("A quiet evening")
    assert driver.has("weapon")


@pytest.mark.parametrize("monsters", [GOBLINS, ("tremendous_dragon#1", "tremendous_dragon#2", "giant#1")])
def test_a_crowd_stays_apart_and_legible_in_the_smallest_window(sit, monsters):
    scene = staged("amazon", *monsters)
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    places = [driver.region(name).rect for name in driver.session.view.battle.sheets["amazon"].lanes]
    assert len(places) in (18, 6)
    assert min(place.w for place in places) >= 64
    assert not any(one.overlaps(other) for one, other in combinations(places, 2))

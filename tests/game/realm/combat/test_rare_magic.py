"""The rarer targets and escapes, and what a caster is told, played with the mouse."""

import pygame
import pytest

from engine.realm import events as e
from game.realm.combat.replay import Replay
from tests.engine.realm.magic.wizardry import Wizardry
from tests.game.realm.combat.arena import PLACE, go_on_to, play
from tests.game.realm.combat.wands import GIANT, at_the_encounter, cast, on_a_quiet_evening, sorceror


def with_sleeping_mist(*spells):
    scene = sorceror("melt_into_mist", *spells)
    return scene.bewitch("sorceror", "melt_into_mist", "MAGIC VI6*", "sorceror", inert=True)


def blast(sit, *monsters):
    """Every die shows 1, so every shot kills."""
    scene = sorceror("fiery_blast", monsters=monsters)
    driver = at_the_encounter(sit, scene)
    cast(driver, scene, "fiery_blast", "MAGIC IV3*")
    go_on_to(driver, scene, "melee")
    play(driver, scene, "sorceror", maneuver="MOVE M5 smash")
    scene.roll(*[1] * 30)
    return driver, scene


def test_a_sound_chit_is_whistled_for(sit):
    """4.6.5, Whistle for Monsters: a face-up Sound chit comes to her tile."""
    scene = Wizardry("witch").at(PLACE).teach("witch", "whistle_for_monsters").monsters(PLACE, GIANT)
    howl = scene.radiate(PLACE, "dragon_essence").map_chits("cliff", "howl_4").state.map_chits["howl_4"]
    howl.face_up = howl.public = True
    driver = at_the_encounter(sit, scene)
    cast(driver, scene, "whistle_for_monsters", "MAGIC VIII4*")
    driver.drag("spell", "howl_4")
    assert scene.state.map_chits["howl_4"].holder == "deep_woods"


@pytest.mark.parametrize("target", ["short_sword#1", "giant_club#1"])
def test_a_weapon_is_poisoned(sit, target):
    """8.4.2d.4: a weapon counter, or a Giant's club."""
    scene = Wizardry("witch").at(PLACE).teach("witch", "poison").monsters(PLACE, GIANT)
    driver = at_the_encounter(sit, scene.give("witch", "short_sword#1").colour("witch", "MAGIC II3*"))
    cast(driver, scene, "poison", "MAGIC VIII4*")
    driver.click(target)
    assert scene.told(e.SpellTookHold, "spell", "targets") == [("poison", (target,))]


def test_his_own_chits_are_picked_and_spared_in_his_hand(sit):
    """4.6.5, Elemental Spirit: any of his IV and VI chits."""
    scene = sorceror("elemental_spirit")
    driver = at_the_encounter(sit, scene)
    cast(driver, scene, "elemental_spirit", "MAGIC IV3*")
    chosen, spared = scene.chit("sorceror", "MAGIC VI4*"), scene.chit("sorceror", "MAGIC VI5*")
    driver.drag("spell", chosen)
    driver.click(spared)
    driver.click(spared)
    driver.key(pygame.K_RETURN)
    assert scene.told(e.SpellTookHold, "targets") == [(chosen,)]


def test_a_squirrel_is_dropped_on_the_words_run_into_the_forest(sit):
    """8.3.8f."""
    scene = sorceror().bewitch("sorceror", "transform", "MAGIC VI6*", "sorceror", result="squirrel")
    driver = at_the_encounter(sit, scene)
    sign = driver.region("road:forest").rect
    assert sign.w > 2 * sign.h
    driver.drag("squirrel.light.move", "road:forest")
    assert driver.session.view.individuals["sorceror"].in_forest


def test_mist_cast_on_a_quiet_evening_has_its_move_in_hand(table):
    """8.4.5p.1: mist runs with a Move T4. The change of shape is played on the map meanwhile."""
    scene = sorceror("melt_into_mist", monsters=())
    driver = on_a_quiet_evening(table, scene, animation="normal")
    cast(driver, scene, "melt_into_mist", "MAGIC VI6*")
    driver.click("sorceror")
    assert driver.targets("mist.light.move")


def test_a_sleeping_spell_has_one_card_and_the_ribbon_says_how_to_wake_it(sit):
    """8.3.9a, 8.4.3c."""
    scene = with_sleeping_mist("fiery_blast")
    driver = at_the_encounter(sit, scene)
    assert driver.has(scene.casting("melt_into_mist").id) and driver.ids("spell:") == ["spell:fiery_blast"]
    assert driver.shows("colour chit to wake one")


def test_a_fatigued_chit_says_that_it_is_fatigued(sit):
    """4.2.1."""
    scene = sorceror("fiery_blast")
    chit, chits = scene.chit("sorceror", "MAGIC IV4*"), scene["sorceror"].chits
    chits[chit] = type(chits[chit]).FATIGUED
    assert "Rule 4.2.1" in at_the_encounter(sit, scene).region(chit).tip.text


def test_no_maneuver_is_needed_against_a_squirrel(sit):
    """4.6.9d: it has no attack."""
    scene = sorceror().bewitch("sorceror", "transform", "MAGIC VI6*", GIANT, result="squirrel")
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    play(driver, scene, "sorceror", attack="FIGHT L3* swing")
    driver.click("commit")
    assert scene.events(e.PlayRevealed)


def test_a_blast_that_kills_its_last_target_is_not_called_broken(sit):
    """4.6.10d.2 breaks it, though it has done its work."""
    driver, scene = blast(sit, GIANT)
    driver.click("commit")
    assert scene.told(e.SpellEnded, "reason") == ["broken"]
    assert driver.shows("Victory") and not driver.shows("broken")


def test_only_the_first_shot_of_a_volley_is_shown_at_length(sit):
    driver, _scene = blast(sit, "ogre#1", "ogre#2", GIANT)
    view, told = driver.session.view, len(driver.session.events)
    replay = Replay()
    replay.take(driver.session.events, view)
    replay.clear()
    driver.click("commit")
    replay.take(driver.session.events[told:], view)
    seconds = []
    while beat := replay.beat:
        seconds += [beat.seconds] * (isinstance(beat.events[0], e.Hit) and beat.events[0].spell is not None)
        replay.next()
    first, *others = seconds
    assert len(others) == 2 and max(others) < first


def test_the_cloaks_three_rounds_are_counted_down_and_the_last_is_questioned(sit):
    """8.4.7d.4."""
    scene = Wizardry("druid", strict=False).at(PLACE).monsters(PLACE, "tremendous_spider#1")
    driver = sit(scene.give("druid", "elusive_cloak", "ointment_of_steel"))
    go_on_to(driver, scene, "melee")
    while not scene.state.battle.grips:
        driver.click(next(filter(driver.has, ("warning:commit", "commit"))))
    driver.click(scene.chit("druid", "FIGHT L4"))  # the wound of being seized
    chit = scene.chit("druid", "MOVE L4")
    for warning in ("kills you in 3 rounds", "kills you in 2 rounds"):
        go_on_to(driver, scene, "melee")
        assert driver.shows(warning)
        driver.drag(chit, "maneuver:thrust")
        scene.roll(4)
        go_on_to(driver, scene, "shift")
        driver.drag(chit, "maneuver:smash")
    go_on_to(driver, scene, "melee")
    driver.drag(chit, "maneuver:thrust")
    driver.click("commit")
    assert sum("kills you this round" in text for text in driver.ui.texts) == 2

"""What the screen says of a play before it is made."""

import pygame
import pytest

from engine.realm import events as e
from game.realm.combat import advice
from game.realm.combat.fight import Fight
from game.realm.combat.forecast import Forecast
from game.realm.combat.prospects import Prospect
from game.ui.canvas import plain
from tests.game.realm.combat.arena import NO_CHANGE, play, staged


def prospect_of(scene, who, attack=None, maneuver=None):
    scene.evening().until("melee")
    for where, face in (("attack", attack), ("maneuver", maneuver)):
        if face:
            scene.choose(f"{where}:{scene.chit(who, face)}:swing")
    view = scene.match.view(0)
    fighter = view.battle.fighters[who]
    return Prospect(Fight.of(view.battle, view), who, fighter.play, fighter.target)


def said(prospect):
    return " ".join(map(plain, advice.reasons(prospect, "melee")))


@pytest.mark.parametrize(
    ("monster", "ladder", "kills"), [("heavy_spider#1", "LMH", True), ("heavy_troll#1", "LMLM", False)]
)
def test_the_ladder_counts_sharpness_armor_and_strength(monster, ladder, kills):
    """8.4.9e-f: a Light sword with one star, swung with a Medium chit."""
    forecast = Forecast.of(prospect_of(staged("amazon", monster), "amazon", "FIGHT M3**"), "melee")
    assert "".join(rung.harm.name for rung in forecast.rungs) == ladder
    assert forecast.kills is kills


def test_it_tells_who_is_faster_and_who_strikes_first():
    """8.4.8, 8.4.9a: 3 undercuts the Troll's 4, and in round 1 a sword outreaches claws."""
    text = said(prospect_of(staged("amazon", "heavy_troll#1"), "amazon", "FIGHT M3**", "MOVE M4"))
    assert "Time 3 undercuts its move of 4" in text
    assert "You strike first: your weapon is longer" in text
    assert "No foe is faster than you" in text
    assert "Armor covers every lane" in text


def test_it_names_the_foes_that_are_too_fast_and_the_bare_lanes():
    """8.4.8: a Bat attacks at 2. 8.4.5i: a helmet covers only Smash."""
    text = said(prospect_of(staged("berserker", "giant_bat#1", "giant_bat#2"), "berserker", None, "MOVE H5*"))
    assert "Too fast to evade: Giant Bat ×2" in text
    assert "Armor covers Smash, but not Thrust and Swing" in text


def test_a_bow_needs_its_missile_roll():
    """8.4.9f.1: a Light bow with two stars does Heavy harm, so a Medium Wolf dies on a loss of one level."""
    scene = staged("woods_girl", "wolf_a#1")
    scene.state.items[scene["woods_girl"].belongings[0]].alerted = True
    assert "at most 4" in said(prospect_of(scene, "woods_girl", "FIGHT L4"))


@pytest.mark.parametrize(
    ("who", "monster", "attack", "maneuver", "doomed"),
    [
        (
            "swordsman",
            "giant_bat#1",
            "FIGHT L4",
            "MOVE L4",
            True,
        ),  # both sides undercut, and he cannot kill it
        ("swordsman", "giant_bat#1", "FIGHT M4*", "MOVE L4", False),  # he may kill it first
        ("swordsman", "giant_bat#1", "FIGHT L4", "MOVE L3*", False),  # flipped, it is no faster
        ("amazon", "giant_bat#1", "FIGHT L4", "MOVE M4", False),  # armor
    ],
)
def test_certain_death(who, monster, attack, maneuver, doomed):
    """8.4.6, 8.4.8, 8.4.9n."""
    assert prospect_of(staged(who, monster), who, attack, maneuver).is_doomed is doomed


def test_a_careless_commit_asks_first(sit):
    scene = staged("swordsman", "giant_bat#1")
    driver = sit(scene)
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN)
    assert all(map(driver.shows, ("certain death", "no maneuver", "no attack")))
    driver.key(pygame.K_RETURN)
    assert not scene.events(e.PlayRevealed)
    play(driver, scene, "swordsman", "FIGHT L4 swing", "MOVE L4 swing")
    driver.click("commit")
    assert driver.shows("certain death")
    assert not driver.shows("no maneuver")
    scene.roll(*NO_CHANGE)
    driver.click("warning:commit")
    assert driver.shows("Defeat")
    assert driver.shows("The Giant Bat is faster and hits the Swordsman. Medium harm kills.")


def beset_by(who, *natives, horse=None):
    """He has lured these natives, who met him in peace."""
    scene = staged(who, *natives, strict=False).roll(2, 2)
    if horse:
        scene.give(who, horse)
    scene.evening().until("stance").choose("fight", *(f"lure:{name}" for name in natives))
    return scene.until("melee")


def prospect_now(scene, *option_ids):
    view, who = scene.choose(*option_ids).match.view(0), scene.decision.actor
    fighter = view.battle.fighters[who]
    return Prospect(Fight.of(view.battle, view), who, fighter.play, fighter.target)


def test_a_rider_is_reached_only_through_his_horse():
    """8.4.9i."""
    scene = beset_by("white_knight", "l1")
    prospect = prospect_now(scene, f"attack:{scene.chit('white_knight', 'FIGHT H6')}:swing")
    assert "A hit kills the horse under the Lancer L1" in said(prospect)


def test_a_missile_is_never_certain_death_when_a_poor_roll_would_spare_him():
    """8.4.9f.1: a Crossbowman's Heavy, sharp bolt may lose three levels, and Light harm only wounds."""
    prospect = prospect_now(beset_by("captain", "s3"))
    assert not prospect.is_fatal(prospect.threats()[0], armor=[])
    assert "A missile's harm is rolled" in said(prospect)


@pytest.mark.parametrize(("piece", "doomed"), [("pony_l2_l4#1.walk", False), ("MOVE L4", True)])
def test_a_horse_dies_in_his_place(piece, doomed):
    """8.4.9j.1: the Bat undercuts time 4 on either side, but its one blow falls on the pony."""
    scene = staged("swordsman", "giant_bat#1").give("swordsman", "pony_l2_l4#1").evening().until("melee")
    piece = piece if "#" in piece else scene.chit("swordsman", piece)
    assert prospect_now(scene, f"maneuver:{piece}:swing").is_doomed is doomed


@pytest.mark.parametrize(("foe", "cornered"), [("heavy_spider#1", True), ("ogre#1", False)])
def test_he_is_told_when_no_chit_could_have_run(foe, cornered):
    """8.3.8a: running takes a lower time than every foe's. The Amazon's best is 3, as is the Spider's."""
    lines = advice.reasons(prospect_of(staged("amazon", foe), "amazon"), "melee")
    assert any("takes a Move under 3" in plain(line) for line in lines) == cornered

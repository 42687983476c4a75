"""A round's outcome, told after the view has moved on."""

from random import Random

import pygame
import pytest

from engine.realm import events as e
from game.realm.combat.fight import Fight
from game.realm.combat.forward import after
from tests.game.realm.combat.arena import NO_CHANGE, PLACE, go_on_to, play, staged


def commit_and_watch(driver):
    """Every text that comes on the screen until it is at rest, in order of first appearance."""
    driver.key_down(pygame.K_RETURN)
    driver.key_up(pygame.K_RETURN)
    seen = {}
    while driver.ui.dirty:
        driver.wait(0.3)
        seen |= dict.fromkeys(driver.ui.texts)
    return list(seen)


def ready_to_kill(sit, **how):
    scene = staged("amazon", "wolf_a#1")
    driver = sit(scene, **how)
    driver.click("commit")
    play(driver, scene, "amazon", "FIGHT M5 thrust", "MOVE M4 thrust")
    scene.roll(*NO_CHANGE)
    return scene, driver


def test_a_kill_is_shown_step_by_step_and_the_ending_waits(sit):
    """8.4.9a, 8.4.9c: both hit, and the longer weapon cancels the bite."""
    scene, driver = ready_to_kill(sit, animation="normal")
    seen = commit_and_watch(driver)
    steps = ["The foes shift", "Tactics", "Hit", "Slain", "Bounty", "Too late", "Victory"]
    assert [text for text in seen if text in steps] == steps
    driver.wait(60)
    assert scene.decision.kind == "plan"
    assert driver.shows("Victory")
    driver.key(pygame.K_RETURN)
    assert not driver.shows("Victory")


def test_skipping_stops_at_the_ending(sit):
    _scene, driver = ready_to_kill(sit, animation="normal")
    driver.key_down(pygame.K_RETURN)
    driver.wait(0.1)
    assert driver.has("skip")
    driver.key_down(pygame.K_SPACE)
    for _frame in range(4):
        driver.wait(0.06)
    assert driver.shows("Victory")
    assert driver.shows("The Amazon catches the Wolf with a Thrust")


def test_a_tremendous_monster_wounds_and_seizes(sit):
    """8.4.7c, 8.4.9j.4, 8.4.9k: Heavy harm destroys the shield and wounds her."""
    scene = staged("amazon", "tremendous_troll#1")
    driver = sit(scene, animation="normal")
    driver.click("commit")
    play(driver, scene, "amazon", "FIGHT L4 swing", "MOVE M4 thrust")
    scene.roll(4)
    seen = commit_and_watch(driver)
    assert {"Wound", "Shield destroyed", "Seized!", "Take 1 wound"} <= set(seen)
    driver.drag(scene.chit("amazon", "FIGHT M5"), "wounded")
    assert scene.faces("amazon", "wounded") == ["FIGHT M5"]
    assert driver.shows("holds you")


@pytest.mark.parametrize("seed", range(12))
def test_events_carry_a_battle_to_where_the_view_has_it(seed):
    monsters = ("giant#1", "imp#1", "wolf_a#1", "goblin_with_spear#1", "demon#1")
    rng = Random(seed)
    scene = staged("white_knight amazon", *rng.sample(monsters, 2), strict=False).evening()
    view = scene.match.view(None)
    fight, told = Fight.of(view.battle, view), len(scene.match.events(None))
    while scene.match.view(None).battle:
        view, events = scene.match.view(None), scene.match.events(None)
        fight, told = after(fight, events[told:]), len(events)
        if scene.decision.kind == "target":
            truth = Fight.of(view.battle, view)
            assert (fight.round, fight.denizens, fight.dark) == (truth.round, truth.denizens, truth.dark)
            assert all(fight.victim_of(name) == truth.victim_of(name) for name in truth.denizens)
            assert all(
                fight.individuals[name].chits == truth.individuals[name].chits for name in truth.fighters
            )
        useful = [option for option in scene.options if not option.startswith(("run", "belongings"))]
        scene.choose("done" if "done" in useful and rng.random() < 0.3 else rng.choice(useful))
    assert scene.events(e.PlayRevealed)


def test_the_last_battle_is_seen_before_the_score(sit):
    """8.9.1."""
    scene = staged("amazon", "wolf_a#1")
    scene.state.day = scene.state.last_day
    driver = sit(scene)
    driver.click("commit")
    play(driver, scene, "amazon", "FIGHT M5 thrust", "MOVE M4 thrust")
    scene.roll(*NO_CHANGE)
    driver.click("commit")
    assert driver.shows("Victory")
    driver.click("continue")
    assert scene.match.result is not None
    assert not driver.shows("Evening, round")


def test_a_curse_is_rolled_and_explained(sit):
    """8.4.7b.2: the Imp's spell, at time 2, undercuts her; a 1 is Eyemist."""
    scene = staged("amazon", "imp#1")
    driver = sit(scene, animation="normal")
    driver.click("commit")
    play(driver, scene, "amazon", "FIGHT L4 swing", "MOVE M4 smash")
    scene.roll(*NO_CHANGE, 1, 1)
    assert {"Magic", "Curses", "Cursed"} <= set(commit_and_watch(driver))
    assert driver.shows("cursed with Eyemist")


def test_a_long_line_is_told_in_full_on_the_ribbon(sit):
    """4.6.8c: a 1 on the Power of the Pit."""
    scene = staged("amazon", "demon#1")
    driver = sit(scene, animation="normal")
    go_on_to(driver, scene, "melee")
    play(driver, scene, "amazon", "FIGHT L4 swing", "MOVE M4 smash")
    scene.roll(*NO_CHANGE, 1, 1)
    told = [text for text in commit_and_watch(driver) if "Fiery Chasm" in text]
    assert [text[-1] for text in told] == ["."]


def test_an_ending_left_on_show_is_gone_once_the_curtain_is_lifted(sit):
    scene = staged("amazon dwarf", "wolf_a#1", strict=False).put("dwarf", "crag.4")
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    play(driver, scene, "amazon", "FIGHT M3** thrust", "MOVE M4 thrust")
    scene.roll(*NO_CHANGE)
    commit_and_watch(driver)
    assert driver.shows("Victory")
    while not driver.has("curtain"):
        driver.wait(1)
        assert driver.time < 120
    driver.click("curtain")
    assert driver.has("plan:begin") and not driver.shows("Victory")


def test_a_death_before_hidden_onlookers_is_not_called_harmless(sit):
    scene = staged("woods_girl dwarf", "heavy_troll#1", strict=False).put("dwarf", PLACE, True)
    driver = sit(scene)
    while not driver.has("continue"):
        driver.click(next(filter(driver.has, ("curtain", "warning:commit", "commit"))))
    assert scene.told(e.Died, "who") == ["woods_girl"]
    assert driver.shows("The battle is over") and not driver.shows("no harm done")

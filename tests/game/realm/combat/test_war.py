"""Battles with natives, hirelings and other characters, fought with the mouse."""

from itertools import combinations, groupby
from random import Random

import pygame
import pytest

from engine.realm import events as e
from engine.realm.content import MEMBERS, NATIVES
from game.habits import Answer
from game.realm.combat.fight import Fight
from game.realm.combat.forward import after
from game.realm.combat.replay import Replay
from tests.game.realm.combat.arena import GOBLINS, go_on_to, hire, play, staged
from tests.game.realm.combat.brawl import fight_it_out, random_battle

WOLF, OGRE = "wolf_a#1", "ogre#1"
ROGUES = MEMBERS["rogues"]


def battle(driver):
    return driver.session.view.battle


def big_fight():
    return hire(staged("amazon", *GOBLINS[:12], strict=False), "amazon", *ROGUES)


def test_a_big_round_with_the_defaults_takes_eight_gestures_and_stays_in_sight(sit):
    scene = big_fight()
    driver = sit(scene)
    for _step in ("lure nothing", "spread", "go on"):
        driver.key(pygame.K_RETURN)
    assert len(scene.events(e.Deployed)) == 8
    regions = [driver.region(name) for name in ("amazon", *GOBLINS[:12], *ROGUES)]
    assert all(
        region.rect.w >= 64 and region.contains((region.rect.cx, region.rect.bottom - 1))
        for region in regions
    )
    assert not any(one.rect.overlaps(other.rect) for one, other in combinations(regions, 2))
    driver.key(pygame.K_RETURN)
    driver.click(battle(driver).sheets["amazon"].attackers[0])
    play(driver, scene, "amazon", "FIGHT M4* swing", "MOVE M4 smash")
    driver.key(pygame.K_RETURN)
    assert scene.events(e.SheetsRevealed)
    assert driver.gestures == 8


def test_a_big_round_is_replayed_one_sheet_at_a_time():
    scene = big_fight().evening().until("deploy").choose("spread").until("target").choose("done")
    replay, view, told = Replay(), scene.match.view(0), scene.match.events(0)
    replay.rest_on(Fight.of(view.battle, view), told)
    scene.choose("done")
    replay.take(scene.match.events(0)[len(told) :], scene.match.view(0))
    beats = []
    while replay.beat:
        beats.append(replay.beat)
        replay.next()
    visited = [sheet for sheet, _beats in groupby(beat.sheet for beat in beats) if sheet]
    assert sorted(visited) == sorted(view.battle.sheets)
    assert sum(beat.seconds for beat in beats) < 15
    hits = [event for beat in beats for event in beat.events if isinstance(event, e.Hit)]
    assert sorted(hits, key=repr) == sorted(scene.events(e.Hit), key=repr)


def test_a_hireling_lures_and_his_sheet_is_arranged(sit):
    """8.3.4c.2, 8.4.5n.1: he is put in any box, either side up."""
    scene = hire(staged("amazon", WOLF, strict=False), "amazon", "rhq").put("amazon", "crag.4")
    driver = sit(scene)
    assert driver.shows("fight only through your hirelings")
    driver.drag(WOLF, "sheet:rhq")
    go_on_to(driver, scene, "melee")
    assert all(map(driver.shows, ("Attackers", "Defender", "Its target", "A hit kills")))
    driver.drag("rhq", "foes:smash")
    driver.click("rhq")
    driver.click("commit")
    revealed = scene.events(e.SheetsRevealed)[0]
    assert ("rhq", "smash") in revealed.sheets[0].lanes
    assert revealed.dark == ("rhq",)


def test_a_hireling_and_his_horse_are_deployed_and_flipped(sit):
    """8.3.6a."""
    scene = hire(staged("amazon", WOLF, strict=False), "amazon", "l1", "l2")
    driver = sit(scene)
    go_on_to(driver, scene, "deploy")
    driver.drag("l1", WOLF)
    driver.click("l1")
    driver.drag("horse#l1", "flip")
    assert battle(driver).sheets[WOLF].attackers == ("l1",)
    assert set(battle(driver).dark) == {"l1", "horse#l1"}
    driver.click(f"open:{WOLF}")
    assert driver.shows("Defender")


def test_treachery_names_its_cost_and_can_be_called_off(sit):
    """8.4.2g: the whole group rebels, and each rebel costs his Notoriety bounty in Fame."""
    scene = hire(staged("amazon", WOLF, strict=False), "amazon", "r1", "r2", "l1")
    driver = sit(scene)
    go_on_to(driver, scene, "deploy")
    driver.drag("l1", "r1")
    assert driver.shows(f"costs you {NATIVES['r1'].notoriety + NATIVES['r2'].notoriety} Fame")
    driver.key(pygame.K_RETURN)
    assert not scene.events(e.Unhired)
    driver.drag("l1", "r1")
    driver.click("warning:commit")
    assert scene.told(e.Unhired, "natives") == [("r1", "r2")]
    assert driver.shows("battling the Amazon")


def test_a_stop_lets_him_pick_a_fight_and_luring_a_native_asks_first(sit):
    """8.2.3a. A Meeting roll of 2 with neutral natives is no battle."""
    scene = staged("amazon", "g1", "g2", strict=False).roll(2, 2)
    driver = sit(scene)
    assert not driver.shows("Evening, round")
    driver.session.set_answer(0, "stance", Answer.ASK)
    scene.roll(6, 2, 2)
    driver.session.choose("done")
    driver.ui.dirty = True
    driver.settle()
    assert driver.shows("at peace")
    driver.click("fight")
    driver.drag("g1", "sheet:amazon")
    assert driver.shows("starts a battle")
    driver.click("warning:commit")
    assert scene.told(e.Battling, "group") == ["guard"]


def test_a_beset_hireling_is_aimed_by_a_click(sit):
    """8.3.5, 8.4.2e: with his employer hidden both monsters come for him, and he picks one."""
    scene = hire(staged("amazon", WOLF, OGRE, hidden=True, strict=False), "amazon", "r1")
    driver = sit(scene)
    go_on_to(driver, scene, "aim")
    driver.click(WOLF)
    assert battle(driver).sheets["r1"].target == WOLF


def test_a_charge_leads_to_a_duel_whose_plays_are_sealed(sit):
    """8.3.6b, 8.4.5e, 8.7.2d."""
    scene = hire(staged("amazon dwarf", WOLF, strict=False), "dwarf", "r1")
    driver = sit(scene)
    go_on_to(driver, scene, "deploy", "dwarf")
    driver.drag(scene.chit("dwarf", "MOVE H6"), "amazon")
    assert driver.shows("Charges the Amazon")
    go_on_to(driver, scene, "melee", "amazon")
    assert driver.shows("Attacking you with a sealed play: Dwarf")
    go_on_to(driver, scene, "melee", "dwarf")
    play(driver, scene, "dwarf", "FIGHT H6 swing")
    assert driver.shows("The Amazon plays in secret. You hit if that maneuver is Dodge, or slower than 6.")


def test_a_gait_is_played_as_a_maneuver(sit):
    """8.4.5k, 8.4.9j.1."""
    scene = staged("woods_girl", WOLF).give("woods_girl", "pony_l2_l4#1")
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    driver.drag("pony_l2_l4#1.gallop", "maneuver:smash")
    assert battle(driver).fighters["woods_girl"].play.maneuver == "pony_l2_l4#1.gallop"
    assert driver.shows("Your horse takes every blow")


def crowd_in_one_lane(size):
    foes = (*GOBLINS, *(f"wolf_{side}#{n}" for side in "ab" for n in (1, 2, 3)))[: size + 2]
    scene = staged("amazon", *foes).evening().until("melee")
    for foe in foes:
        if f"place:{foe}:swing" in scene.options and crowd(scene) < size:
            scene.choose(f"place:{foe}:swing")
    return scene, foes


def crowd(scene):
    return list(scene.state.battle.sheets["amazon"].lanes.values()).count("swing")


@pytest.mark.parametrize("size", [16, 22])
def test_a_crowd_in_one_lane_stays_apart(table, size):
    scene, foes = crowd_in_one_lane(size)
    driver = table(scene)
    assert crowd(scene) == size
    rects = [driver.region(foe).rect.inset(0.1) for foe in foes]
    assert not any(one.overlaps(other) for one, other in combinations(rects, 2))


def test_each_player_is_first_advised_about_his_own_foe(sit):
    scene = staged("amazon dwarf", WOLF, OGRE, strict=False)
    driver = sit(scene)
    first = scene.decision.actor
    second = "dwarf" if first == "amazon" else "amazon"
    driver.drag(WOLF, f"sheet:{first}")
    driver.click("commit")
    driver.drag(OGRE, f"sheet:{second}")
    go_on_to(driver, scene, "encounter", first)
    assert driver.shows("kills the Wolf")


@pytest.mark.parametrize("seed", range(8))
def test_events_carry_the_sides_to_where_the_view_has_them(seed):
    rng, scene = Random(seed), random_battle(seed).evening()
    while scene.decision.kind != "lure":
        scene.choose(scene.options[-1])
    view, checked = scene.match.view(None), 0
    fight, told = Fight.of(view.battle, view), len(scene.match.events(None))
    while not scene.events(e.BattleEnded) and checked < 25:
        view, events = scene.match.view(None), scene.match.events(None)
        fight, told = after(fight, events[told:]), len(events)
        if scene.decision.kind == "lure":
            truth, checked = Fight.of(view.battle, view), checked + 1
            for part in ("denizens", "employers", "mounts", "grips", "present"):
                assert getattr(fight, part) == getattr(truth, part), part
            assert all(fight.victim_of(name) == truth.victim_of(name) for name in truth.denizens)
        scene.choose("done" if "done" in scene.options and rng.random() < 0.6 else rng.choice(scene.options))
    assert checked


@pytest.mark.parametrize("seed", [1])
def test_every_move_of_a_random_battle_is_within_reach(sit, seed):
    scene = random_battle(seed)
    assert len(fight_it_out(sit(scene), scene, seed, gestures=25)) >= 3


def test_a_stop_lets_him_say_which_hireling_is_attacked(sit):
    """8.3.5a: he is hidden, so he chooses among his hirelings in sight."""
    scene = hire(staged("amazon", WOLF, hidden=True, strict=False), "amazon", "r1", "r2")
    driver = sit(scene)
    driver.session.set_answer(0, "assign", Answer.ASK)
    driver.click("commit")
    driver.drag(WOLF, "sheet:r2")
    assert scene.told(e.Assigned, "who") == ["r2"]

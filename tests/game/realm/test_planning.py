"""Planning a day with the mouse."""

import pygame
import pytest

from engine.realm.asking import Ask
from engine.realm.board import TERRAIN, is_cave, phases_to_enter
from engine.realm.terms import EDGE, Terrain
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver
from tests.game.realm.walks import plan_of, woodland_walk


@pytest.fixture
def sit(table):
    return lambda scene: table(scene.birdsong())


def road_where(scene, wanted):
    roads = scene.state.board.roads
    return next((start, road.to) for start in roads for road in roads[start] if wanted(start, road))


def test_the_first_move_is_planned_two_gestures_after_launch(tmp_path):
    with Driver(tmp_path) as driver:
        driver.click("title:quick")
        view = driver.session.view
        goal = next(road.to for road in view.board.roads[view.dwellings["inn"]] if road.to != EDGE)
        driver.drag("me", f"clearing:{goal}")
        assert plan_of(driver)[-1] == goal
        assert (driver.gestures, view.last_day) == (2, 14)


def test_an_ordinary_day_takes_five_gestures(sit):
    """6.2.2: the Amazon has two basic phases, two of sunlight and an extra Move."""
    scene = Scene("amazon")
    start, *walk = woodland_walk(scene.state.board, 3)
    driver = sit(scene.put("amazon", start))
    scene.roll(1, 2, 3, 6, 6)
    driver.click("activity:hide")
    driver.drag("me", f"clearing:{walk[-1]}")
    driver.click("activity:search")
    assert plan_of(driver) == ["hide", *walk, "search"]
    driver.click("plan:begin")
    driver.click(f"option:locate:{walk[-1]}")
    assert (driver.gestures, driver.session.view.day, driver.session.decision.kind) == (5, 2, Ask.PLAN)
    assert (scene["amazon"].place, scene["amazon"].hidden) == (walk[-1], True)


def test_a_route_is_previewed_continued_and_undone_as_one(sit):
    scene = Scene("amazon")
    start, *walk = woodland_walk(scene.state.board, 3)
    driver = sit(scene.put("amazon", start))
    driver.lift("me")
    driver.move(f"clearing:{walk[1]}")
    assert driver.shows("2 of 5 phases once you drop")
    assert plan_of(driver) == []
    driver.drop(f"clearing:{walk[1]}")
    driver.drag("me", f"clearing:{walk[2]}")
    assert plan_of(driver) == walk
    driver.click("undo")
    driver.click("undo")
    assert plan_of(driver) == []


def test_a_long_route_records_what_fits_and_says_so(sit):
    scene = Scene("dwarf")
    start, *walk = woodland_walk(scene.state.board, 3)
    driver = sit(scene.put("dwarf", start))
    driver.click(f"clearing:{walk[-1]}")
    assert plan_of(driver) == walk[:2]
    assert driver.shows("The way there takes 3 phases. Today you get as far as")


def test_phases_are_inserted_reordered_removed_and_cleared(sit):
    driver = sit(Scene("amazon"))
    driver.click("activity:search")
    driver.drag("activity:hide", "slot:0")
    driver.drag("activity:rest", "slot:4")
    assert plan_of(driver) == ["hide", "search", "rest"]
    driver.drag("phase:0", "slot:2")
    assert plan_of(driver) == ["search", "rest", "hide"]
    driver.click("remove:1")
    assert plan_of(driver) == ["search", "hide"]
    driver.click("plan:clear")
    assert plan_of(driver) == []


def test_a_phase_too_many_is_refused(sit):
    """6.2.2c: the Amazon's fifth phase can only be a Move."""
    driver = sit(Scene("amazon"))
    for _ in range(5):
        driver.click("activity:search")
    assert plan_of(driver) == ["search"] * 4
    assert driver.shows("Move only")


def test_hiding_twice_shows_the_chance_of_arriving_hidden(sit):
    """7.4.1: a roll fails on a 6 on either die, so 25 in 36 succeed; two fail (11/36)² of the time."""
    scene = Scene("amazon")
    start, goal = woodland_walk(scene.state.board, 1)
    driver = sit(scene.put("amazon", start))
    driver.click("activity:hide")
    driver.click("activity:hide")
    assert driver.shows("69% to succeed")
    driver.hover(f"clearing:{goal}")
    assert driver.shows("You arrive hidden")
    assert driver.shows("91%")


def test_half_a_climb_must_be_confirmed(sit):
    """7.3.1c.1: a mountain takes two Move phases."""
    scene = Scene("amazon")
    start, peak = road_where(
        scene, lambda start, road: not (is_cave(start) or road.discovery) and phases_to_enter(road.to) == 2
    )
    driver = sit(scene.put("amazon", start))
    driver.drag("me", f"clearing:{peak}")
    assert plan_of(driver) == [peak, peak]
    driver.click("remove:1")
    driver.key(pygame.K_RETURN)
    assert driver.shows("Phase 1 will fail")
    driver.click("dialog:no")
    assert driver.session.decision.kind == Ask.PLAN


def test_an_undiscovered_road_may_be_planned_with_a_warning(sit):
    """6.2.4e."""
    scene = Scene("amazon")
    start, end = road_where(scene, lambda _start, road: road.discovery and TERRAIN[road.to] is Terrain.WOODS)
    driver = sit(scene.put("amazon", start))
    driver.drag("me", f"venture:{end}")
    assert plan_of(driver) == [end]
    assert driver.shows("Phase 1 may fail")


def test_leaving_by_the_edge_is_confirmed_and_ends_the_game(sit):
    """9.2.2b."""
    scene = Scene("amazon", strict=False)
    start, _edge = road_where(scene, lambda _start, road: road.to == EDGE)
    driver = sit(scene.put("amazon", start))
    driver.click("venture:edge")
    driver.click("plan:begin")
    assert driver.shows("Leaving the map ends your game")
    driver.click("dialog:yes")
    assert driver.session.result is not None


def test_monsters_and_a_heavy_load_are_warned_of(sit):
    """7.12.2, 7.3.1b: the Amazon's Move chits are Medium, and a suit of armor is Heavy."""
    scene = Scene("amazon")
    start, goal = woodland_walk(scene.state.board, 1)
    scene.put("amazon", start).monsters(goal, "wolf_a#1").give("amazon", "suit_of_armor#1", active=False)
    driver = sit(scene)
    driver.drag("me", f"clearing:{goal}")
    assert driver.shows("will block you")
    assert driver.shows("too heavy")
    driver.drag("activity:hide", "slot:0")
    assert not driver.shows("will block you")


def test_the_captain_pins_his_extra_phase(sit):
    driver = sit(Scene("captain"))
    driver.click("activity:hide")
    driver.click("activity:search")
    driver.click("pin:1")
    driver.drag("activity:rest", "slot:0")
    assert [phase.source for phase in driver.session.view.own.plan] == ["basic", "basic", "reputation"]


def test_a_pause_can_be_asked_for_before_each_phase(sit):
    driver = sit(Scene("amazon", strict=False))
    driver.click("pause:belongings")
    driver.click("plan:begin")
    assert driver.session.decision.kind == Ask.REARRANGE


def test_a_tooltip_waits_for_the_message_about_a_drop(table):
    scene = Scene("amazon")
    start, *walk = woodland_walk(scene.state.board, 3)
    driver = table(scene.put("amazon", start).birdsong())
    driver.app.change_settings(hints=False)  # the first one lies over the end of this walk
    for _ in range(4):
        driver.click("activity:hide")
    driver.drag("me", f"clearing:{walk[-1]}")
    driver.wait(1)
    assert driver.shows("Today you get as far as")
    assert not driver.shows("entering takes")
    driver.wait(10)
    assert driver.shows("entering takes")

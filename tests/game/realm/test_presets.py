"""Learning games at the table: starting one, its goals, and days that are not planned."""

from fractions import Fraction

import pygame
import pytest

import engine
from engine.realm.setup.goals import recommended
from engine.realm.variants import Scope
from game.seating import Seating
from tests.engine.realm.natives.company import INN, TRAIL
from tests.engine.realm.scene import Scene
from tests.engine.realm.variants.test_improvising import morning
from tests.game.driver import Driver


@pytest.fixture
def form(tmp_path):
    with Driver(tmp_path) as driver:
        driver.click("title:new")
        yield driver


def test_a_preset_and_a_computer_rival_are_a_click_each(form):
    for name in ("preset:explore", "option:improvise", "players:more"):
        form.click(name)
    assert form.has("open-table")
    form.click("seat:1:computer")
    assert not form.has("open-table")
    form.click("start")
    match = form.session.match
    assert (match.options["scope"], match.options["improvise"]) == ("explore", True)
    assert Seating.of(match).computers == [1]

    form.click("setup:choose")
    advised = recommended("amazon", 2, Scope.EXPLORE)
    assert form.session.view.own.goals == advised and form.shows("With no combat")
    assert not form.has("goal:spells") and not form.has("goals:recommended")
    assert not form.has("goal:fame")
    form.click(f"points:{min(('gold', 'notoriety'), key=advised.get)}:more")
    assert form.session.view.own.goals != advised
    form.click("goals:recommended")
    assert form.session.view.own.goals == advised


def test_a_pasted_code_sets_the_form_and_a_typo_is_explained(form, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " r4pd-9g1j-13\n")
    form.click("seed")
    form.key(pygame.K_v, pygame.KMOD_LCTRL)
    form.click("start")
    assert form.shows("has a typo") and form.session is None
    form.click("seed")
    for key in (pygame.K_END, pygame.K_BACKSPACE):
        form.key(key)
    form.type("2")
    assert form.shows("The options now match the code. It holds no players")
    form.click("option:weeks:3")
    assert form.shows("differ from the code's")
    form.click("option:weeks:2")
    form.click("start")
    match = form.session.match
    assert (match.seed, match.options["scope"], match.options["improvise"]) == (734512, "combat", True)


def test_a_save_at_the_usual_goals_is_offered_the_recommended_ones(tmp_path):
    with Driver(tmp_path, engine.new_match("realm", 1, 5, {"characters": "sorceror"})) as driver:
        driver.click("setup:done")
        assert list(driver.session.view.own.goals.values()) == [1, 0, 2, 2, 0]
        driver.click("goals:recommended")
        assert driver.session.view.own.goals == recommended("sorceror", 5, Scope.EVERYTHING)


def test_two_people_who_do_not_plan_see_no_curtain_until_one_asks_to_follow(table):
    scene = morning(Scene("amazon", "dwarf", scope="explore", strict=False))
    driver = table(scene)
    assert driver.shows("Next phase") and not driver.has("curtain")
    assert not driver.has("activity:hire") and not driver.ids("side:goal:")
    for name in ("pause:company", "option:done", "option:done", "curtain", "plan:follow", "follow:dwarf"):
        driver.click(name)
    driver.click("plan:begin")
    driver.drag("me", f"clearing:{TRAIL[0]}")
    assert scene["amazon"].place == scene["dwarf"].place == TRAIL[0] != INN


def test_half_way_up_a_mountain_one_click_climbs_on(table):
    """7.3.1c.1."""
    scene = morning(Scene("swordsman", strict=False).put("swordsman", "crag.2"))
    driver = table(scene)
    driver.click("clearing:crag.5")
    assert driver.shows("Half way up") and scene["swordsman"].place == "crag.2"
    driver.click("phase:climb")
    assert scene["swordsman"].place == "crag.5" and not driver.has("phase:climb")


def striving():
    """One Great Treasure, 20 Fame and 40 Notoriety are the usual goals."""
    scene = Scene("amazon", strict=False)
    scene["amazon"].fame, scene["amazon"].notoriety, scene["amazon"].gold = Fraction(12), Fraction(45), 35
    return scene


def test_progress_is_on_every_tab_and_explains_a_shortfall(table):
    """9.3.2: 8 Fame short is -24, so -3, and -6 in bonus; the Great Treasure is -3 and -3."""
    driver = table(striving().birdsong())
    for tab in driver.ids("side:tab:"):
        driver.click(tab)
        assert all(map(driver.shows, ("0 / 1", "12 / 20", "45 / 40", "Score −15", "28 days left")))
    driver.hover("side:goal:fame")
    assert driver.shows("these 8 would cost 9") and driver.shows("Kill monsters")


def test_progress_is_in_view_in_battle_and_at_the_market(table):
    driver = table(striving().put("amazon", TRAIL[1]).monsters(TRAIL[1], "wolf_a#1").evening())
    assert driver.session.view.battle and driver.reach("side:goal:fame")
    market = striving().monsters(INN, "rhq").day(amazon=["trade"]).until("trade")
    assert table(market).reach("side:goal:fame")

"""Opening and reading the book, through real events."""

import re
import sys
from importlib import import_module

import pygame
import pytest

import engine
from game.reference import open_reference
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver


def open_at(driver):
    return driver.app.overlays[-1].entry.id if driver.app.overlays else None


@pytest.fixture
def reading(tmp_path):
    with Driver(tmp_path) as driver:
        driver.key(pygame.K_F1)
        yield driver


@pytest.fixture
def planning(table):
    return table(Scene("amazon").put("amazon", "crag.4").monsters("crag.2", "giant#1").birdsong())


def test_typing_searches_at_once_and_links_and_back_retrace_the_way(reading):
    assert open_at(reading) == "five_minutes"
    for letter in "armour":
        reading.type(letter)
    assert open_at(reading) == "armor" and reading.shows("Armor covers certain lanes")
    reading.key(pygame.K_DOWN)
    assert open_at(reading) == "item:suit_of_armor"
    reading.key(pygame.K_UP)
    reading.click(next(id for id in reading.ids("reference:link:") if id.endswith(":wounds")))
    assert open_at(reading) == "wounds"
    reading.click("reference:back")
    assert open_at(reading) == "armor"
    reading.key(pygame.K_LEFT, pygame.KMOD_LALT)
    assert open_at(reading) == "five_minutes"
    reading.key(pygame.K_ESCAPE)
    reading.type("qqqq")
    assert reading.shows("Nothing in the book matches")
    reading.key(pygame.K_ESCAPE)
    assert reading.has("reference:chapter:monsters")
    reading.key(pygame.K_ESCAPE)
    assert open_at(reading) is None


def test_chapters_are_browsed_and_pages_scrolled(reading):
    reading.click("reference:entry:glossary")
    assert not reading.shows("The harm that kills in one blow")
    reading.key(pygame.K_PAGEDOWN)
    reading.wheel(reading.ids("reference:page:")[0], -20)
    assert reading.shows("The harm that kills in one blow")
    reading.click("reference:chapter:monsters")
    reading.click("reference:entry:monster:giant")
    assert reading.shows("Fame 8, notoriety 8")
    reading.click("reference:back")
    assert reading.shows("The harm that kills in one blow")


def test_a_link_is_followed_by_keyboard(reading):
    for _stop in ("close", "back", "next", "the last link"):
        reading.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    topic = reading.ui.hover.split(":", 3)[3]
    reading.key(pygame.K_RETURN)
    assert open_at(reading) == topic != "five_minutes"
    reading.type("ogre")
    assert open_at(reading) == "monster:ogre"


def test_each_kind_of_picture_is_drawn(reading):
    for topic in (
        "character:witch", "native:ohq", "item:helmet", "horse:pony", "spell:fog", "curse:wither", "colours",
        "visitor:crone", "chit:smoke", "dwelling:inn", "tile:crag", "table:meeting",
    ):  # fmt: skip
        open_reference(reading.app, "realm", topic)
        reading.settle()
        assert reading.ui.texts.count(reading.app.overlays[-1].entry.title) >= 2


def test_the_rules_button_and_f1_open_and_shut_the_book(planning):
    planning.click("rules")
    assert open_at(planning) == "five_minutes"
    planning.key(pygame.K_F1)
    planning.move((2, 300))
    planning.key_down(pygame.K_F1)
    planning.key_down(pygame.K_F1)
    assert open_at(planning) == "planning"


def test_a_tooltip_and_a_card_open_their_entries(planning):
    planning.hover("activity:hide")
    assert planning.shows("F1: read more")
    planning.key(pygame.K_F1)
    assert open_at(planning) == "hiding"
    planning.click("reference:close")
    planning.hover("menu")
    assert planning.shows("Save, change settings") and not planning.shows("F1: read more")
    planning.right_click("stack:crag.2:monsters")
    assert planning.shows("Read more")
    planning.click(planning.ui.remarks.links[0][0].centre)
    assert open_at(planning) == "monster:giant"


def test_a_face_down_chit_opens_only_the_page_on_map_chits(tmp_path):
    with Driver(tmp_path, engine.new_match("realm", players=1, seed=3, options={"quick": True})) as driver:
        driver.hover(next(chit for chit in driver.ids("unknown:") if driver.reach(chit)))
        driver.key(pygame.K_F1)
        assert open_at(driver) == "map_chits"


def test_a_journal_line_opens_its_rule(table):
    """6.1.1 begins a day. A roll opens its table."""
    driver = table(Scene("amazon", strict=False).day(6, 1, 2, amazon=["hide"]))
    *_earlier, roll, new_day = driver.ids("journal:line:")
    driver.click(new_day)
    assert open_at(driver) == "day"
    driver.key(pygame.K_ESCAPE)
    driver.click(roll)
    assert open_at(driver) == "table:hide"
    driver.key(pygame.K_ESCAPE)
    driver.hover(roll)
    driver.key(pygame.K_F1)
    assert open_at(driver) == "table:hide"


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_refusal_opens_its_rule(table, by_mouse):
    """8.3.7a.1: Move M4 is too slow to run from a Wolf, whose move time is 3."""
    scene = Scene("amazon", strict=False).put("amazon", "crag.4").monsters("crag.4", "wolf_a#1")
    driver = table(scene.evening())
    driver.click(scene.chit("amazon", "MOVE M4"))
    assert driver.shows("(Rule 8.3.7a.1)") and driver.shows("press F1 to read the rule")
    if by_mouse:
        driver.click(driver.ui.remarks.links[0][0].centre)
    else:
        driver.key(pygame.K_F1)
    assert open_at(driver) == "encounter"


def test_tooltips_import_nothing_of_the_book(monkeypatch):
    for name in [name for name in sys.modules if re.match(r"game\.(realm\.)?reference", name)]:
        package, _dot, module = name.rpartition(".")
        if module == "reference":  # importing it afresh also replaces its package's attribute
            monkeypatch.setattr(sys.modules[package], module, sys.modules[name])
        monkeypatch.delitem(sys.modules, name)
    list(import_module("game.reference").warm_up("realm"))
    assert [name for name in sys.modules if re.match(r"game\.(realm\.)?reference\.", name)] == [
        "game.realm.reference.topics"
    ]

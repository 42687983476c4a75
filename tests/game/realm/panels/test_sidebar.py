import re
from itertools import combinations

import pygame
import pytest

from engine.realm.content import CONTENT
from engine.realm.events import DayBegan
from game.realm import words
from game.realm.panels import journal
from tests.engine.realm.scene import Scene
from tests.game.realm.walks import begin_without_waiting


def test_another_seat_shows_only_what_is_public(table):
    """4.4.1b: inactive treasures lie face down."""
    driver = table(Scene("amazon", "dwarf").give("dwarf", "lucky_charm", active=False).birdsong())
    driver.session.lift_curtain()
    driver.ui.dirty = True
    driver.settle()
    assert driver.ids("side:goal:")
    driver.click("seat:1")
    assert driver.shows("Short Legs")
    assert driver.ids("side:goal:"), "the viewer keeps his own goals in sight"
    assert not driver.has("side:lucky_charm")
    driver.hover("side:pack:0")
    assert driver.shows("A face-down card")


def test_every_treasure_can_be_owned_and_read(table):
    cards = [card for card, values in CONTENT.treasures.items() if values.deck != "nested"]
    driver = table(Scene("amazon").give("amazon", *cards, active=False).birdsong())
    driver.right_click(f"side:{cards[-1]}")
    assert driver.shows(words.describe(cards[-1]).split(".")[0])


def test_a_long_journal_lays_out_only_what_shows(table, monkeypatch):
    scene = Scene("amazon").birdsong()
    days = tuple(DayBegan(day) for day in range(1, 5001))
    monkeypatch.setattr(scene.match, "journal", lambda seat: days)
    journal._line.cache_clear()
    driver = table(scene)
    assert driver.shows("Day 5000")
    assert journal._line.cache_info().currsize < 50
    if driver.has("hint:close"):
        driver.click("hint:close")
    driver.wheel(driver.region("journal").rect.centre, 3)
    assert driver.shows("Day 4997")
    assert not driver.shows("Day 4998")
    driver.click("journal:later")
    driver.hover("journal:line:4999")
    assert driver.shows("Rule 6.1.1")


def test_the_setup_card_says_what_is_out_and_what_is_dead(table):
    scene = Scene("amazon").monsters("crag.2", "imp#1")
    scene.state.denizens["octopus#1"].dead = True
    driver = table(scene.birdsong())
    driver.click("setup-card")
    driver.hover("card:imp#1")
    assert driver.shows("Out on the map, in Crag 2")
    driver.hover("card:octopus#1")
    assert driver.shows("monster roll of 3")
    driver.click("card:page:sites")
    assert len(driver.ids("card:hoard:")) == 9
    driver.click("card:page:goods")
    assert driver.shows("Rogues")
    driver.click("card:close")
    assert not driver.has("card:close")


def test_in_a_small_window_the_journal_makes_room_for_treasures(table):
    scene = Scene("amazon", "dwarf", "elf", "captain").give("amazon", "cloak_of_mist", "elven_slippers")
    driver = table(scene.give("amazon", "lucky_charm", active=False).birdsong())
    driver.click("curtain")
    for card in map(driver.region, ("side:cloak_of_mist", "side:elven_slippers", "side:lucky_charm")):
        assert card.rect.bottom <= card.clip.bottom
    assert driver.ui.texts.count("Packed") == 1
    assert not driver.has("journal")
    driver.click("side:tab:journal")
    assert driver.has("journal")
    driver.click("side:tab:sheet")
    assert driver.has("side:lucky_charm")


def test_a_folded_journal_still_shows_its_newest_line(table):
    scene = Scene("amazon", strict=False).give("amazon", "cloak_of_mist", "elven_slippers")
    driver = table(scene.play())
    assert not driver.has("journal") and driver.shows("The monster roll")
    driver.click("side:news")
    assert driver.has("journal")


@pytest.mark.parametrize("page", ["goods", "sites"])
def test_the_piles_on_the_setup_card_lie_side_by_side(table, page):
    driver = table(Scene("amazon", natives=True).birdsong())
    driver.click("setup-card")
    driver.click(f"card:page:{page}")
    pieces = [driver.region(id) for id in driver.ids("card:") if re.fullmatch(r"card:(?!day)\w+:\d+", id)]
    assert len(pieces) > 40
    assert all(piece.rect.bottom <= piece.clip.bottom for piece in pieces)
    assert not any(pygame.FRect(a.rect).colliderect(b.rect) for a, b in combinations(pieces, 2))


def test_the_journal_keeps_a_roll_back_until_the_dice_lie(table):
    driver = table(Scene("amazon", strict=False).birdsong(), animation="normal")
    driver.click("activity:hide")
    begin_without_waiting(driver)
    playback, listed = driver.app.screen.table.playback, set()
    while not driver.has("plan:begin"):
        if playback.beat and playback.beat is playback.roll:
            listed.add((playback.dice_in_the_air, driver.has(f"journal:line:{playback.told - 1}")))
        driver.wait(0.1)
    assert listed == {(True, False), (False, True)}

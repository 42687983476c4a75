"""10.E.7 at the table."""

import pygame
import pytest

import engine
from engine.realm.board import TERRAIN
from engine.realm.content import (
    BOXES,
    CHARACTERS,
    COUNTERS,
    DWELLINGS,
    GROUPS,
    ITEMS,
    MAP_CHITS,
    TILES,
    VISITORS,
)
from engine.realm.sets import marked
from game.realm import words
from game.realm.reference.topics import topic_of, topic_of_piece
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver

PIECES = (TERRAIN, BOXES, CHARACTERS, COUNTERS, DWELLINGS, GROUPS, ITEMS, MAP_CHITS, TILES, VISITORS)


@pytest.mark.parametrize("catalogue", PIECES, ids=lambda catalogue: next(iter(catalogue)))
def test_every_copy_has_its_own_name_and_the_entry_of_its_original(catalogue):
    """10.E.7.2."""
    for piece in catalogue:
        copy = marked(piece, 3)
        assert "III" in words.name(copy)
        assert words.describe(copy).endswith("From the third set.")
        assert len(words.describe(copy)) > len(words.describe(piece))
        assert topic_of_piece(copy) == topic_of_piece(piece)


def test_a_tooltip_of_a_copy_leads_to_the_reference():
    assert topic_of("", [words.name("lost_keys~2")]) == "item:lost_keys"


def test_a_large_hand_of_tiles_and_the_characters_are_shown_a_set_at_a_time(tmp_path):
    """10.E.7.4, 10.E.7.4.2."""
    match = engine.new_match("realm", 1, 5, {"realms": 3, "map": "built"})
    with Driver(tmp_path, match) as driver:
        driver.click("tiles:set:2")
        assert not driver.has("tile:borderland")
        driver.drag("tile:borderland~2", "spot:0,0")
        assert [tile.tile for tile in match.state.tiles] == ["borderland~2"]
        for button in ("option:deal", "setup:set:3", "setup:character:dwarf~3", "setup:choose"):
            driver.click(button)
        assert match.state.seats[0].character == "dwarf~3"


def test_a_character_is_carried_to_a_clearing_of_another_set(tmp_path):
    scene = Scene("amazon~2", realms=2).put("amazon~2", "nut_woods~2.2").birdsong()
    (goal, *_others) = (road.to for road in scene.state.board.roads["nut_woods~2.2"] if "~" in road.to)
    with Driver(tmp_path, scene.match) as driver:
        driver.drag("me", f"clearing:{goal}")
        assert scene["amazon~2"].plan[-1].target == goal


def test_the_setup_card_opens_at_his_own_set_and_turns_to_another(tmp_path):
    with Driver(tmp_path, Scene("amazon~2", realms=2).birdsong().match) as driver:
        driver.key(pygame.K_c)
        assert (driver.has("card:imp#1"), driver.has("card:imp#1~2")) == (False, True)
        driver.click("card:set:1")
        assert (driver.has("card:imp#1"), driver.has("card:imp#1~2")) == (True, False)

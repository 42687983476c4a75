"""The map's geometry, its camera, and building it."""

import math

import pygame
import pytest

import engine
from engine.realm.terms import EDGE
from game.realm.board.atlas import atlas_of
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver


def test_every_road_is_painted_without_a_gap_from_clearing_to_clearing():
    atlas = atlas_of(Scene("amazon").state.tiles)
    for start, roads in atlas.board.roads.items():
        for road in roads:
            line = atlas.road(start, road.to)
            assert math.dist(line[0], atlas.clearings[start]) < 1
            assert road.to == EDGE or math.dist(line[-1], atlas.clearings[road.to]) < 1
            assert max(map(math.dist, line, line[1:])) < 40


def test_the_map_zooms_about_the_pointer_fits_and_comes_back(table):
    driver = table(Scene("amazon").birdsong())
    before = driver.region("me").rect.centre
    driver.wheel(before, 3)
    assert driver.region("me").rect.centre == pytest.approx(before, abs=1)
    driver.click("map:all")
    board = driver.region("map").rect
    assert all(board.contains(driver.region(name).rect.centre) for name in driver.ids("clearing:"))
    driver.click("map:me")
    assert driver.region("me").rect.centre == pytest.approx(before, abs=1)


def test_tiles_are_dragged_turned_refused_and_dealt(tmp_path):
    """3.2.3: the Borderland comes first, and later tiles must touch two others."""
    match = engine.new_match("realm", 1, 1, {"map": "built", "quick": True})
    with Driver(tmp_path, match) as driver:
        driver.lift("tile:borderland")
        driver.move("spot:0,0")
        driver.key(pygame.K_r)
        driver.wheel("spot:0,0", 1)
        driver.drop("spot:0,0")
        assert [(tile.tile, tile.turn) for tile in driver.session.view.tiles] == [("borderland", 2)]
        second = match.decision.options[0]
        driver.drag(f"tile:{second.piece}", f"spot:{second.place}")
        third = f"tile:{match.decision.options[0].piece}"
        wrong = next(spot for spot in driver.ids("spot:") if spot not in driver.targets(third))
        texts = set(driver.ui.texts)
        driver.drag(third, wrong)
        assert len(driver.session.view.tiles) == 2
        assert set(driver.ui.texts) - texts, "no reason was given"
        driver.click("option:deal")
        assert len(driver.session.view.tiles) == 20
        driver.click("setup:deal")
        assert driver.has("plan:begin")


def test_a_solitaire_player_picks_a_lit_clearing_to_enter_by(tmp_path):
    """10.E.1.6."""
    match = engine.new_match("realm", 1, 1, {"solitaire": True, "quick": True})
    with Driver(tmp_path, match) as driver:
        gate = match.decision.options[0].place
        driver.click(f"clearing:{gate}")
        driver.drag("me", f"clearing:{gate}")
        driver.click("plan:begin")
        assert driver.session.view.individuals["amazon"].road is None

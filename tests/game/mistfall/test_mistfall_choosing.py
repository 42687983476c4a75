"""Choosing a hero at the table."""

import engine
from tests.game.driver import Driver


def test_a_hero_pointed_at_by_its_lowest_edge_stays_pointed_at(tmp_path):
    with Driver(tmp_path, engine.new_match("mistfall", 1, 1)) as driver:
        name = driver.ids("act:hero:")[0]
        card = driver.region(name).rect
        driver.move((card.cx, card.bottom - 2))
        driver.settle()
        assert driver.ui.hover == name

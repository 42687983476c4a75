"""Whole games, from the menu to the score, by mouse events alone."""

from engine.realm import events as e
from tests.game.driver import Driver
from tests.game.realm.mouse_player import MousePlayer


def test_a_quick_game_is_played_from_the_menu_to_the_score(tmp_path, monkeypatch):
    monkeypatch.setattr("game.screens.title.random_seed", lambda: 2)
    with Driver(tmp_path) as driver:
        driver.click("title:quick")
        MousePlayer(driver).play()
        happened = {type(event) for event in driver.session.events}
        assert {e.Hired, e.Moved, e.Searched, e.Summoned, e.Hit, e.Looted, e.GameEnded} <= happened
        assert (driver.session.view.day, driver.session.result is not None) == (14, True)
        assert driver.shows("Great Treasures")

"""The table's parts name in their keys all that they read."""

import pytest

from game.ui import Ui
from tests.benchmarks.monkey import Monkey, new_match
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver
from tests.game.realm.combat.arena import play, staged
from tests.game.realm.combat.test_outcome import commit_and_watch
from tests.game.ui.replaying import Stale, check_replays


def test_replayed_frames_are_those_drawn_afresh_under_random_gestures(tmp_path):
    with check_replays(Driver(tmp_path, new_match(1))) as driver:
        monkey = Monkey(driver, 1)
        monkey.play(14)
        assert monkey.choices


def fight(folder):
    scene = staged("amazon", "wolf_a#1").evening()
    with check_replays(Driver(folder, scene.match, animation="normal")) as driver:
        driver.click("commit")
        play(driver, scene, "amazon", "FIGHT M5 thrust", "MOVE M4 thrust")
        scene.roll(1, 1, 1)
        return commit_and_watch(driver)


def test_and_through_an_animated_battle(tmp_path):
    assert {"The foes shift", "Tactics"} <= set(fight(tmp_path))


@pytest.mark.parametrize("careless", ["sheet", "landmarks"])
def test_a_part_with_no_key_would_be_found(tmp_path, monkeypatch, careless):
    part = Ui.part
    monkeypatch.setattr(
        Ui,
        "part",
        lambda ui, name, key, *rest, **more: part(ui, name, name == careless or key, *rest, **more),
    )
    with pytest.raises(Stale):
        if careless == "sheet":
            fight(tmp_path)
        else:
            with check_replays(Driver(tmp_path, Scene("amazon").birdsong().match)) as driver:
                driver.wheel("map", 1)

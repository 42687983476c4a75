"""A short run of the monkey, and proof that it notices what it looks for."""

import pytest

from engine import IllegalChoice
from game.realm.day.searching import Searching
from tests.benchmarks.monkey import DeadEnd, Monkey, run
from tests.engine.realm.scene import Scene


@pytest.mark.parametrize("seed", [0, 3])
def test_random_gestures_break_nothing(seed):
    monkey, failure = run(seed, gestures=50)
    assert failure is None, failure
    assert monkey.choices > 3


def test_the_monkey_finds_a_button_for_an_option_that_is_not_offered(table, monkeypatch):
    def draw(_self, ui, rect, context):
        ui.button("option:stray", rect, "Stray", lambda: context.choose("stray"))

    monkeypatch.setattr(Searching, "draw", draw)
    with pytest.raises(IllegalChoice):
        Monkey(table(Scene("amazon", strict=False).day(amazon=["search"])), 0).play(100, leaps=False)


def test_the_monkey_finds_a_decision_with_no_control(table, monkeypatch):
    monkeypatch.setattr(Searching, "draw", lambda *_: None)
    monkeypatch.setattr("tests.benchmarks.monkey.PATIENCE", 10)
    with pytest.raises(DeadEnd):
        Monkey(table(Scene("amazon", strict=False).day(amazon=["search"])), 0).play(12, leaps=False)

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from engine.core.dice import Dice


def rolls(stream, count=20):
    dice = Dice(stream)
    return [dice.die() for _ in range(count)]


def test_a_stream_depends_on_its_name_alone():
    assert rolls("7:1") == rolls("7:1") != rolls("7:2")


def test_the_first_rolls_of_neighbouring_streams_are_fair():
    """Each step takes a new stream. 20.5 is chi-squared's 0.1% point at five degrees of freedom."""
    counts = Counter(Dice(f"7:{step}").die() for step in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


def test_every_order_is_as_likely_as_another():
    dice = Dice("shuffle")
    counts = Counter("".join(dice.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


@given(st.text(), st.lists(st.integers()))
def test_a_shuffle_keeps_every_thing(stream, things):
    assert sorted(Dice(stream).shuffled(things)) == sorted(things)


def test_weights_decide_how_often_a_thing_is_picked():
    dice = Dice("weights")
    counts = Counter(dice.weighted("abc", [1, 0, 3]) for _ in range(4000))
    assert counts["b"] == 0
    assert 900 < counts["a"] < 1100


def test_a_pick_of_one_is_no_roll():
    dice = Dice("one")
    assert (dice.pick(["only"]), dice.used) == ("only", False)
    dice.pick("ab")
    assert dice.used

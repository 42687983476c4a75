"""The chances shown to players, worked out by hand from 4.1."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.realm import odds
from engine.realm.effects import Roll
from engine.realm.terms import DiceTable
from tests.engine.realm.scene import Scene


def effects(name, *items):
    return Scene(name).give(name, *items).birdsong().match.view(0).individuals[name].effects


@pytest.mark.parametrize(
    ("name", "clearing", "chance"),
    [
        ("amazon", "crag.1", 25 / 36),
        ("druid", "crag.1", 5 / 6),
        ("dwarf", "caves.1", 5 / 6),
        ("dwarf", "crag.1", 25 / 36),
    ],
)
def test_the_chance_to_hide(name, clearing, chance):
    """4.1.1, 7.4.1."""
    assert odds.hide_chance(effects(name), clearing) == pytest.approx(chance)


@pytest.mark.parametrize("size", range(9))
def test_the_chance_to_loot(size):
    """7.5.5c."""
    one_die = min(size, 6) / 6
    assert odds.loot_chance(effects("amazon"), "crag.1", size) == pytest.approx(one_die**2)
    assert odds.loot_chance(effects("amazon", "deft_gloves"), "crag.1", size) == pytest.approx(one_die)


def test_the_chances_of_locate():
    """4.1.1."""
    chances = odds.result_chances([], Roll(DiceTable.LOCATE, "crag.1"))
    assert [chance * 36 for chance in chances.values()] == pytest.approx([1, 3, 5, 7, 20])


@pytest.mark.parametrize(
    ("name", "ways"),
    [
        ("amazon", [4, 5, 7, 9, 11, 0]),
        ("captain", [4, 5, 7, 9, 11, 0]),
        ("elf", [6] * 6),
        ("woods_girl", [6] * 6),
    ],
)
def test_aim_subtracts_one_and_archers_roll_one_die(name, ways):
    """4.1.2: below 1 counts as 1."""
    chances = odds.total_chances(effects(name), Roll(DiceTable.MISSILE, "crag.1", "light_bow"))
    assert [chance * 36 for chance in chances.values()] == pytest.approx(ways)


def test_modifiers_add_up_and_then_the_result_is_capped():
    """4.1.2."""
    assert [odds.roll_total((2, 5), modifier) for modifier in (2, 0, -1, -6)] == [6, 5, 4, 1]


@given(st.lists(st.integers(1, 6), min_size=2, max_size=2))
def test_a_hide_fails_just_when_a_die_shows_six(dice):
    """4.1.1, 7.4.1."""
    assert Scene("amazon").play(*dice, amazon=["hide"])["amazon"].hidden == (6 not in dice)

"""Properties of the arithmetic of attacks."""

from dataclasses import replace
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.realm.combat.blows import Blow, Maneuver, final_harm, how_it_hits, in_order, repositioned
from engine.realm.terms import Lane, Weight

quickly = settings(max_examples=60, derandomize=True, database=None, deadline=None)
lanes, times, shifts = st.sampled_from(Lane), st.integers(1, 8), st.integers(-3, 2)
blows = st.builds(
    Blow,
    attacker=st.sampled_from("abc"),
    target=st.just("target"),
    lane=lanes,
    time=times,
    length=st.sampled_from([0, 2, 8, 17]),
    harm=st.sampled_from(Weight),
    stars=st.integers(0, 3),
    strong=st.booleans(),
)


@quickly
@given(blows, times)
def test_an_attack_catches_all_three_maneuvers_if_faster_and_otherwise_just_one(blow, time):
    """8.4.8a, 8.4.8b."""
    caught = [lane for lane in Lane if how_it_hits(blow, Maneuver(lane, time))]
    assert caught == (list(Lane) if blow.time < time else [blow.lane])


@quickly
@given(blows, shifts)
def test_armor_is_worth_exactly_one_star(blow, shift):
    """8.4.9e.2, 8.4.9e.3."""
    blunted = replace(blow, stars=max(0, blow.stars - 1))
    assert final_harm(blow, True, shift) == final_harm(blunted, False, shift)


@quickly
@given(blows, st.booleans(), shifts)
def test_a_star_or_extra_strength_adds_at_most_one_level_and_never_takes_one(blow, armored, shift):
    """8.4.9e.1, 8.4.9f.2."""
    for better in (replace(blow, stars=blow.stars + 1), replace(blow, strong=True)):
        assert final_harm(better, armored, shift) - final_harm(blow, armored, shift) in (0, 1)


@quickly
@given(st.lists(blows, max_size=8, unique=True), st.booleans())
def test_every_hit_lands_once_in_order_and_only_perfect_ties_land_together(hits, first_round):
    """8.4.9a, 8.4.9b, 8.4.9m."""
    groups = in_order(hits, first_round)
    assert sorted(hits.index(blow) for group in groups for blow in group) == list(range(len(hits)))
    assert all(len({(blow.time, blow.length) for blow in group}) == 1 for group in groups)
    for early, late in pairwise(group[0] for group in groups):
        longer, faster = early.length - late.length, late.time - early.time
        assert ((longer or faster) if first_round else (faster or longer)) > 0


def test_repositioning_never_merges_lanes_and_favours_none():
    """8.4.6a."""
    for die in range(1, 7):
        assert {repositioned(lane, die) for lane in Lane} == set(Lane)
    for lane in Lane:
        assert sorted(repositioned(lane, die) for die in range(1, 7)) == sorted([*Lane, *Lane])

"""Chapter 10's rules together. `tests.benchmarks.switches` plays whole games of the same kind."""

from functools import cache

import pytest

from engine.realm.options import Options
from tests.benchmarks import switches

covering = cache(switches.covering)


def test_the_benchmark_varies_every_rule_and_plays_every_pair():
    assert Options.model_fields.keys() - switches.VALUES.keys() == {
        "weeks",
        "characters",
        "goals",
        "careers",
        "packs",
    }
    assert set().union(*map(switches.pairs_in, covering())) == set(switches.possible_pairs())


@pytest.mark.parametrize("seed", range(8))
def test_random_combinations_are_played_without_a_fault(seed):
    rules = switches.random_rules(seed) | {"realms": 1, "separate_rolls": False}
    match = switches.play(seed, rules, endowed=seed % 2 == 1, days=2, most_players=2)
    assert match.result is not None

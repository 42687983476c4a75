"""A short run of tests/benchmarks/fuzz_saves.py."""

from tests.benchmarks.fuzz_saves import Fuzzer


def test_a_spoiled_save_is_refused_or_reaches_its_table(tmp_path):
    fuzzer = Fuzzer(tmp_path, choices=0)
    outcomes = [fuzzer.case(seed) for seed in range(40)]
    assert [outcome for outcome in outcomes if outcome.failure and outcome.stage != "playing on"] == []
    assert {"loading", "playing on"} <= {outcome.stage for outcome in outcomes}

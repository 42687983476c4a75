"""A game is its seed and its choices: in another process, and through a save."""

import json
import os
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import engine
from tests.contract.playing import Sample, every_table, evidence
from tests.contract.replay import trace
from tests.snapshot import snapshot

ROOT = Path(__file__).parents[2]


@every_table(300)
def test_the_same_seed_and_choices_give_the_same_game_in_another_process(table):
    """That process hashes strings differently, and keeps checkpoints where this one does not."""
    match = table.new_match(checkpoints=False)
    for choice in table.choices(match):
        match.choose(choice)
    choices = [move.id for move in match.record.moves]
    other = subprocess.run(
        [sys.executable, "-m", "tests.contract.replay"],
        input=json.dumps([asdict(table), choices]),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": str(table.seed)},
    )
    assert json.loads(other.stdout) == trace(table, choices, checkpoints=False)


@every_table(400, shortest_only=True)
def test_loading_an_autosave_at_every_decision_changes_nothing(table, tmp_path):
    _play_through_saves(table, engine.Autosave(tmp_path / "save").write, tmp_path / "save", Sample(1))


@every_table(500)
def test_saving_and_loading_at_every_kind_of_decision_changes_nothing(table, tmp_path):
    path = tmp_path / "save"
    _play_through_saves(table, lambda match: engine.save(match, path), path, Sample(12))


def _play_through_saves(table, save, path, sample):
    """One match plays straight through. The other goes on from each load, and must stay the same."""

    def reload():
        save(match)
        loaded = engine.load(path)
        assert loaded.moves_lost == 0
        assert loaded.state == match.state
        assert snapshot(loaded) == snapshot(match) == snapshot(resumed)
        return loaded

    resumed = table.new_match()
    with evidence(table.new_match()) as match:
        for choice in table.choices(match):
            if sample.takes(match.decision):
                resumed = reload()
            match.choose(choice)
            resumed.choose(choice)
        reload()

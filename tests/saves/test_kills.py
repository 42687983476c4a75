"""A process may die at any moment, and may not be the only one."""

import json
import subprocess
import sys
from pathlib import Path

from game.library import Claim
from tests.saves.hardship import posix_only

PROJECT = Path(__file__).parents[2]


@posix_only
def test_a_game_killed_at_200_random_moments_always_opens_with_every_saved_choice(tmp_path):
    command = [sys.executable, "-m", "tests.saves.victim", tmp_path, "200"]
    seen = json.loads(subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, check=True).stdout)
    assert seen["opened"] == 200
    assert seen["in a transaction"] + seen["in a whole file"], "no kill came in mid-write"


def test_another_process_keeps_its_autosave_until_it_dies(tmp_path):
    hold = (
        "import pathlib, sys; from game.library import Claim;"
        "claim = Claim(pathlib.Path(sys.argv[1])); claim.hold(); print(flush=True); sys.stdin.read()"
    )
    claim = Claim(tmp_path / "auto-1.realmtable")
    command = [sys.executable, "-c", hold, claim.path]
    with subprocess.Popen(command, cwd=PROJECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert claim.is_taken()
        other.kill()
    assert not claim.is_taken()
    claim.release()

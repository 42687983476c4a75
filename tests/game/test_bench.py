"""The bench's plumbing, in much shortened runs. Its timings are not judged here."""

import json

import pygame
import pytest

import engine
from art.studio import Mode
from game.app import App
from game.bench import probes, rules, run, staging, window
from game.bench.figures import Figure, percentile
from game.bench.hand import Hand
from game.cli import main
from game.display import Display
from game.settings import Folders
from game.version import VERSION

EFFORT = 0.02


def test_a_launch_is_measured_in_another_process_that_leaves_the_users_folders_alone(tmp_path, monkeypatch):
    home = tmp_path / "user"
    home.mkdir()
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(home))
    samples = window.Laboratory(tmp_path / "bench", EFFORT, seen=False).probe("start")
    assert samples["menu_at"] > samples["started_at"] and samples["quick_start"][0] > 0
    assert list((tmp_path / "bench").rglob("auto-*.realmtable")) and not list(home.rglob("*realmtable*"))


def test_every_scene_can_be_played_and_gives_its_figures(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()

    class InThisProcess(window.Laboratory):
        def probe(self, name, match=None, cold=False):
            pygame.event.clear()
            app = App(Display((1920, 1080)), Folders.inside(tmp_path / f"{name}-{id(match)}"), Mode.STAND_INS)
            engine.save(match, app.library.new_autosave().path)
            hand = Hand(app)
            hand.paced = False
            hand.turn()
            try:
                return probes.PROBES[name](hand, EFFORT)
            finally:
                app.close()

    monkeypatch.setattr(staging, "BRAWLERS", 2)
    lab = InThisProcess(tmp_path, EFFORT, seen=False)
    figures = [*window.late_game(lab), *window.battle(lab), *window.whole_game(lab), *window.other_games(lab)]
    frames = {
        f"{scene}_{kind}"
        for scene in ("dragging", "panning", "zooming", "battle")
        for kind in ("99", "worst")
    }
    measured = {figure.key for figure in figures if figure.value}
    assert measured >= {"load", "load_named", "to_view", "to_screen", *frames}
    assert measured >= {f"{game}_to_view" for game in ("kingdom", "mistfall", "dungeon", "campaign")}


def test_random_play_is_compared_with_chess_only_if_that_is_installed(monkeypatch):
    *_rates, share = rules.random_play(EFFORT)
    assert share.value > 0
    monkeypatch.setattr(rules, "find_spec", lambda name: None)
    decisions, games, share = rules.random_play(EFFORT)
    assert decisions.value > games.value > 0
    assert (share.value, share.met, share.note) == (None, None, "python-chess is not installed")


def test_the_long_game_lasts_ten_times_as_long(tmp_path):
    (figure,) = rules.long_game(tmp_path, EFFORT)
    assert figure.value > 0 and "70 days" in figure.note


def test_the_download_is_this_releases_archive(tmp_path):
    (tmp_path / "realmtable-0.0.0-linux-x86_64.tar.gz").write_bytes(b"old")
    assert run.download(tmp_path).value is None
    (tmp_path / f"realmtable-{VERSION}-linux-x86_64.tar.gz").write_bytes(bytes(2000))
    assert run.download(tmp_path).value == pytest.approx(0.002)


def test_the_99th_percentile_of_200_leaves_out_two():
    assert percentile(range(200, 0, -1), 0.99) == 198 and percentile([5], 0.99) == 5


def test_the_command_says_which_targets_are_missed(monkeypatch, capsys):
    figures = [
        Figure("slow", "Slow", 20.0, "ms", 16),
        Figure("rate", "Rate", 0.5, "", 1 / 3, at_least=True),
        Figure("gone", "Gone", None, "MB", 75, note="why"),
    ]
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(run, "measure", lambda seen: figures)
    assert main(["bench", "--json"]) == 0
    assert [figure["met"] for figure in json.loads(capsys.readouterr().out)["figures"]] == [False, True, None]
    assert main(["bench"]) == 0
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "| Slow | 20.0 ms | at most 16 | NO |  |",
        "| Rate | 0.50 | at least 0.333 | yes |  |",
        "| Gone | not measured | at most 75 |  | why |",
    ]

"""The command line, as a user meets it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import engine
from engine.core.simulate import play_on, seat_bots
from game import cli
from game.commands import system
from game.version import VERSION

ROOT = Path(__file__).parents[2]
SHORT = ("--option", "weeks=1")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def saved(tmp_path):
    match = engine.new_match("realm", players=2, seed=3)
    play_on(match, seat_bots(match.rules, ["random"], 2, 0), 30)
    engine.save(match, tmp_path / "saved")
    return match


@pytest.fixture
def opened(monkeypatch):
    """The matches that a window would have opened on."""
    matches = []
    monkeypatch.setattr("game.app.run", matches.append)
    monkeypatch.setattr("game.commands.play.require_display", lambda: None)
    return matches


def python(*arguments, **variables):
    """Another process, with no display. A variable given as `None` is taken away."""
    variables = os.environ | {"PYTHONPATH": str(ROOT), "DISPLAY": None, "WAYLAND_DISPLAY": None} | variables
    variables = {name: value for name, value in variables.items() if value is not None}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=300)


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"Realmtable {VERSION}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "dance"),
        ("--loud", "--loud"),
        ("play", "GAME_OR_SAVE"),
        ("play chess", "chess"),
        ("play line\nbreak", "line\\nbreak"),
        ("play realm --players 0", "1 to 16"),
        ("play realm --players 17", "17"),
        ("play realm --seed soon", "soon"),
        ("play realm --option weeks", "NAME=VALUE"),
        ("play realm --option weeks=0", "weeks"),
        ("play realm --option {moons}=2", "{moons}"),
        ("play realm --players 2 --option solitaire=true", "one player"),
        ("play realm --option characters=jester", "jester"),
        ("play realm --players 2 --option characters=elf,elf", "elf"),
        ("play saved --players 2", "--players"),
        ("play saved --seed 2", "--seed"),
        ("simulate chess", "chess"),
        ("simulate realm --players 0", "1 to 16"),
        ("simulate realm --games 0", "--games"),
        ("simulate realm --jobs -1", "--jobs"),
        ("simulate realm --bots oracle", "oracle"),
        ("simulate realm --players 3 --bots random,random", "3 seats"),
        ("screenshot realm", "--out"),
        ("screenshot realm --out a.png --size big", "big"),
        ("screenshot realm --out a.png --size 0x0", "0x0"),
        ("screenshot realm --out a.png --size 99999x99999", "99999x99999"),
        ("screenshot realm --out a.png --after -1", "--after"),
        ("screenshot realm --out saved/a.png", "could not be written"),
        ("screenshot saved --out saved", "overwrite"),
        ("check nothing", "no file called nothing"),
        ("check .", "There is no pack.toml"),
    ],
)
def test_bad_input_gives_one_line_with_its_cause(run, saved, arguments, cause):
    status, out, err = run(*arguments.split(" "))
    assert status in (1, 2)
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_check_passes_a_sound_save(run, saved):
    assert run("check", "saved") == (0, "saved is a sound save: realm, seats: 2, choices: 30.\n", "")


@pytest.mark.parametrize("command", ["check", "play"])
@pytest.mark.parametrize(("length", "cause"), [(0, "empty"), (5000, "damaged or incomplete")])
def test_a_spoilt_save_is_refused(run, saved, command, length, cause):
    os.truncate("saved", length)
    assert run(command, "saved") == (1, "", f"realmtable: saved is {cause}.\n")


def test_play_opens_the_menu_a_new_game_or_a_save(run, saved, opened):
    run()
    run("play", "realm", "--players", 2, "--seed", -5, *SHORT, "--option", "characters=elf,dwarf")
    run("play", "saved")
    menu, new, resumed = opened
    assert menu is None
    assert (new.players, new.seed, new.options["weeks"]) == (2, -5, 1)
    assert new.options["characters"] == ["elf", "dwarf"]
    assert resumed.state == saved.state


def test_play_deals_a_different_game_each_time(run, opened):
    for _ in range(3):
        run("play", "realm")
    assert len({match.seed for match in opened}) > 1


def test_simulate_reports_each_game_whatever_the_jobs(run):
    arguments = ("simulate", "realm", "--players", "2", "--games", "2", "--seed", "7", *SHORT, "--json")
    status, out, err = run(*arguments)
    games = json.loads(out)["games"]
    assert (status, err) == (0, "")
    assert [(game["seed"], len(game["scores"])) for game in games] == [(7, 2), (8, 2)]
    assert all(game.keys() == {"seed", "decisions", "scores", "winners"} for game in games)
    assert python("-m", "game", *arguments, "--jobs", 2).stdout == out


def test_simulate_names_the_seed_of_a_crash(run, monkeypatch):
    monkeypatch.setattr(type(engine.rules("realm")), "result", lambda self, state: 1 / 0)
    status, out, err = run("simulate", "realm", "--seed", 41, *SHORT)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "seed 41" in err
    assert "ZeroDivisionError" in err


def test_simulate_and_check_need_no_graphics(saved, tmp_path):
    script = (
        "import sys; sys.modules.update(pygame=None, skia=None); from game.cli import main;"
        "main(['check', sys.argv[1]]); main(['simulate', 'realm', '--option', 'weeks=1'])"
    )
    done = python("-c", script, tmp_path / "saved")
    assert done.stderr == ""
    assert "sound save" in done.stdout
    assert "1 game finished" in done.stdout


def test_the_menu_and_the_first_table_import_only_what_they_need():
    script = (
        "import sys, game.app; print(*sys.modules);"
        "import game.realm.entry, game.screens.play; print(*sys.modules)"
    )
    menu, table = (set(line.split()) for line in python("-c", script).stdout.splitlines()[-2:])
    assert "game.screens.title" in menu and "game.realm.table" in table
    assert not menu & {"engine.realm", "game.realm", "game.screens.play", "game.aftermath"}
    assert not table & {"engine.realm.bots.adventurer", "game.realm.reference.contents", "game.realm.lessons"}


@pytest.mark.parametrize("arguments", [(), ("screenshot", "realm", "--out", "a.png")])
def test_a_missing_library_is_named(run, monkeypatch, arguments):
    monkeypatch.setattr(system, "_loads", lambda library: library != "libEGL.so.1")
    monkeypatch.setattr(system.sys, "platform", "linux")
    status, _, err = run(*arguments)
    assert (status, err.count("\n")) == (1, 1)
    assert "libEGL.so.1" in err
    assert "apt install libegl1" in err


@pytest.mark.parametrize(("driver", "cause"), [(None, "no display"), ("unheard-of", "cannot be opened")])
def test_a_missing_display_is_named(driver, cause):
    script = "import sys, game.cli, game.commands.play; sys.platform = 'linux'; sys.exit(game.cli.main([]))"
    done = python("-c", script, SDL_VIDEODRIVER=driver)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_the_same_arguments_give_the_same_picture(run, tmp_path):
    arguments = ("screenshot", "realm", "--seed", 7, "--after", 12, "--size", "1280x720", "--out")
    assert run(*arguments, "pictures/here.png") == (0, "", "")
    assert python("-m", "game", *arguments, tmp_path / "there.png", PYTHONHASHSEED="5").stderr == ""
    assert Path("pictures/here.png").read_bytes() == Path("there.png").read_bytes()
    picture = pygame.image.load("there.png")
    assert picture.get_size() == (1280, 720)
    assert len({tuple(picture.get_at((x, x // 2))) for x in range(1280)}) > 100

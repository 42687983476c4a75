"""build/run.py, with the installing left out."""

import ast
import re
import runpy
import sys
import tomllib
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """The launcher of an empty clone. It lists the commands that it would have run."""
    (tmp_path / "build").mkdir()
    (tmp_path / "build/launcher.py").write_bytes((ROOT / "build/launcher.py").read_bytes())
    (tmp_path / "requirements.lock").write_text("pins")
    spec = spec_from_file_location("launcher", tmp_path / "build/launcher.py")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ran, module.real_run = [], module._run

    def pretend(command):
        module.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        module.PYTHON.touch()
        module.ran.append(command[command.index("-m") + 1])

    module._run, module._become = pretend, module.ran.append
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return module


def test_an_old_python_is_named_in_one_line(monkeypatch):
    ast.parse((ROOT / "build/run.py").read_text(), feature_version=(3, 4))
    monkeypatch.setattr(sys, "version_info", (3, 10, 13))
    with pytest.raises(SystemExit, match=r"^[^\n]*3\.11 or newer[^\n]*3\.10\.$"):
        runpy.run_path(str(ROOT / "build/run.py"), run_name="__main__")


def test_set_up_happens_once_and_again_when_the_pins_change(launcher):
    launcher.main(["check", "a"])
    launcher.main(["check", "b"])
    launcher.PINS.write_text("new pins")
    launcher.main([])
    assert launcher.ran == [
        "venv",
        "pip",
        ["game", "check", "a"],
        ["game", "check", "b"],
        "venv",
        "pip",
        ["game"],
    ]


def test_an_interrupted_set_up_starts_again(launcher):
    pretend = launcher._run

    def interrupted(command):
        pretend(command)
        if "pip" in command:
            raise KeyboardInterrupt

    launcher._run = interrupted
    assert launcher.main([]) == 130
    launcher._run = pretend
    launcher.main([])
    assert launcher.ran == ["venv", "pip", "venv", "pip", ["game"]]


def test_further_arguments_go_to_pytest(launcher):
    launcher.main(["test", "-k", "saves"])
    assert (launcher.ran[-1][0], launcher.ran[-1][-2:]) == ("pytest", ["-k", "saves"])


def test_package_runs_the_packager_and_not_the_game(launcher):
    launcher._become = lambda *arguments: arguments
    assert launcher.main(["package", "--windows"]) == (["package", "--windows"], launcher.ROOT / "build")


def test_a_failed_step_is_named_in_one_line(launcher):
    script = "print('Collecting'); print('ERROR: no wheel'); print('a hint'); raise SystemExit(1)"
    launcher._run = lambda command: launcher.real_run([sys.executable, "-c", script])
    with pytest.raises(SystemExit, match=r"^Set-up failed[^\n]*: no wheel \(see [^\n]*setup\.log\)\.$"):
        launcher.main([])


def test_a_python_without_ensurepip_is_named(launcher, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"ensurepip.*apt install python3\.\d+-venv"):
        launcher.main([])


def test_a_missing_library_stops_only_what_draws(launcher, monkeypatch):
    monkeypatch.setattr("game.commands.system.missing_libraries", lambda: {"libEGL.so.1": "libegl1"})
    for arguments in ([], ["test"], ["play", "realm"]):
        with pytest.raises(SystemExit, match=r"libEGL\.so\.1.*apt install libegl1"):
            launcher.main(arguments)
    launcher.main(["simulate", "realm"])
    assert launcher.ran == ["venv", "pip", ["game", "simulate", "realm"]]


def test_every_dependency_is_pinned_with_hashes_and_no_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = project["project"]["dependencies"] + project["dependency-groups"]["dev"]
    pins = (ROOT / "requirements.lock").read_text()
    pinned = re.findall(r"^([\w-]+)==.*\\\n\s+--hash=sha256:", pins, re.MULTILINE)
    assert {re.match(r"[\w-]+", name)[0] for name in wanted} <= set(pinned)
    assert "://" not in pins

"""The parts of packaging that need no build. .ci/run builds the app and plays it."""

import hashlib
import io
import struct
import sys
import tarfile
import zipfile
from importlib import import_module
from importlib.metadata import PathDistribution
from pathlib import Path

import pygame
import pytest

import engine
from game.version import VERSION

ROOT = Path(__file__).parents[2]


@pytest.fixture
def script(monkeypatch):
    """Imports a module of build/, which is not a package."""
    monkeypatch.syspath_prepend(ROOT / "build")
    return import_module


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(name)


def test_a_new_module_or_data_file_is_shipped_unasked(script, tmp_path):
    (tmp_path / "pyproject.toml").write_bytes((ROOT / "pyproject.toml").read_bytes())
    touch(tmp_path, "engine/chess/__init__.py", "engine/chess/rules.py", "engine/chess/data/board.toml")
    touch(tmp_path, "game/__main__.py", "game/__pycache__/cli.pyc", "tests/test_chess.py")
    bundle = script("bundle")
    assert bundle.modules(tmp_path) == ["engine.chess", "engine.chess.rules"]
    board = tmp_path / "engine/chess/data/board.toml"
    assert bundle.data_files(tmp_path) == [(str(board), str(Path("engine/chess/data")))]


def test_libraries_that_graphics_drivers_share_are_left_to_the_system(script):
    left = script("bundle").left_to_the_system
    assert all(map(left, ["libstdc++.so.6", "libX11.so.6", "libxcb.so.1", "API-MS-WIN-crt-math-l1-1-0.dll"]))
    assert not any(map(left, ["libsqlite3.so.0", "pygame_ce.libs/libxmp-35a4.so.4", "VCRUNTIME140.dll"]))


def test_the_icons_hold_pictures_of_the_sizes_that_they_declare(script, tmp_path):
    script("icons").write(tmp_path)
    ico, icns = (tmp_path / "realmtable.ico").read_bytes(), (tmp_path / "realmtable.icns").read_bytes()
    sides = []
    for side, length, start in struct.iter_unpack("<B7xII", ico[6 : 6 + 16 * ico[4]]):
        picture = pygame.image.load(io.BytesIO(ico[start : start + length]))
        sides.append(side or 256)
        assert picture.get_size() == (sides[-1], sides[-1])
        assert (picture.get_at((0, 0)).a, picture.get_at(picture.get_rect().center).a) == (0, 255)
    assert {16, 32, 48, 256} <= set(sides)
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    assert pygame.image.load(io.BytesIO(icns[icns.index(b"ic10") + 8 :])).get_size() == (1024, 1024)


def test_the_licences_cover_indirect_dependencies_and_fonts_but_not_tools(script):
    text = script("notices").third_party_licences()
    for expected in ("\nPython 3.", "\npydantic_core ", "\nSDL2\n", "SIL OPEN FONT", "GNU LESSER GENERAL"):
        assert expected in text
    assert "\npytest " not in text


def test_a_package_with_no_licence_stops_the_build(script, tmp_path):
    (tmp_path / "METADATA").write_text("Name: orphan")
    with pytest.raises(LookupError, match="orphan"):
        script("notices").licence_of(PathDistribution(tmp_path))


@pytest.mark.parametrize(("system", "suffix"), [("linux", "tar.gz"), ("windows", "zip")])
def test_an_archive_holds_one_folder_and_has_its_checksum(script, tmp_path, system, suffix):
    touch(tmp_path, "realmtable/README.txt", "stray.txt")
    archive = script("package").pack(tmp_path, system, "AMD64")
    assert archive.name == f"realmtable-{VERSION}-{system}-x86_64.{suffix}"
    with tarfile.open(archive) if system == "linux" else zipfile.ZipFile(archive) as opened:
        names = opened.getnames() if system == "linux" else opened.namelist()
    assert {name.rstrip("/") for name in names} == {"realmtable", "realmtable/README.txt"}
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert Path(f"{archive}.sha256").read_text() == f"{digest}  {archive.name}\n"


def test_the_windows_pins_follow_the_markers_and_keep_their_hashes(script):
    pins = (
        "both==1 \\\n    --hash=sha256:a \\\n    --hash=sha256:b\n    # via us\n"
        "mac==2 ; sys_platform == 'darwin' \\\n    --hash=sha256:c\n"
        "win==3 ; sys_platform == 'win32' \\\n    --hash=sha256:d\n"
    )
    assert [line.split() for line in script("wine").windows_pins(pins).splitlines()] == [
        ["both==1", "--hash=sha256:a", "--hash=sha256:b"],
        ["win==3", "--hash=sha256:d"],
    ]


def test_a_program_on_trial_finds_no_python(script, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    app = script("trial").Installed([sys.executable, "-c"], tmp_path)
    report = "import os, shutil; print(shutil.which('python3'), os.environ.get('PYTHONPATH'))"
    assert app.output(report).split() == ["None", "None"]


@pytest.mark.parametrize("code", ["raise SystemExit(3)", "import sys; sys.stderr.write('Traceback')"])
def test_the_trial_fails_on_a_bad_status_or_on_a_traceback(script, tmp_path, code):
    trial = script("trial")
    with pytest.raises(trial.Failure):
        trial.Installed([sys.executable, "-c"], tmp_path).output(code)


def test_the_trial_counts_a_game_as_played_only_once_its_plan_is_confirmed(script, tmp_path):
    match, save = engine.new_match("realm", players=1, seed=1, options={"quick": True}), tmp_path / "save"
    engine.save(match, save)
    assert not script("trial").past_first_plan(save, tmp_path)
    match.choose("done")
    engine.save(match, save)
    assert script("trial").past_first_plan(save, tmp_path)

"""`python3 build/run.py package`: the standalone app, its archive and the archive's checksum."""

import hashlib
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from argparse import ArgumentParser
from pathlib import Path

import trial
from launcher import ROOT, WORK
from wine import Wine

from game.version import VERSION

DIST = ROOT / "dist"
LARGEST_LINUX_DOWNLOAD = 75_000_000
AWKWARD_FOLDER = "mes jeux préférés"

_PROGRAMS = {
    "linux": "realmtable/realmtable",
    "windows": "realmtable/realmtable.exe",
    "macos": "Realmtable.app/Contents/MacOS/realmtable",
}


def main() -> None:
    parser = ArgumentParser(prog="build/run.py package", description="Builds the standalone app into dist/.")
    parser.add_argument("--test", action="store_true", help="then unpack the archive elsewhere and play it")
    parser.add_argument("--windows", action="store_true", help="on Linux: build and play the .exe under Wine")
    request = parser.parse_args()
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    if request.windows and (system, platform.machine()) != ("linux", "x86_64"):
        parser.error("--windows needs Linux on x86-64; on Windows, leave it out")
    try:
        if request.windows:
            _package_under_wine()
        else:
            _package(system, request.test)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Packaging failed: {' '.join(map(str, error.cmd))} exited with status {error.returncode}.")
    except trial.Failure as failure:
        sys.exit(f"Packaging failed: {failure}")


def _package(system: str, test: bool) -> None:
    if system == "linux":
        trial.require({"objdump": "binutils", "strip": "binutils"} | (trial.WINDOW_TOOLS if test else {}))
    subprocess.run([sys.executable, *_pyinstaller(WORK / "pyinstaller", DIST)], check=True)
    archive = pack(DIST, system, platform.machine())
    if system == "linux" and archive.stat().st_size > LARGEST_LINUX_DOWNLOAD:
        raise trial.Failure(f"the download is over {LARGEST_LINUX_DOWNLOAD / 1e6:.0f} MB.")
    if not test:
        return
    with tempfile.TemporaryDirectory() as scratch:
        app = trial.Installed([str(unpack(archive, system, Path(scratch)))], Path(scratch))
        trial.run_commands(app)
        if system == "linux":
            with trial.virtual_screen() as display:
                trial.play_a_day(app, display)


def _package_under_wine() -> None:
    trial.require(Wine.TOOLS | trial.WINDOW_TOOLS)
    with trial.virtual_screen() as display, Wine(WORK / "windows", display) as wine:
        wine.python(_pyinstaller(WORK / "windows/pyinstaller", DIST / "windows"))
        archive = pack(DIST / "windows", "windows", "x86_64")
        with tempfile.TemporaryDirectory() as scratch:
            program = unpack(archive, "windows", Path(scratch))
            trial.run_commands(wine.installed(program.with_stem("realmtable-console"), Path(scratch)))
            trial.play_a_day(wine.installed(program, Path(scratch)), display)


def _pyinstaller(work: Path, dist: Path) -> list[str]:
    print("Building with PyInstaller.", flush=True)
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={work}", f"--distpath={dist}"]
    return ["-m", "PyInstaller", *options, str(ROOT / "build/realmtable.spec")]


def pack(dist: Path, system: str, machine: str) -> Path:
    """Archives the app that is in `dist`, and writes the checksum as `sha256sum --check` reads it."""
    app = dist / Path(_PROGRAMS[system]).parts[0]
    name = f"realmtable-{VERSION}-{system}-{machine.lower().replace('amd64', 'x86_64')}"
    archive = dist / (f"{name}.tar.gz" if system == "linux" else f"{name}.zip")
    if system == "linux":
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(app, app.name, filter=_ownerless)
    elif system == "macos":
        # Python's zip would lose the bundle's links, and with them its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    else:
        shutil.make_archive(str(dist / name), "zip", dist, app.name)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    print(f"Built {dist / _PROGRAMS[system]}\nPacked {archive} ({archive.stat().st_size / 1e6:.1f} MB)")
    return archive


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def unpack(archive: Path, system: str, scratch: Path) -> Path:
    """The program as a player would have it, under a path with spaces and accents."""
    folder = scratch / AWKWARD_FOLDER
    folder.mkdir()
    if system == "linux":
        subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    elif system == "macos":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
    else:
        shutil.unpack_archive(archive, folder)
    return folder / _PROGRAMS[system]


if __name__ == "__main__":
    main()

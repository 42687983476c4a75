"""A Windows Python on Linux: conda-forge's build and the pinned wheels, in a Wine prefix of our own."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import ClassVar, Self

from launcher import PINS
from packaging.requirements import Requirement
from trial import Failure, Installed

PYTHON_VERSION = "3.11"
_WINDOWS = {
    "os_name": "nt",
    "platform_machine": "AMD64",
    "platform_system": "Windows",
    "python_full_version": f"{PYTHON_VERSION}.0",
    "python_version": PYTHON_VERSION,
    "sys_platform": "win32",
}
_LINKER = "x86_64-w64-mingw32-ld"
_NO_DIALOGS = "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d"
_LONGEST_STEP = 1200  # seconds


def windows_pins(pins: str) -> str:
    """The pins that apply on Windows, without their markers, which pip would judge by this system."""
    kept = []
    for line in pins.replace("\\\n", " ").splitlines():
        if pin := re.fullmatch(r"(\w.*?)\s+(--hash=.*)", line):
            requirement = Requirement(pin[1])
            if requirement.marker is None or requirement.marker.evaluate(_WINDOWS):
                kept.append(f"{requirement.name}{requirement.specifier} {pin[2]}\n")
    return "".join(kept)


class Wine:
    TOOLS: ClassVar = {"wine": "wine wine64", "wineserver": "wine", _LINKER: "binutils-mingw-w64-x86-64"}

    def __init__(self, folder: Path, display: str) -> None:
        self._folder = folder
        self._python = folder / "python"
        self._prefix = folder / "prefix"
        self._variables = {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",  # or Wine cannot name a file with an accent
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _NO_DIALOGS,
            "WINEPREFIX": str(self._prefix),
        }

    def __enter__(self) -> Self:
        stamp, fingerprint = self._folder / "ready", hashlib.sha256(PINS.read_bytes()).hexdigest()
        if not (stamp.is_file() and stamp.read_text() == fingerprint):
            print(f"Setting up a Windows Python in {self._folder}, once.", flush=True)
            shutil.rmtree(self._folder, ignore_errors=True)
            self._folder.mkdir(parents=True)
            self._install_python()
            self._make_prefix()
            stamp.write_text(fingerprint)
        return self

    def __exit__(self, *_error: object) -> None:
        """Ends whatever still runs in our prefix."""
        subprocess.run(["wineserver", "--kill"], env=os.environ | self._variables)

    def python(self, arguments: list[str]) -> None:
        self._run(
            [str(self._python / "python.exe"), *arguments],
            PYTHONPATH="",
            WINEDLLOVERRIDES=f"{_NO_DIALOGS};ucrtbase=n,b",
            WINEPATH=f"{self._python};{self._python / 'Library/bin'}",
        )

    def installed(self, program: Path, home: Path) -> Installed:
        """The program with its files kept in `home`. The PATH is for Wine's own scripts."""
        overrides = rf"HKCU\Software\Wine\AppDefaults\{program.name}\DllOverrides"
        self._run(["reg", "add", overrides, "/v", "ucrtbase", "/d", "native", "/f"])
        app_data = self._prefix / "drive_c/users" / os.environ.get("USER", Path.home().name) / "AppData/Local"
        if app_data.is_symlink():
            app_data.unlink()
        shutil.rmtree(app_data, ignore_errors=True)
        app_data.symlink_to(home)
        return Installed(["wine", str(program)], home, self._variables | {"PATH": os.environ["PATH"]})

    def _install_python(self) -> None:
        if not shutil.which("micromamba"):
            raise Failure("micromamba not found. It fetches the Windows Python from conda-forge.")
        conda = ["create", "--yes", "--quiet", "--platform=win-64", "--channel=conda-forge", "--no-pyc"]
        subprocess.run(["micromamba", *conda, "-p", self._python, f"python={PYTHON_VERSION}"], check=True)
        pins = self._folder / "pins.txt"
        pins.write_text(windows_pins(PINS.read_text()))
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--upgrade"]
        pip += ["--no-compile", "--no-deps", "--only-binary=:all:", "--require-hashes", f"-r{pins}"]
        pip += ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}"]
        subprocess.run([*pip, "--target", self._python / "Lib/site-packages"], check=True)

    def _make_prefix(self) -> None:
        """Fills two gaps of Wine 8. Windows has both files, so neither goes into the app."""
        self._run(["wineboot", "--init"])
        system = self._prefix / "drive_c/windows/system32"
        # numpy calls functions that Wine's C runtime lacks.
        shutil.copy(self._python / "ucrtbase.dll", system)
        # pydantic's Rust core takes its random numbers from this one.
        if not (library := system / "bcryptprimitives.dll").exists():
            exports = self._folder / "bcryptprimitives.def"
            exports.write_text("LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
            subprocess.run([_LINKER, "-shared", "-e", "0", "-o", library, exports], check=True)

    def _run(self, arguments: list[str], **variables: str) -> None:
        # Through a pipe: Python under Wine cannot start with a file as its output.
        done = subprocess.run(
            ["wine", *arguments],
            env=os.environ | self._variables | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            timeout=_LONGEST_STEP,
        )
        if done.returncode:
            raise Failure(f"wine {' '.join(arguments)} ended with status {done.returncode}:\n{done.stdout}")

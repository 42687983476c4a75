"""The work of run.py, in a file of its own so that an old Python never has to parse it."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "requirements.lock"
WORK = ROOT / ".work"
ENVIRONMENT = WORK / "env"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = ENVIRONMENT / "ready"
LOG = WORK / "setup.log"
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"

NEEDED_MODULES = {
    "venv": f"python{VERSION}-venv",
    "ensurepip": f"python{VERSION}-venv",
    "ctypes": "python3",
    "sqlite3": "python3",
    "zlib": "python3",
}
"""Parts of the standard library that some Pythons come without, and the Debian package that has each."""


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        if not _ready():
            _require_modules()
        if testing or arguments[:1] in ([], ["play"], ["screenshot"], ["package"]):
            _require_libraries()
        if not _ready():
            _set_up()
        if testing:
            os.chdir(ROOT)
            return _become(["pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]])
        if arguments[:1] == ["package"]:
            return _become(["package", *arguments[1:]], ROOT / "build")
        return _become(["game", *arguments])
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        sys.exit(f"Realmtable could not be set up: {error}")


def _fingerprint() -> str:
    """Changes with the pins, with the Python, and when the folder is moved."""
    return hashlib.sha256(PINS.read_bytes() + os.fsencode(f"{sys.version}\n{ROOT}")).hexdigest()


def _ready() -> bool:
    return PYTHON.exists() and STAMP.is_file() and STAMP.read_text() == _fingerprint()


def _require_modules() -> None:
    for module, package in NEEDED_MODULES.items():
        try:
            import_module(module)
        except ImportError:
            sys.exit(f"This Python lacks the module {module} (on Debian or Ubuntu: apt install {package}).")


def _require_libraries() -> None:
    sys.path.insert(0, str(ROOT))
    from game.commands.system import missing_libraries

    if missing := missing_libraries():
        names, packages = ", ".join(missing), " ".join(missing.values())
        sys.exit(f"Missing system libraries: {names} (on Debian or Ubuntu: apt install {packages}).")


def _set_up() -> None:
    WORK.mkdir(exist_ok=True)
    with _alone():
        if _ready():
            return
        print(f"Setting up Realmtable in {ENVIRONMENT}. This takes about a minute, once.", file=sys.stderr)
        STAMP.unlink(missing_ok=True)
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        _run([sys.executable, "-m", "venv", str(ENVIRONMENT)])
        install = [str(PYTHON), "-I", "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
        _run([*install, "--no-compile", "--only-binary", ":all:", "--require-hashes", "-r", str(PINS)])
        # Written last, so that an interrupted set-up starts again.
        STAMP.write_text(_fingerprint())


@contextmanager
def _alone() -> Iterator[None]:
    """Make a second launch wait for the first one's set-up."""
    with (WORK / "setup.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _run(command: list[str]) -> None:
    with LOG.open("w") as log:
        if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log) == 0:
            return
    output = LOG.read_text(errors="replace")
    lines = output.strip().splitlines() or ["no reason given"]
    cause = next((line for line in reversed(lines) if line.startswith("ERROR")), lines[-1])
    if "Retrying" in output:
        cause = "the package index cannot be reached"
    sys.exit(f"Set-up failed on Python {VERSION}: {cause.removeprefix('ERROR: ').strip()} (see {LOG}).")


def _become(module_and_arguments: list[str], *more_paths: Path) -> int:
    """Run a module in the environment. `-P` keeps the current folder's files from shadowing ours."""
    command = [str(PYTHON), "-P", "-m", *module_and_arguments]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, *more_paths)))}
    if sys.platform == "win32":
        return subprocess.call(command, env=variables)
    os.execve(PYTHON, command, variables)

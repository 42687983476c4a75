"""What goes into the standalone app, and what stays out. realmtable.spec asks."""

import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path, PurePath
from typing import Any

from art.lettering import FACES, package_file
from game.version import VERSION

ROOT = Path(__file__).resolve().parent.parent

UNUSED_MODULES = [
    # Development tools, which libraries import if they find them.
    *("hypothesis", "mypy", "pydantic.mypy", "pydantic.v1.mypy", "pygments", "pytest", "rich"),
    *("pkg_resources", "setuptools"),
    # The yardstick of `realmtable bench`, which is GPL.
    "chess",
    # The font packages' helpers for other toolkits.
    *("PIL", "tkinter"),
    # These would bring OpenSSL, and GNU Readline with its GPL.
    *("_hashlib", "_ssl", "ssl", "readline", "curses", "_curses"),
]

# Graphics drivers load into our process, and need their own system's copies of the first two kinds.
_SYSTEM_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s)\.so.*"
    r"|lib(X[a-zA-Z0-9]+|xcb|GL[a-zA-Z]*|EGL|bsd|md)\.so.*"
    r"|(?i:api-ms-win-.*|ucrtbase|bcryptprimitives)\.dll"
)

Copy = tuple[str, str]
"""A file, and the folder of the app that it goes into."""


def _our_files(root: Path) -> Iterator[Path]:
    """Everything that the wheel ships. Games and commands are imported by name, so no tracing finds them."""
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))
    for package in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        for path in sorted((root / package).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts[-2:]:
                yield path.relative_to(root)


def modules(root: Path = ROOT) -> list[str]:
    sources = (path for path in _our_files(root) if path.suffix == ".py" and path.stem != "__main__")
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources]


def data_files(root: Path = ROOT) -> list[Copy]:
    return [(str(root / path), str(path.parent)) for path in _our_files(root) if path.suffix != ".py"]


def fonts() -> list[Copy]:
    """The faces in use. Their packages are found but never imported, so they are shipped as data."""
    files = set(FACES.values())
    for package, _face in FACES.values():
        marker = package_file(package, "__init__.py")
        files |= {(package, path.name) for path in (marker, *marker.parent.glob("*.json"))}
    # PyInstaller takes a name for a pattern only if no such file exists, so Cinzel's brackets are safe.
    return [(str(package_file(*file)), str(PurePath(*file).parent)) for file in sorted(files)]


def left_to_the_system(library: str) -> bool:
    return _SYSTEM_LIBRARIES.fullmatch(PurePath(library).name) is not None


def windows_version(file_name: str) -> Any:
    """What Explorer shows under Properties."""
    info = import_module("PyInstaller.utils.win32.versioninfo")
    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    facts = {
        "FileDescription": "Realmtable",
        "FileVersion": VERSION,
        "OriginalFilename": file_name,
        "ProductName": "Realmtable",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    english_unicode = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), english_unicode],
    )


def finish(folder: Path, papers: list[Path]) -> None:
    """Puts the papers beside the program, where players see them, and drops Python's debugging symbols."""
    for paper in papers:
        shutil.copy(paper, folder)
    if sys.platform == "linux":
        # Only Python's own: strip damages the libraries that wheels have patched.
        own = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *own], check=True)

"""The papers that travel with the app: how to start it, our licence, and those of all that it holds."""

import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from game.version import VERSION

ROOT = Path(__file__).resolve().parent.parent
THIRD_PARTY = "THIRD-PARTY-LICENCES.txt"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_HOW_TO_START = {
    "linux": "Run ./realmtable. It needs libEGL and libGL (on Debian or Ubuntu: apt install libegl1 libgl1).",
    "win32": "Unpack the whole folder, then run realmtable.exe. In a terminal, use realmtable-console.exe.",
    "darwin": "Move Realmtable to Applications and open it.",
}
_PREAMBLE = """\
Realmtable is distributed with the software and fonts below. Not every library is in every system's
build. The libraries under the GNU LGPL are separate files, which you may replace with builds of your
own; the pygame-ce project publishes its source and its recipes for them.

This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
"""


def write(folder: Path) -> list[Path]:
    papers = {
        "README.txt": f"Realmtable {VERSION}\n\n{_HOW_TO_START[sys.platform]}\n",
        "LICENSE.txt": (ROOT / "LICENSE").read_text("utf-8"),
        THIRD_PARTY: third_party_licences(),
    }
    for name, text in papers.items():
        (folder / name).write_text(text, "utf-8")
    return [folder / name for name in papers]


def third_party_licences() -> str:
    rule = "=" * 100
    return _PREAMBLE + "".join(f"\n{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in _licences())


def _licences() -> Iterator[tuple[str, str]]:
    yield f"Python {platform.python_version()}", _read(_python_licence())
    for package in (*_dependencies(), distribution("pyinstaller")):
        yield f"{package.name} {package.version}", licence_of(package)
    # Compiled into the packages above, whose wheels leave these texts out.
    for path in sorted((ROOT / "build/licences").glob("*.txt")):
        yield path.stem, _read(path)


def _dependencies() -> list[Distribution]:
    """The project's own, and theirs where they are imported: fonts are only read as files."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted: list[str] = project["dependencies"]
    found: dict[str, Distribution] = {}
    while wanted:
        requirement = Requirement(wanted.pop())
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        package = distribution(requirement.name)
        is_font = any(file.suffix == ".ttf" for file in package.files or ())
        if package.name not in found and not is_font:
            wanted += package.requires or []
        found[package.name] = package
    return [found[name] for name in sorted(found, key=str.lower)]


def licence_of(package: Distribution) -> str:
    files = (file for file in package.files or () if file.suffix not in (".py", ".pyc", ".html"))
    texts = [_read(Path(file.locate())) for file in files if _LICENCE_FILE.search(file.name)]
    if not texts:
        raise LookupError(f"{package.name} comes with no licence file, so it cannot be shipped.")
    return "\n\n".join(dict.fromkeys(texts))


def _python_licence() -> Path:
    base = Path(sys.base_prefix)
    places = [
        Path(sysconfig.get_path("stdlib")) / "LICENSE.txt",
        base / "LICENSE.txt",
        base / "LICENSE_PYTHON.txt",
    ]
    for place in places:
        if place.is_file():
            return place
    raise LookupError(f"This Python's licence is in none of {', '.join(map(str, places))}.")


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace").strip("\n")

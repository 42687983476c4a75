"""What an unexpected error leaves behind: an entry in the log, and a save that replays to the error."""

import platform
import tempfile
import traceback
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

import engine
from engine import Match
from game.library import SUFFIX, unique_name
from game.settings import Settings
from game.trail import MOST_INPUTS, Act, Input, Trail
from game.version import VERSION

NOTE = "bug_report"
"""The note that makes a save a bug report."""
LOG = "errors.log"
LONGEST_LOG = 1 << 20
KEPT_REPORTS = 20
_LONGEST_TRACEBACK = 50_000
_Pixels = Annotated[int, Field(ge=1, le=16384)]


class Report(BaseModel):
    version: str
    error: str
    traceback: str
    size: tuple[_Pixels, _Pixels]
    settings: Settings
    act: Act
    inputs: list[Input] = Field(max_length=MOST_INPUTS)


@dataclass(frozen=True, slots=True)
class Scene:
    """The game that was in play."""

    match: Match
    trail: Trail
    size: tuple[int, int]
    settings: Settings


@dataclass(frozen=True, slots=True)
class Written:
    log: Path | None = None
    report: Path | None = None


def signature(error: BaseException) -> str:
    """An error's kind and place, by which a replay knows it again."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {frame.name} ({Path(frame.filename).name})"


def write(error: Exception, folder: Path, scene: Scene | None = None) -> Written:
    """Falls back on a temporary folder, and then on nothing. It never raises."""
    story = "".join(traceback.format_exception(error))[-_LONGEST_TRACEBACK:]
    with suppress(OSError):
        return _write_into(folder, error, story, scene)
    with suppress(OSError):
        return _write_into(Path(tempfile.mkdtemp(prefix="realmtable-")), error, story, scene)
    return Written()


def _write_into(folder: Path, error: Exception, story: str, scene: Scene | None) -> Written:
    folder.mkdir(parents=True, exist_ok=True)
    log = folder / LOG
    if log.exists() and log.stat().st_size > LONGEST_LOG:
        log.replace(log.with_suffix(".old.log"))
    system = f"Realmtable {VERSION}, Python {platform.python_version()}, {platform.platform()}"
    _append(log, f"\n==== {datetime.now():%Y-%m-%d %H:%M:%S}  {system}\n{story}")
    if scene is None:
        return Written(log)
    path = folder / unique_name("bug-")
    try:
        engine.save(_as_save(scene, error, story), path)
    except Exception as failure:  # noqa: BLE001 - whatever went wrong may go wrong again
        _append(log, f"No bug report: {failure!r}\n")
        return Written(log)
    _append(log, f"Bug report: {path.name}\n")
    for old in sorted(set(folder.glob(f"bug-*{SUFFIX}")) - {path}, reverse=True)[KEPT_REPORTS - 1 :]:
        old.unlink(missing_ok=True)
    return Written(log, path)


def _append(log: Path, text: str) -> None:
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)


def _as_save(scene: Scene, error: Exception, story: str) -> Match:
    match = scene.match.at(scene.trail.start)
    match.notes[NOTE] = Report(
        version=VERSION,
        error=signature(error),
        traceback=story.encode(errors="backslashreplace").decode(),
        size=scene.size,
        settings=scene.settings,
        act=scene.trail.act,
        inputs=list(scene.trail.inputs),
    ).model_dump(mode="json")
    return match

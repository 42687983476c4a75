"""The player's preferences, and where things are kept."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.core.files import replacing

Speed = Literal["slow", "normal", "fast", "off"]
SPEEDS: dict[Speed, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.5, "off": math.inf}


@dataclass(frozen=True, slots=True)
class Folders:
    saves: Path
    settings: Path
    pictures: Path
    reports: Path

    @staticmethod
    def of_user() -> "Folders":
        dirs = platformdirs.PlatformDirs("realmtable", appauthor=False)
        data = dirs.user_data_path
        return Folders(
            data / "saves", dirs.user_config_path, dirs.user_cache_path / "pictures", data / "reports"
        )

    @staticmethod
    def inside(root: Path) -> "Folders":
        return Folders(root / "saves", root / "settings", root / "pictures", root / "reports")

    @property
    def settings_file(self) -> Path:
        return self.settings / "settings.json"

    @property
    def packs(self) -> Path:
        return self.saves.with_name("packs")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    ui_scale: float = Field(default=1.0, ge=0.5, le=2.0)
    full_screen: bool = False
    animation: Speed = "normal"
    hints: bool = True
    hints_seen: tuple[str, ...] = ()
    lessons_done: tuple[str, ...] = ()
    language: Literal["", "en", "es", "it"] = ""  # with none, the system's
    volume: float = Field(default=0.7, ge=0, le=1)
    effects_volume: float = Field(default=1.0, ge=0, le=1)
    ambience_volume: float = Field(default=0.5, ge=0, le=1)
    muted: bool = False
    reduced_motion: bool = False
    packs_on: tuple[str, ...] = ()  # see `game.packs.installed`
    game: str = ""  # the one last chosen on the first menu


def load_settings(path: Path) -> tuple[Settings, bool]:
    """The settings, and whether the file was damaged. Whatever is still sound in it is kept."""
    try:
        values = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), False
    except (OSError, ValueError, RecursionError):
        return Settings(), True
    if not isinstance(values, dict):
        return Settings(), True
    try:
        return Settings.model_validate(values), False
    except ValidationError as error:
        faulty = {fault["loc"][0] for fault in error.errors()}
        return Settings.model_validate({key: values[key] for key in values.keys() - faulty}), True


def save_settings(settings: Settings, path: Path) -> None:
    """Raises OSError, leaving the old file whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(settings.model_dump_json(indent=2), encoding="utf-8")

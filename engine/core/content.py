"""Reading a game's components from TOML."""

import tomllib
from importlib.resources.abc import Traversable
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from engine.core.errors import ContentError


class Component(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


C = TypeVar("C", bound=Component)


def read_content(folder: Traversable, model: type[C]) -> C:
    """Merge a folder's TOML files, each of which holds whole top-level tables, and validate them."""
    tables: dict[str, Any] = {}
    file_of: dict[str, str] = {}
    for file in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if not file.name.endswith(".toml"):
            continue
        try:
            found = tomllib.loads(file.read_text("utf-8-sig"))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise ContentError("bad-content", file=file.name, field="", reason=str(error)) from error
        if repeated := sorted(found.keys() & tables.keys()):
            reason = f"already given in {file_of[repeated[0]]}"
            raise ContentError("bad-content", file=file.name, field=repeated[0], reason=reason)
        tables |= found
        file_of |= dict.fromkeys(found, file.name)
    try:
        return model.model_validate(tables)
    except ValidationError as error:
        fault = error.errors()[0]
        where = [str(part) for part in fault["loc"]]
        name = file_of.get(where[0], folder.name) if where else folder.name
        raise ContentError("bad-content", file=name, field=".".join(where), reason=fault["msg"]) from error

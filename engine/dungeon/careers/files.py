"""A hero as a file of its own. Such a file may come from anyone."""

import json
from pathlib import Path

from pydantic import ValidationError

from engine.core.errors import ContentError, Reason
from engine.core.files import read_at_most, reason_of, write_whole
from engine.dungeon.careers.creation import breaches
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.packs import admit, written_packs

SUFFIX = ".hero"
FORMAT = 1
MOST_KILOBYTES = 64
_MARK = "realmtable-hero"


def read(path: Path) -> HeroSheet:
    """Raises ContentError unless it holds a hero that the rules could have made."""
    try:
        document = json.loads(_bytes_of(path))
    except (ValueError, RecursionError) as error:
        raise ContentError("hero-foreign", path=path) from error
    if not isinstance(document, dict) or document.get("kind") != _MARK:
        raise ContentError("hero-foreign", path=path)
    if isinstance(document.get("format"), int) and document["format"] > FORMAT:
        raise ContentError("hero-newer", path=path)
    try:
        admit(document.get("packs", ()))
        sheet = HeroSheet.model_validate(document.get("hero"))
    except ValidationError as error:
        fault = error.errors()[0]
        field, reason = (
            ".".join(map(str, ("hero", *fault["loc"]))),
            Reason.of_fault(fault, "Value error, "),
        )
        raise ContentError("hero-field", path=path, field=field, reason=reason) from error
    if breach := next(breaches(sheet), None):
        raise ContentError("hero-illegal", path=path, breach=breach.key)
    return sheet


def write(sheet: HeroSheet, path: Path) -> None:
    """Whatever was there stays until the new file is whole."""
    document = {"kind": _MARK, "format": FORMAT, "hero": sheet.model_dump(mode="json", exclude_defaults=True)}
    document |= {"packs": packs} if (packs := written_packs([sheet])) else {}
    text = json.dumps(document, indent=1, ensure_ascii=False).encode()
    if len(text) > MOST_KILOBYTES * 1024:
        raise ContentError("hero-too-large", path=path, kilobytes=MOST_KILOBYTES)
    try:
        write_whole(path, text)
    except (OSError, ValueError) as error:
        raise ContentError("hero-unwritable", path=path, reason=reason_of(error)) from error


def _bytes_of(path: Path) -> bytes:
    most = MOST_KILOBYTES * 1024
    data = read_at_most(path, most + 1, "hero-foreign")
    if len(data) > most:
        raise ContentError("hero-too-large", path=path, kilobytes=MOST_KILOBYTES)
    return data

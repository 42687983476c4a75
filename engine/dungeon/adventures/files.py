"""A home-made adventure as one file of JSON, which anyone may have written."""

import json
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from engine.core import limits
from engine.core.errors import ContentError, Reason
from engine.core.files import read_at_most, reason_of, write_whole
from engine.dungeon.adventures.homemade import Homemade

SUFFIX = ".adventure"
KIND, FORMAT = "realmtable dungeon adventure", 1
MOST_BYTES = limits.MEGABYTE


def read(path: Path) -> Homemade:
    """Raises ContentError. What it returns may still have faults."""
    document = _document(path)
    if not isinstance(document, dict) or document.pop("kind", None) != KIND:
        raise ContentError("adventure-foreign", path=path)
    version = document.pop("format", None)
    if type(version) is not int or version < 1:
        raise ContentError("adventure-field", path=path, field="format", reason="it is a whole number from 1")
    if version > FORMAT:
        raise ContentError("save-newer", path=path, format=version, newest=FORMAT)
    try:
        return Homemade.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        field, reason = ".".join(map(str, fault["loc"])), Reason.of_fault(fault, "Value error, ")
        raise ContentError("adventure-field", path=path, field=field, reason=reason) from error


def write(adventure: Homemade, path: Path) -> None:
    """Wholly or not at all. Raises ContentError."""
    # Every field is written, so that the file never leans on what is the default.
    document = {"kind": KIND, "format": FORMAT, **adventure.model_dump(mode="json")}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, _laid_out(document).encode() + b"\n")
    except OSError as error:
        raise ContentError("adventure-unwritable", path=path, reason=reason_of(error)) from error


def _laid_out(value: Any, indent: str = "") -> str:
    """A line for each door or creature, and for each row of a section."""
    inner, flat = indent + "  ", json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict) and (len(flat) > 120 or "rows" in value):
        lines = [f"{inner}{json.dumps(key)}: {_laid_out(one, inner)}" for key, one in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict | str):
        return "[\n" + ",\n".join(inner + _laid_out(one, inner) for one in value) + f"\n{indent}]"
    return flat


def _document(path: Path) -> Any:
    text = _contents(path)
    too_deep = ContentError("adventure-too-deep", path=path, levels=limits.MOST_NESTING)
    try:
        document = json.loads(text)
    except RecursionError as error:
        raise too_deep from error
    except json.JSONDecodeError as error:
        if KIND not in error.doc:
            raise ContentError("adventure-foreign", path=path) from error
        raise ContentError("adventure-syntax", path=path, line=error.lineno, reason=error.msg) from error
    except UnicodeDecodeError as error:
        key = "adventure-encoding" if KIND.encode() in text else "adventure-foreign"
        raise ContentError(key, path=path) from error
    except ValueError as error:  # a number of thousands of digits
        raise ContentError("save-damaged", path=path) from error
    if limits.too_deep(document):
        raise too_deep
    return document


def _contents(path: Path) -> bytes:
    text = read_at_most(path, MOST_BYTES + 1, "adventure-foreign")
    if len(text) > MOST_BYTES:
        raise ContentError("adventure-too-large", path=path, megabytes=MOST_BYTES // limits.MEGABYTE)
    if not text:
        raise ContentError("save-empty", path=path)
    return text

"""Writing a file wholly or not at all, and reading one that anyone may have written."""

import os
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.core.errors import ContentError

DRAFTS = ".*.tmp"
"""Matches the files that a process killed while writing leaves behind."""


@contextmanager
def replacing(path: Path, draft: Path | None = None) -> Iterator[Path]:
    """Gives a draft to fill, which then takes the place of `path`. Raises OSError."""
    draft = draft or path.parent / DRAFTS.replace("*", uuid.uuid4().hex)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes, draft: Path | None = None) -> None:
    """Whatever was there stays until the new file is on the disk. Raises OSError."""
    with replacing(path, draft) as new, new.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def read_at_most(path: Path, size: int, foreign: str) -> bytes:
    """Raises ContentError, with the key `foreign` for what is not an ordinary file."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # reading a pipe would never end
            raise ContentError(foreign, path=path)
        with path.open("rb") as file:
            return file.read(size)
    except FileNotFoundError as error:
        raise ContentError("save-missing", path=path) from error
    except OSError as error:
        raise ContentError("save-unreadable", path=path, reason=reason_of(error)) from error


def reason_of(error: Exception) -> str:
    """The system's own words, without the file's name."""
    return str(getattr(error, "strerror", None) or error)

"""The files of a pack, from a folder or a zip. They are only ever read into memory, never unpacked."""

import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, TypeAlias

from engine.core.limits import MEGABYTE
from engine.core.packs.model import PackError

MANIFEST = "pack.toml"
MOST_FILES = 1000
MOST_BYTES = 64 * MEGABYTE
"""Of a zip, and again of all the files that are read."""
MOST_TEXT_BYTES = MEGABYTE
"""Of all the TOML files together."""
MOST_PICTURE_BYTES = 8 * MEGABYTE
PICTURES = (".png", ".jpg", ".jpeg", ".webp")
TEXTS = (".toml", ".toml.txt")
"""Notepad adds an ending of its own."""

_Entry: TypeAlias = tuple[str, Callable[[], IO[bytes]]]
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1


def is_manifest(name: str) -> bool:
    return PurePosixPath(name).name.lower().removesuffix(".txt") == MANIFEST


def read_files(path: Path) -> dict[str, bytes]:
    """Its TOML files and pictures, by their paths from the folder that holds the manifest."""
    try:
        if path.is_dir():
            return _read(_in_folder(path))
        if not stat.S_ISREG(path.stat().st_mode):
            raise PackError("pack-foreign")
        if path.name.lower().endswith(TEXTS):  # it stands for the pack whose manifest lies beside it
            if not any(map(is_manifest, os.listdir(path.parent))):
                raise PackError("pack-no-manifest")
            return _read(_in_folder(path.parent))
        if path.stat().st_size > MOST_BYTES:
            raise PackError("pack-too-large", limit=MOST_BYTES // MEGABYTE)
        with zipfile.ZipFile(path) as archive:
            return _read(_in_zip(archive))
    except OSError as error:
        raise PackError("pack-unreadable", reason=error.strerror or str(error)) from error
    except RecursionError as error:
        raise PackError("pack-too-many-files", limit=MOST_FILES) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise PackError("pack-foreign") from error


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _in_folder(folder: Path, prefix: str = "") -> Iterator[_Entry]:
    with os.scandir(folder) as found:
        entries = sorted(islice(found, MOST_FILES + 1), key=lambda entry: entry.name)
    for entry in entries:
        name = prefix + entry.name
        if _is_litter(entry.name):
            continue
        if entry.is_symlink() or not (entry.is_dir() or entry.is_file()):
            raise PackError("pack-link", file=name)
        yield name + "/" * entry.is_dir(), partial(_opened, entry.path)
        if entry.is_dir():
            yield from _in_folder(Path(entry.path), f"{name}/")


def _opened(path: str) -> IO[bytes]:
    return open(path, "rb")


def _in_zip(archive: zipfile.ZipFile) -> Iterator[_Entry]:
    for entry in archive.infolist():
        name = entry.filename.replace("\\", "/")
        if not entry.flag_bits & _UTF8_NAME:
            with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
                name = name.encode("cp437").decode()
        parts = PurePosixPath(name).parts
        if ".." in parts or re.match(r"/|[A-Za-z]:", name):
            raise PackError("pack-outside", file=name)
        if name.endswith("/") or any(map(_is_litter, parts)):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise PackError("pack-link", file=name)
        # Only deflating can be stopped at a limit: the other methods unpack whole blocks.
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):
            raise PackError("pack-locked", file=name)
        yield "/".join(parts), partial(archive.open, entry)


def _read(found: Iterator[_Entry]) -> dict[str, bytes]:
    entries = list(islice(found, MOST_FILES + 1))
    if len(entries) > MOST_FILES:
        raise PackError("pack-too-many-files", limit=MOST_FILES)
    manifests = [name for name, _ in entries if is_manifest(name)]
    if len(manifests) != 1:
        raise PackError("pack-several" if manifests else "pack-no-manifest", known=manifests)
    top = manifests[0][: manifests[0].rfind("/") + 1]
    files: dict[str, bytes] = {}
    room, text_room = MOST_BYTES, MOST_TEXT_BYTES
    for name, opened in sorted(entries, key=lambda entry: entry[0].casefold()):
        is_text = name.lower().endswith(TEXTS)
        if not name.startswith(top) or not (is_text or name.lower().endswith(PICTURES)):
            continue
        name, most = name.removeprefix(top), text_room if is_text else MOST_PICTURE_BYTES
        with opened() as file:
            files[name] = body = file.read(most + 1)
        room, text_room = room - len(body), text_room - len(body) * is_text
        if text_room < 0:
            raise PackError("pack-too-much-text", file=name, limit=MOST_TEXT_BYTES // MEGABYTE)
        if len(body) > most:
            raise PackError("pack-picture-bytes", file=name, limit=MOST_PICTURE_BYTES // MEGABYTE)
        if room < 0:
            raise PackError("pack-too-large", limit=MOST_BYTES // MEGABYTE)
    return files

"""A whole pack as its author wrote it: the manifest, each game's part and the pictures."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from engine.core.content import Component
from engine.core.packs.archive import PICTURES, TEXTS, is_manifest, read_files
from engine.core.packs.model import Label, Name, Pack, PackError, Text, nearest, plain, unaccented
from engine.core.packs.reading import Shelf, Where, fail, validated

MOST_NESTING = 12
_BARE_KEYS = re.compile(r"^[ \t]*(\[+[^\]\n\"']+\]+(?=[ \t]*(#.*)?$)|[^\s=\"'#]+(?=[ \t]*=))", re.MULTILINE)


class Manifest(Component):
    name: Name
    author: Text = ""
    about: Text = ""


@dataclass(slots=True)
class Source:
    path: Path
    files: dict[str, bytes]
    manifest: Manifest = field(init=False)
    parts: dict[str, Pack] = field(default_factory=dict)
    """By game."""
    labels: dict[str, dict[str, Label]] = field(default_factory=dict)
    """By game and id."""
    pictures: dict[str, str] = field(default_factory=dict)
    """The digests of those in use, by file."""
    icons: list[tuple[str, str, str]] = field(default_factory=list)
    """Each that is named, with its file and field."""


def read_pack(path: Path, games: Collection[str], shelf_of: Callable[[str], Shelf[Any]]) -> Source:
    with _naming(path=path):
        source = Source(path, read_files(path))
        names = [name for name in source.files if name.lower().endswith(TEXTS)]
        first = next(filter(is_manifest, names))
        with _naming(file=first):
            source.manifest = validated(Manifest, _tidied(source, first, _parsed(source.files[first])), ())
        game_of = {name: _game_of(name, games) for name in names if name != first}
        for game in games:
            if own := [name for name in game_of if game_of[name] == game]:
                with _naming(game=game):
                    _read_part(source, game, own, shelf_of(game))
        if not any(source.labels.values()):
            raise PackError("pack-empty", known=[f"{game}.toml" for game in games])
    return source


@contextmanager
def _naming(**values: object) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        error.values = values | error.values | {"field": _dotted(_where(error))}
        raise


def _where(error: PackError) -> Where:
    where = error.values.get("where")
    return where if isinstance(where, tuple) else ()


def _dotted(where: Where) -> str:
    """Lists are counted from 1."""
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in where).lstrip(".")


def _game_of(name: str, games: Collection[str]) -> str:
    """A file is named after its game, or lies in a folder that is."""
    first = plain(re.split(r"[/.]", name)[0])
    if first not in games:
        raise PackError("pack-unknown-game", file=name, known=list(games), near=nearest(first, games))
    return first


def _parsed(body: bytes) -> dict[str, Any]:
    try:
        text = re.sub(r"\r\n?", "\n", body.decode("utf-8-sig")).replace("\N{NO-BREAK SPACE}", " ")
        if "\0" in text:
            raise PackError("pack-encoding")
        # TOML would have a key with accents put in quotes.
        return tomllib.loads(_BARE_KEYS.sub(lambda key: unaccented(key[0]), text))
    except UnicodeDecodeError as error:
        raise PackError("pack-encoding") from error
    except RecursionError as error:
        raise PackError("pack-too-deep", limit=MOST_NESTING) from error
    except ValueError as error:
        lines, found = text.rstrip().split("\n"), re.search(r"at line (\d+)", str(error))
        number = min(int(found[1]), len(lines)) if found else len(lines)
        reason = re.sub(r" \(at .*", "", str(error))
        raise PackError("pack-syntax", line=number, value=lines[number - 1].strip(), reason=reason) from error


def _tidied(source: Source, file: str, value: Any, where: Where = ()) -> Any:
    """With plain keys, and with digests for the names of pictures."""
    if len(where) > MOST_NESTING:
        fail(where, "pack-too-deep", limit=MOST_NESTING)
    if isinstance(value, list):
        return [_tidied(source, file, inner, (*where, index)) for index, inner in enumerate(value)]
    if isinstance(value, dict):
        table: dict[str, Any] = {}
        for key, inner in value.items():
            if plain(key) in table:
                fail((*where, key), "pack-twice", other=_dotted((*where, plain(key))))
            table[plain(key)] = _tidied(source, file, inner, (*where, plain(key)))
        return table
    if isinstance(value, str) and value and where[-1] == "picture":
        return _picture(source, value, where)
    if isinstance(value, str) and value and where[-1] == "icon":
        source.icons.append((value, file, _dotted(where)))
    return value


def _picture(source: Source, name: str, where: Where) -> str:
    """The folders may be left out, where that leaves no doubt."""

    def parts(path: str) -> list[str]:
        return [unaccented(part).casefold() for part in re.split(r"[/\\]", path) if part != "."]

    pictures, wanted = [file for file in source.files if file.lower().endswith(PICTURES)], parts(name)
    found = [file for file in pictures if parts(file) == wanted]
    found = found or [file for file in pictures if parts(file)[-len(wanted) :] == wanted]
    if len(found) > 1:
        fail(where, "pack-which-picture", value=name, known=found)
    if not found:
        short = [file.rpartition("/")[2] for file in pictures]
        fail(where, "pack-no-picture", value=name, near=nearest(name, [*short, *pictures]))
    digest = sha256(source.files[found[0]]).hexdigest()[:32]
    source.pictures[found[0]] = digest
    return digest


def _read_part(source: Source, game: str, names: list[str], shelf: Shelf[Any]) -> None:
    tables: dict[str, Any] = {}
    file_of: dict[Where, str] = {}
    for name in names:
        with _naming(file=name):
            _merge(tables, _tidied(source, name, _parsed(source.files[name])), (), name, file_of)
    pack = Pack(name=source.manifest.name, tables=tables)
    try:
        shelf.admit((pack,))
    except PackError as error:
        error.values["file"] = _file_at(_where(error), file_of) or names[0]
        raise
    source.parts[game], source.labels[game] = pack, dict(shelf.labels(pack.digest))


def _merge(
    into: dict[str, Any], more: dict[str, Any], where: Where, file: str, file_of: dict[Where, str]
) -> None:
    """Several files may add to one table."""
    for key, value in more.items():
        place = (*where, key)
        if key not in into:
            into[key], file_of[place] = value, file
        elif isinstance(value, dict) and isinstance(into[key], dict):
            _merge(into[key], value, place, file, file_of)
        elif place == ("replace",) and isinstance(value, list) and isinstance(into[key], list):
            into[key] += value
        else:
            fail(place, "pack-twice", other=_file_at(place, file_of))


def _file_at(where: Where, file_of: dict[Where, str]) -> str:
    return next((file_of[where[:end]] for end in range(len(where), 0, -1) if where[:end] in file_of), "")

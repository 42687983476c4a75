"""Reading a pack with all its checks: the engine's, and those of its pictures and pictograms."""

from pathlib import Path

import engine
from engine.core.packs import Pack, PackError, plain
from engine.core.packs.model import nearest
from engine.core.packs.source import Source
from game import catalog
from game.errors import one_line
from game.words import _, ngettext

LONGEST_SIDE = 4096


def read(path: Path) -> Source:
    source = engine.read_pack(path)
    if source.icons or source.pictures:
        _check_art(source)
    return source


def _check_art(source: Source) -> None:
    from art import pictures  # here, so that a pack without art needs no graphics library
    from game.packs.pieces import icons

    for icon, file, field in source.icons:
        if plain(icon) not in icons():
            near = nearest(icon, icons().values())
            raise PackError(
                "pack-unknown-icon", path=source.path, file=file, field=field, value=icon, near=near
            )
    for file in source.pictures:
        size = pictures.size_of(source.files[file])
        if size and max(size) > LONGEST_SIDE:
            raise PackError("pack-picture-size", path=source.path, file=file, limit=LONGEST_SIDE)
        if not size or pictures.decode(source.files[file]) is None:
            raise PackError("pack-bad-picture", path=source.path, file=file)


def hold_pictures(source: Source) -> None:
    """Lets the table draw them."""
    if source.pictures:
        from art.pictures import HELD

        HELD.update({digest: source.files[file] for file, digest in source.pictures.items()})


def part_for(game: str, path: Path) -> Pack:
    source = read(path)
    if game not in source.parts:
        raise PackError("pack-other-game", path=path, title=catalog.cover(game).title)
    hold_pictures(source)
    return source.parts[game]


def contents(source: Source) -> str:
    return " · ".join(
        ngettext("{game}: {count} piece", "{game}: {count} pieces", len(labels)).format(
            game=catalog.cover(game).title, count=len(labels)
        )
        for game, labels in source.labels.items()
    )


def check(path: Path) -> str:
    source = read(path)
    verdict = _("{path} is a sound content pack: “{name}”. {contents}.")
    return verdict.format(path=one_line(path), name=source.manifest.name, contents=contents(source))

"""The hall of fame's file, which is described in docs/saves.md."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field

from engine.core.limits import LARGEST_NUMBER, MEGABYTE
from game.errors import one_line
from game.keeping import locked, name_for_damaged, obstacle, write_locked
from game.seating import tidy
from game.settings import Folders
from game.words import _

FORMAT = 1
PLACES = 100
"""In each league. A character's best stays even from below them."""
MOST_BYTES = 8 * MEGABYTE
PATIENCE = 2.0
"""Seconds to wait for another copy of the program to finish writing."""

Word = Annotated[str, AfterValidator(lambda text: tidy(text, 80))]
Number = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
# Every system can turn these into local time.
_EARLIEST, _LATEST = datetime(1970, 1, 2, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


class Entry(BaseModel, frozen=True):
    """One seat of one finished match, which `match` identifies."""

    match: Word
    seat: Number
    game: Word
    league: Word
    name: Word
    character: Word
    score: Number
    won: bool
    time: Annotated[AwareDatetime, Field(ge=_EARLIEST, le=_LATEST)]
    players: Number
    chapter: Number
    options: dict[str, Any]
    code: Word


class _Document(BaseModel):
    format: Annotated[int, Field(ge=FORMAT, le=FORMAT)]
    entries: list[Entry]


class HallError(Exception):
    """Its text is for the player. The file is as it was."""


class _Damaged(Exception):
    pass


class Hall:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice = ""
        """For the player, once a damaged file has been kept aside."""

    @staticmethod
    def of(folders: Folders) -> "Hall":
        return Hall(folders.saves.parent / "hall-of-fame.json")

    def entries(self) -> list[Entry]:
        """Best first."""
        try:
            return self._read()
        except _Damaged:
            return self.enter(())

    def enter(self, newcomers: Sequence[Entry]) -> list[Entry]:
        """Adds those that it has not got, and returns all that it then has."""
        try:
            with locked(self.path, PATIENCE):
                before = self._read_or_set_aside()
                known = {(entry.match, entry.seat) for entry in before}
                fresh = [entry for entry in newcomers if (entry.match, entry.seat) not in known]
                after = list(_worthy(_ranked([*before, *fresh])))
                if after != before:
                    document = _Document(format=FORMAT, entries=after)
                    write_locked(self.path, document.model_dump_json(indent=1).encode())
                return after
        except (OSError, sqlite3.Error) as error:
            raise HallError(
                _("The hall of fame could not be written to {path}: {reason}.").format(
                    path=one_line(self.path), reason=obstacle(error)
                )
            ) from error

    def _read(self) -> list[Entry]:
        try:
            with self.path.open("rb") as file:
                text = file.read(MOST_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            message = _("The hall of fame in {path} cannot be read: {reason}.")
            raise HallError(message.format(path=one_line(self.path), reason=obstacle(error))) from error
        try:
            values = json.loads(text) if len(text) <= MOST_BYTES else None
            if (
                isinstance(values, dict)
                and isinstance(values.get("format"), int)
                and values["format"] > FORMAT
            ):
                message = _("The hall of fame in {path} is a newer Realmtable's, so it is left as it is.")
                raise HallError(message.format(path=one_line(self.path)))
            document = _Document.model_validate(values)
            document.model_dump_json()  # what cannot be written back is damage too
        except (ValueError, RecursionError) as error:
            raise _Damaged from error
        return _ranked(document.entries)

    def _read_or_set_aside(self) -> list[Entry]:
        try:
            return self._read()
        except _Damaged:
            aside = name_for_damaged(self.path)
            self.path.rename(aside)
            message = _("The hall of fame was damaged, so a new one begins. The old file is kept as {path}.")
            self.notice = message.format(path=one_line(aside))
            return []


def _ranked(entries: Iterable[Entry]) -> list[Entry]:
    """Of equal scores, the first to be made stands higher."""
    return sorted(entries, key=lambda entry: (-entry.score, entry.time, entry.seat))


def _worthy(ranked: Iterable[Entry]) -> Iterator[Entry]:
    places, characters = Counter[tuple[str, str]](), set[tuple[str, str, str]]()
    for entry in ranked:
        league = entry.game, entry.league
        places[league] += 1
        if places[league] <= PLACES or (*league, entry.character) not in characters:
            yield entry
        characters.add((*league, entry.character))

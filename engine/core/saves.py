"""Saving and loading matches. The format is described in docs/saves.md."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeAlias

from pydantic import AwareDatetime, Field, TypeAdapter

from engine.core import limits, savefile
from engine.core.errors import IllegalChoice, OptionError, SaveError
from engine.core.events import Entry
from engine.core.game import Game
from engine.core.match import Match
from engine.core.record import Checkpoint, Move, Record

PathLike: TypeAlias = str | os.PathLike[str]
Document: TypeAlias = dict[str, Any]
"""A whole save as plain JSON values."""

FORMAT = 1
UPGRADES: dict[int, Callable[[Document], None]] = {}
"""For each older format, the edit that turns its document into one of the next format."""

_HEADER, _HEAD, _FIRST_HISTORY = range(3)
# Every system can turn these into local time.
_EARLIEST, _LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class SaveHeader:
    """What a list of saves shows. It is never upgraded, so a new field needs a default."""

    game: str
    players: Annotated[int, Field(ge=1, le=limits.LARGEST_NUMBER)]
    notes: dict[str, Any]
    chapter: int
    finished: bool
    time: Annotated[AwareDatetime, Field(ge=_EARLIEST, le=_LATEST)]


class _Mark(NamedTuple):
    """A place in each of a record's growing lists."""

    moves: int = 0
    journal: int = 0
    chapters: int = 0


class Autosave:
    """Keeps a match in one file, writing each time only what has changed."""

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path)
        self._record: Record | None = None
        self._header: Document = {}
        self._written = _Mark()
        self._next_part = _FIRST_HISTORY
        self._copies: dict[Path, tuple[Document, int]] = {}  # the header and the next part of each

    def write(self, match: Match) -> None:
        """Bring the file up to date, wholly or not at all. A different match replaces it."""
        record = match.record
        if not record.checkpoints:
            raise SaveError("save-without-checkpoints")
        header, fixed = _header(match), _fixed(record)
        parts = {_HEADER: header, _HEAD: _head(record, fixed)}
        if record is not self._record or not self._append(record, parts, fixed):
            savefile.create(self.path, FORMAT, parts | {_FIRST_HISTORY: _stretch(record, _Mark(), fixed)})
            self._next_part, self._copies = _FIRST_HISTORY + 1, {}
        self._record, self._header, self._written = record, header, fixed

    def copy_to(self, path: PathLike, reusing: PathLike | None = None) -> None:
        """Keep the file as it was last written. This is much quicker than saving afresh.

        An earlier copy that is no longer wanted may be used up, so that only what is new is copied.
        """
        if reusing is None or not self._renew(Path(reusing), Path(path)):
            savefile.copy(self.path, Path(path))
        self._copies[Path(path)] = self._header, self._next_part

    def _renew(self, old: Path, path: Path) -> bool:
        if old not in self._copies:
            return False
        header, first = self._copies.pop(old)
        parts = [_HEADER, _HEAD, *range(first, self._next_part)]
        return savefile.renew(old, path, self.path, parts, expected=(_HEADER, header))

    def _append(self, record: Record, parts: dict[int, Document], fixed: _Mark) -> bool:
        """Fails if the file was deleted, damaged or replaced since our last header went into it."""
        history = {self._next_part: _stretch(record, self._written, fixed)} if fixed != self._written else {}
        appended = savefile.update(self.path, parts | history, expected=(_HEADER, self._header))
        if appended:
            self._next_part += len(history)
        return appended


def save(match: Match, path: PathLike) -> None:
    """Write a match to one file. If that fails, what the file held before is untouched."""
    Autosave(path).write(match)


def read_header(path: PathLike) -> SaveHeader:
    """Describe a save without loading its game or its history."""
    file = Path(path)
    _, parts = savefile.read(file, FORMAT, count=1)
    with _trusting(file):
        return _HEADERS.validate_python(parts[_HEADER])


def load_match(path: PathLike, find_rules: Callable[[str], Game[Any]], chapter: int | None = None) -> Match:
    file = Path(path)
    version, parts = savefile.read(file, FORMAT)
    with _trusting(file):
        document = _assemble(parts)
        for older in range(version, FORMAT):
            UPGRADES[older](document)
        header = _HEADERS.validate_python(document)
    try:
        rules = find_rules(header.game)
    except OptionError as error:
        raise SaveError("save-unknown-game", path=file, game=header.game) from error
    with _trusting(file):
        record = _record(document, rules)
        _refuse(file, _contradictions(record, rules, len(document["journal"])))
        _refuse(file, [_VAST] if limits.has_vast_number(document["journal"]) else [])
        record.journal = [Entry.from_json(entry, rules.events) for entry in document["journal"]]
        _refuse(file, checkpoint_faults(record.checkpoints[0], record, rules))
        match = Match(rules, record)
        match.notes = header.notes
        _refuse(file, _position_faults(match))
        _refuse(file, rules.journal_faults(match.state, (entry.event for entry in record.journal)))
    if chapter is not None:
        start = next((kept for kept in record.chapters if kept.chapter == chapter), None)
        if start is None:
            raise IllegalChoice("nothing-to-undo")
        with _trusting(file):
            _refuse(file, checkpoint_faults(start, record, rules))
            match.replay_chapter(chapter)
            match.moves_lost = 0
            _refuse(file, _position_faults(match))
    return match


_HEADERS = TypeAdapter(SaveHeader)
_VAST = "a number is out of all proportion"


def _header(match: Match) -> Document:
    chapter, finished = match.rules.chapter(match.state), match.decision is None
    header = SaveHeader(match.game, match.players, match.notes, chapter, finished, datetime.now(UTC))
    joined = {"first_players": match.record.players} if match.players != match.record.players else {}
    return asdict(header) | {"time": header.time.isoformat()} | joined


def _fixed(record: Record) -> _Mark:
    """How much of the record never changes again."""
    oldest = record.checkpoints[0]
    return _Mark(oldest.moves, oldest.entries, record.chapters_up_to(oldest.chapter))


def _head(record: Record, fixed: _Mark) -> Document:
    end = _Mark(len(record.moves), len(record.journal), len(record.chapters))
    return {
        "seed": record.seed,
        "options": record.options,
        "settled": record.settled,
        "checkpoint": _checkpoint(record.checkpoints[0]),
        "lengths": end._asdict(),
        "recent": _stretch(record, fixed, end),
    }


def _stretch(record: Record, start: _Mark, end: _Mark) -> Document:
    return {
        "moves": [_move(move) for move in record.moves[start.moves : end.moves]],
        "journal": [entry.to_json() for entry in record.journal[start.journal : end.journal]],
        "chapters": [_checkpoint(kept) for kept in record.chapters[start.chapters : end.chapters]],
    }


def _move(move: Move) -> Document:
    return {"id": move.id, "automatic": move.automatic, "command": move.command, "digest": move.digest}


def _checkpoint(checkpoint: Checkpoint) -> Document:
    return asdict(checkpoint) | {"state": checkpoint.state.decode()}


def _assemble(parts: list[Document]) -> Document:
    document = parts[_HEADER] | parts[_HEAD]
    stretches = [*parts[_FIRST_HISTORY:], document.pop("recent")]
    lengths = document.pop("lengths")
    for name in _Mark._fields:
        document[name] = [item for stretch in stretches for item in stretch[name]]
        if len(document[name]) != lengths[name]:
            raise ValueError(f"part of the {name} is missing")
    return document


@cache
def record_adapter() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def _record(document: Document, rules: Game[Any]) -> Record:
    fields = document | {"journal": [], "checkpoints": [document["checkpoint"]]}
    fields["players"] = document.get("first_players", document["players"])
    record = record_adapter().validate_python(fields)
    record.options = rules.options_type.model_validate(record.options).model_dump(mode="json")
    return record


def _contradictions(record: Record, rules: Game[Any], entries: int) -> list[str]:
    oldest = record.checkpoints[0]
    starts = [kept for kept in record.chapters if kept.chapter <= oldest.chapter]
    checks = {
        "the number of players does not suit the game": record.players in rules.seats,
        "the moves do not match the position": 0 <= oldest.moves <= record.settled <= len(record.moves),
        "the journal does not match the position": 0 <= oldest.entries <= entries,
        "too many moves follow the position": len(record.moves) - oldest.moves <= limits.MOST_REPLAYED,
        "the days or rounds are out of order": all(
            0 <= early.moves <= late.moves and 0 <= early.entries <= late.entries
            for early, late in pairwise([*starts, oldest])
        )
        and all(0 <= early.chapter < late.chapter for early, late in pairwise(record.chapters)),
    }
    return [fault for fault, holds in checks.items() if not holds]


def checkpoint_faults(checkpoint: Checkpoint, record: Record, rules: Game[Any]) -> list[str]:
    values = json.loads(checkpoint.state)
    if limits.too_deep(values):
        return ["the position is nested too deeply"]
    if limits.has_vast_number(values):
        return [_VAST]
    state = rules.state_adapter.validate_json(checkpoint.state)
    if rules.chapter(state) != checkpoint.chapter:
        return ["the position is from another day or round"]
    options = rules.options_type.model_validate(record.options)
    return rules.misfits(state, record.players, options) or rules.faults(state)


def _position_faults(match: Match) -> list[str]:
    """Also asks for all that a table will, so that rules which fail do so now."""
    if faults := match.rules.faults(match.state):
        return faults
    for seat in (None, *range(match.players)):
        match.view(seat)
    decision, result = match.decision, match.result
    if decision and not (decision.options and decision.seat in range(match.players)):
        return ["nobody can answer the question that is asked"]
    if result and len(result.scores) != match.players:
        return ["the scores are not those of the players"]
    return []


def _refuse(path: Path, faults: list[str]) -> None:
    if faults:
        raise SaveError("save-contradictory", path=path, fault=faults[0])


@contextmanager
def _trusting(path: Path) -> Iterator[None]:
    """Rules may fail in any way on a state that they did not make; the file is then at fault."""
    try:
        yield
    except SaveError:
        raise
    except Exception as error:
        raise SaveError("save-damaged", path=path) from error

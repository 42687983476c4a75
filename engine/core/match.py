"""One game in progress."""

import json
import zlib
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from engine.core.decisions import Decision, Option, Refusal, Rule
from engine.core.dice import Dice
from engine.core.errors import IllegalChoice
from engine.core.events import Event
from engine.core.game import BaseState, Game, Result, Table
from engine.core.journal import Journal
from engine.core.limits import MOST_STEPS
from engine.core.record import Bookmark, Checkpoint, Move, Record

UNRANKED = "unranked"
"""The note that marks a match in which a chapter was played again."""


class Match:
    """Runs a game's steps up to each decision, and keeps what undo and saves need.

    Given a `state`, the match starts from it. Otherwise it resumes from the record's first checkpoint
    and replays the moves since; if the rules no longer agree with one, it stops just before it and
    counts the rest in `moves_lost`. Without `checkpoints` it runs faster, but cannot be undone or saved.
    """

    def __init__(
        self,
        rules: Game[Any],
        record: Record,
        state: BaseState | None = None,
        *,
        checkpoints: bool = True,
        dice: Callable[[str], Dice] = Dice,
    ) -> None:
        self.rules = rules
        self.record = record
        self.notes: dict[str, Any] = {}
        """JSON values that a front end wants saved with the match, such as the players' names."""
        self.moves_lost = 0
        self._keeps_checkpoints = checkpoints
        self._dice = dice
        self._rule: Rule[None] | None = None
        self._decision: Decision | None = None
        self._heard: dict[int | None, tuple[int, list[Event]]] = {}
        if state is None:
            self._resume()
        else:
            self._begin(state)

    @property
    def game(self) -> str:
        return self.record.game

    @property
    def players(self) -> int:
        return self.rules.players(self.state, self.record.players)

    @property
    def seed(self) -> int:
        return self.record.seed

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.record.options)

    @property
    def state(self) -> Any:
        """The state with all its secrets, for saves and tests. Players get views."""
        return self._table.state

    @property
    def decision(self) -> Decision | None:
        return self._decision

    @property
    def result(self) -> Result | None:
        return None if self._decision else self.rules.result(self.state)

    @property
    def commands(self) -> tuple[str, ...]:
        return self.rules.commands(self.state) if self._decision else ()

    @property
    def chapter(self) -> int:
        return self.rules.chapter(self.state)

    @property
    def ranked(self) -> bool:
        return not self.notes.get(UNRANKED)

    @property
    def can_undo(self) -> bool:
        return self._last_deliberate() is not None

    def view(self, seat: int | None) -> Any:
        """All that a seat has learned; for `None`, what everyone knows."""
        return self.rules.view(self.state, seat)

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """The journal as a seat knows it, less its first `since` events."""
        heard = self._heard_by(seat)
        return tuple(heard[since:] if since else heard)

    def journal(self, seat: int | None) -> Journal:
        """The same as `events`, without copying those that undo can no longer reach."""
        heard, record = self._heard_by(seat), self.record
        recent = record.journal[record.checkpoints[0].entries :] if self._keeps_checkpoints else ()
        return Journal(heard, len(heard) - sum(entry.known_to(seat) for entry in recent))

    def count_events(self, seat: int | None) -> int:
        return len(self._heard_by(seat))

    def why_not(self, piece: str, place: str | None = None) -> Refusal | None:
        """Why `piece` may not go to `place` (or anywhere, given none), or `None` if it may."""
        decision = self._decision
        if decision is None:
            return Refusal("game-over")
        if any(option.piece == piece and place in (None, option.place) for option in decision.options):
            return None
        return self.rules.why_not(self.state, decision, piece, place)

    def choose(self, option_id: str, *, automatic: bool = False) -> None:
        """Answer the decision. Undo takes an `automatic` answer back with the choice before it."""
        self._play(Move(option_id, automatic))

    def command(self, command: str) -> None:
        """Carry out something that the players have agreed on."""
        self._play(Move(command, command=True))

    def undo(self) -> None:
        """Take back the last deliberate choice and the automatic ones after it."""
        last = self._last_deliberate()
        if last is None:
            raise IllegalChoice("nothing-to-undo")
        self._rewind(last)

    def revise(self, undo_count: int, option_ids: Sequence[str]) -> None:
        """Undo so many times, then make these choices as one; wholly or not at all."""
        if not self._keeps_checkpoints:
            raise IllegalChoice("nothing-to-undo")
        record = self.record
        settled, oldest = record.settled, record.checkpoints[0]
        tail = record.moves[oldest.moves :]
        try:
            for _ in range(undo_count):
                self.undo()
            for index, option_id in enumerate(option_ids):
                # Going on past a roll would let a refusal give its outcome away.
                if record.settled != settled:
                    raise IllegalChoice("not-a-draft", option=option_id)
                self.choose(option_id, automatic=index > 0)
        except IllegalChoice:
            self._replay(oldest, tail, settled)
            raise

    def replay_chapter(self, chapter: int) -> None:
        """Go back to the start of a day or round, whatever has been revealed since."""
        old = self.record
        checkpoint = next((kept for kept in old.chapters if kept.chapter == chapter), None)
        if checkpoint is None:
            raise IllegalChoice("nothing-to-undo")
        # A record's settled past never changes, and an autosave relies on that; so this is a new record.
        self.record = replace(
            old,
            moves=list(old.moves),
            settled=checkpoint.moves,
            journal=list(old.journal),
            checkpoints=[],
            chapters=list(old.chapters),
        )
        self._heard = {}
        self._restore(checkpoint)
        self.notes[UNRANKED] = True

    def bookmark(self) -> Bookmark:
        record, oldest = self.record, self.record.checkpoints[0]
        return Bookmark(record, oldest, tuple(record.moves[oldest.moves :]), record.settled)

    def at(self, bookmark: Bookmark) -> "Match":
        """A separate match as this one then was, even if its rules have since failed in mid-move."""
        match = Match(self.rules, bookmark.cut(), dice=self._dice)
        match.notes = deepcopy(self.notes)
        return match

    def _heard_by(self, seat: int | None) -> list[Event]:
        journal = self.record.journal
        read, heard = self._heard.get(seat, (0, []))
        heard += [entry.event for entry in journal[read:] if entry.audience is None or seat in entry.audience]
        self._heard[seat] = len(journal), heard
        return heard

    def _cut_journal(self, length: int) -> None:
        journal = self.record.journal
        for seat, (read, heard) in self._heard.items():
            del heard[len(heard) - sum(entry.known_to(seat) for entry in journal[length:read]) :]
            self._heard[seat] = min(read, length), heard
        del journal[length:]

    def _last_deliberate(self) -> int | None:
        moves = self.record.moves
        if self._keeps_checkpoints:
            for index in range(len(moves) - 1, self.record.settled - 1, -1):
                if not moves[index].automatic:
                    return index
        return None

    def _begin(self, state: BaseState) -> None:
        self._table = Table(state, self.seed, self.record.journal, self._dice)
        self._rule = None
        self._advance(None)
        self._table.take_revealed()

    def _play(self, move: Move) -> None:
        record, asked = self.record, self._decision
        if asked is None:
            raise IllegalChoice("game-over", option=move.id)
        option = None if move.command else asked.option(move.id)
        if option is None and not (move.command and move.id in self.commands):
            raise IllegalChoice("not-an-option", option=move.id)
        first_entry = len(record.journal)
        record.moves.append(move)
        if option is not None:
            self._advance(option)
        elif self.rules.obey(self._table, move.id):
            self._rule = None
            self._advance(None)
        handed_over = self._decision is None or self._decision.seat != asked.seat
        if self._table.take_revealed() or handed_over or move.command:
            record.settled = len(record.moves)
        if self._keeps_checkpoints:
            record.moves[-1] = Move(move.id, move.automatic, move.command, self._digest(first_entry))
            while len(record.checkpoints) > 1 and record.checkpoints[1].moves <= record.settled:
                del record.checkpoints[0]

    def _advance(self, answer: Option | None) -> None:
        """Run to the next decision, or to the end of the game."""
        table = self._table
        last_step = table.state.steps_taken + MOST_STEPS
        while self._rule is not None or table.state.agenda:
            if self._rule is None:
                if table.state.steps_taken > last_step:
                    raise RuntimeError("the rules run on without asking anything")
                if self._keeps_checkpoints:
                    self._checkpoint()
                self._rule = self.rules.run(table, table.next_step())
                # Most steps ask nothing, and `next` ends those without the cost of an exception.
                if self._rule is not None and (decision := next(self._rule, None)) is not None:
                    self._decision = decision
                    return
                self._rule = None
                continue
            try:
                self._decision = next(self._rule) if answer is None else self._rule.send(answer)
            except StopIteration:
                self._rule = None
            else:
                return
        self._decision = None
        if self._keeps_checkpoints:
            self._checkpoint()

    def _checkpoint(self) -> None:
        """One checkpoint per move is enough, as the steps between moves replay themselves."""
        record, chapter = self.record, self.rules.chapter(self.state)
        new_chapter = not record.chapters or record.chapters[-1].chapter != chapter
        new_move = not record.checkpoints or record.checkpoints[-1].moves != len(record.moves)
        if new_chapter or new_move or not self.state.agenda:
            state = self.rules.state_adapter.dump_json(
                self.state, exclude_defaults=self.rules.is_large(self.state)
            )
            checkpoint = Checkpoint(state, len(record.moves), len(record.journal), chapter)
            if checkpoint not in record.checkpoints[-1:]:
                record.checkpoints.append(checkpoint)
            if new_chapter:
                record.chapters.append(checkpoint)

    def _digest(self, first_entry: int) -> str:
        # Defaults are left out so that giving an event a new field does not disown older saves.
        told = [entry.essence() for entry in self.record.journal[first_entry:]]
        return f"{zlib.crc32(json.dumps(told, sort_keys=True).encode()):08x}"

    def _restore(self, checkpoint: Checkpoint) -> None:
        record = self.record
        del record.moves[checkpoint.moves :]
        self._cut_journal(checkpoint.entries)
        earlier = [kept for kept in record.checkpoints if kept.moves < checkpoint.moves]
        record.checkpoints[:] = [*earlier, checkpoint]
        del record.chapters[record.chapters_up_to(checkpoint.chapter) :]
        self._begin(self.rules.state_adapter.validate_json(checkpoint.state))

    def _replay(self, checkpoint: Checkpoint, moves: Sequence[Move], settled: int) -> None:
        self.record.settled = settled = min(settled, checkpoint.moves + len(moves))
        self._restore(checkpoint)
        for move in moves:
            self._play(move)
        self.record.settled = settled

    def _rewind(self, length: int) -> None:
        record = self.record
        checkpoint = next(kept for kept in reversed(record.checkpoints) if kept.moves <= length)
        self._replay(checkpoint, record.moves[checkpoint.moves : length], record.settled)

    def _resume(self) -> None:
        record = self.record
        oldest, settled = record.checkpoints[0], record.settled
        saved = record.moves[oldest.moves :]
        record.settled = oldest.moves
        self._restore(oldest)
        for index, move in enumerate(saved):
            if not self._still_plays(move):
                self.moves_lost = len(saved) - index
                self._replay(oldest, saved[:index], settled)
                return
        record.settled = max(record.settled, settled)

    def _still_plays(self, move: Move) -> bool:
        offered = (
            move.id in self.commands if move.command else self._decision and self._decision.option(move.id)
        )
        if offered:
            self._play(move)
        return bool(offered) and self.record.moves[-1].digest == move.digest

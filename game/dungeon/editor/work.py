"""The adventure being edited: its history, its file, and what is to be said about it."""

import os
from pathlib import Path
from typing import Any

from engine import ContentError
from engine.dungeon.adventures import files, review
from engine.dungeon.adventures.appraisal import Appraisal, appraise
from engine.dungeon.adventures.homemade import Draft, Homemade
from engine.dungeon.combat.content import HEROES
from game.dungeon.editor.pieces import Piece, pieces_of

MOST_UNDONE = 500
USUAL_PARTY = 3
NEW_HERO = min(hero.value for hero in HEROES.values())


class Work:
    """A change goes to the file at once, but a run of them only when it pauses: see `pending`."""

    def __init__(self, adventure: Homemade, path: Path) -> None:
        self.path = path
        self.heroes, self.party_value = USUAL_PARTY, USUAL_PARTY * NEW_HERO
        """The party against which it is measured, and with which it is tried."""
        self.failure: ContentError | None = None
        self.saved = os.path.exists(path)
        self.pending = False
        """There are changes that it has not yet tried to save."""
        self.version = 0
        self._past: list[Homemade] = []
        self._future: list[Homemade] = []
        self._run: object = None
        self.adventure = adventure
        self._review()
        self._take(adventure)

    @property
    def sheet(self) -> Draft:
        return self.adventure.sheet

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, run: object = None, **changes: Any) -> None:
        """Changes of one `run`, such as the letters of a title, are undone together."""
        changed = self.adventure.model_copy(update=changes)
        if changed == self.adventure:
            return
        if run is None or run != self._run:
            self._past = [*self._past[1 - MOST_UNDONE :], self.adventure]
        self._future, self._run = [], run
        self._take(changed)
        self.pending = True
        if run is None:
            self.save()

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def measure_against(self, heroes: int, party_value: int | None = None) -> None:
        self.heroes, self.party_value = heroes, party_value or heroes * (self.party_value // self.heroes)
        self._review()
        self.version += 1

    def save(self) -> bool:
        self.pending = False
        try:
            files.write(self.adventure, self.path)
        except ContentError as error:
            self.failure = error
        else:
            self.failure = None
        self.saved = self.failure is None
        return self.saved

    def _step(self, source: list[Homemade], other: list[Homemade]) -> None:
        if source:
            other.append(self.adventure)
            self._run = None
            self._take(source.pop())
            self.save()

    def _take(self, adventure: Homemade) -> None:
        last, self.adventure = self.adventure, adventure
        if adventure.sheet is not last.sheet:
            self._review()
        self.faults = self._sheet_faults + review.text_faults(adventure)
        self.version += 1

    def _review(self) -> None:
        self.pieces: list[Piece] = pieces_of(self.sheet)
        self._sheet_faults = review.sheet_faults(self.sheet)
        self.appraisal: Appraisal = appraise(self.sheet, self.heroes, self.party_value)

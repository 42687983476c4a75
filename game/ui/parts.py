"""Parts of a screen that are recorded once, and replayed for as long as they would come out the same."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import pygame

from art.studio import Studio
from game.ui.easel import Painted
from game.ui.gestures import Hotkey
from game.ui.layers import Layer
from game.ui.motion import Motion
from game.ui.regions import Action, Region
from game.ui.stage import Stage
from game.ui.watch import Reads

T = TypeVar("T")
_LONGEST_WAIT = 3  # frames for which a patient part may put off being drawn
_LONGEST_STALE = 30  # frames for which it may show its old picture


@dataclass(slots=True)
class _Recording:
    key: object
    reads: Reads
    touched: object  # how the pointer stood to its regions
    result: Any
    layers: list[Layer]
    painted: Painted
    texts: list[str]
    regions: dict[str, Region]
    hotkeys: dict[Hotkey, Action]
    inner: dict[Hashable, "_Recording"]
    modal: bool
    whole: bool  # no sprite is missing from its picture
    waited: int = 0
    stale: int = 0


class Parts(Stage):
    def __init__(self, studio: Studio, motion: Motion) -> None:
        super().__init__(studio, motion)
        self.replays = True  # without, every part is drawn afresh; tests compare the two
        self._recordings: dict[Hashable, _Recording] = {}
        self._earlier: dict[Hashable, _Recording] = {}

    def _begin(self, surface: pygame.Surface, scale: float) -> None:
        super()._begin(surface, scale)
        if self.replays:
            self._recordings, self._earlier = {}, self._recordings

    def forget_gestures(self) -> None:
        super().forget_gestures()
        self._recordings.clear()
        self._earlier.clear()

    def part(self, name: Hashable, key: object, draw: Callable[[], T], patient: bool = False) -> T:
        """Calls `draw`, or replays what it drew, named and returned in the last frame.

        `key` holds all that `draw` reads, apart from the toolkit and whatever only a gesture can change. It
        is compared with `==`, so nothing in it may be changed in place. A `patient` part lets a busy frame
        go by, and keeps its old picture until the new one is wholly painted.
        """
        if self._offscreen or not self.replays:
            return draw()
        key = key, self._gestures.deeds, self.visible, self.rect, self.scale
        recording = self._earlier.pop(name, None)
        patient = patient and not self.ration.lifted
        if recording is None:
            recording = self._record(key, draw, None, patient)
        elif recording.key != key or not self._holds(recording):
            if patient and self._can_wait(recording):
                recording = self._put_off(recording)
            else:
                recording = self._record(key, draw, recording, patient)
        self._recordings[name] = recording
        self._replay(recording)
        result: T = recording.result
        return result

    def _holds(self, recording: _Recording) -> bool:
        return recording.touched == self._touching(recording.reads.ids) and recording.reads.still_hold()

    def _touching(self, ids: set[str]) -> object:
        gestures = self._gestures
        states = *gestures.appearance(), gestures.pressed, self._flight and self._flight.id
        targets = gestures.held.piece.targets if gestures.held and gestures.held.piece else ()
        return [state if state in ids else None for state in states], ids.intersection(targets)

    def _can_wait(self, recording: _Recording) -> bool:
        busy = self.ration.spent if recording.stale else self.ration.late
        return busy and self._seen and recording.whole and recording.waited < _LONGEST_WAIT

    def _put_off(self, recording: _Recording) -> _Recording:
        recording.reads.still_hold()
        self.ration.owe(urgent=False)
        return replace(recording, reads=replace(recording.reads, spoiled=True), waited=recording.waited + 1)

    def _record(
        self, key: object, draw: Callable[[], object], old: _Recording | None, patient: bool
    ) -> _Recording:
        drawn = self._layers, self._painted, self.texts, self._regions, self._hotkeys, self._modal
        outer = self._watch.reads, self._recordings, self._earlier, self.dirty
        self._layers, self._painted, self.texts, self._regions, self._hotkeys = [], {}, [], {}, {}
        self._watch.reads = reads = Reads()
        self._recordings, self._earlier = {}, dict(old.inner) if old else {}
        self.dirty = self._modal = False
        owed, missing = self.ration.owed, self.ration.missing
        try:
            result = draw()
            reads.ids.update(self._regions)
            reads.spoiled |= self.dirty or self.ration.owed != owed
            new = _Recording(
                key, reads, self._touching(reads.ids), result, self._layers, self._painted, self.texts,
                self._regions, self._hotkeys, self._recordings, self._modal, self.ration.missing == missing,
            )  # fmt: skip
        finally:
            self._layers, self._painted, self.texts, self._regions, self._hotkeys, self._modal = drawn
            self._watch.reads, self._recordings, self._earlier, was_dirty = outer
            self.dirty |= was_dirty
        if patient and not new.whole and old and old.whole and old.stale < _LONGEST_STALE:
            new.layers, new.painted, new.whole, new.stale = old.layers, old.painted, True, old.stale + 1
            self.ration.excuse(self.ration.missing - missing)
        return new

    def _replay(self, recording: _Recording) -> None:
        if recording.modal:
            self._shut_out()
        self._layers += recording.layers
        self._painted.update(recording.painted)
        self.texts += recording.texts
        for repeated in self._regions.keys() & recording.regions.keys():
            del self._regions[repeated]
        self._regions.update(recording.regions)
        self._hotkeys.update(recording.hotkeys)
        if self._watch.reads:
            self._watch.reads.take_in(recording.reads)

"""Picks events out of a journal without reading it all again after each choice."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from engine import Event


class Sieve:
    def __init__(self, wanted: Callable[[Event], bool]) -> None:
        self._wanted = wanted
        self._known: dict[int | None, tuple[Sequence[Event], list[int], list[Event]]] = {}

    def sift(self, viewer: int | None, events: Sequence[Event]) -> list[Event]:
        """A journal changes only at its end, and what is played again after an undo is new objects.

        The answer is not a copy: it holds until this viewer's journal is sifted again.
        """
        old, places, kept = self._known.get(viewer, ((), [], []))
        same = min(len(old), len(events))
        while same and old[same - 1] is not events[same - 1]:
            same -= 1
        sound = bisect_left(places, same)
        recent = events[same:]
        new = [place for place, event in enumerate(recent, same) if self._wanted(event)]
        places[sound:], kept[sound:] = new, [recent[place - same] for place in new]
        self._known[viewer] = events, places, kept
        return kept

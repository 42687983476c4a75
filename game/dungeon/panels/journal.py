"""The journal, in which the single steps of a walk are told as one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from engine import Event
from engine.dungeon.campaign.events import WeekBegan
from engine.dungeon.dark.content import CARDS
from engine.dungeon.events import Moved, TurnBegan
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.panels.news import dark_card_note
from game.ui import Hint, Ui
from game.ui.journal import Chronicler, Line, Seats


class Walks(Sequence[Any]):
    """The first `told` events. A walk's last step holds the whole path, and its other steps are None."""

    def __init__(self, events: Sequence[Event], told: int) -> None:
        self._events, self._told = events, min(told, len(events))

    def __len__(self) -> int:
        return self._told

    def __getitem__(self, index: Any) -> Any:
        last = self._events[index]
        if not isinstance(last, Moved):
            return last

        def is_step(event: Event) -> bool:
            return isinstance(event, Moved) and (event.who, event.how) == (last.who, last.how)

        if index + 1 < self._told and is_step(self._events[index + 1]):
            return None
        steps: list[Any] = [*takewhile(is_step, (self._events[at] for at in range(index, -1, -1)))]
        return replace(last, path=tuple(square for step in reversed(steps) for square in step.path))


def _line(event: Event | None, seats: Seats) -> Line | None:
    return None if event is None else words.journal_line(event, seats)


def _link(_event: Event, line: Line) -> tuple[str, Hint]:
    return line.rule, _("Click to read the rule.") if line.rule else None


def _card(ui: Ui, event: Event) -> Hint:
    card = getattr(event, "card", "")
    return partial(dark_card_note, ui, card) if card in CARDS else None


CHRONICLER = Chronicler(_line, (TurnBegan, WeekBegan), _link, _card)

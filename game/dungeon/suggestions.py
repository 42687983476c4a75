"""A suggestion in words, and the pieces and places that it concerns."""

from collections.abc import Iterator

from engine import Decision, Option
from engine.dungeon.terms import is_square
from engine.dungeon.views import View
from game.computer import Suggestion
from game.dungeon import words
from game.dungeon.choices import gesture_for, region_of
from game.screens.suggesting import Wording
from game.words import _


def wording(suggestion: Suggestion) -> Wording:
    view, steps = suggestion.view, suggestion.steps
    lines = tuple(_sentence(decision, option) for decision, option in steps)
    return Wording(lines, frozenset(mark for step in steps for mark in _marks(view, *step)))


def _sentence(decision: Decision, option: Option) -> str:
    if option.verb == "move":
        return _("Move to the marked square")
    if option.verb == "march":
        return _("Walk the party to the marked square")
    label = words.option_label(decision, option)
    return _("{deed} (the marked square)").format(deed=label) if is_square(option.place or "") else label


def _marks(view: View, decision: Decision, option: Option) -> Iterator[str]:
    yield from filter(None, gesture_for(view, decision, option))
    if option.place:
        yield region_of(view, option.place)

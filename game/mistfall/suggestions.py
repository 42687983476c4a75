"""A suggestion in words, and the pieces and places that it concerns."""

from collections.abc import Iterator

from engine import Option
from game.computer import Suggestion
from game.mistfall import words
from game.mistfall.context import CARD, ENEMY, region_of
from game.screens.suggesting import Wording


def wording(suggestion: Suggestion) -> Wording:
    view = suggestion.view
    lines = tuple(words.option_label(decision, option, view) for decision, option in suggestion.steps)
    return Wording(lines, frozenset(mark for _asked, option in suggestion.steps for mark in _marks(option)))


def _marks(option: Option) -> Iterator[str]:
    yield from (f"act:{option.id}", f"{CARD}{option.piece}", f"{ENEMY}{option.piece}")
    if option.verb == "buy":
        yield "feats"
    elif option.place and option.verb in ("play", "go", "scout", "tie", "give", "trade", "devote", "degrade"):
        yield region_of(option.place)

"""A suggestion in words, and the pieces and places that it concerns."""

from collections.abc import Iterator

from engine import Decision, Option
from engine.kingdom.board import is_centre, spot_of
from engine.kingdom.views import View
from game.computer import Suggestion
from game.kingdom import words
from game.kingdom.board.laying import CELL
from game.kingdom.board.moving import SPOT, SQUARE
from game.kingdom.language import _
from game.screens.suggesting import Wording


def wording(suggestion: Suggestion) -> Wording:
    lines = tuple(_sentence(decision, option, suggestion.view) for decision, option in suggestion.steps)
    return Wording(lines, frozenset(mark for _asked, option in suggestion.steps for mark in _marks(option)))


def _sentence(decision: Decision, option: Option, view: View) -> str:
    if option.verb == "lay":
        return _("Lay the tile on the marked space")
    if option.verb != "move":
        return words.option_label(decision, option)
    square = option.place or ""
    if not (option.detail("site") and is_centre(square)):
        return _("Go to the marked square")
    lying = view.tokens.get(spot_of(square))
    place = lying.token if lying and lying.face_up and lying.token else view.tiles[spot_of(square)].site
    return _("Go to: {place}").format(place=words.name(place))


def _marks(option: Option) -> Iterator[str]:
    yield from (f"act:{option.id}", f"card:{option.piece}", f"ware:{option.piece}")
    yield from (f"{prefix}{option.place}" for prefix in (CELL, SPOT))
    if option.verb in ("move", "tunnel"):
        yield f"{SQUARE}{option.place}"

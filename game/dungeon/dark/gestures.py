"""The regions behind the screen, and which of them make each choice."""

from engine import Option
from engine.dungeon.human.state import ANYWHERE, DISCARDS, SECTION, Scheme
from engine.dungeon.terms import is_square
from engine.dungeon.views import View

SCHEMES = frozenset(Scheme)
CARD, RECRUIT, WELL = "card:", "recruit:", "well:"


def piece_of(option: Option) -> str:
    return (RECRUIT if option.verb == "buy" else CARD) + str(option.piece)


def region_of(view: View, place: str) -> str:
    """Even in what the heroes have yet to see."""
    board = view.secrets.board if view.secrets else view.board
    if place in (ANYWHERE, DISCARDS):
        return WELL + place
    if place.startswith(SECTION):
        return place
    if is_square(place):
        return "square:" + place
    return ("figure:" if place in view.figures else "door:" if board.door(place) else "fixture:") + place


def place_in(region: str) -> str:
    return region if region.startswith(SECTION) else region.partition(":")[2]

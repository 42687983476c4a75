"""What a game tells the shared screens about itself. Its texts arrive translated."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game import catalog
from game.ui import Point, Ui

Options = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Measure:
    """Something that the chart can show. `key` is that of the engine's `Progress`."""

    key: str
    label: str
    note: str


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    colour: str


@dataclass(frozen=True, slots=True)
class Aftermath:
    """The options handed to it may come from a file that anyone has edited."""

    measures: Sequence[Measure]
    characters: Mapping[str, Character]
    emblem: Callable[[Ui, str, Point, float], object]  # draws a character's, of a size
    played_by: Callable[[Any], Sequence[str | None]]  # each seat's last character, from the public view
    league: Callable[[Options], str]
    """Scores are compared only within one. The full game's is "". It is also given `players`, `chapter`."""
    name_league: Callable[[str], str]
    describe: Callable[[Options, int], str]  # a game's length and options, given its last chapter
    number: Callable[[float], str]
    chapter_word: str  # what the chart's axis counts
    play_again: str  # the label of the button that deals the same game
    other_chapter_word: Callable[[Options], str] = lambda options: ""  # with options that change it
    own_character: Callable[[Options, int], str | None] = lambda options, seat: None
    """A seat's character, if its player made it. `characters` answers for it, but does not list it."""
    listed_as: Callable[[str], str] = str
    """The one of `characters` of which a character is a copy, or else itself."""


def aftermath_of(game: str) -> Aftermath:
    found: Aftermath = catalog.part(game, "aftermath").AFTERMATH
    return found

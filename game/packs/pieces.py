"""How the pieces of packs look. Their names and texts are in LABELS, and never go through `_`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from art.pictograms import pictogram_names
from art.staging import Look
from engine.core.packs import LABELS, plain

if TYPE_CHECKING:
    from game.reference.entries import Picture


class Page(NamedTuple):
    """A piece in the reference, under its name and over its own text. All of it is plain text."""

    kind: str
    picture: "Picture | None"
    paragraphs: Sequence[str]
    topics: Sequence[str] = ()  # entries of the game's book to see also


@cache
def icons() -> dict[str, str]:
    """Every pictogram, by its `plain` name."""
    return {plain(name): name for name in sorted(pictogram_names())}


def look_of(piece: str, usual: Look) -> Look:
    """`usual` is that of its kind, and supplies whatever the pack does not give."""
    label = LABELS[piece]
    look = replace(usual, colour=label.colour or usual.colour, picture=label.picture)
    return replace(look, icon=icon, props="") if (icon := icons().get(plain(label.icon))) else look

"""10.D.3.5: a missile goes through a character's armor, and leaves it whole."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.realm.content import ITEMS
from engine.realm.terms import Weight


class Passage(NamedTuple):
    """The `harm` left after the `pierced` pieces. Where one has `stopped` it, it may still wound."""

    harm: Weight
    pierced: tuple[str, ...]
    stopped: str | None = None
    wounds: bool = False


def through(layers: Sequence[str], harm: Weight) -> Passage:
    """10.D.3.5.1-2: each piece that it exceeds takes a level. Matching the innermost piece is a wound."""
    for count, item in enumerate(layers):
        armor = ITEMS[item].armor
        assert armor
        if harm <= armor.toughness:
            return Passage(harm, tuple(layers[:count]), item, harm == armor.toughness and item == layers[-1])
        harm = Weight(harm - 1)
    return Passage(harm, tuple(layers))

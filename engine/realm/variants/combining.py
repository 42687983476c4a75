"""10.E.7: what is done differently when two or three sets are combined.

Most of the rule needs no code here, since each copy refers only to its own set's pieces: see `copying`.
"""

from collections.abc import Mapping, Sequence
from typing import Protocol

from engine.core.dice import Dice
from engine.realm.content import CONTENT, GROUPS, ITEMS, kind_of
from engine.realm.sets import in_sets, original, set_of

_UNMIXED = ("spear",)


class Rolled(Protocol):
    """A state or a view."""

    @property
    def prowling(self) -> Sequence[int]: ...

    @property
    def prowling_apart(self) -> Sequence[Sequence[int]]: ...


def rows_for(scene: Rolled, piece: str) -> Sequence[int]:
    """10.E.7.5: the rows that prowl on the Setup Card of the set that a piece belongs to."""
    return rows_of_set(scene, set_of(piece)) if scene.prowling_apart else scene.prowling


def rows_of_set(scene: Rolled, number: int) -> Sequence[int]:
    return scene.prowling_apart[number - 2] if scene.prowling_apart and number > 1 else scene.prowling


def is_at(dwellings: Mapping[str, str], kind: str, clearing: str) -> bool:
    """Whether any set's dwelling of this kind is in the clearing."""
    return any(place == clearing and original(name) == kind for name, place in dwellings.items())


def mix_counters(piles: dict[str, list[str]], realms: int, dice: Dice) -> None:
    """10.E.7.3.1-2: the natives' weapons, and their horses, are dealt out among their like in every set."""
    for group in GROUPS if realms > 1 else ():
        boxes = [piles[name] for name in in_sets([group], realms)]
        for sort in ("weapon", "horse"):
            spots = [
                (box, index)
                for box in boxes
                for index, item in enumerate(box)
                if kind_of(item) in CONTENT.equipment and ITEMS[item].kind == sort
                if kind_of(item) not in _UNMIXED
            ]
            for (box, index), item in zip(spots, dice.shuffled(box[at] for box, at in spots), strict=True):
                box[index] = item

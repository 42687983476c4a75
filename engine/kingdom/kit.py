"""What a hero's cards add up to. Each boon changes one answer, so no procedure names a card."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from engine.kingdom.content import CARDS
from engine.kingdom.terms import BASE_DICE, GEAR, MOST_ITEMS, Boon

NEVER = 7
"""A roll that no die reaches."""
CEILING = {"dice": 6, "rerolls": 2, "cancel": 1, "stride": 6, "move_dice": 2, "free_spells": 2}
"""What the cards of packs can add up to, so that every duel can end and the odds stay quick to work out."""
MOST_BOOSTS = 2


class Kit(NamedTuple):
    dice: int = BASE_DICE
    rerolls: int = 0
    boosts: tuple[int, ...] = ()
    save: int = NEVER
    block: int = NEVER
    cancel: int = 0
    flee: int = 0
    stride: int = 0
    move_dice: int = 1
    most_items: int = MOST_ITEMS
    mend: int = 0
    free_spells: int = 0


class Bearer(Protocol):
    """A hero, in the state or in a view."""

    @property
    def cards(self) -> tuple[str, ...]: ...
    @property
    def active(self) -> tuple[str, ...]: ...
    @property
    def legend(self) -> str | None: ...


def _add(had: int, amount: int) -> int:
    return had + amount


_BOONS: dict[Boon, tuple[str, Callable[[Any, int], Any]]] = {
    Boon.DICE: ("dice", _add),
    Boon.REROLL: ("rerolls", _add),
    Boon.BOOST: ("boosts", lambda had, amount: (*had, amount)),
    Boon.SAVE: ("save", min),
    Boon.BLOCK: ("block", min),
    Boon.CANCEL: ("cancel", _add),
    Boon.FLEE: ("flee", _add),
    Boon.STRIDE: ("stride", _add),
    Boon.PATHFIND: ("move_dice", _add),
    Boon.CARRY: ("most_items", _add),
    Boon.MEND: ("mend", _add),
    Boon.FREE_SPELL: ("free_spells", _add),
}


def kit_of(hero: Bearer) -> Kit:
    return kit_from(hero.cards, hero.active, hero.legend)


@lru_cache(maxsize=2048)
def kit_from(cards: tuple[str, ...], active: tuple[str, ...], legend: str | None) -> Kit:
    answers = Kit()._asdict()
    for card in (*cards, legend) if legend else cards:
        if CARDS[card].kind not in GEAR or card in active:
            for boon, amount in CARDS[card].gives.items():
                name, combine = _BOONS[boon]
                answers[name] = combine(answers[name], amount)
    answers |= {name: min(most, answers[name]) for name, most in CEILING.items()}
    if len(answers["boosts"]) > MOST_BOOSTS:
        answers["boosts"] = tuple(sorted(answers["boosts"])[-MOST_BOOSTS:])
    return Kit(**answers)

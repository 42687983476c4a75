"""What cards, counters and lives are worth, all in gold."""

from collections.abc import Mapping
from functools import lru_cache
from math import log
from typing import NamedTuple

from engine.kingdom.content import ARCHETYPES, CARDS, DEED_OF
from engine.kingdom.kit import kit_from
from engine.kingdom.prices import resale_of
from engine.kingdom.terms import GEAR, Deed, Kind
from engine.kingdom.views import HeroView

OBJECT = 650
"""Its five points, and something for keeping it from a rival."""
HEART = 22
SPIRIT = 30
_MIGHT = 450
"""For each factor of e by which a hero outlasts a guardian."""
_HEARTS_SAVED = {Deed.HEAL: 2.0, Deed.WARD: 1.7, Deed.SMITE: 1.4, Deed.HEX: 1.2, Deed.EMPOWER: 1.0}
_HEARTS_SAVED |= {Deed.SHARPEN: 1.0, Deed.RETRY: 0.4}
"""By one spirit counter, against a guardian."""
_HANDY = {Deed.LEAP: 50, Deed.HASTE: 25, Deed.ESCAPE: 30, Deed.RESTORE: 20, Deed.DISGUISE: 10}
_LOOT = {Deed.GOLD: 1.0, Deed.GAMBLE: 0.5, Deed.ITEMS: 105, Deed.SPELLS: 80, Deed.TREASURES: 65, Deed.SCRY: 2}
_LOOT |= {Deed.PICK_ITEM: 180, Deed.PICK_GEAR: 220, Deed.PICK_SPELL: 120, Deed.WOUND: -HEART}
"""For each of the amount."""


class Holder(NamedTuple):
    """All that the use of a card depends on."""

    cards: tuple[str, ...]
    archetype: str | None


def loot_worth(loot: Mapping[Deed, int]) -> float:
    return sum([_LOOT.get(deed, 0) * amount for deed, amount in loot.items()])


def best_gear(cards: tuple[str, ...]) -> tuple[str, ...]:
    by_kind = {CARDS[card].kind: card for card in sorted(cards, key=lambda card: CARDS[card].price)}
    return tuple(by_kind[kind] for kind in GEAR if kind in by_kind)


@lru_cache(maxsize=4096)
def reserve(cards: tuple[str, ...], singles: int, doubles: int) -> float:
    """The hearts that potions and spells would save in a hard fight."""
    spells = [_HEARTS_SAVED.get(DEED_OF[card], 0) for card in cards if CARDS[card].kind is Kind.SPELL]
    potions = [CARDS[card].does.get(Deed.HEAL, 0) for card in cards if CARDS[card].spent]
    return sum(potions) + max(spells, default=0) * (singles + 1.7 * doubles)


@lru_cache(maxsize=4096)
def _use_of(cards: tuple[str, ...], archetype: str) -> float:
    kit, made = kit_from(cards, best_gear(cards), None), ARCHETYPES[archetype]
    dealt = kit.dice / 3 + 0.28 * kit.rerolls + 0.35 * len(kit.boosts)
    taken = max(0.2, 1.9 * (kit.save - 1) / 6 - 0.85 * (7 - kit.block) / 6)
    # Spirit is seldom full, and potions do not last.
    hearts = made.hearts + 0.6 * reserve(cards, made.singles, made.doubles)
    handy = sum(_HANDY.get(deed, 0) for deed in dict.fromkeys(DEED_OF[c] for c in cards if c in DEED_OF))
    return _MIGHT * log(dealt * hearts / taken) + 60 * min(kit.stride, 2) + 15 * kit.flee + handy


def use_of(hero: HeroView | Holder, card: str) -> float:
    """What the card adds to the hero's other cards, besides its price."""
    others, archetype = tuple([each for each in hero.cards if each != card]), str(hero.archetype)
    return _use_of((*others, card), archetype) - _use_of(others, archetype)


def worth_of(hero: HeroView, card: str) -> float:
    if CARDS[card].kind is Kind.LEGEND:
        return OBJECT
    return resale_of(card) + use_of(hero, card)


def life_worth(hero: HeroView) -> float:
    """What a death would cost: a new hero starts with some gear, and with every heart."""
    return 100 + 1.5 * max(0, hero.score.gold - 150) + (OBJECT if hero.legend else 0)

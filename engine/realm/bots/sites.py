"""What searching a treasure site would bring."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property

from engine.realm.board import clearing_id
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import PHASE, Gain
from engine.realm.bots.valuing import Appraiser
from engine.realm.content import CONTENT, ITEMS
from engine.realm.day.loot import CAIRNS, POOL, has_keys_to, is_shut_vault
from engine.realm.effects import Roll
from engine.realm.map_chits import SITE_CARDS, SITE_CHITS
from engine.realm.odds import total_chances
from engine.realm.sets import original
from engine.realm.terms import Curse, DiceTable, Weight

SEARCHES = 14
"""No site is reckoned with for longer."""
CURSE = 5.0
Pile = tuple[int, int]
"""Large cards, on top of small ones."""


@dataclass(frozen=True, slots=True)
class Site:
    """`gains` are the points that each search in turn should bring, once it is discovered."""

    name: str
    place: str
    discovered: bool
    gains: tuple[float, ...]


def _after_a_search(
    piles: dict[Pile, float], depths: tuple[float, ...]
) -> tuple[dict[Pile, float], float, float]:
    """The piles that may be left, and the chances of having drawn a large card and a small one."""
    after: dict[Pile, float] = defaultdict(float)
    large_drawn = small_drawn = 0.0
    for (large, small), share in piles.items():
        high, low = share * sum(depths[:large]), share * sum(depths[large : large + small])
        large_drawn, small_drawn = large_drawn + high, small_drawn + low
        for pile, part in (
            ((large - 1, small), high),
            ((large, small - 1), low),
            ((large, small), share - high - low),
        ):
            if part > 1e-9:
                after[pile] += part
    return after, large_drawn, small_drawn


@cache
def draws(full: Pile, left: int, depths: tuple[float, ...]) -> tuple[tuple[float, float], ...]:
    """7.5.5c: for each search in turn, the chances of a large card and of a small one.

    Which cards have gone from the pile is not in view, so it is inferred from how many have.
    """
    piles = {full: 1.0}
    for size in range(sum(full) - 1, left - 1, -1):
        smaller = {
            pile: share for pile, share in _after_a_search(piles, depths)[0].items() if sum(pile) == size
        }
        total = sum(smaller.values())
        piles = {pile: share / total for pile, share in smaller.items()}
    chances = []
    for _ in range(SEARCHES):
        piles, large, small = _after_a_search(piles, depths)
        chances.append((large, small))
    return tuple(chances)


class Prospector:
    def __init__(self, situation: Situation, appraiser: Appraiser) -> None:
        self._situation, self._appraiser = situation, appraiser
        self.by_magic = any(effect.magic_sight for effect in situation.effects)
        self.blind = Curse.EYEMIST in situation.who.curses

    @cached_property
    def places(self) -> dict[str, str]:
        """Where the sites lie whose chits he has seen."""
        return {
            values.call: clearing_id(tile, values.clearing or 0)
            for tile, chits in self._situation.view.chits.items()
            for chit in chits.known
            if (values := CONTENT.map_chits[chit.id]).kind == "site"
        }

    @cached_property
    def known(self) -> list[Site]:
        """Those, and the heaps on the ground."""
        situation = self._situation
        sites = [
            Site(name, place, name in situation.own.discoveries, self.gains(name, place))
            for name, place in self.places.items()
        ]
        roads = situation.view.board.roads
        heaps = [
            Site(place, place, True, self.gains(place, place))
            for place in situation.view.piles
            if place in roads
        ]
        caches = [
            Site(name, cache.place, True, self.gains(name, cache.place))
            for name, cache in situation.view.caches.items()
            if name in situation.own.discoveries
        ]
        return [] if self.blind else sites + heaps + caches

    @property
    def unfound(self) -> list[str]:
        return (
            []
            if self.blind
            else [name for name in SITE_CHITS.of(self._situation.view.realms) if name not in self.places]
        )

    def finding(self, place: str) -> float:
        """The chance that a search discovers a site there."""
        chances = self._situation.chances(DiceTable.MAGIC_SIGHT if self.by_magic else DiceTable.LOCATE, place)
        return max(0.01, chances["choice"] + chances["discover_chits"])

    def gains(self, name: str, place: str) -> tuple[float, ...]:
        situation, appraiser = self._situation, self._appraiser
        pile = situation.view.piles[name]
        if not pile or (is_shut_vault(name, situation.view.open_vaults) and not self._opens(name)):
            return (0.0,) * SEARCHES
        if self.by_magic:
            depths: tuple[float, ...] = (situation.chances(DiceTable.MAGIC_SIGHT, place)["treasure_cards"],)
        else:
            depths = tuple(total_chances(situation.effects, Roll(DiceTable.LOOT, place)).values())
            depths = depths[name in situation.view.caches :]  # 10.A.4.3.2: its gold lies on top.
        left = sum(item is None or item.id not in SITE_CARDS for item in pile)
        if box := CONTENT.boxes.get(name):
            full = (box.large + max(0, left - box.large - box.small), box.small)
            large, small = appraiser.unseen("large"), appraiser.unseen("small")
        else:
            values = [appraiser.value(item.id) if item else appraiser.unseen("small") for item in pile]
            full, large, small = (left, 0), sum(values) / len(values), 0.0
            large *= any(item is None or ITEMS[item.id].deck for item in pile) or not self.by_magic
        per_search = PHASE * (original(name) == CAIRNS and not self.by_magic)
        per_card = PHASE * (original(name) == POOL)
        runes = self.runes(name, place) if name in situation.view.spell_backs else 0
        return tuple(
            max(runes * 0.8**turn, high * (large - per_card) + low * (small - per_card) - per_search)
            for turn, (high, low) in enumerate(draws(full, left, depths))
        )

    def _opens(self, vault: str) -> bool:
        situation = self._situation
        pieces = map(situation.who.values_of, situation.who.pieces)
        strong = any(piece.strength is Weight.T for piece in pieces)
        return strong or has_keys_to(vault, situation.who.sources)

    def runes(self, box: str, place: str) -> float:
        """7.5.6: the points that one reading should bring."""
        situation = self._situation
        types = {situation.who.values_of(chit).magic_type for chit in situation.who.chits}
        cards = situation.view.spell_backs.get(box, ())
        learnt = sum(page.source == box for page in situation.own.book)
        new = sum(card in types for card in cards) - (0 if box in ITEMS else learnt)
        if new <= 0:
            return 0
        spell = situation.stakes.worth(Gain(spells=1))
        if self.by_magic:
            return spell * situation.chances(DiceTable.MAGIC_SIGHT, place)["perceive_spell"]
        chances = situation.chances(DiceTable.READING_RUNES, place)
        curse = 0 if any(effect.defies_curses for effect in situation.effects) else CURSE
        return max(0.0, spell * chances["learn_and_awaken"] * new / len(cards) - curse * chances["curse"])

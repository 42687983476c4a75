"""What a belonging is worth: kept for the score, sold, or used."""

from collections.abc import Iterable
from functools import cache, cached_property, partial

from engine.realm.belongings import needs_card
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import Gain
from engine.realm.components import Item
from engine.realm.content import ITEMS, TREASURES
from engine.realm.effects import EFFECTS, Roll
from engine.realm.natives.prices import fame_reward
from engine.realm.sets import original
from engine.realm.terms import Activity, DiceTable
from engine.realm.variants import BASIC_GAME, Variant
from engine.realm.variants.commerce import price_with

DAYS_TO_MARKET = 3
SOLD_IN_THE_END = 0.8
"""Not all that is found reaches a buyer."""
_EXTRA_PHASES = {Activity.MOVE: 0.25, Activity.HIDE: 0.35, Activity.SEARCH: 0.25, None: 0.2}


def _is_in(deck: str, name: str, card: Item) -> bool:
    return card.deck == deck


_DECKS = {deck: TREASURES.series(partial(_is_in, deck)) for deck in ("small", "large", "nested")}


def kept(item: str) -> Gain:
    values = ITEMS[item]
    return Gain(values.great, 0, values.fame, values.notoriety)


def sold(item: str, trader: str, damaged: bool = False, variant: Variant = BASIC_GAME) -> Gain:
    return Gain(fame=fame_reward(item, trader), gold=price_with(variant, item, trader, damaged=damaged))


@cache
def daily_help(item: str) -> float:
    """The points a day that a card's power brings, or costs."""
    values, effect = ITEMS[item], EFFECTS.get(item)
    if values.horse:
        return 0.15
    if not effect or values.use:
        return 0.05 if values.acts_as else 0
    rolls = [Roll(table, "") for table in (DiceTable.HIDE, DiceTable.LOCATE, DiceTable.LOOT)]
    luck = sum(0.2 * effect.one_die(roll) - 0.5 * effect.modifier(roll) for roll in rolls)
    phase = _EXTRA_PHASES.get(effect.extra_phase.activity, 0) if effect.extra_phase else 0
    return luck + phase + 0.3 * effect.improvises - 0.5 * effect.lulls - 0.15 * effect.smokes


class Appraiser:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._stakes, self._days = situation.stakes, situation.days_left
        self._values: dict[str, float] = {}

    def burden(self, item: str) -> float:
        """What it costs to be slowed by an item for the rest of the game."""
        return self._situation.slowing(ITEMS[item].weight) * self._days

    def value(self, item: str) -> float:
        """Of an item that he does not own yet. It is never below nothing, as he can leave it."""
        if item not in self._values:
            self._values[item] = max(0.0, self.net_value(item))
        return self._values[item]

    def net_value(self, item: str, owned: bool = False) -> float:
        values, stakes = ITEMS[item], self._stakes
        if values.weight > self._situation.strength:
            return -1
        without = Gain().plus(kept(item), -owned)
        base = stakes.score_with(without)
        keeping = stakes.score_with(without.plus(kept(item))) - base
        selling = stakes.score_with(without.plus(sold(item, ""))) - base
        selling *= SOLD_IN_THE_END * (self._days > DAYS_TO_MARKET)
        return max(keeping, selling) + daily_help(item) * self._days - self.burden(item)

    def unseen(self, deck: str) -> float:
        """The mean value of a face-down card. A treasure within treasures counts for half of a large one."""
        return self._means[deck]

    @cached_property
    def unseen_cards(self) -> dict[str, list[str]]:
        view = self._situation.view
        seen = {item.id for pile in view.piles.values() for item in pile if item}
        seen.update(item.id for who in view.individuals.values() for item in who.belongings)
        return {
            deck: [card for card in cards.of(view.realms, view.variant.packs) if card not in seen]
            for deck, cards in _DECKS.items()
        }

    @cached_property
    def _means(self) -> dict[str, float]:
        small, large, nested = self.unseen_cards.values()
        share = 1 - len(nested) / max(1, len(large) + len(nested)) / 2
        return {"small": self._mean(small), "large": share * self._mean(large)}

    def _mean(self, cards: Iterable[str]) -> float:
        kinds = list(map(original, cards))
        value_of = {card: self.value(card) for card in dict.fromkeys(kinds)}
        values = [value_of[card] for card in kinds]
        return sum(values) / max(1, len(values))

    def sale(self, trader: str, days_of_use: int) -> tuple[list[str], float]:
        """What he does best to sell to a trader, and the points that it gains him."""
        who, stakes = self._situation.who, self._stakes
        to_come = self._situation.own.plan[len(who.phases) :] if who.planned else ()
        free = (item for item in who.belongings if not any(needs_card(phase, item.id) for phase in to_come))
        stock = {item.id: item for item in free if not item.opened}
        changes = {
            name: sold(name, trader, item.damaged, self._situation.view.variant).plus(kept(name), -1)
            for name, item in stock.items()
        }
        uses = {name: self._use(name, item.active) * days_of_use for name, item in stock.items()}
        basket: list[str] = []
        change, profit = Gain(), 0.0
        while changes:
            before = stakes.score_with(change)
            gains = {
                name: stakes.score_with(change.plus(one)) - before - uses[name]
                for name, one in changes.items()
            }
            best = max(gains, key=gains.__getitem__)
            if gains[best] <= 0.01:
                break
            basket.append(best)
            change, profit = change.plus(changes.pop(best)), profit + gains[best]
        return basket, profit

    def _use(self, item: str, active: bool) -> float:
        """By the day. What counts for the score is kept while he may yet need it."""
        values = ITEMS[item]
        arms = 1.0 if active and (values.weapon or values.armor) else 0
        promise = 0.03 * (values.great + max(0, values.notoriety + values.fame) / 10)
        return arms + promise + daily_help(item) - self.burden(item) / max(1, self._days)

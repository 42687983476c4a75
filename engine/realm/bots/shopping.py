"""What trading and hiring would bring."""

from collections.abc import Sequence

from engine.realm.bots.arms import improvement
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import Gain
from engine.realm.bots.valuing import Appraiser
from engine.realm.content import CONTENT, NATIVES
from engine.realm.natives.prices import fame_reward, wages
from engine.realm.terms import Curse, Purpose, Relationship
from engine.realm.variants.commerce import DEMAND, OFFER, price_with, sale_chances

LAST_DAYS = 2
"""With no more than these left, he sells even his arms."""
TURNED_ON = 1.5
"""Being blocked by natives ends his day, in plain sight."""
HIRED_FOR = 14


class Shopper:
    def __init__(self, situation: Situation, appraiser: Appraiser) -> None:
        self._situation, self._appraiser = situation, appraiser
        self._buys: dict[str, float] = {}
        self._sales: dict[str, tuple[list[str], float]] = {}

    @property
    def gold(self) -> int:
        return 0 if Curse.ASHES in self._situation.who.curses else self._situation.own.gold

    def sale(self, trader: str) -> tuple[list[str], float]:
        days = self._situation.days_left
        if trader not in self._sales:
            ashes = Curse.ASHES in self._situation.who.curses
            self._sales[trader] = (
                ([], 0) if ashes else self._appraiser.sale(trader, days if days > LAST_DAYS else 0)
            )
        return self._sales[trader]

    def selling(self, trader: str) -> float:
        basket, profit = self.sale(trader)
        if not (basket and self._situation.view.variant.commerce):
            return profit
        return self.haggling(trader, basket, profit, self._situation.who.relationships[trader])

    def worth_of(self, basket: Sequence[str], trader: str) -> int:
        variant, things = self._situation.view.variant, self._situation.who.belongings
        return sum(
            price_with(variant, one.id, trader, damaged=one.damaged) for one in things if one.id in basket
        )

    def haggling(self, trader: str, basket: Sequence[str], profit: float, level: Relationship) -> float:
        """10.D.2.2: what a roll should bring, for goods that would bring this `profit` at their price."""
        situation, price, total = self._situation, self.worth_of(basket, trader), 0.0
        a_gold = situation.stakes.worth(Gain(gold=max(1, price))) / max(1, price)
        for (result, change), chance in sale_chances(situation.effects, situation.who.place, level).items():
            keeping = 0 if result == OFFER else -TURNED_ON
            buys = result in (OFFER, DEMAND) and price + change >= 0
            total += chance * (max(keeping, profit + a_gold * change) if buys else keeping)
        return total

    def want(self, item: str, trader: str) -> float:
        """What an item of a trader's is worth to him."""
        situation = self._situation
        fame = situation.stakes.worth(Gain(fame=-fame_reward(item, trader)))
        return max(self._appraiser.value(item), improvement(situation, item)) + fame

    def bargain(
        self, worth: float, price: int, trader: str, clearing: str, purpose: Purpose, level: Relationship
    ) -> float:
        """The points that one roll on the Meeting table should bring."""
        situation, total = self._situation, 0.0
        for (result, times), chance in situation.meeting(clearing, purpose, level).items():
            if result == "boon":
                total += chance * max(0, worth)
            elif result == "price" and price * times <= self.gold:
                total += chance * max(0, worth - situation.stakes.cost(price * times))
            elif result in ("block_battle", "insult", "challenge"):
                total -= chance * TURNED_ON
        return total

    def offer(self, item: str, trader: str, clearing: str) -> float:
        price = price_with(self._situation.view.variant, item, trader)
        level = self._situation.who.relationships[trader]
        if price < 0:  # 10.D.2.1.5: it is his at once, with the gold.
            worth = self.want(item, trader) + self._situation.stakes.worth(Gain(gold=-price))
            return self.bargain(worth, 0, trader, clearing, Purpose.TRADE, level)
        if price * (1 if level is Relationship.ALLY else 2) > self.gold:
            return 0
        return self.bargain(self.want(item, trader), price, trader, clearing, Purpose.TRADE, level)

    def buying(self, trader: str, clearing: str) -> float:
        if trader not in self._buys:
            self._buys[trader] = self._buying(trader, clearing)
        return self._buys[trader]

    def _buying(self, trader: str, clearing: str) -> float:
        """A card that he has not seen may be any small treasure."""
        wares = self._situation.view.piles.get(trader, ())
        known = max((self.offer(item.id, trader, clearing) for item in wares if item), default=0)
        cards = self._appraiser.unseen_cards["small"] if None in wares else []
        hopes = sum(max(0, self.offer(card, trader, clearing)) for card in cards) / max(1, len(cards))
        return max(known, 2 * hopes * wares.count(None))

    def help_of(self, natives: Sequence[str]) -> float:
        """The points that hirelings should bring, by how hard they hit and how much they can take."""
        days = min(HIRED_FOR, self._situation.days_left - 1)
        total = 0.0
        for name in natives:
            native = NATIVES[name]
            harm = max((face.harm or 0) + face.stars for face in (native.light, native.dark))
            total += 0.006 * min(4, harm) * (native.vulnerability + native.armored + bool(native.horse))
        return days * min(0.5, total) / (1 + len(self._situation.hirelings))

    def hiring(self, group: str, natives: Sequence[str], clearing: str) -> float:
        level = self._situation.who.relationships[group]
        return self.bargain(self.help_of(natives), wages(natives), group, clearing, Purpose.HIRE, level)

    def best_hiring(self, clearing: str) -> float:
        variant = self._situation.view.variant
        groups = self._situation.natives.get(clearing, {}) if variant.has_hiring else {}
        return max(
            (
                self.hiring(group, natives[-1:] if CONTENT.groups[group].hired_singly else natives, clearing)
                for group, natives in groups.items()
            ),
            default=0,
        )

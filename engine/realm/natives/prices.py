"""7.6.2, 7.6.6: what things cost, as pure functions that the table shares."""

from collections.abc import Iterable

from engine.realm.content import ITEMS, NATIVES, bounty_of
from engine.realm.sets import original


def basic_price(item: str, trader: str, *, damaged: bool = False) -> int:
    values = ITEMS[item]
    if damaged and values.armor and values.armor.price_damaged is not None:
        return values.armor.price_damaged
    return values.visitor_prices.get(original(trader), values.price)


def fame_reward(item: str, trader: str) -> int:
    return ITEMS[item].fame_reward if ITEMS[item].reward_from == trader else 0


def wages(natives: Iterable[str]) -> int:
    """7.7.1b.1, 7.7.5b."""
    return sum(NATIVES[name].wage if name in NATIVES else bounty_of(name) for name in natives)

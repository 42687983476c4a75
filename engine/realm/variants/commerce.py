"""10.D.2: the natives' special prices, and the Commerce table."""

from collections.abc import Sequence

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import Ask, ask
from engine.realm.belongings import has_secret_options
from engine.realm.content import GROUPS, ITEMS
from engine.realm.effects import Effect
from engine.realm.events import Met, OfferDeclined, SaleRefused
from engine.realm.magic.bewitching import is_pacified_group
from engine.realm.natives.meeting import be_blocked_by, offer_drinks
from engine.realm.natives.prices import basic_price, fame_reward
from engine.realm.odds import meeting_chances, rolled_again_as
from engine.realm.rolls import roll_meeting
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import DiceTable, Purpose, Relationship
from engine.realm.variants import Variant

OFFER, DEMAND = "offer", "demand"
_HEED_FAME = ("green", "brown", "gold")
_HEED_NOTORIETY = ("red", "blue", "green", "brown")


def price_with(variant: Variant, item: str, trader: str, *, damaged: bool = False) -> int:
    """The basic price, or under commerce a group's special price, which may be negative (10.D.2.1)."""
    price = basic_price(item, trader, damaged=damaged)
    if not variant.commerce or trader not in GROUPS:
        return price
    values, colour = ITEMS[item], GROUPS[trader].colour
    price += values.fame * (colour in _HEED_FAME) + values.notoriety * (colour in _HEED_NOTORIETY)
    return price + fame_reward(item, trader)


def sale_chances(
    effects: Sequence[Effect], clearing: str, level: Relationship
) -> dict[tuple[str, int], float]:
    """10.D.2.2: the chance of each final result, with what it adds to the price."""
    return meeting_chances(effects, clearing, Purpose.TRADE, level, DiceTable.COMMERCE)


def strike_bargain(table: RealmTable, who: Individual, trader: str, worth: int) -> Rule[int | None]:
    """10.D.2.2: the gold for which he parts with goods of this `worth`, or `None` if he keeps them."""
    state = table.state
    table.emit(Met(who.id, trader, Purpose.TRADE, selling=True))
    level: Relationship | None = yield from offer_drinks(table, who, trader, Purpose.TRADE, who.place, None)
    while level is not None:
        row = roll_meeting(table, who, Purpose.TRADE, level, DiceTable.COMMERCE)
        level = rolled_again_as(row.result, level)
    price = worth + row.amount
    blocks = row.result != OFFER and not is_pacified_group(state, trader, who.place, state.master_of(who).id)
    if row.result in (OFFER, DEMAND) and price >= 0:
        options = [Option(DONE, details=(("gold", price),)), Option("keep", details=(("blocks", blocks),))]
        if (yield from ask(who, Ask.SALE, options, private=has_secret_options(who))).id == DONE:
            return price
        table.emit(OfferDeclined(who.id, trader))
    elif row.result in (OFFER, DEMAND):
        table.emit(SaleRefused(who.id, trader))
    if blocks:
        be_blocked_by(table, who, trader, who.place)
    return None

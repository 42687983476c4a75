"""Selling, buying, hiring, and getting on with natives and other players."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Option
from engine.realm.bots.perils import Perils
from engine.realm.bots.shopping import TURNED_ON, Shopper
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import Gain
from engine.realm.bots.valuing import Appraiser
from engine.realm.content import NATIVES
from engine.realm.natives.meeting import AFFRONT_COST
from engine.realm.terms import Relationship
from engine.realm.views import OfferView

GOOD_DEAL = 1.2
"""He wants this much back for what he gives a rival."""


def _shopper(situation: Situation) -> Shopper:
    return Shopper(situation, Appraiser(situation))


def trade(situation: Situation) -> Advice:
    if not situation.is_his_own_choice:
        return situation.let_pass()
    shopper, here = _shopper(situation), situation.who.place
    gains = {option: shopper.selling(option.place or "") for option in situation.offered("sell")}
    gains |= {option: shopper.buying(option.place or "", here) for option in situation.offered("buy")}
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or gains[best] <= 0:
        return situation.let_pass("no-bargain")
    return situation.say(best, "sell" if best.verb == "sell" else "browse", trader=best.place or "")


def sell(situation: Situation) -> Advice:
    market = situation.view.market
    assert market
    wanted = _shopper(situation).sale(market.trader)[0] if situation.is_his_own_choice else []
    todo = [f"remove:{item}" for item in market.basket if item not in wanted]
    todo += [f"add:{item}" for item in wanted if item not in market.basket and situation.can(f"add:{item}")]
    if todo:
        return situation.say(todo[0], "sell", todo[1:], trader=market.trader)
    if market.basket:
        return situation.say(DONE, "sell", trader=market.trader)
    return situation.say("back", "no-bargain")


def sale(situation: Situation) -> Advice:
    """10.D.2.2: he takes a price that still leaves him better off, or that spares him being blocked."""
    market, shopper = situation.view.market, _shopper(situation)
    (selling, keeping) = situation.decision.options
    assert market
    if not situation.is_his_own_choice:
        return situation.say(selling, "fair-offer")
    stakes, basket = situation.stakes, [item for item in market.basket if item]
    asked, offered = shopper.worth_of(basket, market.trader), int(selling.detail("gold") or 0)
    profit = (
        shopper.sale(market.trader)[1] + stakes.worth(Gain(gold=offered)) - stakes.worth(Gain(gold=asked))
    )
    if profit > -TURNED_ON * bool(keeping.detail("blocks")):
        return situation.say(selling, "fair-offer")
    return situation.say(keeping, "poor-offer")


def _drinks_pay(situation: Situation, gold: int) -> bool:
    """Before a roll on the Commerce table."""
    market, shopper, who = situation.view.market, _shopper(situation), situation.who
    if not (market and market.selling and situation.is_his_own_choice):
        return False
    trader, (basket, profit) = market.trader, shopper.sale(market.trader)
    sober, merry = (
        shopper.haggling(trader, basket, profit, one[trader]) for one in (who.relationships, who.with_drinks)
    )
    return merry - sober > situation.stakes.cost(gold)


def buy(situation: Situation) -> Advice:
    market, shopper = situation.view.market, _shopper(situation)
    assert market
    picks = situation.offered("pick")
    best = max(picks, key=lambda pick: shopper.offer(pick.piece or "", market.trader, situation.who.place))
    return situation.say(best, "best-buy", item=best.piece or "")


def hire(situation: Situation) -> Advice:
    shopper, here = _shopper(situation), situation.who.place
    gains = {
        option: shopper.hiring(option.place or "", str(option.detail("natives")).split(","), here)
        for option in situation.offered("hire")
        if option.piece in NATIVES and situation.is_his_own_choice
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return situation.say(best, "hire") if best and gains[best] > 0 else situation.let_pass("no-bargain")


def pay(situation: Situation) -> Advice:
    market, shopper = situation.view.market, _shopper(situation)
    assert market
    if market.item:
        worth = shopper.want(market.item, market.trader)
    else:
        worth = shopper.help_of([name for name in market.natives if name in NATIVES])
    if situation.can("boon") and worth > 0:
        return situation.say("boon", "boon")
    paying = situation.decision.option(DONE)
    if paying and worth > situation.stakes.cost(int(paying.detail("gold") or 0)):
        return situation.say(DONE, "fair-price")
    return situation.say("decline", "too-dear")


def drinks(situation: Situation) -> Advice:
    """The question does not name the group, so he reckons with the worst of those that are here."""
    who, (round_, *_) = situation.who, situation.offered("drinks")
    if _drinks_pay(situation, int(round_.detail("gold") or 0)):
        return situation.say(round_, "better-price")
    if situation.view.market or who.hidden or not situation.is_his_own_choice:
        return situation.say(DONE, "save-gold")
    perils, groups = Perils(situation), situation.natives.get(who.place, {})
    relief = max(
        (
            perils.meeting(who.place, group, who.with_drinks[group])
            - perils.meeting(who.place, group, who.relationships[group])
            for group in groups
            if who.relationships[group] < Relationship.FRIENDLY
        ),
        default=0,
    )
    if relief > situation.stakes.cost(int(round_.detail("gold") or 0)):
        return situation.say(round_, "keep-the-peace")
    return situation.say(DONE, "save-gold")


def affront(situation: Situation) -> Advice:
    who, (paying, *_) = situation.who, situation.offered("pay")
    if situation.view.market or who.hidden:
        return situation.say("refuse", "nothing-to-fear")
    loss = Gain(notoriety=-AFFRONT_COST) if paying.detail("affront") == "insult" else Gain(fame=-AFFRONT_COST)
    perils, groups = Perils(situation), situation.natives.get(who.place, {})
    battle = min((perils.fight(natives, False) for natives in groups.values()), default=0)
    if situation.stakes.worth(loss) > battle:
        return situation.say(paying, "keep-the-peace")
    return situation.say("refuse", "nothing-to-fear")


def hear_offer(situation: Situation) -> Advice:
    return situation.say("hear", "free-to-listen")


def _worth_of(situation: Situation, offer: OfferView, owned: bool) -> float:
    appraiser, stakes = Appraiser(situation), situation.stakes
    active = [item.id for item in situation.who.belongings if item.active]
    items = sum(
        max(0, appraiser.net_value(item, owned)) + 0.3 * situation.days_left * (item in active) if item else 0
        for item in offer.items
    )
    gold = stakes.cost(offer.gold) if owned else stakes.worth(Gain(gold=offer.gold))
    return items + gold + len(offer.discoveries)


def deal(situation: Situation) -> Advice:
    """He proposes nothing, and takes an offer that favours him. An unshown card counts for nothing."""
    actor, offers = situation.decision.actor, situation.view.deal
    given = sum(_worth_of(situation, offer, True) for name, offer in offers.items() if name == actor)
    got = sum(_worth_of(situation, offer, False) for name, offer in offers.items() if name != actor)
    closing: Option | None = situation.decision.option(DONE) or situation.decision.option("offer")
    if closing and got > GOOD_DEAL * given:
        return situation.say(closing, "good-deal")
    return situation.say("decline", "poor-deal")

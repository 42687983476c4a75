"""The steps of a meeting with natives, which are the same for buying and for hiring."""

from engine.core.decisions import DONE
from engine.realm.asking import Ask
from engine.realm.terms import Purpose, Relationship
from game.learning.course import Cue
from game.realm import words
from game.realm.language import _
from game.realm.lessons.knowing import Now, me, options, own


def at_the_stall(now: Now) -> Cue | None:
    market = now.view.market
    if now.kind == Ask.DRINKS and market and market.purpose is not Purpose.BATTLE:
        cold = me(now).relationships[market.trader] < Relationship.FRIENDLY
        if cold and options(now, "drinks"):
            why = _(
                "A round of drinks makes them a level friendlier for this one roll. Compare the two columns."
            )
            return Cue(_("Click Drinks."), why, "market:drinks", topic="relationships")
        why = _(
            "The first column is your chance of each answer. Even friends often say No deal, but "
            "that costs only the phase."
        )
        return Cue(_("Click Roll."), "" if cold else why, "market:done", topic="relationships")
    if now.kind == Ask.DRINKS:
        why = _(
            "Your day ended among natives who are not your friends, so they roll to see whether "
            "they pick a quarrel."
        )
        return Cue(_("Click Roll."), why, "market:done", topic="battling_natives")
    if now.kind == Ask.AFFRONT:
        why = _(
            "The roll was an insult or a challenge. Letting it pass costs 5 Notoriety or Fame; "
            "otherwise they turn on you."
        )
        return Cue(_("Click Let it pass."), why, "market:pay", topic="relationships")
    if now.kind == Ask.PAY and options(now, DONE):
        why = _(
            "The roll has set the price. You could still walk away, losing only the phase. Gold "
            "spent lowers your score a little."
        )
        return Cue(_("Click Pay."), why, "market:done", topic="trade")
    if now.kind == Ask.PAY:
        why = _("Your {gold} gold is too little for this price. Another roll may be kinder.")
        return Cue(_("Click Walk away."), why.format(gold=own(now).gold), "market:decline", topic="trade")
    if now.kind in (Ask.TRADE, Ask.HIRE):
        return Cue(
            _("Click Leave."),
            _("You have no more business here, so this spare phase goes unused."),
            "market:pass",
            topic="trade",
        )
    if now.kind == Ask.SELL:
        return Cue(_("Click Back."), _("You need sell nothing now."), "market:back", topic="trade")
    if now.kind == Ask.BUY:
        return ask_price(now, None)
    return None


def ask_price(now: Now, ware: str | None) -> Cue:
    """For this ware if they have it."""
    if "market:wanted" not in now.regions:
        wares = [name for name in now.regions if name.startswith("ware:")]
        chosen = f"ware:{ware}" if f"ware:{ware}" in wares else wares[0]
        text = _("Drag this ware to the counter.")
        if ware and chosen == f"ware:{ware}":
            text = _("Drag the {item} to the counter.").format(item=words.name(ware))
        why = _("Its tag shows the basic price. A roll multiplies that, most often by two, three or four.")
        return Cue(text, why, chosen, "market:counter", topic="trade")
    if "market:look" in now.regions:
        why = _("A buyer is shown their face-down treasures too, and may bid for one of those instead.")
        return Cue(_("Click Look at their cards."), why, "market:look", topic="trade")
    why = _(
        "The table shows what they may answer. The better they like you, the less often they "
        "refuse. A Boon, which is rare, is a gift that costs some of their goodwill."
    )
    return Cue(_("Click Ask the price."), why, "market:bid", topic="relationships")


def sell(now: Now, item: str, why: str, why_done: str) -> Cue:
    """At a Trade phase, or while selling."""
    market = now.view.market
    if market and item in market.basket:
        return Cue(_("Click Sell."), why_done, "market:done", topic="trade")
    text = _("Drag your {item} to the counter.").format(item=words.name(item))
    return Cue(text, why, f"goods:{item}", "market:counter", topic="trade")

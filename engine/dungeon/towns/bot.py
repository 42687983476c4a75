"""How the adventurer spends its time and its coins in a settlement."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision, Option
from engine.dungeon.careers import advancing
from engine.dungeon.careers import bot as careers
from engine.dungeon.careers.asks import Career
from engine.dungeon.careers.figures import able, sheet_of
from engine.dungeon.careers.learning import EXPERIENCE_STEP
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.effects.terms import Condition
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.towns import offers, outfitting, prices, steps
from engine.dungeon.towns.offers import Offer
from engine.dungeon.towns.prices import stay_of
from engine.dungeon.views import View

REST, REVIVE, HEAL, IDENTIFY, RESTOCK = (
    "town-rest",
    "town-revive",
    "town-heal",
    "town-identify",
    "town-restock",
)
BETTER_GEAR, SPARE, TRAIN, HIRE, EARN = (
    "town-better-gear",
    "town-spare",
    "town-train",
    "town-hire",
    "town-earn",
)
LIGHTEN, FINISHED = "town-lighten", "town-finished"
LUXURY, NECESSITY = 3, 6
"""A few coins are kept back from a wish that is worth less: the first after an adventure, and the second on
the road, where inns must be paid."""
RESERVE = 2
FEW_HEROES = 3


class Wish(NamedTuple):
    worth: float
    why: str


def advise(view: View, decision: Decision) -> Advice:
    heroes = steps.busy(view)
    for option, why in _chores(view, heroes):
        if decision.option(option):
            return Advice(option, why)
    errands = [errand for hero in heroes for errand in _errands(view, hero)]
    if errands:
        return max(errands, key=lambda errand: errand[0])[1]
    for hero in heroes:
        if _would_improve(view, hero):
            return Advice(f"improve:{hero.id}", careers.IMPROVE)
        if excess := _sharing(view, decision, hero):
            return Advice(excess, LIGHTEN)
    return Advice(DONE, FINISHED)


def _chores(view: View, heroes: list[Figure]) -> Iterator[tuple[str, str]]:
    """What uses no visit, and then the inn."""
    for hero in heroes:
        yield from ((f"wear:{item}", BETTER_GEAR) for item in hero.pack if outfitting.gain(hero, item) > 0)
        for item in hero.pack:
            spare = outfitting.is_spare(hero, item)
            if spare or (gear.weapon_of(item) and not outfitting.is_only_blade(hero, item)):
                keener = (one for one in able(view) if one is not hero and outfitting.can_take(one, item))
                yield from ((f"hand:{item}:{one.id}", BETTER_GEAR) for one in keener)
            if spare:
                yield f"sell:{item}", SPARE
        if hero.pack and outfitting.is_overloaded(hero):
            yield (
                f"sell:{max(hero.pack, key=lambda item: gear.weight_of(item) / prices.list_price(item))}",
                LIGHTEN,
            )
    if view.towns.home != stay_of(view).settlement.id or stay_of(view).lodging:
        yield "lodge", REST


def _errands(view: View, hero: Figure) -> Iterator[tuple[float, Advice]]:
    """The visit that leads to an offer is worth a little less than the offer."""
    stay = stay_of(view)
    bar, reserve = LUXURY if stay.lodging else NECESSITY, RESERVE * len(prices.partners(view, hero))
    for service in stay.settlement.services:
        if offers.why_not_visit(view, hero, service):
            continue
        for offer in offers.offers(view, hero, service):
            wish = None if offer.barred else _wish(view, hero, offer)
            if wish is None or (
                wish.worth < bar and offer.price > max(0, prices.funds(view, hero) - reserve)
            ):
                continue
            if stay.inside == (hero.id, service):
                yield wish.worth + 0.5, Advice(offer.id, wish.why)
            else:
                yield wish.worth, Advice(f"visit:{hero.id}:{service}", wish.why)


def _wish(view: View, hero: Figure, offer: Offer) -> Wish | None:
    lacking = EXPERIENCE_STEP - sheet_of(view, hero.id).experience % EXPERIENCE_STEP
    match offer.verb:
        case "rest" | "sleep" if not offers.has_rested(view, hero) and offers.is_weary(view, hero):
            return Wish(10 + (offer.verb == "sleep"), REST)
        case "revive":
            return Wish(9, REVIVE)
        case "mend":
            return Wish(7, HEAL)
        case "tend" if Condition.SICK in hero.status.conditions:
            return Wish(8, HEAL)
        case "appraise":
            return Wish(4 if gear.is_magic(offer.what) else 2, IDENTIFY)
        case "buy" | "enquire":
            if need := outfitting.supply(able(view), hero, offer.what):
                return Wish(need, RESTOCK)
            if (gain := outfitting.wants(hero, offer.what)) >= outfitting.WORTH_BUYING:
                return Wish(min(5.5, 2 + gain) - offer.price / 100, BETTER_GEAR)
        case "learn":
            return Wish(2.6 + 0.1 * SPELLS[offer.what].hostile, TRAIN)
        case "drill":
            return Wish(2.5 if lacking == 1 else 1, TRAIN)
        case "study" if hero.attributes.intelligence >= 5:
            return Wish(2.4 if lacking == 1 else 1.1, TRAIN)
        case "hire" if len(able(view)) < FEW_HEROES and not COMPANIONS[offer.what].mount_only:
            return Wish(1.5 + offer.price / 100, HIRE)
        case "labour":
            return Wish(0.2, EARN)
    return None


def _would_improve(view: View, hero: Figure) -> bool:
    options = (*advancing.improvements(view, hero.id), Option(DONE))
    return careers.advise(view, Decision(hero.seat or 0, hero.id, Career.ADVANCE, options)).option != DONE


def _sharing(view: View, decision: Decision, hero: Figure) -> str | None:
    """Coins beyond the limit would stun it."""
    limit = prices.purse_limit(view)
    if hero.coins <= limit:
        return None
    poorest = min(able(view), key=lambda one: one.coins)
    if poorest.coins < limit:
        return f"share:{hero.id}:{poorest.id}:{5 if poorest.coins + 5 <= limit else 1}"
    return f"bank:{hero.id}" if decision.option(f"bank:{hero.id}") else f"alms:{hero.id}"

"""What each service offers to a hero, and at what price. The table shows what is barred too."""

from collections import Counter
from collections.abc import Callable, Iterator

from engine.core.frozen import frozen
from engine.dungeon.careers import advancing, fates
from engine.dungeon.careers.figures import able, absent, full_fortune, sheet_of
from engine.dungeon.careers.learning import EXPERIENCE_STEP
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Condition
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.skills import away
from engine.dungeon.state import State
from engine.dungeon.towns import hiring, prices
from engine.dungeon.towns.content import FEES, HOME, INN, SERVICES, Deal, happening_of, visits_left
from engine.dungeon.towns.prices import stay_of
from engine.dungeon.views import View

Known = State | View
COMMON_CAUSE = ("rest", "revive", "charter", "settle")
"""What the whole party pays for, if need be."""
ONCE = ("rest", "sleep", "drill", "study", "rumour", "gamble", "pray", "labour")


@frozen
class Offer:
    verb: str
    what: str = ""
    price: int = 0
    barred: str = ""
    """The key of a refusal."""

    @property
    def id(self) -> str:
        return f"{self.verb}:{self.what}" if self.what else self.verb


def offers(scene: Known, hero: Figure, service: str) -> list[Offer]:
    stay, found = stay_of(scene), []
    deals = (offer for deal in SERVICES[service].deals for offer in _DEALS[deal](scene, hero))
    for offer in (*deals, *_wares(scene, hero, service)):
        barred = offer.barred or _barred(scene, hero, offer)
        found.append(Offer(offer.verb, offer.what, offer.price, barred))
    return [one for one in found if not (stay.lodging and one.verb in ("rumour", "charter", "pray"))]


def purse_for(scene: Known, hero: Figure, verb: str) -> list[Figure]:
    """Who pays, in order."""
    payers = prices.partners(scene, hero)
    return payers + [one for one in able(scene) if verb in COMMON_CAUSE and one.seat != hero.seat]


def has_rested(scene: Known, hero: Figure) -> bool:
    return any((hero.id, verb) in stay_of(scene).had for verb in ("rest", "sleep"))


def why_not_visit(scene: Known, hero: Figure, service: str) -> str:
    """A hero may go back to a place as often as it likes."""
    stay = stay_of(scene)
    if service == happening_of(stay).closes:
        return "service-closed"
    if service in stay.visited(hero.id):
        return ""
    if stay.lodging and not has_rested(scene, hero):
        return "" if service == INN else "inn-first"
    return "" if visits_left(stay, hero.id) > 0 else "no-visits-left"


def lodging(scene: Known, hero: Figure) -> Offer:
    stay = stay_of(scene)
    kind = stay.settlement.kind
    free = happening_of(stay).free_lodging or away.lodges_free(hero.skills, kind)
    return Offer("rest", price=0 if free else prices.fee(stay, FEES.lodging[kind]))


def spell_cost(hero: Figure, spell: str) -> tuple[int, int]:
    """In coins and in experience."""
    return away.spell_cost(hero.skills, hero.attributes.intelligence, SPELLS[spell].price, EXPERIENCE_STEP)


def may_improve(scene: Known, hero: Figure) -> bool:
    return bool(advancing.improvements(scene, hero.id))


def is_weary(scene: Known, hero: Figure) -> bool:
    spent = hero.fortune < full_fortune(scene, hero.id) or hero.mana < asking.attribute(
        scene, hero, Attribute.MANA
    )
    return spent or any(one.wounds for one in (hero, *hiring.followers(scene, hero)))


def _barred(scene: Known, hero: Figure, offer: Offer) -> str:
    stay = stay_of(scene)
    if offer.verb in ONCE and (hero.id, offer.verb) in stay.had:
        return "once-a-stay"
    if offer.verb == "rest" and stay.lodging:  # nobody is turned away from the compulsory inn
        return ""
    poor = offer.price > sum(one.coins for one in purse_for(scene, hero, offer.verb))
    return "too-dear" if poor else ""


def _wares(scene: Known, hero: Figure, service: str) -> Iterator[Offer]:
    """ "Infrecuente": the party asks once for each rare item, and never in a village."""
    stay, held = stay_of(scene), Counter(prices.owned(scene))
    sought = dict(stay.sought)
    for design in prices.wares_of(service, scene.packs):
        rare, price = prices.rarity(design), prices.asking_price(stay, hero, design)
        if rare and stay.settlement.kind == "village":
            continue
        if held[design] >= prices.copies(design):
            yield Offer("buy", design, price, "sold-out")
        elif not gear.fits(design, hero):
            yield Offer("buy", design, price, "cannot-use")
        elif rare and design not in sought:
            yield Offer("enquire", design, price)
        else:
            yield Offer("buy", design, price, "" if sought.get(design, True) else "not-in-stock")


def _paid(scene: Known, verb: str, price: int, what: str = "", barred: str = "") -> Offer:
    return Offer(verb, what, prices.fee(stay_of(scene), price), barred)


def _tend(scene: Known, hero: Figure) -> Iterator[Offer]:
    patients = hero, *hiring.followers(scene, hero)
    ailing = any(one.wounds or Condition.SICK in one.status.conditions for one in patients)
    yield _paid(scene, "tend", FEES.tending, barred="" if ailing else "no-need")


def _mend(scene: Known, hero: Figure) -> Iterator[Offer]:
    yield from (_paid(scene, "mend", FEES.surgery, str(at)) for at in fates.curable(scene, hero.id))
    yield from (_paid(scene, "revive", FEES.revival, dead.id) for dead in absent(scene, "dead"))


def _identify(scene: Known, hero: Figure, veil: str, price: int) -> Iterator[Offer]:
    """For all that the heroes of one player carry."""
    items = (item for one in prices.partners(scene, hero) for item in one.items)
    unknown = (item for item in items if (card := gear.card_of(item)) and card.veiled == veil)
    return (_paid(scene, "appraise", price, item) for item in unknown)


def _learn(scene: Known, hero: Figure) -> Iterator[Offer]:
    for spell in advancing.spells_to_learn(scene, hero.id):
        price, experience = spell_cost(hero, spell)
        green = sheet_of(scene, hero.id).experience < experience
        yield _paid(scene, "learn", price, spell, "too-little-experience" * green)


def _hire(sort: str) -> Callable[[Known, Figure], Iterator[Offer]]:
    def offered(scene: Known, hero: Figure) -> Iterator[Offer]:
        for kind, price, barred in hiring.for_hire(scene, scene.options, hero, sort):
            yield _paid(scene, "hire", price, kind, barred)

    return offered


def _pray(scene: Known, hero: Figure) -> Iterator[Offer]:
    whole = hero.fortune >= full_fortune(scene, hero.id)
    yield _paid(scene, "pray", FEES.blessing, barred="no-need" * whole)


def _charter(scene: Known, _hero: Figure) -> Iterator[Offer]:
    barred = "has-vessel" if scene.towns.vessel else ""
    return (_paid(scene, "charter", price, vessel, barred) for vessel, price in FEES.vessels.items())


def _settle(scene: Known, _hero: Figure) -> Iterator[Offer]:
    if not scene.towns.home:
        yield _paid(scene, "settle", FEES.house)


def is_at_home(scene: Known, hero: Figure) -> bool:
    stay = stay_of(scene)
    return stay.inside == (hero.id, HOME) and scene.towns.home == stay.settlement.id


def _sleep(scene: Known, _hero: Figure) -> Iterator[Offer]:
    if scene.towns.home:
        yield Offer("sleep")


def _fetch(scene: Known, hero: Figure) -> Iterator[Offer]:
    yield from (Offer("fetch", item) for item in scene.towns.stored)
    if scene.towns.savings:
        yield Offer("draw", barred="purse-full" * (hero.coins >= prices.purse_limit(scene)))


_DEALS: dict[Deal, Callable[[Known, Figure], Iterator[Offer] | list[Offer]]] = {
    "rest": lambda scene, hero: [lodging(scene, hero)],
    "tend": _tend,
    "mend": _mend,
    "taste": lambda scene, hero: _identify(scene, hero, "potion", FEES.potion_lore),
    "appraise": lambda scene, hero: _identify(scene, hero, "magic", FEES.magic_lore),
    "learn": _learn,
    "drill": lambda scene, _hero: [_paid(scene, "drill", FEES.drill)],
    "study": lambda scene, _hero: [_paid(scene, "study", FEES.study)],
    "hire": _hire("mercenary"),
    "tame": _hire("animal"),
    "awaken": _hire("giant"),
    "rumour": lambda scene, _hero: [_paid(scene, "rumour", FEES.rumour)],
    "gamble": lambda _scene, _hero: [Offer("gamble", price=FEES.stake)],
    "pray": _pray,
    "charter": _charter,
    "labour": lambda _scene, _hero: [Offer("labour")],
    "settle": _settle,
    "sleep": _sleep,
    "fetch": _fetch,
}

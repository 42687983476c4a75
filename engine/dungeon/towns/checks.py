"""Why a drop is refused in a settlement, what random play favours there, and what is impossible."""

from collections import Counter
from collections.abc import Iterator

from engine.core.decisions import DONE, Decision, Refusal
from engine.core.events import Event
from engine.core.game import Step
from engine.dungeon.campaign.content import TERRITORIES
from engine.dungeon.items import gear
from engine.dungeon.state import State
from engine.dungeon.terms import Slot
from engine.dungeon.towns import belongings, offers, steps
from engine.dungeon.towns.asks import COINS, STALL
from engine.dungeon.towns.content import FEES, HAPPENINGS, HOME, SERVICES
from engine.dungeon.towns.events import (
    Dealt,
    ServiceVisited,
    TownEntered,
    TownEventMet,
    TownEventRolled,
    TriedLuck,
)
from engine.dungeon.towns.prices import stay_of
from engine.dungeon.towns.state import KINDS, Stay

KEYS = {
    "inn-first": "settlements",
    "no-visits-left": "services",
    "service-closed": "settlements",
    "not-their-errand": "services",
    "not-the-visitor": "services",
    "once-a-stay": "services",
    "no-need": "services",
    "too-little-experience": "services",
    "has-vessel": "services",
    "not-at-home": "services",
    "too-dear": "trade",
    "sold-out": "trade",
    "not-in-stock": "trade",
    "cannot-use": "trade",
    "no-buyers": "trade",
    "purse-full": "trade",
    "purse-empty": "trade",
    "wrong-slot": "equipment",
    "one-magic-item": "equipment",
    "already-there": "equipment",
    "not-now": "services",
}
_FAVOURS = {DONE: 3.0, "lodge": 6.0, "visit": 4.0, "buy": 3.0, "back": 0.5, "sell": 0.3, "release": 0.1}
_FAVOURS |= dict.fromkeys(("hand", "wear", "pack", "share", "improve"), 0.3)
_OTHER_FAVOUR = 4.0
_SUBJECTS = {
    **dict.fromkeys(("buy", "enquire", "appraise", "fetch", "sell", "hand", "store"), gear.exists),
    "charter": FEES.vessels.__contains__,
}
VERBS = (
    *(*_SUBJECTS, *offers.ONCE, "tend", "mend", "revive", "learn", "hire", "settle", "draw"),
    *("share", "bank", "alms", "upkeep"),
)


def why_not(state: State, piece: str, place: str | None) -> Refusal:
    key = _reason(state, piece, place or "") or "not-now"
    return Refusal(key, KEYS.get(key, "companions"))


def _reason(state: State, piece: str, place: str) -> str:
    stay = stay_of(state)
    if stay.inside:
        for offer in offers.offers(state, state.figures[stay.inside[0]], stay.inside[1]):
            if offer.id == piece:
                return offer.barred or "not-the-visitor"
    hero = next((one for one in steps.busy(state) if piece in (one.id, COINS + one.id, *one.items)), None)
    if hero is None:
        return "not-their-errand"
    if piece == hero.id:
        return offers.why_not_visit(state, hero, place) if place in SERVICES else ""
    if place == HOME:
        return "not-at-home"
    if piece.startswith(COINS):
        return "" if hero.coins else "purse-empty"
    if place == STALL and stay.settlement.wayside:
        return "no-buyers"
    if place == hero.id or (place in tuple(Slot) and piece in getattr(hero, place)):
        return "already-there"
    return belongings.why_not_wear(hero, piece) or "wrong-slot" if place in tuple(Slot) else ""


def favours(decision: Decision) -> list[float]:
    counts = Counter(option.verb for option in decision.options)
    return [_FAVOURS.get(option.verb, _OTHER_FAVOUR) / counts[option.verb] for option in decision.options]


def faults(state: State) -> Iterator[str]:
    towns = state.towns
    yield from (f"there is no item {item}" for item in towns.stored if not gear.exists(item))
    kept = Counter((*towns.stored, *(item for hero in state.party for item in hero.items)))
    yield from (f"{item} is in two places" for item in towns.stored if kept[item] > 1)
    if min(towns.rumours, towns.savings) < 0 or towns.vessel not in ("", *FEES.vessels):
        yield "the party's property is impossible"
    if stay := towns.stay:
        yield from _stay_faults(stay)
        if state.delving or (stay.inside and stay.inside[0] not in [one.id for one in steps.busy(state)]):
            yield "someone is in a settlement who cannot be"
    for step in state.agenda:
        if step.name in steps.STEPS and not _step_fits(state, step):
            yield f"the step {step.name} has the wrong arguments"


def _step_fits(state: State, step: Step) -> bool:
    if step.name == steps.ARRIVE:
        return (
            len(step.args) >= 3
            and step.args[0] in TERRITORIES
            and step.args[1] in KINDS
            and set(step.args[3:]) <= SERVICES.keys()
        )
    return not step.args and (step.name != steps.ERRAND or state.towns.stay is not None)


def _stay_faults(stay: Stay) -> Iterator[str]:
    services = stay.settlement.services
    visited = [service for _hero, service in (*stay.visits, *filter(None, [stay.inside]))]
    if stay.settlement.id not in ("", *TERRITORIES):
        yield "there is no such settlement"
    if not set(visited) <= set(services) <= SERVICES.keys() or stay.event not in ("", *HAPPENINGS):
        yield "there is no such service or event"


def event_faults(event: Event) -> Iterator[str]:
    match event:
        case TownEntered():
            yield from _stay_faults(event.stay)
        case TownEventRolled() | TownEventMet() if event.happening not in ("", *HAPPENINGS):
            yield f"there is no event {event.happening}"
        case ServiceVisited() if event.service not in SERVICES:
            yield f"there is no service {event.service}"
        case Dealt() | TriedLuck():
            if event.verb not in VERBS or not _SUBJECTS.get(event.verb, lambda _what: True)(event.what):
                yield f"there is no such deal as {event.verb}"

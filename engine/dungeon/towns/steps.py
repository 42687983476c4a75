"""A stay in a settlement: arriving, its event, and each hero's errands ("Entre aventuras")."""

from collections.abc import Callable, Iterator
from typing import cast

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.core.game import Step
from engine.dungeon import rolls
from engine.dungeon.asking import PARTY, ask
from engine.dungeon.careers import advancing
from engine.dungeon.careers.figures import able
from engine.dungeon.effects import changes
from engine.dungeon.effects.terms import Condition
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.towns import belongings, deals, offers
from engine.dungeon.towns.asks import HOMECOMING, TOWN
from engine.dungeon.towns.content import HAPPENINGS, HOME, INN, USUAL
from engine.dungeon.towns.deals import amend, note
from engine.dungeon.towns.events import ServiceVisited, TownEntered, TownEventMet, TownEventRolled, TownLeft
from engine.dungeon.towns.prices import stay_of
from engine.dungeon.towns.state import Kind, Settlement, Stay

BETWEEN, ARRIVE, ERRAND = "between-adventures", "enter-town", "town-errand"
HOSTILE, WAYSIDE = "hostile", "wayside"
BY_DIE: tuple[Kind, ...] = ("village", "village", "castle", "city", "city", "city")


def between_adventures() -> Step:
    """A settlement of a kind that is rolled for, with its compulsory inn."""
    return Step(BETWEEN)


def stay(settlement: Settlement) -> Step:
    """One turn of a campaign."""
    manner = WAYSIDE if settlement.wayside else HOSTILE * settlement.hostile
    return Step(ARRIVE, (settlement.id, settlement.kind, manner, *settlement.services))


def homecoming() -> Step:
    return Step(HOMECOMING)


def _homecoming(_table: DungeonTable) -> Rule[None]:
    yield Decision(0, PARTY, HOMECOMING, (Option(DONE),))


def _between_adventures(table: DungeonTable) -> Rule[None]:
    if able(table.state):
        die = table.dice.die()
        kind = BY_DIE[die - 1]
        yield from _enter(table, Stay(Settlement("", kind, USUAL[kind]), lodging=True), die)


def _arrive(table: DungeonTable, place: str, kind: str, manner: str, *services: str) -> Rule[None]:
    """A house can be bought in any settlement, but the party has only one."""
    sort = cast(Kind, kind)
    services = tuple(one for one in services or USUAL[sort] if one != HOME)
    services += (HOME,) * (table.state.towns.home in ("", place) and manner != WAYSIDE)
    yield from _enter(table, Stay(Settlement(place, sort, services, manner == HOSTILE, manner == WAYSIDE)))


def _enter(table: DungeonTable, arrival: Stay, die: int = 0) -> Rule[None]:
    """Fortune cannot change the event roll, but it can change what comes of it."""
    state, settlement = table.state, arrival.settlement
    note(state, stay=arrival, rested=False, rumours=0)
    table.emit(TownEntered(arrival, die))
    if settlement.wayside:
        table.then(Step(ERRAND))
        return
    name = table.dice.pick([name for name, card in HAPPENINGS.items() if card.kind == settlement.kind])
    card, total = HAPPENINGS[name], table.dice.die() + settlement.hostile
    amend(state, event=name if total >= card.needs else "")
    table.emit(TownEventRolled(total, card.needs, stay_of(state).event))
    for hero in able(state) if total >= card.needs else ():
        if card.test:
            passed = (yield from rolls.test(table, hero, card.test, "town_event", now=card.now)).passed
            coins = card.reward if passed else -min(card.fine, hero.coins)
            hero.coins += coins
            table.emit(TownEventMet(hero.id, name, passed, coins))
            if card.sickens and not passed:
                changes.inflict(table, hero, Condition.SICK)
    table.then(Step(ERRAND))


def busy(scene: offers.Known) -> list[Figure]:
    """The heroes of the player who is being served, or else of the first who has yet to finish."""
    here = stay_of(scene)
    left = [one for one in able(scene) if (one.id, DONE) not in here.had]
    served = [one for one in left if here.inside and one.id == here.inside[0]]
    return [one for one in left if one.seat == (served or left)[0].seat]


def unlodged(scene: offers.Known) -> list[Figure]:
    """Those of them who could go to the inn now, and have a reason to."""
    here = stay_of(scene)
    return [
        one
        for one in busy(scene)
        if INN in here.settlement.services
        and not (offers.has_rested(scene, one) or offers.why_not_visit(scene, one, INN))
        and (here.lodging or offers.is_weary(scene, one))
    ]


def _options(state: State, heroes: list[Figure]) -> Iterator[Option]:
    here, weary = stay_of(state), unlodged(state)
    if here.inside:
        yield Option("back")
        for offer in offers.offers(state, state.figures[here.inside[0]], here.inside[1]):
            if not offer.barred:
                yield Option(offer.id, offer.id, here.inside[0], (("price", offer.price),))
    bill = sum(offers.lodging(state, one).price for one in weary)
    if weary and (here.lodging or bill <= sum(one.coins for one in able(state))):
        yield Option("lodge", details=(("price", bill),))
    for hero in heroes:
        for service in here.settlement.services:
            if here.inside != (hero.id, service) and not offers.why_not_visit(state, hero, service):
                yield Option(f"visit:{hero.id}:{service}", hero.id, service)
        if offers.may_improve(state, hero):
            yield Option(f"improve:{hero.id}")
        yield from belongings.options(state, hero)
    if not (here.lodging and weary):
        yield Option(DONE)


def _errand(table: DungeonTable) -> Rule[None]:
    """One choice to a step, so that every one of them is a checkpoint."""
    state = table.state
    if not (heroes := busy(state)):
        note(state, stay=None)
        table.emit(TownLeft())
        return
    inside = stay_of(state).inside
    actor = state.figures[inside[0]] if inside else heroes[0]
    chosen = yield from ask(actor, TOWN, list(_options(state, heroes)))
    if chosen.id == DONE:
        for hero in heroes:
            hero.usual = tuple(map(gear.base_of, hero.hands)) or hero.usual
        amend(state, inside=None, had=(*stay_of(state).had, *((one.id, DONE) for one in heroes)))
    elif chosen.verb == "back":
        amend(state, inside=None)
    elif chosen.verb == "visit":
        _visit(table, str(chosen.piece), str(chosen.place))
    elif chosen.verb == "lodge":
        yield from _lodge(table)
    elif chosen.verb == "improve":
        yield from advancing.advance(table, chosen.id.partition(":")[2])
    elif inside and chosen.id == chosen.piece:
        offered = offers.offers(state, actor, inside[1])
        yield from deals.take_up(table, actor, next(one for one in offered if one.id == chosen.id))
    else:
        belongings.perform(table, chosen)
    table.then(Step(ERRAND))


def _visit(table: DungeonTable, hero: str, service: str) -> None:
    visits = stay_of(table.state).visits
    amend(table.state, inside=(hero, service), visits=tuple(dict.fromkeys((*visits, (hero, service)))))
    if (hero, service) not in visits:
        table.emit(ServiceVisited(hero, service))


def _lodge(table: DungeonTable) -> Rule[None]:
    state = table.state
    weary = unlodged(state)
    visits = (*stay_of(state).visits, *((one.id, INN) for one in weary))
    amend(state, inside=None, visits=tuple(dict.fromkeys(visits)))
    for hero in weary:
        yield from deals.take_up(table, hero, offers.lodging(state, hero))


STEPS: dict[str, Callable[..., Rule[None] | None]] = {
    BETWEEN: _between_adventures,
    ARRIVE: _arrive,
    ERRAND: _errand,
    HOMECOMING: _homecoming,
}

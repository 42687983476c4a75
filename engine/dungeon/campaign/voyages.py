"""Bridges, moorings and wrecks ("Embarcaciones", "Puentes", "Hundimientos")."""

from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon.asking import PARTY, ask_party
from engine.dungeon.campaign import cards, company, events, purse, routes
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.components import Course, Outcome
from engine.dungeon.campaign.content import REACHES
from engine.dungeon.careers.figures import able
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.state import DungeonTable

TOLL = 1
SWIM = Course(test=Attribute.AGILITY, failed=Outcome(harm=2))
SURF = Outcome(harm=2)
LOST_IN_WRECK = 2


def cross_bridge(table: DungeonTable) -> Rule[None]:
    options = [Option("toll", details=(("cost", TOLL),))] * (purse.funds(table.state) >= TOLL)
    chosen = yield from ask_party(Trek.BRIDGE, [*options, Option("swim")])
    table.emit(events.BridgeCrossed(TOLL if chosen.id == "toll" else 0))
    if chosen.id == "toll":
        purse.pay(table, TOLL)
    else:
        yield from cards.follow(table, SWIM)


def return_to_boat(table: DungeonTable) -> Rule[None]:
    campaign = campaign_of(table.state)
    boat = campaign.boat
    if boat is None or boat.place != campaign.place or not boat.owed:
        return
    options = [Option("moor", details=(("cost", boat.owed),))] * (purse.funds(table.state) >= boat.owed)
    if (yield from ask_party(Trek.MOORING, [*options, Option("forfeit")])).id == "moor":
        purse.pay(table, boat.owed)
        record(table, events.BoatChanged(replace(boat, owed=0), "reclaimed"))
    else:
        record(table, events.BoatChanged(None, "forfeited"))


def founder(table: DungeonTable) -> Rule[None]:
    """The boat has sunk. Only the sea does harm."""
    state = table.state
    at_sea = campaign_of(state).place not in REACHES
    company.shipwreck(table, SURF.harm * at_sea)
    for hero in able(state) if at_sea else ():
        yield from cards.befall(table, hero, SURF)
    for hero in able(state):
        cards.lose_items(table, hero, LOST_IN_WRECK)
    yield from _come_ashore(table)


def leave_thawed_ice(table: DungeonTable) -> Rule[None]:
    """A party that spring finds on foot on the sea."""
    campaign = campaign_of(table.state)
    if routes.is_afloat(campaign) and (campaign.boat is None or campaign.boat.place != campaign.place):
        yield from _come_ashore(table)


def _come_ashore(table: DungeonTable) -> Rule[None]:
    """In the nearest territory from which the story can be reached on foot."""
    campaign = campaign_of(table.state)
    mainland = routes.ways(routes.goal(campaign) or campaign.place, False)
    distances = {place: far for place, far in geo.crow_flight(campaign.place).items() if place in mainland}
    shores = [place for place, far in distances.items() if far == min(distances.values())]
    chosen = yield from ask_party(Trek.SHORE, [Option(f"land:{place}", PARTY, place) for place in shores])
    record(table, events.Travelled(campaign.place, str(chosen.place), "ashore"))

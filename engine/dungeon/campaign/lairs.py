"""Unlocking independent adventures ("El mapa de campaña")."""

from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.content import LAIRS
from engine.dungeon.campaign.events import LairUnlocked
from engine.dungeon.campaign.geography import crow_flight
from engine.dungeon.careers.figures import able
from engine.dungeon.items import gear
from engine.dungeon.state import DungeonTable

RUMOURED = 3
"""A rumour is of one of so many nearest lairs."""


def unlock(table: DungeonTable, place: str) -> None:
    """Its dungeon is dug for the whole party, whichever band hears of it."""
    party = [*able(table.state), *(one for one in table.state.apart if not one.owner)]
    if campaign_of(table.state).lair(place) is None:
        record(table, LairUnlocked(place, len(party), gear.party_value(party)))


def hear_rumour(table: DungeonTable) -> None:
    campaign = campaign_of(table.state)
    locked = [place for place in LAIRS if campaign.lair(place) is None]
    if locked:
        unlock(table, table.dice.pick(sorted(locked, key=crow_flight(campaign.place).__getitem__)[:RUMOURED]))

"""A week in a settlement, and what the party takes away from it ("Lugares y Servicios")."""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.dungeon.campaign import company, events, lairs, parting, recruits, stages
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.content import VESSELS
from engine.dungeon.campaign.geography import town_at, wayside_at
from engine.dungeon.campaign.state import Boat, Stage
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.towns import steps as towns
from engine.dungeon.towns.content import USUAL
from engine.dungeon.towns.state import Settlement

DOCK = "dock"


def settlement_at(scene: Scene, place: str) -> Settlement | None:
    town = town_at(place)
    if town is None:
        return None
    services = (*(one for one in USUAL[town.kind] if one != DOCK), *[DOCK] * town.dock)
    return Settlement(place, town.kind, services, company.is_hostile(scene, place))


def visit(table: DungeonTable) -> None:
    if settlement := settlement_at(table.state, campaign_of(table.state).place):
        table.then(towns.stay(settlement), Step(stages.VISITED))


def call_by_the_wayside(table: DungeonTable) -> None:
    place = campaign_of(table.state).place
    if services := wayside_at(place):
        table.then(towns.stay(Settlement(place, "village", services, wayside=True)))


def depart(table: DungeonTable) -> Rule[None]:
    state = table.state
    for _ in range(state.towns.rumours):
        lairs.hear_rumour(table)
    if kind := state.towns.vessel:
        state.towns = replace(state.towns, vessel="")
        record(table, events.BoatChanged(Boat(kind, VESSELS[kind], campaign_of(state).place), "bought"))
    yield from recruits.recruit(table)
    table.then(*parting.ending(state, Stage.SPENT, Step(stages.PURSUIT)))

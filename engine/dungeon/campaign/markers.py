"""The dangers that pursue the party ("Marcadores de Peligro")."""

from engine.core.decisions import Decision, Option, Rule
from engine.dungeon.campaign import company
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.events import DangersChanged, DangersRolled
from engine.dungeon.campaign.geography import crow_flight, neighbours
from engine.dungeon.campaign.state import Campaign
from engine.dungeon.human.state import DARK
from engine.dungeon.state import DungeonTable

MOST_MARKERS = 10
VALUE_PER_DIE = 10


def muster(table: DungeonTable) -> None:
    """After a rest, each 6 is a new marker."""
    dice = tuple(table.dice.die() for _ in range(max(1, company.value_of(table.state) // VALUE_PER_DIE)))
    table.emit(DangersRolled(dice))
    place(table, dice.count(6))


def place(table: DungeonTable, count: int) -> None:
    dangers = campaign_of(table.state).dangers
    if count := min(count, MOST_MARKERS - len(dangers)):
        record(table, DangersChanged((*dangers, *[STORY.base] * count), "placed"))


def evade(table: DungeonTable, count: int) -> None:
    """The nearest lose the trail."""
    campaign = campaign_of(table.state)
    if campaign.dangers:
        record(table, DangersChanged(tuple(_nearest_first(campaign)[count:]), "evaded"))


def pursue(table: DungeonTable) -> Rule[None]:
    """Each comes nearer, by the way that a human Dark Player chooses. One that finds all taken waits."""
    state, campaign = table.state, campaign_of(table.state)
    quarries = [crow_flight(place) for place in (campaign.place, *(one.place for one in campaign.apart))]
    markers = sorted(campaign.dangers, key=lambda at: min(distance[at] for distance in quarries))
    steering = state.options.human_dark
    for index, marker in enumerate(markers):
        nearer = _nearer(marker, quarries, any_band=state.options.human_dark)
        ways = [one for one in nearer if one == STORY.base or one not in markers] or [marker]
        way = None
        if steering and len(ways) > 1:
            _show(table, markers)
            options = (*(Option(f"steer:{one}", marker, one) for one in ways), Option("shortest"))
            way = (yield Decision(state.seats, DARK, Trek.PURSUIT, options)).place
            steering = way is not None
        markers[index] = way or ways[0]
    _show(table, markers)


def _nearer(marker: str, quarries: list[dict[str, int]], *, any_band: bool) -> list[str]:
    """Towards the nearest band first. A marker that is upon one stays."""
    quarries = sorted(quarries, key=lambda distance: distance[marker])
    hunted = quarries if any_band and quarries[0][marker] else quarries[:1]
    steps = (one for distance in hunted for one in neighbours(marker) if distance[one] < distance[marker])
    return list(dict.fromkeys(steps))


def _show(table: DungeonTable, markers: list[str]) -> None:
    if sorted(markers) != sorted(campaign_of(table.state).dangers):
        record(table, DangersChanged(tuple(markers), "moved"))


def catch_up(table: DungeonTable) -> bool:
    """Whether a marker is in the party's territory. It is spent."""
    campaign = campaign_of(table.state)
    markers = _nearest_first(campaign)
    if caught := bool(markers) and not crow_flight(campaign.place)[markers[0]]:
        record(table, DangersChanged(tuple(markers[1:]), "met"))
    return caught


def _nearest_first(campaign: Campaign) -> list[str]:
    return sorted(campaign.dangers, key=crow_flight(campaign.place).__getitem__)

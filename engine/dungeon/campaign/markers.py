"""The dangers that pursue the party ("Marcadores de Peligro")."""

from engine.dungeon.campaign import company
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.events import DangersChanged, DangersRolled
from engine.dungeon.campaign.geography import crow_flight, neighbours
from engine.dungeon.campaign.state import Campaign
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


def pursue(table: DungeonTable) -> None:
    """Each by a shortest way. One that finds every such way taken by another waits."""
    campaign = campaign_of(table.state)
    distance, markers = crow_flight(campaign.place), _nearest_first(campaign)
    for index, marker in enumerate(markers):
        nearer = (one for one in neighbours(marker) if distance[one] < distance[marker])
        markers[index] = next((one for one in nearer if one == STORY.base or one not in markers), marker)
    if sorted(markers) != sorted(campaign.dangers):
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

"""Where a party may go, and the way there ("Viajar", "Embarcaciones", "Puentes")."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from engine.core.frozen import frozen
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.components import Terrain
from engine.dungeon.campaign.content import REACHES, STORY
from engine.dungeon.campaign.state import Campaign
from engine.dungeon.scene import Scene

COASTING = "rowing_boat"
"""The vessel that must keep to rivers and coasts."""


@frozen
class Leg:
    """A move to an adjacent place."""

    place: str
    how: str
    """foot, road or sail."""
    deck: Terrain
    bridge: bool = False


def legs(campaign: Campaign) -> tuple[Leg, ...]:
    return _legs(campaign.place, campaign.winter, _vessel(campaign))


def is_afloat(campaign: Campaign) -> bool:
    return geo.is_water(campaign.place, campaign.winter)


def is_swift(leg: Leg) -> bool:
    """Riders make two such legs in a week."""
    return leg.how != "sail" and leg.deck in (Terrain.PLAIN, Terrain.ROAD)


def runs_downstream(start: str, end: str) -> bool:
    return start in REACHES and REACHES[start].downstream == end


def goal(campaign: Campaign) -> str | None:
    """Where the story goes on."""
    return STORY.episodes[campaign.episode].place if campaign.episode < len(STORY.episodes) else None


def route(scene: Scene, to: str) -> tuple[str, ...] | None:
    """The places on a shortest way, in this week's weather. It is empty if the party is there."""
    campaign = campaign_of(scene)
    return ways(campaign.place, campaign.winter, _vessel(campaign)).get(to)


def remoteness(campaign: Campaign, leg: Leg, to: str) -> int | None:
    """The legs that would still lie ahead after this one."""
    way = ways(leg.place, campaign.winter, _vessel(campaign) if leg.how == "sail" else "").get(to)
    return None if way is None else len(way)


@lru_cache(maxsize=256)
def ways(start: str, winter: bool, vessel: str = "") -> dict[str, tuple[str, ...]]:
    """To every place that can be reached. Of equal ways, one that begins by road is preferred."""
    found: dict[tuple[str, str], tuple[str, ...]] = {(start, vessel): ()}
    queue = deque(found)
    while queue:
        place, boat = here = queue.popleft()
        for leg in sorted(_legs(place, winter, boat), key=lambda one: one.how != "road"):
            there = leg.place, boat if leg.how == "sail" else ""
            if there not in found:
                found[there] = (*found[here], leg.place)
                queue.append(there)
    return {place: way for (place, _), way in reversed(found.items())}


def _vessel(campaign: Campaign) -> str:
    boat = campaign.boat
    return boat.kind if boat and boat.place == campaign.place else ""


@lru_cache(maxsize=512)
def _legs(place: str, winter: bool, vessel: str) -> tuple[Leg, ...]:
    return *_overland(place, winter), *(_by_water(place, winter, vessel) if vessel else ())


def _overland(place: str, winter: bool) -> Iterator[Leg]:
    if geo.is_water(place, winter):
        return
    for other in geo.neighbours(place):
        bridge = geo.has_bridge(place, other)
        if not geo.is_water(other, winter) and (bridge or not geo.is_divided(place, other)):
            yield Leg(other, "foot", geo.terrain_of(other, winter), bridge)
            if geo.has_road(place, other):
                yield Leg(other, "road", Terrain.ROAD, bridge)


def _by_water(place: str, winter: bool, vessel: str) -> Iterator[Leg]:
    def is_frozen(zone: str) -> bool:
        return geo.is_water(zone) and not geo.is_water(zone, winter)

    for other in () if is_frozen(place) else geo.waterways(place):
        terrain = geo.terrain_of(other, winter)
        open_sea = terrain is Terrain.SEA and not geo.is_coastal(other)
        if not is_frozen(other) and not (open_sea and vessel == COASTING):
            yield Leg(other, "sail", terrain)

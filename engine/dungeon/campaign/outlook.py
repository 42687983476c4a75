"""What a journey would take, and what might happen on it, if the season holds and nothing delays it."""

import math
from collections.abc import Iterator
from dataclasses import replace

from engine.core.frozen import frozen
from engine.dungeon.campaign import company, routes, weeks
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.components import Card, Terrain
from engine.dungeon.campaign.content import CARDS, DECKS
from engine.dungeon.campaign.routes import Leg
from engine.dungeon.campaign.state import WINTER_WEEKS
from engine.dungeon.scene import Scene


@frozen
class Outlook:
    legs: tuple[Leg, ...]
    arrivals: tuple[int, ...]
    """The week of the journey in which each leg ends, from 1."""
    event: float
    """The chance of at least one travel event."""
    hunger: float
    """The chance of one that can call for provisions."""
    cold: int
    """The weeks that end in the winter's cold."""
    hostile: bool
    pursued: bool
    """A danger that is now on the map could catch the party."""

    @property
    def weeks(self) -> int:
        return self.arrivals[-1]


def event_chance(deck: Terrain, modifier: int = 0, *, hungry: bool = False) -> float:
    """Of one travel roll."""
    cards = [CARDS[name] for name in DECKS[deck]]
    faces = (min(6, 7 - card.needs + modifier) for card in cards if not hungry or _starves(card))
    return sum(faces) / 6 / len(cards)


def outlook(scene: Scene, to: str, *, by_road: bool = True) -> Outlook | None:
    """None if the party is there, or cannot get there."""
    campaign, legs = campaign_of(scene), tuple(_legs(scene, to, by_road))
    if not legs:
        return None
    arrivals = tuple(_arrivals(scene, legs))
    rolls = [(leg.deck, leg.place) for leg in legs]
    if campaign.inside:
        own = geo.terrain_of(campaign.place, campaign.winter)
        rolls.append((Terrain.ROAD if legs[0].how == "road" else own, campaign.place))

    def chance(*, hungry: bool) -> float:
        each = (event_chance(deck, company.is_hostile(scene, at), hungry=hungry) for deck, at in rolls)
        return 1 - math.prod(1 - one for one in each)

    nights = {week: leg.place for week, leg in zip(arrivals, legs, strict=True)}
    return Outlook(
        legs,
        arrivals,
        chance(hungry=False),
        chance(hungry=True),
        sum(
            campaign.date_of(campaign.turn + week - 1)[0] <= WINTER_WEEKS
            and geo.terrain_of(place, True) in (Terrain.GLACIER, Terrain.MOUNTAIN)
            for week, place in nights.items()
        ),
        any(company.is_hostile(scene, leg.place) for leg in legs),
        any(
            geo.crow_flight(place)[one] <= week for week, place in nights.items() for one in campaign.dangers
        ),
    )


def _starves(card: Card) -> bool:
    return any(course.passed.hunger or course.failed.hunger for course in card.courses.values())


def _legs(scene: Scene, to: str, by_road: bool) -> Iterator[Leg]:
    """A boat is kept for as long as the way ahead is by water."""
    now, way = campaign_of(scene), routes.route(scene, to) or ()
    for place, beyond in zip(way, (*way[1:], ""), strict=False):
        wet = bool(beyond) and geo.is_water(beyond, now.winter)
        leg = max(
            (one for one in routes.legs(now) if one.place == place),
            key=lambda one: (wet and one.how == "sail", (one.how == "road") == by_road),
        )
        yield leg
        boat = replace(now.boat, place=place) if now.boat and leg.how == "sail" else None
        now = replace(now, place=place, boat=boat)


def _arrivals(scene: Scene, legs: tuple[Leg, ...]) -> Iterator[int]:
    campaign = campaign_of(scene)
    laden, place, further, week = company.is_overloaded(scene), campaign.place, "", int(campaign.delayed)
    for leg in legs:
        if weeks.may_follow(place, leg, further):
            further = weeks.further_still(leg)
        else:
            week += 1 + (laden and leg.how != "sail" and campaign.trudging != leg.place)
            further = weeks.further_after(scene, place, leg)
        place = leg.place
        yield week

"""The engine's geography, as the painter wants it."""

from functools import cache

from art.dungeon.atlas import survey
from art.dungeon.atlas.survey import Chart, Plot
from engine.dungeon.campaign import geography
from engine.dungeon.campaign.content import ATLAS, REACHES, TERRITORIES
from game.ui import Point

INDEX = {place: index for index, place in enumerate(TERRITORIES)}


@cache
def chart(winter: bool) -> Chart:
    def numbered(pairs: tuple[tuple[str, str], ...]) -> tuple[tuple[int, int], ...]:
        return tuple((INDEX[a], INDEX[b]) for a, b in pairs)

    plots = tuple(
        Plot(
            geography.centre(place),
            one.terrain.value,
            one.town.kind if one.town else "",
            bool(one.town and one.town.evil),
            geography.terrain_of(place, winter) is not one.terrain,
        )
        for place, one in TERRITORIES.items()
    )
    rivers = tuple(numbered(river.course) for river in ATLAS.rivers.values())
    return Chart(plots, numbered(geography.ROADS), rivers, numbered(geography.BRIDGES), winter)


def spot(place: str) -> Point:
    """A reach lies on its river, a little way from any bridge."""
    if place not in REACHES:
        return geography.centre(place)
    a, b = REACHES[place].banks
    line = dict(survey.borders(chart(False).centres, INDEX[a]))[INDEX[b]]
    return line[len(line) // (6 if geography.has_bridge(a, b) else 2)]


@cache
def outline(territory: str) -> tuple[Point, ...]:
    return survey.outline(chart(False).centres, INDEX[territory])


def way(start: str, end: str) -> list[Point]:
    return survey.way(spot(start), spot(end), 10)

"""10.D.1, 10.E.2: the calendar, and what the season and the week's weather change.

Days are counted from the game's first, whichever week of the month that falls in. States and views both
carry a `Calendar`, and without seasons its answers are those of the basic game.
"""

import math
from collections import Counter

from engine.core.frozen import frozen
from engine.realm.components import Colour, Season, Weather
from engine.realm.content import CONTENT
from engine.realm.sets import counterpart, original
from engine.realm.terms import DAYS_IN_WEEK

WEEKS_IN_MONTH, MOST_WEEKS = 4, 520
SEASONS = tuple(sorted(CONTENT.seasons, key=lambda name: CONTENT.seasons[name].number))
NO_SEASON, ANY_SEASON = "none", "random"
CLEAR = "clear"
WEATHER_CHITS = (CLEAR, "showers", "storm", "special")
NEXT_WEEK = "next_weeks_weather"
"""The target of the Eye of the Moon's spell."""

_TEMPERATE = Weather(chit="clear", name="", days=DAYS_IN_WEEK, basic=2, sunlight=2, sheltered=0)
_FIRST_WEEK_COLOURS: tuple[Colour, ...] = ("white", "black")
_LATER_COLOURS: tuple[Colour, ...] = ("grey", "purple", "gold")


def week_of(day: int) -> int:
    return (day - 1) // DAYS_IN_WEEK + 1


def weather_of(season: str, chit: str) -> Weather:
    return CONTENT.seasons[season].weather[WEATHER_CHITS.index(chit)]


@frozen
class Calendar:
    first_season: str | None = None
    first_week: int = 1
    """10.E.2.1: the week of the month in which the game begins."""
    changing: bool = False
    """10.D.1.4: whether the weather is rolled, or is always clear."""
    week: int = 1
    """With seasons, the week of the game whose weather `chit` is."""
    chit: str = CLEAR

    def month_of(self, week: int) -> int:
        """The game's first is 0."""
        return (week + self.first_week - 2) // WEEKS_IN_MONTH

    def place_in_month(self, week: int) -> int:
        """The first week of a month is 0."""
        return (week + self.first_week - 2) % WEEKS_IN_MONTH

    def season_in(self, week: int) -> str | None:
        if self.first_season is None:
            return None
        return SEASONS[(SEASONS.index(self.first_season) + self.month_of(week)) % len(SEASONS)]

    @property
    def season(self) -> str | None:
        return self.season_in(self.week)

    @property
    def figures(self) -> Season | None:
        return CONTENT.seasons[season] if (season := self.season) else None

    @property
    def weather(self) -> Weather:
        return weather_of(season, self.chit) if (season := self.season) else _TEMPERATE

    @property
    def climb(self) -> int:
        """10.D.1.2.4: the Move phases that it takes to enter a mountain clearing."""
        return figures.mountain_phases if (figures := self.figures) else 2

    @property
    def bars_hiding(self) -> bool:
        return self.weather.special == "no_hiding"

    @property
    def bars_peering(self) -> bool:
        """In a Search. The Peer activity is not affected."""
        return self.weather.special == "no_peer"

    @property
    def first_day(self) -> int:
        """10.D.1.2.2: a short week loses its first days."""
        return self.week * DAYS_IN_WEEK - self.weather.days + 1

    def colours_on(self, day: int, last_day: int) -> tuple[Colour, ...]:
        """4.6.2d, 10.D.1.2.6, 10.E.2.3."""
        if day % DAYS_IN_WEEK or not day:
            return ()
        week = week_of(day)
        if place := self.place_in_month(week):
            return (_LATER_COLOURS[place - 1],)
        if season := self.season_in(week):
            return CONTENT.seasons[season].colours
        if last_day <= WEEKS_IN_MONTH * DAYS_IN_WEEK:
            return _FIRST_WEEK_COLOURS
        return (_FIRST_WEEK_COLOURS[self.month_of(week) % 2],)

    def colours_to_come(self, today: int, last_day: int) -> dict[int, tuple[Colour, ...]]:
        """By day, for the next two months."""
        first = (today // DAYS_IN_WEEK + 1) * DAYS_IN_WEEK
        days = range(first, last_day + 1, DAYS_IN_WEEK)[: 2 * WEEKS_IN_MONTH]
        return {day: self.colours_on(day, last_day) for day in days}

    def victory_points(self, first_week: int, last_week: int) -> int | None:
        """10.E.2.4.1: those that the seasons ask, if there are any. Each part of a season is rounded up."""
        weeks = range(first_week, last_week + 1)
        months = Counter((self.month_of(week), self.season_in(week)) for week in weeks if self.first_season)
        shares = (
            CONTENT.seasons[season or ""].victory_points * count for (_, season), count in months.items()
        )
        return sum(math.ceil(share / WEEKS_IN_MONTH) for share in shares) or None

    def mission(self, face: str) -> tuple[tuple[str, ...], int]:
        """10.D.1.2.5: a mission's usual and other destination, and its pay for each clearing."""
        task, figures = CONTENT.visitors[face], self.figures
        if figures is None:
            return task.destinations, task.gold_per_clearing
        dwellings = figures.food_ale_to if original(face) == "food_ale" else figures.escort_to
        return tuple(counterpart(dwelling, face) for dwelling in dwellings), figures.gold_per_clearing


PLAIN = Calendar()

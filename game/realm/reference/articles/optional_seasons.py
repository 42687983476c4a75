"""10.D.1, 10.E.2: seasons, weather and the length of the game."""

from collections.abc import Iterator

from engine.realm.content import CONTENT
from engine.realm.variants.seasons import SEASONS
from game.realm import words
from game.realm.language import _
from game.realm.words import seasons
from game.reference.writing import article, at_this_table, bullets, table


def _season_rows() -> Iterator[tuple[str, ...]]:
    for key in SEASONS:
        season = CONTENT.seasons[key]
        colours = words.listed([words.colour_term(colour).name for colour in season.colours])
        yield seasons.season_name(key), str(season.victory_points), str(season.mountain_phases), colours


def _mission_rows() -> Iterator[tuple[str, ...]]:
    for key in SEASONS:
        season = CONTENT.seasons[key]
        ways = (season.food_ale_to, season.escort_to)
        goals = (f"{words.name(usual)} ({words.name(other)})" for usual, other in ways)
        yield seasons.season_name(key), *goals, str(season.gold_per_clearing)


def _weather_rows() -> Iterator[tuple[str, ...]]:
    for key in SEASONS:
        for weather in CONTENT.seasons[key].weather:
            special = f". {_(seasons.SPECIALS[weather.special][0])}" if weather.special else ""
            season = seasons.season_name(key) if weather.chit == "clear" else ""
            yield season, _(weather.name), str(weather.days), seasons.phases(weather) + special


ARTICLES = (
    article(
        "seasons",
        _("Seasons and weather"),
        "10.D.1",
        _("season weather winter snow rain storm sheltered skipped days year calendar"),
        _(
            "The year has thirteen seasons of four weeks. The season sets your [victory points](goals), the "
            "Moves that a mountain takes, the [colour](colours) of its seventh day, and where "
            "[missions](missions) go. [The calendar](calendar) has the figures."
        ),
        _(
            "The first week is clear. For each later one a numbered chit, picked a week ahead, is turned up "
            "and a die is rolled. The higher number decides: 6 is clear, 5 showers, 4 a storm, and less is "
            "the season's special weather. You may agree instead that it is always clear."
        ),
        bullets(
            _(
                "__Short weeks__ lose their first days. Nothing happens on those, but they count towards a "
                "term of hire and a mission's time limit."
            ),
            _("The weather sets everyone's basic and sunlight [phases](phases). Extra ones are as ever."),
            _(
                "__Sheltered phases__ are for a turn spent wholly in caves, or at the Inn, House, Chapel or "
                "Guard House. A campfire is no shelter. The Dwarf has them too."
            ),
            _(
                "__Harsh weather__ costs asterisks. With none in play you lose colour chits; with no chit in "
                "play at all you are wounded, and may die."
            ),
            _("The Eye of the Moon lets you look at next week's chit, or have another picked unseen."),
        ),
        at_this_table(_("The plaque at the foot of the map gives today's phases. Point at it for the odds.")),
    ),
    article(
        "calendar",
        _("The calendar of seasons"),
        "10.D.1.2",
        _("months christmas easter midsummer harvest halloween food ale escort"),
        _("What each season asks, the Moves that a mountain takes, and the colour of day 7."),
        table((_("Season"), _("Points"), _("Mountain"), _("Day 7")), *_season_rows()),
        _("Where missions go, or else, in brackets, from there; and the gold for each clearing."),
        table((_("Season"), _("Food and ale"), _("Escort"), _("Gold")), *_mission_rows()),
        _("Each season's clear, showery, stormy and special weather."),
        table((_("Season"), _("Weather"), _("Days"), _("Phases")), *_weather_rows()),
        bullets(*(_(full) for _brief, full in seasons.SPECIALS.values())),
    ),
    article(
        "game_length",
        _("Longer games, and joining one"),
        "10.E.2",
        _("length weeks year extend longer continue join late newcomer add player"),
        _(
            "A game can begin with any week of the month and last any number of weeks. You stake one "
            "[victory point](goals) for each week, and one more. With [seasons](seasons), each asks its own "
            "points, or for part of a season that share of them, rounded up."
        ),
        bullets(
            _("In a game of more than four weeks, a month's seventh day is White and Black by turns."),
            _(
                "A player may __join__ at any time, starting at the Inn, and stakes points only for the "
                "weeks that are left. This week counts as a whole one."
            ),
            _(
                "The players may agree to __play for longer__. Everyone then places the points of the added "
                "weeks, and cannot move those placed before."
            ),
        ),
        at_this_table(_("Both are in the menu. On the last day a button on the map also offers to play on.")),
    ),
)

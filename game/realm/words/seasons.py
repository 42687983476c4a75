"""Words for the seasons, the weather, the length of the game, and advanced magic."""

from art.lettering import Span
from art.palette import AMBER, GREEN, RED, TEAL, VIOLET
from engine import Event
from engine.realm import events as e
from engine.realm.components import Weather
from engine.realm.content import CONTENT, table_row
from engine.realm.terms import DAYS_IN_WEEK
from engine.realm.variants.seasons import ANY_SEASON, NO_SEASON, weather_of
from game.realm.language import _, ngettext
from game.realm.words.names import listed, name
from game.words import N_

SPECIALS = {
    "cold_dawn": (
        N_("Dawn costs an asterisk"),
        N_("Each dawn outside caves, dwellings and campfires costs a character one asterisk."),
    ),
    "lowland_dawn": (
        N_("Dawn costs an asterisk"),
        N_("Each dawn outside caves and mountains costs a character one asterisk."),
    ),
    "harsh_outdoors": (
        N_("Phases outdoors cost an asterisk"),
        N_(
            "Each phase ended, or lost to a block, outside caves, dwellings and campfires costs one asterisk."
        ),
    ),
    "harsh_mountains": (
        N_("Mountain phases cost an asterisk"),
        N_("Each phase ended, or lost to a block, in a mountain clearing costs one asterisk."),
    ),
    "no_hiding": (N_("No hiding"), N_("Nobody can roll to hide, even by a spell.")),
    "no_peer": (N_("No peering"), N_("A Search cannot use the Peer table.")),
}
"""In a few words, and in full."""

LINES = {
    "weather_turned": ("moon-sun", TEAL, N_("Week {week}, in {season}: {weather}. {effects}")),
    "weather_turned:rolled": (
        "cloud",
        TEAL,
        N_("Week {week}, in {season}: chit and die, {dice}, bring {weather}. {effects}"),
    ),
    "weather_bit": ("thundercloud", RED, N_("The weather, {weather}, costs the {who} {count}.")),
    "weather_foreseen": ("crescent", VIOLET, N_("The {who} secretly sees that next week's chit is a {die}.")),
    "weather_meddled": ("crescent", VIOLET, N_("The {who} looks at next week's weather chit.")),
    "weather_meddled:replaced": (
        "crescent",
        VIOLET,
        N_("The {who} has next week's weather chit picked anew."),
    ),
    "game_extended": ("hourglass", GREEN, N_("The game will go on until day {deadline}.")),
    "join_agreed": ("player", GREEN, N_("Another player will join before the next Sunrise.")),
    "tile_turned": ("map", VIOLET, N_("The week's magic turns {tile} to its enchanted side.")),
    "tile_turned:back": ("map", VIOLET, N_("The week's magic turns {tile} back to its green side.")),
    "item_enchanted": ("aura", VIOLET, N_("The {who} enchants the {item} into {colour} magic.")),
    "item_drained": ("rune-tablet", AMBER, N_("The {item} of the {who} gives up its colour.")),
    "died:weather": ("tombstone", RED, N_("The {who} has no strength left to face the weather, and dies.")),
    "phase_cancelled:no-hiding": ("cancel", RED, N_("The {who} cannot hide in this weather.")),
    "phase_cancelled:no-shelter": (
        "cancel",
        RED,
        N_("The {who} loses the {activity} phase: it needs a whole turn under cover."),
    ),
}


def season_name(season: str) -> str:
    """Also for the values of the option that name none."""
    others = {NO_SEASON: _("No seasons"), ANY_SEASON: _("Any season")}
    return others.get(season) or _(CONTENT.seasons[season].name)


def phases(weather: Weather) -> str:
    """Such as: 3 basic + 1 sunlight."""
    counts = (
        (weather.basic, _("{count} basic")),
        (weather.sunlight, _("{count} sunlight")),
        (weather.sheltered, _("{count} sheltered")),
    )
    return " + ".join(text.format(count=count) for count, text in counts if count)


def effects(weather: Weather) -> str:
    sentences = [_("Phases: {phases}.").format(phases=phases(weather))]
    if lost := DAYS_IN_WEEK - weather.days:
        text = ngettext("The week's first day is lost.", "The week's first {count} days are lost.", lost)
        sentences.append(text.format(count=lost))
    return " ".join([*sentences, *([_(SPECIALS[weather.special][1])] if weather.special else [])])


def outlook(season: str, chit: int | None) -> str:
    """10.D.1.6: the chances of each weather, for someone who may know the numbered chit."""
    numbers = [max(one, die) for one in ([chit] if chit else range(1, 7)) for die in range(1, 7)]
    results = [table_row("weather", number).result for number in sorted(numbers, reverse=True)]
    return ", ".join(
        f"{_(weather_of(season, result).name)} {results.count(result) / len(results):.0%}"
        for result in dict.fromkeys(results)
    )


def variant_of(event: Event) -> str | None:
    """Of those events here whose line depends on their fields."""
    match event:
        case e.WeatherTurned() if event.dice:
            return "rolled"
        case e.WeatherMeddled(replaced=True):
            return "replaced"
        case e.TileTurned(enchanted=False):
            return "back"
    return None


def values_of(event: e.WeatherTurned | e.WeatherBit) -> dict[str, object]:
    if isinstance(event, e.WeatherBit):
        count = ngettext("{count} asterisk", "{count} asterisks", event.count).format(count=event.count)
        return {
            "who": name(event.who),
            "count": count,
            "weather": _(weather_of(event.season, "special").name),
        }
    weather = weather_of(event.season, event.weather)
    return {
        "week": str(event.week),
        "season": season_name(event.season),
        "weather": _(weather.name),
        "dice": listed([str(die) for die in event.dice]),
        "effects": Span(effects(weather)),
    }

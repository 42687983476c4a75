"""10.D.1: the weather over the map, and the plaque that says what it does."""

from art.lettering import Span
from art.palette import BRASS, CREAM, GLOW, INK, RED
from art.realm import weather as art
from art.widgets import PALE
from engine.realm.content import CONTENT
from engine.realm.terms import DAYS_IN_WEEK
from engine.realm.variants.seasons import Calendar
from engine.realm.views import View
from game.realm.board.auras import NIGHT
from game.realm.language import _
from game.realm.words import seasons
from game.ui import Point, Rect, Tip, Ui

PLAQUE_ROOM = 290
_ICONS = {"snow": "flake", "rain": "cloud", "leaves": "whirlwind", None: "sun"}
_SNOWING = ("Flurries", "Snowstorm", "Ice Storm", "Sleet", "Blizzard", "Early Snow")


def _falling(calendar: Calendar) -> str | None:
    weather = calendar.weather
    if weather.name in _SNOWING:
        return "snow"
    if weather.chit in ("showers", "storm") or weather.name == "Flooding":
        return "rain"
    return "leaves" if calendar.bars_peering else None


def icon_of(calendar: Calendar) -> str:
    special = calendar.weather.special
    if special == "harsh_mountains" or (calendar.chit == "storm" and _falling(calendar) == "rain"):
        return "thundercloud"
    return "flake" if special in ("cold_dawn", "harsh_outdoors") else _ICONS[_falling(calendar)]


def draw_weather(ui: Ui, rect: Rect, calendar: Calendar) -> None:
    if kind := _falling(calendar):
        for x in range(int(rect.x), int(rect.right), art.STRIP[2]):
            ui.paint(art.falling, kind, calendar.chit != "showers", at=(x, rect.y), bounds=art.STRIP)


def _tip(view: View) -> Tip:
    calendar = view.calendar
    climb = _("A mountain takes {count} Move phases.").format(count=calendar.climb)
    spans = [Span(f"{seasons.effects(calendar.weather)} {climb}")]
    if calendar.weather.sheltered:
        spans.append(Span("\n" + _("Sheltered phases need a whole turn in caves or buildings.")))
    coming = calendar.season_in(calendar.week + 1)
    if calendar.changing and coming and calendar.week * DAYS_IN_WEEK < view.last_day:
        lead = _("Next week, in {season}: ").format(season=seasons.season_name(coming))
        if view.weather_chit:
            lead = _("Next week's chit is a {number}: ").format(number=view.weather_chit)
        spans += [Span("\n" + lead, bold=True), Span(seasons.outlook(coming, view.weather_chit) + ".")]
    return Tip(_("Seasons and weather"), tuple(spans), icon_of(calendar))


def draw_season(ui: Ui, corner: Point, view: View) -> None:
    """A plaque whose lower left is `corner`."""
    calendar = view.calendar
    if not calendar.season:
        return
    weather = calendar.weather
    title = _("{season}: {weather}").format(
        season=_(CONTENT.seasons[calendar.season].name), weather=_(weather.name)
    )
    lines = [_("{phases} phases").format(phases=seasons.phases(weather))]
    lines += [_("Mountains take {count} Moves").format(count=calendar.climb)] * (calendar.climb > 2)
    warning = [_(seasons.SPECIALS[weather.special][0])] if weather.special else []
    widths = [ui.measure(line, size=16, face="bold")[0] for line in (*lines, *warning)]
    width, height = max(ui.measure(title, size=19, face="bold")[0], *widths) + 76, 36 + 19 * len(widths)
    plaque = Rect(corner[0], corner[1] - height, width, height)
    ui.wash(plaque.inset(-1), INK, 13)
    ui.wash(plaque, NIGHT, 12, RED if warning else BRASS)
    picture, text = plaque.inset(10, 6).cut_left(40, 10)
    ui.icon(icon_of(calendar), picture.centre, 36, CREAM)
    row, text = text.cut_top(24)
    ui.label(title, row, 19, CREAM, "bold")
    for line, row in zip((*lines, *warning), text.rows(len(widths)), strict=True):
        ui.label(line, row, 16, GLOW if line in warning else PALE, "bold" if line in warning else "body")
    ui.region("map:weather", plaque, tip=lambda: _tip(view), solid=True)
